use crate::judge::contents::Contents;
use crate::judge::lines::first_difference;
use crate::settings::Settings;
use serde_json::{Value, json};

fn settings(site: &str, mut keys: Value) -> anyhow::Result<Settings> {
    let required = json!({"site": site, "cases": "", "time-limit-ms": 1, "memory-limit-mib": 1});
    let table = keys.as_object_mut().unwrap();
    table.extend(required.as_object().unwrap().clone());
    Settings::read(&keys)
}

fn mistake(site: &str, keys: Value, expected: &str, stdout: impl AsRef<[u8]>) -> Option<String> {
    let settings = settings(site, keys).unwrap();
    let answer = Contents {
        text: expected.into(),
        ..Contents::default()
    };
    let mistake = super::mistake(&settings, b"", &answer, stdout.as_ref())?;
    Some(anstream::adapter::strip_str(&mistake.to_string()).to_string())
}

/// Each pair is an answer and an output.
#[track_caller]
fn check(site: &str, keys: Value, right: &[[&str; 2]], wrong: &[[&str; 2]]) {
    for [expected, actual] in right {
        assert_eq!(mistake(site, keys.clone(), expected, actual), None);
    }
    for [expected, actual] in wrong {
        let mistake = mistake(site, keys.clone(), expected, actual);
        assert!(mistake.is_some(), "{actual} passed for {expected}");
    }
}

#[test]
fn only_line_ends_and_final_empty_lines_are_ignored() {
    for same in ["a b\n\nc", "a b \0\r\n \r\nc\0\r\n\r\n \n"] {
        assert_eq!(first_difference(b"a b\n\nc\n", same.as_bytes()), None);
        assert_eq!(first_difference(same.as_bytes(), b"a b\n\nc\n"), None);
    }
    for (other, line) in [
        ("", 0),
        (" a b\n\nc", 0),
        ("\na b\n\nc", 0),
        ("a  b\n\nc", 0),
        ("a b\r\rc", 0),
        ("a b\nc", 1),
        ("a b\n\nC", 2),
        ("a b\n\nc\t", 2),
        ("a b\n\nc\n\nd", 3),
    ] {
        assert_eq!(
            first_difference(b"a b\n\nc\n", other.as_bytes()),
            Some(line),
            "{other:?}"
        );
    }
}

#[test]
fn bytes_that_are_not_text_still_differ() {
    assert_eq!(first_difference(b"\xff", b"\xfe"), Some(0));
}

