/// A stand-in for the itertools crate, which the judge does not have.
mod itertools {
    use std::fmt::{Display, Write};
    use std::iter::Fuse;

    pub trait Itertools: Iterator {
        fn join(&mut self, separator: &str) -> String
        where
            Self::Item: Display,
        {
            let (mut text, mut gap) = (String::new(), "");
            for item in self {
                write!(text, "{gap}{item}").unwrap();
                gap = separator;
            }
            text
        }

        fn collect_vec(self) -> Vec<Self::Item>
        where
            Self: Sized,
        {
            self.collect()
        }

        fn sorted(self) -> std::vec::IntoIter<Self::Item>
        where
            Self: Sized,
            Self::Item: Ord,
        {
            let mut items = Vec::from_iter(self);
            items.sort();
            items.into_iter()
        }

        fn sorted_by_key<K, F>(self, key: F) -> std::vec::IntoIter<Self::Item>
        where
            Self: Sized,
            K: Ord,
            F: FnMut(&Self::Item) -> K,
        {
            let mut items = Vec::from_iter(self);
            items.sort_by_key(key);
            items.into_iter()
        }

        fn permutations(self, len: usize) -> Permutations<Self>
        where
            Self: Sized,
        {
            Permutations(Choice::new(self, len))
        }

        fn combinations(self, len: usize) -> Combinations<Self>
        where
            Self: Sized,
        {
            Combinations(Choice::new(self, len))
        }

        fn tuple_windows<W>(self) -> TupleWindows<Self, W>
        where
            Self: Sized + Iterator<Item = W::Item>,
            W: Window,
        {
            TupleWindows(self, None)
        }
    }

    impl<I: Iterator + ?Sized> Itertools for I {}

    pub fn join(items: impl IntoIterator<Item: Display>, separator: &str) -> String {
        items.into_iter().join(separator)
    }

    pub fn sorted<I: IntoIterator<Item: Ord>>(items: I) -> std::vec::IntoIter<I::Item> {
        items.into_iter().sorted()
    }

    /// Some of the items of `source`, which is read only as far as they need.
    #[derive(Clone)]
    struct Choice<I, T> {
        source: Fuse<I>,
        items: Vec<T>,
        /// Indices into `items`.
        picks: Vec<usize>,
        len: usize,
        has_begun: bool,
    }

    impl<I: Iterator> Choice<I, I::Item> {
        fn new(source: I, len: usize) -> Self {
            Self {
                source: source.fuse(),
                items: Vec::new(),
                picks: Vec::new(),
                len,
                has_begun: false,
            }
        }

        /// Whether there are `count` items.
        fn has(&mut self, count: usize) -> bool {
            let missing = count.saturating_sub(self.items.len());
            self.items.extend(self.source.by_ref().take(missing));
            self.items.len() >= count
        }

        /// Picks the first items the first time, and lets `advance` move the picks on after that.
        fn step(&mut self, advance: fn(&mut Self) -> Option<()>) -> Option<Vec<I::Item>>
        where
            I::Item: Clone,
        {
            self.has(self.len).then_some(())?;
            match std::mem::replace(&mut self.has_begun, true) {
                true => advance(self)?,
                false => self.picks.extend(0..self.len),
            }
            let picks = self.picks[..self.len].iter();
            Some(picks.map(|&pick| self.items[pick].clone()).collect())
        }
    }

    #[derive(Clone)]
    pub struct Combinations<I, T = <I as Iterator>::Item>(Choice<I, T>);

    impl<I: Iterator<Item: Clone>> Iterator for Combinations<I> {
        type Item = Vec<I::Item>;

        fn next(&mut self) -> Option<Self::Item> {
            self.0.step(|choice| {
                // The last pick that can move on and leave room for those after it.
                let len = choice.len;
                let mut places = (0..len).rev();
                let place = places.find(|&at| choice.has(choice.picks[at] + 1 + len - at))?;
                let first = choice.picks[place] + 1;
                choice.picks.truncate(place);
                choice.picks.extend((first..).take(len - place));
                Some(())
            })
        }
    }

    #[derive(Clone)]
    pub struct Permutations<I, T = <I as Iterator>::Item>(Choice<I, T>);

