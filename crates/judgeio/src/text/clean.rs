//! Turns text as people save, copy and type it into the one spelling that the readers know.

use crate::error::{BadInput, Result};

const BYTE_ORDER_MARK: char = '\u{feff}';
const ZERO_WIDTH_SPACE: char = '\u{200b}';

/// The text in its plain spelling throughout, which suits a board.
pub(crate) fn clean(bytes: Vec<u8>) -> Result<String> {
    let mut text = decode(bytes)?;
    let odd = |byte: u8| !byte.is_ascii() | (byte == b'\r') | (byte == b'\'');
    if text.bytes().fold(0, |any, byte| any | u8::from(odd(byte))) != 0 {
        text = text.chars().filter_map(respell).collect();
    }
    let text = trim(text);
    if text.is_empty() {
        return Err(BadInput("the input is empty, expected a board".into()));
    }
    Ok(text)
}

/// The text with no symbol respelled, so that its strings keep their meaning.
pub(crate) fn as_typed(bytes: Vec<u8>) -> Result<String> {
    decode(bytes).map(with_plain_newlines).map(trim)
}

pub(crate) fn with_plain_newlines(text: String) -> String {
    match text.contains('\r') {
        true => text.replace("\r\n", "\n").replace('\r', "\n"),
        false => text,
    }
}

/// The text without the blanks, the code fence or the final Ctrl-Z around it.
pub(crate) fn body(text: &str) -> &str {
    unfence(text.trim_end_matches(|symbol| is_blank(symbol) || symbol == '\x1a'))
}

/// Trims in place, so that a large clean input is never copied.
fn trim(mut text: String) -> String {
    let body = body(&text);
    let start = body.as_ptr().addr() - text.as_ptr().addr();
    text.truncate(start + body.len());
    text.drain(..start);
    text
}

/// Keeps the buffer of a UTF-8 text, so that a large input is not copied.
fn decode(bytes: Vec<u8>) -> Result<String> {
    let refusal = |fault: &str| BadInput(format!("{fault}, expected a text file saved as UTF-8"));
    match encoding_rs::UTF_8.decode(&bytes) {
        (_, encoding, _) if encoding == encoding_rs::UTF_8 => {
            String::from_utf8(bytes).map_err(|error| {
                let at = error.utf8_error().valid_up_to() + 1;
                refusal(&format!("byte {at} is not UTF-8"))
            })
        }
        (text, _, false) => Ok(text.into_owned()),
        (_, _, true) => Err(refusal("the input is damaged UTF-16")),
    }
}

pub(crate) fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, BYTE_ORDER_MARK | ZERO_WIDTH_SPACE)
}

/// The ASCII symbol that `symbol` was typed for, if any; nothing for one that is invisible.
pub(crate) fn respell(symbol: char) -> Option<char> {
    Some(match symbol {
        BYTE_ORDER_MARK | ZERO_WIDTH_SPACE => return None,
        '\r' | '\n' => '\n',
        '\'' | '＇' | '‘' | '’' | '“' | '”' => '"',
        '！'..='～' => char::from((symbol as u32 - '！' as u32) as u8 + b'!'),
        // What a Chinese input method types for these keys.
        '【' => '[',
        '】' => ']',
        '。' => '.',
        _ if symbol.is_whitespace() => ' ',
        _ => symbol,
    })
}

/// What is inside a Markdown code fence, without a first line such as `text` or `json`.
fn unfence(text: &str) -> &str {
    let text = text.trim_start_matches(is_blank);
    let Some(fence) = ['`', '~'].into_iter().find(|&mark| text.starts_with(mark)) else {
        return text;
    };
    let inside = text.trim_matches(fence);
    match inside.split_once('\n') {
        Some((first, body)) if is_language(first.trim()) => body.trim(),
        _ => inside.trim(),
    }
}

fn is_language(line: &str) -> bool {
    line.starts_with(char::is_alphabetic) && !line.contains([' ', '['])
}
