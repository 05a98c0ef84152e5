use super::{boards, games, plain_rows};

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(bytes)
        .collect()
}

fn full_width(text: &str) -> String {
    let widen = |symbol| match symbol {
        '\n' => '\n',
        ' ' => '\u{3000}',
        _ => char::from_u32(symbol as u32 + 0xfee0).unwrap(),
    };
    text.chars().map(widen).collect()
}

#[test]
fn files_as_people_save_them_read_like_the_clean_file() {
    let json = r#"[["E","E"],["E","M"]] [1, 0]"#;
    for (text, expected) in [
        ("2 2\nEE\nEM\n1 0\n", "EE\nEM [1, 0]"),
        ("[[\"E\",\"E\"],\n[\"E\",\"M\"]]\n[1,0]\n", json),
    ] {
        let windows = text.replace('\n', "\r\n");
        let spellings = [
            text.to_string(),
            text.trim_end().to_string(),
            text.to_lowercase(),
            text.replace('\n', "\r"),
            text.replace('\n', " \t\n\n\u{a0} \t"),
            text.replace('\n', "\u{200b}\n"),
            text.replace('"', "'"),
            text.replace('"', "”"),
            text.replace('[', "【").replace(']', "】"),
            text.replace("EM", "E \tM"),
            full_width(text),
            format!("\n  {text}"),
            format!("\u{feff}{windows}"),
            format!("{windows}\x1a"),
            format!("{text}\x1a\r\n"),
            format!("```\n{text}```\n"),
            format!("\n```text\r\n{windows}```\r\n\x1a"),
            format!("~~~~ c++\n{text}~~~~"),
            format!("```{text}```"),
        ];
        let encoded = [u16::to_le_bytes, u16::to_be_bytes].map(|bytes| utf16(&windows, bytes));
        for input in spellings.map(String::into_bytes).into_iter().chain(encoded) {
            let shown = String::from_utf8_lossy(&input);
            assert_eq!(
                games(&input).expect(&shown),
                format!("{expected}\n"),
                "{shown}"
            );
        }
    }
}

#[test]
fn cases_read_as_statements_write_them() {
    for input in [
        r#"Input: board = [["E","E"],["E","M"]], click = [1,0]"#,
        "输入：board = [[“E”,“E”],[“E”,“M”]], click = [1,0]",
        "Input: \n\n[['E', 'E'],\n ['E', 'M']]\n\nClick : [1,0]",
        "Input\nboard =\n[[‘E’,‘E’],[‘E’,‘M’]]\nclick =\n[1,0]",
        "[\n [\n  \"E\",\n  \"E\",\n ],\n [\"E\", \"M\" , ] ,\n],\n[\n 1,\n 0,\n],",
        r#"["EE", "E M"] [1,0]"#,
        "```board=[\"EE\",\"EM\"]\n[1,0]```",
    ] {
        assert_eq!(
            games(input).expect(input),
            "[[\"E\",\"E\"],[\"E\",\"M\"]] [1, 0]\n"
        );
    }
}

#[test]
fn json_cases_may_follow_each_other() {
    let input = "[[\"X\"]]\n[]\nInput: board = [\"OX\"]";
    assert_eq!(boards(input).unwrap(), "[[\"X\"]]\n[]\n[[\"O\",\"X\"]]\n");
}

#[test]
fn an_alphabet_with_lower_case_keeps_it() {
    assert_eq!(plain_rows("1 3\na A b", "aAB").unwrap(), [&b"aAB"[..]]);
}

#[test]
fn clean_input_is_never_copied() {
    let bytes = b"1 2\nXO\n".to_vec();
    let start = bytes.as_ptr();
    let text = crate::text::clean::clean(bytes).unwrap();
    assert_eq!(text.as_ptr(), start);
    assert_eq!(
        plain_rows(&text, "XO").unwrap()[0].as_ptr(),
        text[4..].as_ptr()
    );
}
