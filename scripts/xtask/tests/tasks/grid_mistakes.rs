//! A mistake with `gridutil` panics at the user's line, however the program is built.

use crate::sandbox::{Sandbox, assert_holds, marked_line, text};
use assert_cmd::Command;

/// Each mistake, its message, and whether a paste checks for it too.
#[rustfmt::skip]
const MISTAKES: [(&str, &str, bool); 27] = [
    ("g[g.cell(0, 5)]", "row 0, column 5 is off the 3×3 board", true),
    ("g[g.cell(3, 3)]", "row 3, column 3 is off the 3×3 board, counting from 0", true),
    ("g.cell(3, 0)", "row 3, column 0 is off", true),
    ("g.cell(0, usize::MAX)", "is off the 3×3 board", true),
    ("Grid::new(&[]).cell(0, 0)", "is off the 0×0 board", true),
    ("g.position(2)", "cell 2 is on the border of the 3×3 board", true),
    ("g.position(9)", "cell 9 is on the border", true),
    ("g.position(10)", "cell 10 is on the border", true),
    ("g.position(22)", "cell 22 is on the border", true),
    ("g.position(31)", "cell 31 is on the border of the 3×3 board, or beyond it", true),
    ("g[25]", "the len is 25 but the index is 25", true),
    ("g.table(0)[25] = 1", "the len is 25 but the index is 25", true),
    ("g.step(10, 0, 1)", "cell 10 is on the border", true),
    ("Grid::filled(65_534, 65_534, 0, 0)", "65534×65534 is too large", true),
    ("Grid::filled(2, usize::MAX, 0, 0)", "is too large", true),
    ("g.neighbours4(10)", "a value that the search does not enter, with `with_border`", false),
    ("g.neighbours8(14)", "cell 14 is on the border", false),
    ("Grid::new(&[vec!['a'], vec!['中']])", "'中' in row 1, column 0 is not ASCII", false),
    ("Grid::from_bytes(&[\"ab\", \"a中\"])", "'中' in row 1, column 1 is not ASCII", false),
    ("Grid::from_bytes(&[*b\"ab\", [0xff, b'a']])", "in row 1, column 0 is not ASCII", false),
    ("g.copy_to(&mut vec![vec!['.'; 3]; 2])", "the board has height 2, expected 3", true),
    ("g.copy_to(&mut vec![vec!['.'; 4]; 3])", "row 0 has length 4, expected 3", true),
    ("count_neighbours([b\"ab\", b\"cd\", b\"efg\"], |_| true)", "row 2 has length 3, expected 2", false),
    ("Grid::new(&[vec!['a'], vec![]])", "row 1 has length 0, expected 1", true),
    ("Grid::new(&[vec!['a'], vec!['b', 'c']])", "row 1 has length 2, expected 1", true),
    ("Grid::from_bytes(&[\"a\", \"bc\"])", "row 1 has length 2, expected 1", true),
    ("Grid::from_rows(&[vec![1, 2], vec![3]], 0)", "row 1 has length 1, expected 2", true),
];

/// A crate that makes the mistake whose number it reads. Each has a line of its own.
fn with_mistakes() -> Sandbox {
    let mut main = r#"use gridutil::{Grid, count_neighbours};
        fn main() {
            let g = Grid::from_bytes(&["abc", "def", "ghi"]);
            match std::io::read_to_string(std::io::stdin()).unwrap().trim() {
"#
    .to_string();
    let sandbox = Sandbox::new();
    for (number, (mistake, ..)) in MISTAKES.iter().enumerate() {
        main += &format!("\"{number}\" => _ = {{ {mistake} }}, // {number}\n");
        sandbox.case(&format!("slips/{number}"), &number.to_string(), "none");
    }
    main += "_ => {} } }";
    sandbox.solution("slips", "luogu", "gridutil.workspace = true", &main);
    sandbox
}

#[test]
fn under_the_script_and_under_cargo_run() {
    let sandbox = with_mistakes();
    let main = sandbox.read("crates/slips/src/main.rs");
    for (number, (_, message, _)) in MISTAKES.iter().enumerate() {
        let line = marked_line(&main, &number.to_string());
        let place = format!("panicked at crates/slips/src/main.rs:{line}:");
        let report = sandbox.xtask(&format!("test --only {number}"), 1);
        assert_holds(&report, &["RE", &place, message]);

        let run = Command::new(env!("CARGO"))
            .args(["run", "--quiet", "--offline", "--package=slips"])
            .current_dir(sandbox.path(""))
            .env("CARGO_TARGET_DIR", &sandbox.target)
            .write_stdin(number.to_string())
            .assert()
            .code(101);
        assert_holds(&text(&run.get_output().stderr), &[&place, message]);
    }
}

#[test]
fn in_a_paste() {
    let sandbox = with_mistakes();
    sandbox.xtask("test --pasted", 1);
    let paste = sandbox.judged_paste("slips");
    let checked = MISTAKES.iter().enumerate().filter(|(_, it)| it.2);
    for (number, (_, message, _)) in checked {
        let run = Command::new(sandbox.target.join("xtask/pasted/slips"))
            .write_stdin(number.to_string())
            .assert()
            .code(101);
        let line = marked_line(&paste, &number.to_string());
        let place = format!("panicked at <anon>:{line}:");
        assert_holds(&text(&run.get_output().stderr), &[&place, message]);
    }
}
