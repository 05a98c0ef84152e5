//! A statement's examples, copied whole.

use super::{assert_refused, boards, games, plain_rows};

#[test]
fn titles_outputs_and_explanations_are_passed_over() {
    let answers = "[[\"E\",\"M\"]] [0, 0]\n[[\"M\"],[\"E\"]] [1, 0]\n";
    for input in [
        "Example 1:\n\nInput: board = [\"EM\"], click = [0,0]\nOutput: [[\"1\",\"M\"]]\n\
         Explanation: It's [0,0].\n[1] is \"open.\nInput order matters, for example 2.\n\
         Example 2:\nInput: board = [\"M\",\"E\"], click = [1,0]\nOutput: [[\"M\"],[\"1\"]]",
        "示例 1：\n输入：board = [\"EM\"], click = [0,0]\n输出：[[\"1\",\"M\"]]\n解释：略\n\
         示例 2：\n输入：board = [\"M\",\"E\"], click = [1,0]\n输出：[[\"M\"],[\"1\"]]\n解释：\n略",
        "Input:\n\n[['E', 'M']]\n\nClick : [0,0]\n\nOutput:\n\n[['1'],\n ['M']]\n\nExplanation:\n\
         Input:\n[['M'],\n ['E']]\nClick : [1,0]",
        "// first [one]\n[\"EM\"]\n[0,0]\n# second\n#\n[\"M\",\"E\"]\n[1,0]",
        "Example 1: Input: [\"EM\"] [0,0] Output: 1\nEXAMPLE\n[\"M\",\"E\"] [1,0]",
        // No title, and still not taken for more of the output.
        "[\"EM\"]\n[0,0]\nOutput: [\"[\",\n\"[\"]\n[\"M\",\"E\"]\n[1,0]",
    ] {
        assert_eq!(games(input).expect(input), answers, "{input}");
    }
}

#[test]
fn plain_examples_follow_one_another_under_their_titles() {
    let input = "输入 #1\n2 1\nX\nO\n输出 #1\nX\nO\n\n输入 #2\n1,2\nOX\n输出 #2\nOX\n解释：[略]";
    assert_eq!(boards(input).unwrap(), "X\nO\nOX\n");
    assert_refused(boards("1 1\nX\n1 1\nO"), "`1 1` is left over");
    assert_refused(boards("1 1\nX\nOutput:\nX\n1 1\nO"), "`1 1` is left over");
    assert_refused(
        boards("1 1\nX\n// next\n1 2\nO"),
        "case 2: row 1 has 1 cell",
    );
}

#[test]
fn a_titled_board_below_a_samples_prose_is_read() {
    let file = "输入 #1\n[\"X\"]\n输出 #1\n1\n说明：\n# S .\n[1] 略\n// mine\nboard = [\"O\"]";
    assert_eq!(boards(file).unwrap(), "[[\"X\"]]\n[[\"O\"]]\n");
}

#[test]
fn a_wall_is_no_comment() {
    let maze = plain_rows("# a maze\n2 2\n##\n#.\nOutput:\n##\n#.", "#.");
    assert_eq!(maze.unwrap(), [&b"##"[..], b"#."]);
    let error = plain_rows("1 2\n##\n#.", "#.").unwrap_err();
    assert!(error.to_string().starts_with("`#.` is left over"));
}

#[test]
fn a_comma_may_part_a_plain_pair() {
    for click in ["1,0", "1, 0", "１，０"] {
        assert_eq!(
            games(format!("2 1\nE\nM\n{click}")).unwrap(),
            "E\nM [1, 0]\n"
        );
    }
    for click in ["1,,0", "1,0,", ",1 0"] {
        assert_refused(games(format!("2 1\nE\nM\n{click}")), "the click is");
    }
}

#[test]
fn rows_without_their_outer_brackets_are_refused() {
    for input in [
        "[\"X\",\"X\",\"X\"],\n[\"X\",\"O\",\"X\"],\n[\"X\",\"X\",\"X\"]",
        "['X','X']\n['X','O']",
        "board = [\"X\"],[\"O\"]]",
    ] {
        assert_refused(boards(input), "the board lacks its outer brackets");
        assert_refused(games(input), "the board lacks its outer brackets");
    }
    assert_eq!(boards(r#"["X","O"],"#).unwrap(), "[[\"X\"],[\"O\"]]\n");
    assert_eq!(boards(r#"["X"] ["O"]"#).unwrap(), "[[\"X\"]]\n[[\"O\"]]\n");
    let two = boards(r#"["XO"],["OX"]"#).unwrap();
    assert_eq!(two, "[[\"X\",\"O\"]]\n[[\"O\",\"X\"]]\n");
}
