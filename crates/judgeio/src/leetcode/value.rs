//! The types of LeetCode's signatures, read from JSON and printed as LeetCode prints them.

use crate::error::{BadInput, Result};
use crate::text::clean::is_blank;
use crate::text::reader::Reader;
use crate::text::strings::write_string;
use std::fmt::{self, Write};
use std::mem;
use std::str::FromStr;

/// The memory that one case's lists may take. A limit on the input is not enough, since the three
/// bytes `[],` become a `Vec` of 24.
const MAX_LISTS_MIB: usize = 256;
/// About the least that an allocator hands out for a string or a list.
const ALLOCATION_BYTES: usize = 32;
/// How deep lists may nest. Reading them recurses, and no signature comes near this.
const MAX_DEPTH: usize = 100;

/// An argument or a result: an integer, `bool`, `f64`, `char`, `String`, a list of
/// [`ListNode`](super::ListNode)s, a tree of [`TreeNode`](super::TreeNode)s, or a `Vec` of these.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an integer, `bool`, `f64`, `char`, `String`, list, tree or a `Vec` of these",
    note = "for a list or a tree, delete your own `ListNode` or `TreeNode` and write \
            `use judgeio::leetcode::ListNode;` or `use judgeio::leetcode::TreeNode;`",
    note = "call a method that answers in place through a closure that returns the argument"
)]
pub trait Value: Sized + 'static {
    #[doc(hidden)]
    fn read(reader: &mut Reader, usage: &mut Usage) -> Result<Self>;

    #[doc(hidden)]
    fn write(&self, out: &mut impl Write) -> fmt::Result;

    /// Why a tree in it cannot be printed, if one cannot.
    #[doc(hidden)]
    fn flaw(&self) -> Option<&'static str> {
        None
    }

    /// Drops it. A plain drop would recurse once for each node of a list or a tree.
    #[doc(hidden)]
    fn dismantle(self) {}
}

/// What reading one case has taken so far.
#[derive(Default)]
pub struct Usage {
    bytes: usize,
    open_lists: usize,
}

impl Usage {
    pub(super) fn add_nodes<Node>(&mut self, count: usize) -> Result<()> {
        self.add(count * (size_of::<Node>() + ALLOCATION_BYTES))
    }

    fn add(&mut self, bytes: usize) -> Result<()> {
        self.bytes += bytes;
        if self.bytes > MAX_LISTS_MIB << 20 {
            return Err(BadInput(format!(
                "the lists are too long, expected at most {MAX_LISTS_MIB} MiB in memory"
            )));
        }
        Ok(())
    }
}

/// Calls `read`. If that fails, the error quotes the text and says what was `expected`.
pub(crate) fn expect<'a, T>(
    reader: &mut Reader<'a>,
    expected: fmt::Arguments,
    read: impl FnOnce(&mut Reader<'a>) -> Option<T>,
) -> Result<T> {
    let mut start = *reader;
    read(reader).ok_or_else(|| {
        // Only the line's start is quoted. Reads may fail many times on one long line, and
        // finding its end each time would be quadratic.
        start.take_while(is_blank);
        let found = String::from_iter(start.0.chars().take(40));
        BadInput::wrong("a value", Reader(&found).line(), &expected.to_string())
    })
}

fn parse<T: FromStr>(reader: &mut Reader) -> Option<T> {
    reader.plain_word().parse().ok()
}

/// Older statements write a `u32` as its 32 bits, which must not pass for a padded decimal number.
fn parse_decimal<T: FromStr>(reader: &mut Reader) -> Option<T> {
    let word = reader.plain_word();
    let is_bits =
        word.len() == 32 && word.starts_with('0') && word.chars().all(|it| it.is_digit(2));
    word.parse().ok().filter(|_| !is_bits)
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl Value for $integer {
            fn read(reader: &mut Reader, _: &mut Usage) -> Result<Self> {
                expect(
                    reader,
                    format_args!("a whole number from {} to {}, in decimal", Self::MIN, Self::MAX),
                    parse_decimal,
                )
            }

            fn write(&self, out: &mut impl Write) -> fmt::Result {
                write!(out, "{self}")
            }
        }
    )*};
}
integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

impl Value for bool {
    fn read(reader: &mut Reader, _: &mut Usage) -> Result<Self> {
        expect(reader, format_args!("`true` or `false`"), parse)
    }

    fn write(&self, out: &mut impl Write) -> fmt::Result {
        write!(out, "{self}")
    }
}

impl Value for f64 {
    fn read(reader: &mut Reader, _: &mut Usage) -> Result<Self> {
        expect(reader, format_args!("a finite number"), |reader| {
            parse(reader).filter(|number: &f64| number.is_finite())
        })
    }

    fn write(&self, out: &mut impl Write) -> fmt::Result {
        write!(out, "{self:.5}")
    }
}

impl Value for char {
    fn read(reader: &mut Reader, _: &mut Usage) -> Result<Self> {
        expect(reader, format_args!("one character in quotes"), |reader| {
            reader.string()?.parse().ok()
        })
    }

    fn write(&self, out: &mut impl Write) -> fmt::Result {
        write_string(self.encode_utf8(&mut [0; 4]), out)
    }
}

impl Value for String {
    fn read(reader: &mut Reader, _: &mut Usage) -> Result<Self> {
        let expected = "a string in quotes, on one line, with JSON's escapes";
        expect(reader, format_args!("{expected}"), Reader::string).map(String::from)
    }

    fn write(&self, out: &mut impl Write) -> fmt::Result {
        write_string(self, out)
    }
}

impl<Item: Value> Value for Vec<Item> {
    fn read(reader: &mut Reader, usage: &mut Usage) -> Result<Self> {
        expect(reader, format_args!("a list in `[` and `]`"), |reader| {
            (usage.open_lists < MAX_DEPTH && reader.eat('[')).then_some(())
        })?;
        usage.open_lists += 1;
        let mut list = Vec::new();
        // After an error, the items that were read may be too deep for a plain drop.
        read_items(&mut list, reader, usage).inspect_err(|_| mem::take(&mut list).dismantle())?;
        usage.open_lists -= 1;
        list.shrink_to_fit();
        Ok(list)
    }

    fn write(&self, out: &mut impl Write) -> fmt::Result {
        out.write_char('[')?;
        for (index, item) in self.iter().enumerate() {
            if index > 0 {
                out.write_char(',')?;
            }
            item.write(out)?;
        }
        out.write_char(']')
    }

    fn flaw(&self) -> Option<&'static str> {
        self.iter().find_map(Item::flaw)
    }

    fn dismantle(self) {
        self.into_iter().for_each(Item::dismantle);
    }
}

/// Adds to `list` the items up to its `]`.
fn read_items<T: Value>(list: &mut Vec<T>, reader: &mut Reader, usage: &mut Usage) -> Result<()> {
    while !reader.eat(']') {
        usage.add(size_of::<T>() + ALLOCATION_BYTES * usize::from(mem::needs_drop::<T>()))?;
        list.push(T::read(reader, usage)?);
        if !reader.end_item() {
            let part = format!("what follows item {}", list.len());
            return Err(BadInput::wrong(&part, reader.line(), "`,` or `]`"));
        }
    }
    Ok(())
}
