use super::{boards, games};
use crate::leetcode;
use itertools::Itertools;
use proptest::{collection::vec, prelude::*, sample::Index, sample::select};

/// Openings that lead into each decoder and reader.
const STARTS: &[&[u8]] = &[b"", b"\xff\xfe", b"[", b"1 "];

fn any_board() -> impl Strategy<Value = Vec<Vec<char>>> {
    (1..20_usize).prop_flat_map(|cols| vec(vec(select(&['X', 'O'][..]), cols), 1..8))
}

fn as_json(board: &[Vec<char>]) -> String {
    format!("{board:?}\n").replace('\'', "\"").replace(' ', "")
}

fn as_rows(board: &[Vec<char>]) -> String {
    board.iter().map(String::from_iter).join("\n") + "\n"
}

fn as_plain(board: &[Vec<char>]) -> String {
    format!("{} {}\n{}", board.len(), board[0].len(), as_rows(board))
}

fn assert_board_or_one_line(input: &[u8]) {
    for outcome in [boards(input), games(input)] {
        match outcome {
            Ok(printed) => assert!(
                printed
                    .chars()
                    .all(|c| "XOEM[]\", \n".contains(c) || c.is_ascii_digit())
            ),
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
        }
    }
}

proptest! {
    #![proptest_config(oracle::boards::seeded(2670, 3000))]

    #[test]
    fn printing_then_reading_gives_the_same_board(board in any_board()) {
        for (text, printed) in [(as_json(&board), as_json(&board)), (as_plain(&board), as_rows(&board))] {
            let answer = leetcode::answers(&text, "board", "XO", |read, case| {
                assert_eq!(read, board);
                Ok(case.show(&read))
            });
            prop_assert_eq!(answer.unwrap(), printed);
        }
    }

    #[test]
    fn arbitrary_bytes_never_panic(start in select(STARTS), rest in vec(any::<u8>(), 0..40)) {
        assert_board_or_one_line(&[start, &rest].concat());
    }

    #[test]
    fn jumbled_syntax_never_panics(text in "(input|输入|Output:|Explanation:|Example|#|board|click|```|\\[\"E\"\\]|[\\[\\]\",:=XOE01 \r\n\x1a“，雷é~-]){0,20}") {
        assert_board_or_one_line(text.as_bytes());
    }

    #[test]
    fn damaged_files_never_panic(board in any_board(), at: Index, len in 0..4_usize, patch in vec(any::<u8>(), 0..3)) {
        let game = |text: String| text.replace('X', "M").replace('O', "E");
        let (json, plain) = (as_json(&board), as_plain(&board));
        for text in [game(json.clone() + "[0,0]"), game(plain.clone() + "0 0"), json, plain] {
            let mut bytes = text.into_bytes();
            let start = at.index(bytes.len());
            assert_board_or_one_line(&bytes[..start]);
            bytes.splice(start..bytes.len().min(start + len), patch.clone());
            assert_board_or_one_line(&bytes);
        }
    }
}