    impl<I: Iterator<Item: Clone>> Iterator for Permutations<I> {
        type Item = Vec<I::Item>;

        fn next(&mut self) -> Option<Self::Item> {
            // After the picks stand the other indices seen so far, in rising order.
            self.0.step(|choice| {
                let (last, seen) = (choice.len.checked_sub(1)?, choice.picks.len());
                if choice.has(seen + 1) {
                    choice.picks.push(seen);
                }
                let picks = &mut choice.picks;
                let larger = last + 1 + picks[last + 1..].partition_point(|&it| it < picks[last]);
                if larger < picks.len() {
                    picks.swap(last, larger);
                    return Some(());
                }
                // The last pick has had every value, so this is the textbook next permutation.
                let place = (0..last).rfind(|&at| picks[at] < picks[at + 1])?;
                picks[last + 1..].reverse();
                let larger = picks.iter().rposition(|&it| it > picks[place])?;
                picks.swap(place, larger);
                picks[place + 1..].reverse();
                Some(())
            })
        }
    }

    #[diagnostic::on_unimplemented(message = "`tuple_windows` gives pairs and triples only")]
    pub trait Window: Clone {
        type Item;
        fn first_from(items: &mut impl Iterator<Item = Self::Item>) -> Option<Self>;
        fn slide(self, item: Self::Item) -> Self;
    }

    impl<T: Clone> Window for (T, T) {
        type Item = T;
        fn first_from(items: &mut impl Iterator<Item = T>) -> Option<Self> {
            Some((items.next()?, items.next()?))
        }
        fn slide(self, item: T) -> Self {
            (self.1, item)
        }
    }

    impl<T: Clone> Window for (T, T, T) {
        type Item = T;
        fn first_from(items: &mut impl Iterator<Item = T>) -> Option<Self> {
            Some((items.next()?, items.next()?, items.next()?))
        }
        fn slide(self, item: T) -> Self {
            (self.1, self.2, item)
        }
    }

    #[derive(Clone)]
    pub struct TupleWindows<I, W>(I, Option<W>);

    impl<I: Iterator<Item = W::Item>, W: Window> Iterator for TupleWindows<I, W> {
        type Item = W;

        fn next(&mut self) -> Option<W> {
            self.1 = match self.1.take() {
                Some(window) => Some(window.slide(self.0.next()?)),
                None => W::first_from(&mut self.0),
            };
            self.1.clone()
        }
    }

    macro_rules! iproduct {
        (@ $nest:expr, $pattern:pat, $flat:tt) => { $nest.map(|$pattern| $flat) };
        (@ $nest:expr, $pattern:pat, ($($flat:tt)*), $inner:expr $(, $rest:expr)*) => {
            $crate::itertools::iproduct!(
                @ $crate::itertools::product($nest, $inner),
                ($pattern, __item), ($($flat)* __item,) $(, $rest)*
            )
        };
        ($first:expr $(, $rest:expr)* $(,)?) => {
            $crate::itertools::iproduct!(
                @ ::std::iter::IntoIterator::into_iter($first), __item, (__item,) $(, $rest)*
            )
        };
    }
    pub(crate) use iproduct;

    pub fn product<A, B>(outer: A, inner: B) -> Product<A, B::IntoIter>
    where
        A: Iterator,
        B: IntoIterator<IntoIter: Clone>,
    {
        let inner = inner.into_iter();
        Product {
            outer,
            current: None,
            rest: inner.clone(),
            inner,
        }
    }

    #[derive(Clone)]
    pub struct Product<A: Iterator, B> {
        outer: A,
        current: Option<A::Item>,
        rest: B,
        inner: B,
    }

    impl<A: Iterator<Item: Clone>, B: Iterator + Clone> Iterator for Product<A, B> {
        type Item = (A::Item, B::Item);

        fn next(&mut self) -> Option<Self::Item> {
            let right = self.rest.next().or_else(|| {
                (self.current, self.rest) = (None, self.inner.clone());
                self.rest.next()
            })?;
            self.current = self.current.take().or_else(|| self.outer.next());
            Some((self.current.clone()?, right))
        }
    }
}
