// A library in which a careless cut still compiles.

pub struct Counter(pub std::cell::Cell<u8>);

impl Clone for Counter {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub u8);

impl Score {
    pub fn max(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    #[allow(dead_code)]
    pub(crate) fn min(self, _: Self) -> Self {
        Self(99)
    }

    pub fn lowest() -> Self {
        Self(1).min(Self(2))
    }
}

pub mod cells {
    pub const WALL: char = '#';
}

#[macro_export]
macro_rules! start {
    () => {
        fn main() {
            print!("{}", solve(Question));
        }
    };
}

pub fn pair() -> Vec<u8> {
    vec![1, 2]
}

#[macro_export]
macro_rules! chmin {
    ($place:expr, $value:expr) => {
        $place = $place.min($value)
    };
}

pub mod prelude {
    pub use crate::chmin;
    pub use proconio::input;
}
