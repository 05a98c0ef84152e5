//! `leetcode::call`, from bytes to its lines.

use super::{Result, assert_refused, echo, run};
use crate::leetcode::Board;
use proptest::{collection::vec, prelude::*};

fn pick(input: &str) -> Result<String> {
    run(input, |nums: Vec<i32>, index: usize| nums[index])
}

#[test]
fn cases_read_as_the_box_and_the_statements_write_them() {
    for input in [
        "[7,-8]\n1\n[9]\n0\n",
        "\u{feff}```text\r\n[7, -8,]\r\n1\r[9]\r0\r\n```\x1a",
        "nums =\n[7,-8]\nindex =\n1\nnums =\n[9]\nindex =\n0",
        "Example 1:\nInput: nums = [7,-8], index = 1\nOutput: -8\nExplanation: it's \"last.\n\n\
         Example 2:\nInput: nums = [9], index = 0\nOutput: 9",
        "Input: [7,-8], 1\nOutput: -8\nNote: see [1].\nInput: [9], 0\nOutput: 9\n\u{a0}\n\
         Constraints:\n1 <= nums.length <= 104\nFollow up: can you?",
        "[7,-8]\n1\n[9]\n0\n提示：\n1 <= n",
        "示例 1：\n输入：nums ＝ 【７，－８】，index = 1\n输出：-8\n[9], 0",
    ] {
        assert_eq!(pick(input).expect(input), "-8\n9\n", "{input}");
    }
    assert_eq!(echo::<String>("Input: input = \"a\"").unwrap(), "\"a\"\n");
}

