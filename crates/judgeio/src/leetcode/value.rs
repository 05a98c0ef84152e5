//! The types of LeetCode's plain signatures, read from JSON and printed as LeetCode prints them.

use crate::error::{BadInput, Result};
use crate::text::clean::respell;
use crate::text::reader::Reader;
use crate::text::strings::write_string;
use std::fmt::{self, Write};
use std::mem;
use std::str::FromStr;

/// What the lists of one case may take in memory, where `[],` grows to eight times its length.
const MAX_LISTS_MIB: usize = 256;
/// About the least that an allocator hands out for a string or a list.
const ALLOCATION_BYTES: usize = 32;

/// An argument or a result: an integer, `bool`, `f64`, `char`, `String` or a `Vec` of these.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an integer, `bool`, `f64`, `char`, `String` or a `Vec` of these",
    note = "call a method that answers in place through a closure that returns the argument"
)]
pub trait Value: Sized {
    /// `held` counts the bytes that the case's lists take so far.
    #[doc(hidden)]
    fn read(reader: &mut Reader, held: &mut usize) -> Result<Self>;

    #[doc(hidden)]
    fn write(&self, out: &mut impl Write) -> fmt::Result;
}

/// What `read` makes of the text, or a complaint that quotes it.
fn expect<'a, T>(
    reader: &mut Reader<'a>,
    expected: fmt::Arguments,
    read: impl FnOnce(&mut Reader<'a>) -> Option<T>,
) -> Result<T> {
    let mut start = *reader;
    read(reader).ok_or_else(|| BadInput::wrong("a value", start.line(), &expected.to_string()))
}

fn parse<T: FromStr>(reader: &mut Reader) -> Option<T> {
    let word = reader.word();
    let respelled = || String::from_iter(word.chars().filter_map(respell)).parse();
    word.parse().or_else(|_| respelled()).ok()
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl Value for $integer {
            fn read(reader: &mut Reader, _: &mut usize) -> Result<Self> {
                let (least, most) = (Self::MIN, Self::MAX);
                expect(reader, format_args!("a whole number from {least} to {most}"), parse)
            }

            fn write(&self, out: &mut impl Write) -> fmt::Result {
                write!(out, "{self}")
            }
        }
    )*};
}
integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

impl Value for bool {
    fn read(reader: &mut Reader, _: &mut usize) -> Result<Self> {
        expect(reader, format_args!("`true` or `false`"), parse)
    }

    fn write(&self, out: &mut impl Write) -> fmt::Result {
        write!(out, "{self}")
    }
}

impl Value for f64 {
    fn read(reader: &mut Reader, _: &mut usize) -> Result<Self> {
        expect(reader, format_args!("a finite number"), |reader| {
            parse(reader).filter(|number: &f64| number.is_finite())
        })
    }

    fn write(&self, out: &mut impl Write) -> fmt::Result {
        write!(out, "{self:.5}")
    }
}

impl Value for char {
    fn read(reader: &mut Reader, _: &mut usize) -> Result<Self> {
        expect(reader, format_args!("one character in quotes"), |reader| {
            reader.string()?.parse().ok()
        })
    }

    fn write(&self, out: &mut impl Write) -> fmt::Result {
        write_string(self.encode_utf8(&mut [0; 4]), out)
    }
}

impl Value for String {
    fn read(reader: &mut Reader, _: &mut usize) -> Result<Self> {
        let expected = "a string in quotes, on one line, with JSON's escapes";
        expect(reader, format_args!("{expected}"), Reader::string).map(String::from)
    }

    fn write(&self, out: &mut impl Write) -> fmt::Result {
        write_string(self, out)
    }
}

impl<Item: Value> Value for Vec<Item> {
    fn read(reader: &mut Reader, held: &mut usize) -> Result<Self> {
        expect(reader, format_args!("a list in `[` and `]`"), |reader| {
            reader.eat('[').then_some(())
        })?;
        let mut list = Vec::new();
        while !reader.eat(']') {
            *held += size_of::<Item>() + ALLOCATION_BYTES * usize::from(mem::needs_drop::<Item>());
            if *held > MAX_LISTS_MIB << 20 {
                return Err(BadInput(format!(
                    "the lists are too long, expected at most {MAX_LISTS_MIB} MiB in memory"
                )));
            }
            list.push(Item::read(reader, held)?);
            if !reader.end_item() {
                let part = format!("what follows item {}", list.len());
                return Err(BadInput::wrong(&part, reader.line(), "`,` or `]`"));
            }
        }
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
}
