use super::{assert_refused, boards, games};

#[test]
fn what_is_not_text_is_refused() {
    for empty in ["", " \r\n", "\u{feff}", "```\n```", "```text\n```", "\x1a"] {
        assert_refused(boards(empty), "the input is empty");
    }
    assert_refused(boards(b"1 1\n\xa3\xbf"), "byte 5 is not UTF-8");
    assert_refused(boards(b"\xff\xfe1\0 "), "the input is damaged UTF-16");
    assert_refused(boards(b"\xff\xfe\0\xd8"), "the input is damaged UTF-16");
}

#[test]
fn bad_plain_boards_are_refused() {
    for (input, complaint) in [
        (
            "XO\nOX",
            "the size is `XO`, expected `rows cols`, two numbers from 1 to 5000",
        ),
        ("2\nXO\nOX", "the size is `2`"),
        ("-1 2\nXO", "the size is `-1 2`"),
        ("0 0", "the size is `0 0`"),
        ("1 two\nXO", "the size is `1 two`"),
        ("1 2 XO", "the size is `1 2 XO`"),
        ("5001 1", "the size is `5001 1`"),
        (
            "1 99999999999999999999",
            "the size is `1 99999999999999999999`",
        ),
        ("2 3\nXO\nXOXO", "row 1 has 2 cells, expected 3"),
        ("2 2\nXO\nX", "row 2 has 1 cell, expected 2"),
        ("2 2\nXO XO", "row 1 has 4 cells, expected 2"),
        ("3 1\nX\nO", "row 3 is missing, expected 3 in all"),
        ("1 1\nX\nO", "`O` is left over after the board"),
        ("1 1\nX\n[\"X\"]", "`[\"X\"]` is left over after the board"),
        ("1 3\nX O q", "row 1, column 3 is `q`, expected one of X O"),
        ("1 2\nX雷", "row 1, column 2 is `雷`"),
        ("1 3\nX\x1aO", "row 1, column 2 is `\\u{1a}`"),
        (
            "1 1\n0",
            "row 1, column 1 is `0`, expected one of X O (the letter O, not",
        ),
    ] {
        assert_refused(boards(input), complaint);
    }
}

#[test]
fn only_a_zero_that_could_be_an_o_gets_the_hint() {
    for outcome in [games("1 1\n0\n0 0"), boards("1 1\nQ")] {
        assert!(!outcome.unwrap_err().to_string().contains("zero"));
    }
}

#[test]
fn bad_json_boards_are_refused() {
    for (input, complaint) in [
        (r#"[["X","O"],["X"]]"#, "row 2 has 1 cell, expected 2"),
        (r#"[[]]"#, "row 1 has no cells"),
        (r#"[["X","0"]]"#, "row 1, column 2 is `0`"),
        (r#"[["X","XO"]]"#, "row 1, column 2 is `XO`"),
        ("[\"X\nO\"]", "row 1, column 2 is ` `"),
        (r#"["X\q"]"#, "row 1, column 2 is `\\`"),
        (r#"[["X",""]]"#, "row 1, column 2 is missing"),
        (
            r#"[["X""O"]]"#,
            r#"the JSON has `"O"]]` in row 1, expected `,` or `]`"#,
        ),
        (r#"[["X"]["O"]]"#, r#"the JSON has `["O"]]` after row 1"#),
        (
            r#"[[X]]"#,
            "the JSON has `X]]` in row 1, expected a cell in quotes",
        ),
        (r#"[["X"],,]"#, "the JSON has `,]` at row 2"),
        (r#"[[["X"]]]"#, "the JSON is nested too deep in row 1"),
        (r#"[["X"],["#, "the JSON is cut short in row 2"),
        (r#"[["X"],["O"#, "the JSON is cut short in row 2"),
        (r#"[["X"]"#, "the JSON is cut short after row 1"),
        (r#"grid = [["X"]]"#, "the board is `grid = "),
        (r#"[["X"]]]"#, "case 2: the board is `]`"),
        ("[[\"X\"]]\nAnswer: 1", "case 2: the board is `Answer: "),
    ] {
        assert_refused(boards(input), complaint);
    }
    assert_refused(boards("[".repeat(1 << 20)), "the JSON is nested too deep");
}

#[test]
fn bad_clicks_are_refused() {
    for (input, complaint) in [
        ("1 2\nEM", "the click is missing, expected `row col`"),
        ("1 2\nEM\n0", "the click is `0`"),
        ("1 2\nEM\n0 0 0", "the click is `0 0 0`"),
        (
            "1 2\nEM\n1 0",
            "the click `1 0` is off the board, expected a row from 0 to 0 and a column from 0 to 1",
        ),
        ("1 2\nEM\n0 2", "the click `0 2` is off the board"),
        (r#"["EM"]"#, "the click is missing, expected `[row,col]`"),
        (r#"["EM"] [0]"#, "the click is `[0]`"),
        (r#"["EM"] [0,0,0]"#, "the click is `[0,0,0]`"),
        (r#"["EM"] [0,0.5]"#, "the click is `[0,0.5]`"),
        (r#"["EM"] [0,0"#, "the click is `[0,0`"),
        (r#"["EM"] 0 0"#, "the click is `0 0`"),
        ("[\"EM\"] [-1,\n0]", "the click `[-1, 0]` is off the board"),
        (
            r#"["EM"] [0,4294967296]"#,
            "the click `[0,4294967296]` is off the board",
        ),
        (
            "[] [0,0]",
            "the click `[0,0]` is off the board, expected a board with a cell",
        ),
    ] {
        assert_refused(games(input), complaint);
    }
}

#[test]
fn sides_stop_at_5000() {
    let list = |item: &str, len| format!("[{}]", vec![item; len].join(","));
    let shapes: [(&dyn Fn(usize) -> String, _); 5] = [
        (&|len| list("\"X\"", len), "the board has too many rows"),
        (
            &|len| list(&list("\"X\"", len), 1),
            "row 1 has too many cells",
        ),
        (
            &|len| format!("[\"{}\"]", "X".repeat(len)),
            "row 1 has too many cells",
        ),
        (
            &|len| format!("1 {len}\n{}", "X".repeat(len)),
            "the size is `1 5001`",
        ),
        (
            &|len| format!("{len} 1\n{}", "X\n".repeat(len)),
            "the size is `5001 1`",
        ),
    ];
    for (shape, complaint) in shapes {
        assert_eq!(boards(shape(5000)).unwrap().matches('X').count(), 5000);
        assert_refused(boards(shape(5001)), complaint);
    }
}

#[test]
fn a_long_culprit_is_cut_short() {
    let complaint = format!("the size is `{}...`", "X".repeat(30));
    assert_refused(boards("X".repeat(31)), &complaint);
}