#[test]
fn every_type_prints_as_leetcode_prints_it() {
    let six = |a: u64, b: i128, c: bool, d: f64, e: char, f: String| format!("{a}{b}{c}{d}{e}{f}");
    let input = "18446744073709551615\n-1\ntrue\n2.5e1\n\"雷\"\n\"\"";
    assert_eq!(
        run(input, six).unwrap(),
        "\"18446744073709551615-1true25雷\"\n"
    );
    assert_eq!(
        echo::<Vec<f64>>("[2,-0.123456]").unwrap(),
        "[2.00000,-0.12346]\n"
    );
    assert_eq!(
        echo::<Vec<bool>>("[true, false]").unwrap(),
        "[true,false]\n"
    );
    assert_eq!(
        echo::<Vec<char>>(r#"['a',"\""]"#).unwrap(),
        "[\"a\",\"\\\"\"]\n"
    );
    let ragged = "[[],[[1],[]],[[2,3]]]\n[]\n";
    assert_eq!(echo::<Vec<Vec<Vec<u8>>>>(ragged).unwrap(), ragged);
}

#[test]
fn rectangle_area_gets_its_eight_arguments() {
    let all = |a: i32, b, c, d, e, f, g, h| vec![a, b, c, d, e, f, g, h];
    let input = "Input: ax1 = -3, ay1 = 0, ax2 = 3, ay2 = 4, bx1 = 0, by1 = -1, bx2 = 9, by2 = 2";
    assert_eq!(run(input, all).unwrap(), "[-3,0,3,4,0,-1,9,2]\n");
}

#[test]
fn a_board_may_come_in_the_forms_of_the_stored_cases() {
    let mark = |mut board: Board, click: Vec<i32>| {
        board[click[0] as usize][click[1] as usize] = '!';
        board
    };
    let plain = "2 2\nEE\nEM\n0 1\nOutput:\nE1\nEM\nExample 2:\n1 1\ne\n0,0";
    assert_eq!(run(plain, mark).unwrap(), "E!\nEM\n!\n");
    assert_eq!(run("['EM']\n[0,0]", mark).unwrap(), "[[\"!\",\"M\"]]\n");
    for (input, complaint) in [
        ("2 2\nEE\nE\n0 0", "case 1, argument 1: row 2 has 1 cell"),
        ("1 1\nE\n0", "case 1, argument 2: a value is `0`"),
        ("['E','M']\n[0,0]", "case 1, argument 1: a value is `"),
    ] {
        assert_refused(run(input, mark), complaint);
    }
}

#[test]
fn a_method_that_answers_in_place_goes_through_a_closure() {
    fn rotate(nums: &mut Vec<i32>, k: i32) {
        nums.rotate_right(k as usize);
    }
    let rotated = run("[1,2,3]\n1", |mut nums, k| {
        rotate(&mut nums, k);
        nums
    });
    assert_eq!(rotated.unwrap(), "[3,1,2]\n");
}

#[test]
fn a_string_is_kept_as_typed() {
    let code_points = |text: String| Vec::from_iter(text.chars().map(u32::from));
    for (typed, meant) in [
        (
            "\" It's ＡＢ，【“x”】。\u{3000}\u{200b}\"",
            " It's ＡＢ，【“x”】。\u{3000}\u{200b}",
        ),
        (
            r#""]], a = [ # // Output: ```""#,
            "]], a = [ # // Output: ```",
        ),
        (
            r#""\"\\\/\n\r\t\b\f\u00e9\ud83d\udca3""#,
            "\"\\/\n\r\t\x08\x0cé💣",
        ),
        (r#"'say "it\'s"'"#, "say \"it's\""),
        ("“it's”", "it's"),
    ] {
        let expected = format!("{:?}\n", code_points(meant.into())).replace(' ', "");
        assert_eq!(run(typed, code_points).expect(typed), expected);
    }
    let escaped = "\"\\\"\\\\\\n\\u0001é\"\n";
    assert_eq!(echo::<String>(escaped).unwrap(), escaped);
}

#[test]
fn a_bad_value_names_its_case_and_argument() {
    for (input, complaint) in [
        (
            "",
            "case 1, argument 1: a value is missing, expected a list",
        ),
        ("[1]\n0\n[1]", "case 2, argument 2: a value is missing"),
        (
            "nums = [1]\nOutput: 0",
            "case 1, argument 2: a value is missing",
        ),
        (
            "Input: [1]\nInput: [1]",
            "case 1, argument 2: a value is missing",
        ),
        (
            "nums = [1]\nnums = 0",
            "case 1, argument 2: the name is `nums`",
        ),
        (
            "a = [1], b = 0\nc = 1",
            "case 2, argument 1 (a): the name is `c`",
        ),
        (
            "[1], 0, [1], 0",
            "case 1, argument 2: what follows is `[1], 0`",
        ),
        (
            "[1], index = -1",
            "case 1, argument 2 (index): a value is `-1`",
        ),
        ("[1]\n\"0\"", "case 1, argument 2: a value is `\"0\"`"),
        ("[1]\n0.0", "case 1, argument 2: a value is `0.0`"),
        (
            "[1 2]\n0",
            "case 1, argument 1: what follows item 1 is `2]`",
        ),
        ("[1", "case 1, argument 1: what follows item 1 is missing"),
        ("[null]\n0", "case 1, argument 1: a value is `null]`"),
        (
            "[2147483648]\n0",
            "case 1, argument 1: a value is `2147483648]`, \
             expected a whole number from -2147483648 to 2147483647",
        ),
        (
            &"[".repeat(1_000_000),
            "case 1, argument 1: a value is `[[[[",
        ),
    ] {
        assert_refused(pick(input), complaint);
    }
    for outcome in [
        echo::<f64>("1e999"),
        echo::<f64>("NaN"),
        echo::<bool>("1"),
        echo::<char>("\"ab\""),
        echo::<Vec<char>>("\"ab\""),
        echo::<String>("abc"),
        echo::<String>("\"a\nb\""),
        echo::<String>(r#""\q""#),
        echo::<String>(r#""\ud83d""#),
        echo::<String>(r#""\u+123""#),
    ] {
        assert_refused(outcome, "case 1, argument 1: a value is `");
    }
}

#[test]
fn lists_that_would_not_fit_in_memory_are_refused() {
    let lists = format!("[{}]", "[],".repeat(5_000_000));
    let complaint = "case 1, argument 1: the lists are too long";
    assert_refused(echo::<Vec<Vec<u8>>>(&lists), complaint);
}

proptest! {
    #![proptest_config(oracle::boards::seeded(733, 1000))]

    #[test]
    fn strings_agree_with_serde_json(rows in vec(vec("(?s).{0,6}", 0..3), 0..3)) {
        let json = serde_json::to_string(&rows).unwrap();
        let printed = run(&json, |read: Vec<Vec<String>>| {
            assert_eq!(read, rows);
            read
        });
        prop_assert_eq!(printed.unwrap(), json + "\n");
    }

    #[test]
    fn jumbled_syntax_never_panics(text in "(Input:|输出：|Explanation:|a =|\\\\u|[\\[\\]\",'\\\\#d81 \r\n“，雷-]){0,16}") {
        if let Err(error) = run(&text, |words: Vec<String>, _: i8| words) {
            prop_assert!(!error.to_string().contains(char::is_control), "{error:?}");
        }
    }
}

#[test]
fn thirty_two_binary_digits_are_no_decimal_number() {
    for number in [0, 5, 43_261_596, u32::MAX] {
        let case = format!("n = {number:032b}");
        let list = format!("n = [1,{number:032b}]");
        for outcome in [
            echo::<u32>(&case),
            echo::<i32>(&case),
            echo::<Vec<i64>>(&list),
        ] {
            let message = outcome.unwrap_err().to_string();
            assert!(message.starts_with("case 1, argument 1 (n): "), "{message}");
            assert!(message.ends_with(", in decimal"), "{message}");
        }
    }
    let padded = echo::<Vec<Vec<i32>>>("[[01,02],[10,11]]");
    assert_eq!(padded.unwrap(), "[[1,2],[10,11]]\n");
    let huge = format!("{}\n", 10_i128.pow(31));
    assert_eq!(echo::<i128>(&huge).unwrap(), huge);
}
