/// A stand-in for the itertools crate, which the judge does not have.
mod itertools {
    use std::collections::HashSet;
    use std::fmt::{Display, Write};
    use std::hash::Hash;
    use std::iter::Fuse;

    pub trait Itertools: Iterator {
        fn join(&mut self, separator: &str) -> String
        where
            Self::Item: Display,
        {
            let (mut text, mut gap) = (String::new(), "");
            for item in self {
                text.push_str(gap);
                write!(text, "{item}").unwrap();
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

        fn tuple_windows<W: Tuple>(self) -> TupleWindows<Self, W>
        where
            Self: Sized + Iterator<Item = W::Item>,
        {
            TupleWindows(self, None)
        }

        fn tuple_combinations<W: Tuple>(self) -> TupleCombinations<Self, W>
        where
            Self: Sized + Clone + Iterator<Item = W::Item>,
        {
            TupleCombinations {
                outer: self.clone().fuse(),
                middle: self.clone().fuse(),
                inner: self.clone().fuse(),
                outer_item: None,
                middle_item: None,
                source: self,
                given: 0,
            }
        }

        fn cartesian_product<B>(self, inner: B) -> Product<Self, B::IntoIter>
        where
            Self: Sized,
            B: IntoIterator<IntoIter: Clone>,
        {
            product(self, inner)
        }

        fn unique(self) -> Unique<Self>
        where
            Self: Sized,
        {
            Unique(self, HashSet::new())
        }
    }

    impl<I: Iterator + ?Sized> Itertools for I {}

    pub fn join(items: impl IntoIterator<Item: Display>, separator: &str) -> String {
        items.into_iter().join(separator)
    }

    pub fn sorted<I: IntoIterator<Item: Ord>>(items: I) -> std::vec::IntoIter<I::Item> {
        items.into_iter().sorted()
    }

    /// The number of ways to choose `len` of `count` items. A huge one comes out as some other
    /// number that is too large for `usize`.
    fn binomial(count: usize, len: usize) -> u128 {
        let Some(left_out) = count.checked_sub(len) else {
            return 0;
        };
        let mut steps = 0..len.min(left_out) as u128;
        let step = |ways: u128, at: u128| Some(ways.checked_mul(count as u128 - at)? / (at + 1));
        steps.try_fold(1, step).unwrap_or(u128::MAX)
    }

    /// As [`binomial`], where the order matters.
    fn arrangements(count: usize, len: usize) -> u128 {
        let choices = (0..len).map(|at| count.saturating_sub(at) as u128);
        choices.fold(1, u128::saturating_mul)
    }

    /// The `size_hint` of an adaptor that makes `left(n)` more items if its source has `n`.
    fn hint(
        source: (usize, Option<usize>),
        left: impl Fn(usize) -> u128,
    ) -> (usize, Option<usize>) {
        let left = |count: usize| usize::try_from(left(count)).ok();
        (
            left(source.0).unwrap_or(usize::MAX),
            source.1.and_then(left),
        )
    }

    /// Picks `len` of the items of `source`, which is read only as far as the picks need.
    #[derive(Clone)]
    struct Choice<I, T> {
        source: Fuse<I>,
        items: Vec<T>,
        /// Indices into `items`.
        picks: Vec<usize>,
        len: usize,
        /// How many choices have been made.
        given: u64,
    }

    impl<I: Iterator> Choice<I, I::Item> {
        fn new(source: I, len: usize) -> Self {
            Self {
                source: source.fuse(),
                items: Vec::new(),
                picks: Vec::new(),
                len,
                given: 0,
            }
        }

        /// Whether there are `count` items.
        fn has(&mut self, count: usize) -> bool {
            while self.items.len() < count {
                let Some(item) = self.source.next() else {
                    return false;
                };
                self.items.push(item);
            }
            true
        }

        /// Picks the first items the first time, and lets `advance` move the picks on after that.
        fn step(&mut self, advance: impl Fn(&mut Self) -> Option<()>) -> Option<()> {
            if self.given == 0 {
                self.has(self.len).then_some(())?;
                self.picks.extend(0..self.len);
            } else {
                advance(self)?;
            }
            self.given += 1;
            Some(())
        }

        fn picked(&self) -> Vec<I::Item>
        where
            I::Item: Clone,
        {
            // With a slice of its own, the loop need not look `self.items` up for every pick.
            let (picks, items) = (self.picks[..self.len].iter(), &self.items[..]);
            picks.map(move |&pick| items[pick].clone()).collect()
        }

        /// `ways` counts all the choices, as [`binomial`] does.
        fn hint_by(&self, ways: fn(usize, usize) -> u128) -> (usize, Option<usize>) {
            hint(self.source.size_hint(), |unread| {
                ways(unread.saturating_add(self.items.len()), self.len) - self.given as u128
            })
        }

        fn count_by(self, ways: fn(usize, usize) -> u128) -> usize {
            let all = ways(self.items.len() + self.source.count(), self.len);
            usize::try_from(all - self.given as u128).unwrap()
        }
    }

    #[derive(Clone)]
    pub struct Combinations<I, T = <I as Iterator>::Item>(Choice<I, T>);

    impl<I: Iterator<Item: Clone>> Iterator for Combinations<I> {
        type Item = Vec<I::Item>;

        fn next(&mut self) -> Option<Self::Item> {
            self.nth(0)
        }

        fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
            for _ in 0..=skipped {
                self.0.step(|choice| {
                    // Only the last pick can need an item that has not been read yet.
                    choice.has(choice.picks.last()? + 2);
                    let (count, picks) = (choice.items.len(), &mut choice.picks[..]);
                    // The last pick that can move on and leave room for those after it.
                    let mut place = picks.len() - 1;
                    while picks[place] + picks.len() - place == count {
                        place = place.checked_sub(1)?;
                    }
                    let mut index = picks[place];
                    for pick in &mut picks[place..] {
                        index += 1;
                        *pick = index;
                    }
                    Some(())
                })?;
            }
            Some(self.0.picked())
        }

        fn size_hint(&self) -> (usize, Option<usize>) {
            self.0.hint_by(binomial)
        }

        fn count(self) -> usize {
            self.0.count_by(binomial)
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
            })?;
            Some(self.0.picked())
        }

