//! A LeetCode case's arguments, read with no signature, so that two cases can be compared.

use crate::runner::json::Json;
use crate::text::reader::Reader;
use std::iter;

pub struct Arguments<'a>(pub Vec<Argument<'a>>);

pub struct Argument<'a> {
    name: Option<&'a str>,
    pub value: Json,
}

impl<'a> Arguments<'a> {
    pub fn of(input: &'a str) -> Self {
        Self::read(&mut Reader(input), usize::MAX)
    }

    pub fn read(reader: &mut Reader<'a>, most: usize) -> Self {
        Self(iter::from_fn(|| argument(reader)).take(most).collect())
    }

    /// Other values for these arguments, wherever they stand by name on `line`.
    pub fn named_on(&self, line: &str) -> Self {
        // A full stop or a Chinese word would count as part of the name or the number beside it.
        let is_chinese = |it: char| it == '。' || it.is_alphabetic() && !it.is_ascii();
        let line = (line.replace(is_chinese, " ") + " ").replace(". ", " ");
        let (mut reader, mut given) = (Reader(&line), Vec::new());
        while let Some(symbol) = reader.peek() {
            if let Some(model) = self.named(reader.ahead().name())
                && let Some(Argument { value, .. }) = argument(&mut reader)
            {
                let name = model.name;
                given.extend(is_like(&model.value, &value).then_some(Argument { name, value }));
            } else if reader.word().is_empty() {
                reader.eat(symbol);
            }
        }
        Self(given)
    }

    pub fn named(&self, name: Option<&str>) -> Option<&Argument<'a>> {
        self.0.iter().find(|it| name.is_some() && it.name == name)
    }

    pub fn are_all_named_in(&self, given: &Arguments) -> bool {
        !self.0.is_empty() && self.0.iter().all(|it| given.named(it.name).is_some())
    }

    /// Whether each has a partner in `given` that `agrees`. Those with names may come in any order.
    pub fn fit(&self, given: &Arguments, agrees: fn(&Json, &Json) -> bool) -> bool {
        let is_partner = |(in_place, given): (&Argument, &Argument)| {
            let model = self.named(given.name).unwrap_or(in_place);
            agrees(&model.value, &given.value)
        };
        let is_as_long = !self.0.is_empty() && self.0.len() == given.0.len();
        is_as_long && iter::zip(&self.0, &given.0).all(is_partner)
    }
}

fn argument<'a>(reader: &mut Reader<'a>) -> Option<Argument<'a>> {
    reader.eat(',');
    let name = reader.name();
    // In `k = 1->10`, the arrow's dash would be read as part of the number.
    if let Some(number) = name.and(reader.ahead().word().strip_suffix('-')) {
        reader.eat_keyword(number);
        return Json::try_read(&mut Reader(number)).map(|value| Argument { name, value });
    }
    let (start, value) = (*reader, Json::try_read(reader)?);
    // `2.` starts an item of a list.
    (!reader.since(start).ends_with('.')).then_some(Argument { name, value })
}

/// Whether both are numbers, or booleans, or strings, or lists of the same.
pub fn is_like(a: &Json, b: &Json) -> bool {
    match (a, b) {
        (Json::List(a), Json::List(b)) => {
            a.first().zip(b.first()).is_none_or(|(a, b)| is_like(a, b))
        }
        (Json::String(_), Json::String(_)) => true,
        (Json::Word(a), Json::Word(b)) => a.starts_with(['t', 'f']) == b.starts_with(['t', 'f']),
        _ => false,
    }
}
