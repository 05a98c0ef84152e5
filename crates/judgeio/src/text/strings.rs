//! JSON's strings and the commas of its lists. Any kind of quotes will do, and a list may end
//! with a comma.

use crate::text::clean::respell;
use crate::text::reader::Reader;
use std::borrow::Cow;
use std::fmt;

/// The letter after a backslash, and what the two stand for.
const ESCAPES: [[char; 2]; 7] = [
    ['"', '"'],
    ['\\', '\\'],
    ['n', '\n'],
    ['r', '\r'],
    ['t', '\t'],
    ['b', '\x08'],
    ['f', '\x0c'],
];

impl<'a> Reader<'a> {
    /// The string that is next, if it is closed on its line and its escapes are sound.
    pub(crate) fn string(&mut self) -> Option<Cow<'a, str>> {
        self.peek().filter(|&symbol| symbol == '"')?;
        let mut ahead = *self;
        ahead.read_string().inspect(|_| *self = ahead)
    }

    /// Reads on from an opening quote. If the string is broken, the reader stops where it breaks.
    pub(crate) fn read_string(&mut self) -> Option<Cow<'a, str>> {
        let mut symbols = self.0.chars();
        let closers: &[char] = match symbols.next()? {
            '“' | '”' => &['“', '”'],
            '‘' | '’' => &['‘', '’'],
            same => &[same],
        };
        self.0 = symbols.as_str();
        let is_plain = |symbol: char| !matches!(symbol, '\\' | '\n') && !closers.contains(&symbol);
        let mut string = Cow::Borrowed(self.take_while(is_plain));
        while self.0.starts_with('\\') {
            string.to_mut().push(self.escape()?);
            string.to_mut().push_str(self.take_while(is_plain));
        }
        self.0 = self.0.strip_prefix(closers)?;
        Some(string)
    }

    fn escape(&mut self) -> Option<char> {
        if let Some(unit) = self.utf16_unit() {
            let whole = char::from_u32(unit.into());
            return whole.or_else(|| char::decode_utf16([unit, self.utf16_unit()?]).next()?.ok());
        }
        let mut symbols = self.0[1..].chars();
        let letter = symbols.next()?;
        self.0 = symbols.as_str();
        match ESCAPES.iter().find(|escape| escape[0] == letter) {
            Some(&[_, symbol]) => Some(symbol),
            None => (letter == '/' || respell(letter) == Some('"')).then_some(letter),
        }
    }

    fn utf16_unit(&mut self) -> Option<u16> {
        let (digits, rest) = self.0.strip_prefix("\\u")?.split_at_checked(4)?;
        let unit = u16::from_str_radix(digits, 16).ok();
        unit.filter(|_| !digits.starts_with('+'))
            .inspect(|_| self.0 = rest)
    }

    /// Skips the comma after a list's item, and says whether that or the list's end was next.
    pub(crate) fn end_item(&mut self) -> bool {
        self.eat(',') || self.peek() == Some(']')
    }
}

pub(crate) fn write_string(string: &str, out: &mut impl fmt::Write) -> fmt::Result {
    out.write_char('"')?;
    for symbol in string.chars() {
        match ESCAPES.iter().find(|escape| escape[1] == symbol) {
            Some([letter, _]) => write!(out, "\\{letter}")?,
            None if symbol < ' ' => write!(out, "\\u{:04x}", symbol as u32)?,
            None => out.write_char(symbol)?,
        }
    }
    out.write_char('"')
}