        fn size_hint(&self) -> (usize, Option<usize>) {
            self.0.hint_by(arrangements)
        }

        fn count(self) -> usize {
            self.0.count_by(arrangements)
        }
    }

    #[diagnostic::on_unimplemented(message = "these tuples can be pairs and triples only")]
    pub trait Tuple: Clone {
        type Item: Clone;
        const TUPLE_LEN: usize;
        fn first_from(items: &mut impl Iterator<Item = Self::Item>) -> Option<Self>;
        fn slide(self, item: Self::Item) -> Self;
    }

    impl<T: Clone> Tuple for (T, T) {
        type Item = T;
        const TUPLE_LEN: usize = 2;
        fn first_from(items: &mut impl Iterator<Item = T>) -> Option<Self> {
            Some((items.next()?, items.next()?))
        }
        fn slide(self, item: T) -> Self {
            (self.1, item)
        }
    }

    impl<T: Clone> Tuple for (T, T, T) {
        type Item = T;
        const TUPLE_LEN: usize = 3;
        fn first_from(items: &mut impl Iterator<Item = T>) -> Option<Self> {
            Some((items.next()?, items.next()?, items.next()?))
        }
        fn slide(self, item: T) -> Self {
            (self.1, self.2, item)
        }
    }

    #[derive(Clone)]
    pub struct TupleWindows<I, W>(I, Option<W>);

    impl<I: Iterator<Item = W::Item>, W: Tuple> Iterator for TupleWindows<I, W> {
        type Item = W;

        fn next(&mut self) -> Option<W> {
            self.1 = match self.1.take() {
                Some(window) => Some(window.slide(self.0.next()?)),
                None => W::first_from(&mut self.0),
            };
            self.1.clone()
        }

        fn size_hint(&self) -> (usize, Option<usize>) {
            let unfilled = self.1.as_ref().map_or(W::TUPLE_LEN - 1, |_| 0);
            let windows = |items: usize| items.saturating_sub(unfilled);
            let (least, most) = self.0.size_hint();
            (windows(least), most.map(windows))
        }
    }

    impl<I: ExactSizeIterator<Item = W::Item>, W: Tuple> ExactSizeIterator for TupleWindows<I, W> {}

    /// Three nested loops, each starting after the item of the one around it. Pairs use the last two.
    #[derive(Clone)]
    pub struct TupleCombinations<I, W: Tuple> {
        outer: Fuse<I>,
        middle: Fuse<I>,
        inner: Fuse<I>,
        outer_item: Option<W::Item>,
        middle_item: Option<W::Item>,
        /// Never read: with `given`, it tells how many tuples are left.
        source: I,
        given: usize,
    }

    impl<I: Iterator<Item = W::Item> + Clone, W: Tuple> TupleCombinations<I, W> {
        fn restart_inner(&mut self) -> Option<()> {
            loop {
                let is_pair = W::TUPLE_LEN == 2;
                if is_pair || self.outer_item.is_some() {
                    self.middle_item = self.middle.next();
                }
                if is_pair || self.middle_item.is_some() {
                    self.inner = self.middle.clone();
                    return self.middle_item.as_ref().map(|_| ());
                }
                self.outer_item = Some(self.outer.next()?);
                self.middle = self.outer.clone();
            }
        }
    }

    impl<I: Iterator<Item = W::Item> + Clone, W: Tuple> Iterator for TupleCombinations<I, W> {
        type Item = W;

        fn next(&mut self) -> Option<W> {
            loop {
                // No chain of `let`s, which edition 2021 lacks.
                if let Some(middle) = &self.middle_item {
                    if let Some(last) = self.inner.next() {
                        self.given += 1;
                        return Some(tuple_of(&self.outer_item, middle, last));
                    }
                }
                self.restart_inner()?;
            }
        }

        fn size_hint(&self) -> (usize, Option<usize>) {
            hint(self.source.size_hint(), |count| {
                binomial(count, W::TUPLE_LEN).saturating_sub(self.given as u128)
            })
        }

        fn count(self) -> usize {
            usize::try_from(binomial(self.source.count(), W::TUPLE_LEN)).unwrap() - self.given
        }

        fn fold<T, F: FnMut(T, W) -> T>(mut self, mut total: T, mut add: F) -> T {
            loop {
                if let Some(middle) = &self.middle_item {
                    let tuples = self
                        .inner
                        .clone()
                        .map(|last| tuple_of(&self.outer_item, middle, last));
                    total = tuples.fold(total, &mut add);
                }
                if self.restart_inner().is_none() {
                    return total;
                }
            }
        }
    }

    fn tuple_of<W: Tuple>(outer: &Option<W::Item>, middle: &W::Item, last: W::Item) -> W {
        let outer = outer.clone().filter(|_| W::TUPLE_LEN == 3);
        W::first_from(
            &mut outer
                .into_iter()
                .chain(Some(middle.clone()))
                .chain(Some(last)),
        )
        .unwrap()
    }

    #[derive(Clone)]
    pub struct Unique<I: Iterator>(I, HashSet<I::Item>);

    impl<I: Iterator<Item: Clone + Eq + Hash>> Iterator for Unique<I> {
        type Item = I::Item;

        fn next(&mut self) -> Option<I::Item> {
            self.0
                .find(|item| !self.1.contains(item) && self.1.insert(item.clone()))
        }

        fn size_hint(&self) -> (usize, Option<usize>) {
            let (least, most) = self.0.size_hint();
            (usize::from(least > 0 && self.1.is_empty()), most)
        }
    }

    impl<I: DoubleEndedIterator<Item: Clone + Eq + Hash>> DoubleEndedIterator for Unique<I> {
        fn next_back(&mut self) -> Option<I::Item> {
            self.0
                .rfind(|item| !self.1.contains(item) && self.1.insert(item.clone()))
        }
    }

    macro_rules! iproduct {
        (@ $nest:expr, $pattern:pat, $flat:tt) => { ::std::iter::Iterator::map($nest, |$pattern| $flat) };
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

        fn size_hint(&self) -> (usize, Option<usize>) {
            let (outer, inner) = (self.outer.size_hint(), self.inner.size_hint());
            let rest = match self.current {
                Some(_) => self.rest.size_hint(),
                None => (0, Some(0)),
            };
            let whole_rows = match (outer.1, inner.1) {
                (Some(0), _) | (_, Some(0)) => Some(0),
                (rows, cols) => rows.zip(cols).and_then(|(a, b)| a.checked_mul(b)),
            };
            let least = outer.0.saturating_mul(inner.0).saturating_add(rest.0);
            (
                least,
                whole_rows.zip(rest.1).and_then(|(a, b)| a.checked_add(b)),
            )
        }

        /// Two nested loops, which `max`, `sum` and the like run several times faster than `next`.
        fn fold<T, F: FnMut(T, Self::Item) -> T>(self, mut total: T, mut add: F) -> T {
            let mut add_row = |total: T, left: A::Item, row: B| {
                row.fold(total, |total, right| add(total, (left.clone(), right)))
            };
            if let Some(left) = self.current {
                total = add_row(total, left, self.rest);
            }
            self.outer.fold(total, |total, left| {
                add_row(total, left, self.inner.clone())
            })
        }
    }
}
