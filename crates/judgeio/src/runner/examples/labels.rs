//! Finds a stray Luogu sample by its label, since the sample itself may hold any text.

use super::prose::without_markdown;
use crate::text::clean::respell;
use crate::text::heading::Heading::Title;
use crate::text::reader::Reader;
use itertools::Itertools;
use std::collections::HashSet;
use std::iter;

/// Each word for an input, with the word for its output.
const ROLES: [[&str; 2]; 4] = [
    ["输入", "输出"],
    ["輸入", "輸出"],
    ["input", "output"],
    ["in", "out"],
];
/// What else a label may say. A word stands before any shorter one that it holds.
const FILLERS: &str = "样例 樣例 示例 用例 范例 例子 测试 数据 标准 复制 附加 我的 第 组 个 例 \
    一 二 三 四 五 六 七 八 九 十 example sample testcase test case data extra copy std my";

/// The first line below the heading of `prose` that starts a sample.
pub fn find(prose: &str) -> Option<&str> {
    let lines = prose
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .skip(1);
    // A sample that is commented out is meant to be skipped.
    let lines = lines.filter(|line| !line.starts_with("//"));
    let gists: HashSet<String> = lines.clone().map(gist).collect();
    let mut pairs = lines.chain([""]).tuple_windows();
    let found = pairs.find(|(line, below)| is_input_label(line, &gists) || is_title(line, below));
    found.map(|(line, _)| line)
}

/// The byte offset of the first line of a Luogu `file` that is only an output's label.
pub fn find_output(file: &str) -> Option<usize> {
    let text = file.to_ascii_lowercase();
    let first_label = |word: &str| lines_with(&text, word).find(|line| is_output_label(line, word));
    let labels = ["输出", "輸出", "output"].into_iter().flat_map(first_label);
    let start = labels.map(|line| line.as_ptr().addr()).min()?;
    Some(start - text.as_ptr().addr())
}

/// On a large input, searching for `word` is much quicker than looking at every line.
fn lines_with<'a>(mut text: &'a str, word: &str) -> impl Iterator<Item = &'a str> {
    iter::from_fn(move || {
        let above = text[..text.find(word)?].trim_end_matches(|it| it != '\n' && it != '\r');
        let rest = &text[above.len()..];
        let (line, below) = rest.split_once(['\n', '\r']).unwrap_or((rest, ""));
        text = below;
        Some(line)
    })
}

/// `line` is in lower case. Real inputs have `output` alone, so in English a label needs a number.
fn is_output_label(line: &str, word: &str) -> bool {
    let line = without_markdown(line.trim_start());
    let (label, tag) = line.split_once(['#', '＃']).unwrap_or((&line, ""));
    let mut tag = Reader(tag.trim_start());
    let has_digits = !tag.take_while(char::is_numeric).is_empty();
    // `#00ff00` is no number, but a button's `copy` may follow one.
    let is_word = tag.0.starts_with(|it: char| it.is_ascii_alphabetic()) && tag.line() != "copy";
    let is_tag_number = has_digits && !is_word;
    let is_numbered = match label.contains("sample") {
        true => is_tag_number || label.contains(char::is_numeric),
        false => is_tag_number && !label.contains([':', '：']),
    };
    // The word may also follow the tag, as in `样例 #2 输出`.
    let mut spellings = [label, &line].into_iter().dedup();
    (is_numbered || !word.is_ascii())
        && !line.starts_with("//")
        && spellings.any(|it| gist(it) == word)
}

/// The letters of `line` without the fillers: `输入` for `【样例 2 输入】`.
fn gist(line: &str) -> String {
    let letters = line
        .chars()
        .filter_map(respell)
        .filter(|it| it.is_alphabetic());
    let letters = String::from_iter(letters).to_lowercase();
    FILLERS
        .split_whitespace()
        .fold(letters, |rest, filler| rest.replace(filler, ""))
}

/// A label with other words, such as `Hack input`, is known by its twin among `gists`: `Hack output`.
fn is_input_label(line: &str, gists: &HashSet<String>) -> bool {
    let gist = gist(line);
    let is_label = |[input, output]: [&str; 2]| match gist.strip_suffix(input) {
        Some(lead) => lead.is_empty() || gists.contains(&format!("{lead}{output}")),
        None => false,
    };
    !line.ends_with('。') && ROLES.into_iter().any(is_label)
}

/// `Example 3:` is a title above any line. Hints also have lines such as `【样例 2】` or `样例 1：`,
/// so those are titles only above data.
fn is_title(line: &str, below: &str) -> bool {
    let is_marked = line.contains(|it: char| it.is_numeric() || it == ':' || it == '：');
    if !is_marked
        || below.is_empty()
        || !line.contains(char::is_alphabetic)
        || !gist(line).is_empty()
    {
        return false;
    }
    let words = below
        .split(' ')
        .filter(|word| word.contains(char::is_lowercase));
    let is_data = below.is_ascii() && !below.contains(['$', '=', '(', '/']) && words.count() < 2;
    is_data || Reader(line.trim_start_matches(['#', '*'])).heading() == Some(Title)
}
