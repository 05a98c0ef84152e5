//! The verdict on copied examples when some of their lines are commented out.

use crate::sandbox::{BOTH_BUILDS, Sandbox, line_of};

const ONE: &str = "Input: n = 1\nOutput: 2\n";
const OFF: &str = "// Input: n = 2\n// Output: 5\n";
const LAST: &str = "Input: n = 3\nOutput: 6\n";

#[test]
fn a_right_method_passes_unless_a_case_is_half_there() {
    let sandbox = Sandbox::new();
    let main = "struct Solution;
        impl Solution { fn double(n: i32) -> i32 { 2 * n } }
        fn main() { judgeio::leetcode::call(Solution::double) }";
    sandbox.solution("lc1", "leetcode", "judgeio.workspace = true", main);
    let explained = "Explanation: twice.\nExample 3:\n";
    let sound: [(&[&str], _); 4] = [
        (&[ONE, OFF, "Constraints:\n1 <= n <= 9\n", LAST], "2"),
        (&[ONE, "Example 2:\n", OFF, explained, LAST], "2"),
        (&[ONE, "Example 2:\n", OFF], "1"),
        (&["Input: n = 1\n// Output: 3\nOutput: 2\n"], "1"),
    ];
    let broken: [&[&str]; 4] = [
        &[ONE, "Example 2:\n"],
        &[ONE, "Input: n = 2\n// Output: 4\n", LAST],
        &[ONE, "// Input: n = 2\nOutput: 2\n"],
        &[ONE, OFF, "Note: more.\nn = 4\nOutput: 9\n", LAST],
    ];
    for row in 0..4 {
        sandbox.write(
            format!("testcases/lc1/sound-{row}.in"),
            sound[row].0.concat(),
        );
        sandbox.write(
            format!("testcases/lc1/broken-{row}.in"),
            broken[row].concat(),
        );
    }
    for task in BOTH_BUILDS {
        let report = sandbox.xtask(task, 1);
        for (row, (_, count)) in sound.into_iter().enumerate() {
            let line = line_of(&report, &format!("sound-{row}"));
            assert_eq!([line[0], line[7]], ["AC", count], "{report}");
            assert_eq!(line_of(&report, &format!("broken-{row}"))[0], "FAIL");
        }
    }
}