#[test]
fn leetcode_compares_values() {
    let spelled_otherwise = [
        ["[[1, 2],\n [3]]", "[[1,2],[3]]"],
        ["['X']", r#"["X"]"#],
        ["0.0625", "0.06250"],
        ["0.00000", "-0.00000"],
        ["2", "2.00000"],
        ["2.00000", "2"],
        ["[0.33334]", "[0.33333]"],
        ["1E-5", "0.00001"],
        ["7.63749509E7", "76374950.90000"],
        ["[1E2]", "[100.00000]"],
        ["9007199254740993.0", "9007199254740993"],
        ["4.0E15", "4000000000000000"],
        ["-0.0", "0"],
        ["[1,2,null]", "[1,2]"],
        ["[[1,null,2,null,null],[null]]", "[[1,null,2],[]]"],
    ];
    let same_text = [["1E\nEM", "1E\nEM"], ["NaN", "NaN"]];
    let wrong = [
        ["9007199254740993", "9007199254740992"],
        ["1000001.0", "1000000"],
        ["4000000000000000.0", "4000000000000001"],
        ["9007199254740993.0", "9007199254740992"],
        ["-2.0", "2"],
        ["20.0", "2"],
        ["[null,1,null]", "[null,1]"],
        ["0.33335", "0.33333"],
        ["1000009.0", "1000000.00000"],
        ["0.0", "NaN"],
        [r#""1""#, "1"],
        [r#""0.5""#, r#""0.50""#],
        [r#""a b""#, r#""ab""#],
        ["true", "false"],
        ["[1,2]", "[2,1]"],
        ["[1,2]", "[1,2,3]"],
        ["[1,null,2]", "[1,2]"],
        ["1\n2", "1"],
        ["1", "1\n2"],
        ["1", ""],
        // Rows of boards in the plain form.
        ["1E2", "100"],
        ["011", "11"],
    ];
    check("leetcode", json!({}), &spelled_otherwise, &wrong);
    check("leetcode", json!({}), &same_text, &[]);
    check("luogu", json!({}), &same_text, &spelled_otherwise);
}

#[test]
fn a_floats_error_is_absolute_on_leetcode() {
    let right = [
        ["0.33333", "0.33334"],
        ["1205916532.61256", "1205916532.61257"],
    ];
    let wrong = [
        ["191.06370", "191.06373"],
        ["999999999.50000", "999999999.00000"],
        ["1205916532.61256", "1205916532.61258"],
        ["[[1.0,-191.06370]]", "[[1.00000,-191.06373]]"],
    ];
    for any_order in 0..=2 {
        check("leetcode", json!({"any-order": any_order}), &right, &wrong);
    }
}

#[test]
fn a_crates_own_tolerance_is_relative_only_on_luogu() {
    let keys = || json!({"tolerance": 1e-6});
    // The word makes it a file that is compared as text.
    let near = [["500.0 Yes", "500.000001 Yes"]];
    let far = [
        ["50000000.00000", "50000000.40000"],
        ["1000000.0", "1000000.5"],
        ["1000000.0 Yes", "1000000.5 Yes"],
    ];
    check("leetcode", keys(), &near, &far);
    check("luogu", keys(), &far, &[]);
}

#[test]
fn a_leetcode_tolerance_is_never_tighter_than_five_decimals() {
    let rounded = [
        ["20.333333", "20.33333"],
        ["[20.333333]", "[20.33333]"],
        ["20.333333 Yes", "20.33333 Yes"],
    ];
    let wrong = [["20.33336", "20.33333"], ["20.33336 Yes", "20.33333 Yes"]];
    for tolerance in [1e-9, 1e-6, 9e-6, 1e-5] {
        let keys = json!({"tolerance": tolerance});
        check("leetcode", keys, &rounded, &wrong);
    }
    check("leetcode", json!({"tolerance": 1e-4}), &wrong, &[]);
    check("leetcode", json!({"tolerance": 0}), &[], &rounded);
    let below_one = [["0.333333", "0.33333"]];
    check("luogu", json!({"tolerance": 1e-6}), &[], &below_one);
}

#[test]
fn any_order_frees_lists_but_not_repeats_or_cases() {
    let inner = ["[['a','b'],['c']]", "[['c'],['b','a']]"];
    let right = [
        ["[[0,4],[1,3]]", "[[1,3],[0,4]]"],
        ["[10, 9.5]", "[9.50000,9.99999]"],
        ["[[1.000001,5],[1.000002,3]]", "[[1.00000,3],[1.00000,5]]"],
    ];
    let wrong = [
        ["[1,1,2]", "[1,2,2]"],
        ["[1]\n[2]", "[2]\n[1]"],
        ["[[[1,2]]]", "[[[2,1]]]"],
        ["[[1,2],[3,4]]", "[[1,3],[2,4]]"],
    ];
    check("leetcode", json!({"any-order": 1}), &right, &wrong);
    check("leetcode", json!({"any-order": 1}), &[], &[inner]);
    check(
        "leetcode",
        json!({"any-order": 2}),
        &[inner, right[0]],
        &wrong,
    );
}

#[test]
fn a_wrong_value_names_its_example_and_any_order_that_would_pass() {
    let explain = |expected, actual| mistake("leetcode", json!({}), expected, actual).unwrap();
    let picture = "\
example 2: first difference at row 1, column 2
      expected   actual
   1  X [O]      X [X]";
    assert_eq!(explain("[]\n[['X',\n'O']]", "[]\n[[\"X\",\"X\"]]"), picture);
    let lines = "\
example 1: first difference at [1]: expected 2, got 3
expected: [1,2]
actual:   [1,3]";
    assert_eq!(explain("[1, 2]", "[1,3]"), lines);
    assert!(explain("[1,2]", "[2,1]").contains("`any-order = 1`"));
    let hint = explain("[[1,2]]", "[[2,1]]");
    assert!(hint.contains("if the statement allows any order inside each inner list too"));
    assert!(hint.contains("`any-order = 2`"));
}

#[test]
fn a_wrong_list_is_told_its_element_or_its_length() {
    for (expected, actual, heading) in [
        (
            "[[1],[],[3,4]]",
            "[[1],[],[3,5]]",
            "first difference at [2][1]: expected 4, got 5",
        ),
        (
            "[0.5,2.5]",
            "[0.50000,3.00000]",
            "first difference at [1]: expected 2.5, got 3.00000",
        ),
        (
            "[1,null,2]",
            "[1,2]",
            "first difference at [1]: expected null, got 2",
        ),
        (
            "[1,2]",
            "[1]",
            "the list is too short: expected 2 elements, got 1",
        ),
        (
            "[[1],[2]]",
            "[[1],[2,3]]",
            "the list at [1] is too long: expected 1 element, got 2",
        ),
        ("'abc'", "'abd'", "first difference at column 4"),
    ] {
        let told = mistake("leetcode", json!({}), expected, actual).unwrap();
        assert_eq!(
            told.lines().next().unwrap(),
            format!("example 1: {heading}")
        );
    }
    let told = mistake("leetcode", json!({"any-order": 1}), "[1,2]", "[3,1]").unwrap();
    assert!(told.starts_with("example 1, sorted: first difference at column 4\n"));
}

#[test]
fn the_quotes_show_where_the_values_differ_however_the_floats_are_spelled() {
    let list = |numbers: &[u8], decimals: &str| {
        let floats = numbers.iter().map(|number| format!("{number}.{decimals}"));
        format!("[{}]", Vec::from_iter(floats).join(", "))
    };
    let right = Vec::from_iter(0..40);
    let mut wrong = right.clone();
    wrong[35] = 99;
    let (answer, output) = (list(&right, "0"), list(&wrong, "00000"));
    let quotes = "
expected: ...29.0,30.0,31.0,32.0,33.0,34.0,35.0,36.0,37.0,38.0,39.0]
actual:   ...00,32.00000,33.00000,34.00000,99.00000,36.00000,37.00000,38....";
    let told = mistake("leetcode", json!({}), &answer, &output).unwrap();
    let heading = "example 1: first difference at [35]: expected 35.0, got 99.00000";
    assert_eq!(told, format!("{heading}{quotes}"));

    let [nested_answer, nested_output] = [&answer, &output].map(|it| format!("[['é'], {it}]"));
    let told = mistake("leetcode", json!({}), &nested_answer, &nested_output).unwrap();
    assert!(told.contains("at [1][35]:") && told.contains("...29.0,30.0,"));

    for (keys, output, shown) in [
        (json!({}), list(&right[..35], "00000"), ",34.00000]"),
        (json!({"any-order": 1}), output, ",34.00000,36.00000,"),
    ] {
        let told = mistake("leetcode", keys, &answer, &output).unwrap();
        assert!(
            told.contains(",34.0,35.0,") && told.contains(shown),
            "{told}"
        );
    }
}

#[test]
fn the_hint_about_order_goes_by_the_example_that_is_shown() {
    let explain = |expected, actual| mistake("leetcode", json!({}), expected, actual).unwrap();
    let told = explain("[['ax'],['b']]\n[['c']]", "[['b'],['ax']]\n[['d']]");
    assert!(told.starts_with("example 1: ") && told.contains("`any-order = 1`"));
    let told = explain("[['ax','b']]\n[['c']]", "[['b','ax']]\n[['d']]");
    assert!(told.starts_with("example 1: ") && told.contains("`any-order = 2`"));
    assert!(!explain("3\n[1,2]", "4\n[2,1]").contains("order"));
}

#[test]
fn a_board_that_is_drawn_gets_no_hint_about_order() {
    let explain = |expected, actual| mistake("leetcode", json!({}), expected, actual).unwrap();
    for reordered in ["[['2','1'],['1','2']]", "[['1','2'],['1','2']]"] {
        let told = explain("[['1','2'],['2','1']]", reordered);
        assert!(
            told.contains("at row ") && !told.contains("order"),
            "{told}"
        );
    }
    assert!(explain("['a','b']", "['b','a']").contains("`any-order = 1`"));
}

#[test]
fn a_repeated_permutation_is_not_told_to_loosen_any_order() {
    let keys = json!({"any-order": 1});
    let told = mistake("leetcode", keys, "[[1,2],[2,1]]", "[[1,2],[1,2]]").unwrap();
    assert!(!told.contains("any-order"), "{told}");
}

#[test]
fn a_tolerance_of_zero_frees_the_spaces_and_no_digit() {
    let right = [["0    3    -1   \n", "0 3 -1"], ["1.50", "1.5"]];
    let wrong = [["4000000000000001", "4000000000000000"], ["1 2", "12"]];
    check("luogu", json!({"tolerance": 0}), &right, &wrong);
}

#[test]
fn a_wrong_word_is_given_its_line_and_the_tolerance_as_it_is_typed() {
    let explain = |tolerance: f64, actual: &str| {
        let matrix = "0    3    2\n3    -1   1\n\n2    1    4\n";
        mistake("luogu", json!({"tolerance": tolerance}), matrix, actual).unwrap()
    };
    let told = "word 8 differs, on line 4, with a tolerance of 0\nexpected: 1\nactual:   7";
    assert_eq!(explain(0.0, "0 3 2\n3 -1 1\n\n2 7 4"), told);
    assert_eq!(explain(0.0, "0 3 2 3 -1 1 2 7 4"), told);
    assert!(explain(0.0, "0 3 2").starts_with("word 4 differs, on line 2, "));
    assert!(explain(0.0, "0 3 2\n3 -1 1 2 1 4 9").starts_with("word 10 differs, on line 2, "));
    assert!(explain(1e-10, "9").contains("on line 1, with a tolerance of 1e-10\n"));
    let long = "9".repeat(60);
    assert!(explain(0.0, &long).ends_with(&long));
    assert!(explain(0.0, &format!("{long}9")).ends_with(&format!(" {long}...")));
}

#[test]
fn what_a_method_prints_is_no_result() {
    let passes = |expected, stdout| mistake("leetcode", json!({}), expected, stdout).is_none();
    assert!(passes("7", &b"\xffx = 1\n\xff7\n\xffunflushed"[..]));
    assert!(!passes("7", b"\xff7\n\xff8\n\xff"));
    assert!(!passes("x = 1\n7", b"\xffx = 1\n\xff7\n\xff"));
    assert!(!passes("1\n2", b"\xff1\n\xff2\n\xff"));
    assert!(!passes("XX\nXO", b"\xffXX\n\xffXO\n\xff"));
    assert!(!passes("10", b"\xff1\xff0\n\xff"));
    // With a `main` of its own, a crate marks no results.
    assert!(!passes("7", b"x = 1\n7\n"));
}

#[test]
fn a_tolerance_goes_word_by_word() {
    let right = [
        ["0.5 Yes\n1e9", "0.5000009  Yes\r\n1000000999.0\n\n"],
        ["0", "-0.000001"],
        ["inf", "inf"],
    ];
    let wrong = [
        ["0.5", "0.500002"],
        ["1e9", "1000001001"],
        ["Yes", "yes"],
        ["NaN", "NaN"],
        ["1", "NaN"],
        ["inf", "1"],
        ["1 2", "1"],
        ["1", "1 2"],
    ];
    check("luogu", json!({"tolerance": 1e-6}), &right, &wrong);
    let told = mistake("luogu", json!({"tolerance": 1e-6}), "1 2.5", "1 2.6").unwrap();
    assert!(told.starts_with("word 2 differs") && told.ends_with("2.5\nactual:   2.6"));
    let (right, wrong) = (["[1.005]", "[1.00000]"], ["1000", "1001"]);
    check("leetcode", json!({"tolerance": 0.01}), &[right], &[wrong]);
    check(
        "leetcode",
        json!({"tolerance": 0.01}),
        &[],
        &[["NaN", "NaN"]],
    );
}

#[test]
fn a_senseless_setting_is_refused() {
    for (site, keys, complaint) in [
        ("luogu", json!({"any-order": 1}), "LeetCode crates only"),
        ("leetcode", json!({"any-order": 3}), "must be 1"),
        ("luogu", json!({"tolerance": -1}), "not negative"),
        ("luogu", json!({"tolerance": null}), "not negative"),
    ] {
        let error = settings(site, keys).err().unwrap();
        assert!(error.to_string().contains(complaint), "{error}");
    }
}

#[test]
fn a_tolerance_of_one_or_more_is_told_its_likely_meaning() {
    for (typed, meant) in [
        (1e6, "1e-6?"),
        (5e3, "5e-3?"),
        (6.0, "1e-6?"),
        (1.0, "1e-1?"),
    ] {
        let error = settings("luogu", json!({"tolerance": typed}))
            .err()
            .unwrap();
        assert!(error.to_string().ends_with(meant), "{error}");
    }
    assert!(settings("luogu", json!({"tolerance": 0.5})).is_ok());
}
