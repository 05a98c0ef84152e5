//! A library with what other bundlers trip over.

mod shapes;
pub mod unused {
    pub fn lonely() -> impl Iterator<Item = u8> {
        std::iter::empty()
    }
}

pub use shapes::Square;

#[macro_export]
macro_rules! area {
    ($side:expr) => {
        $crate::Square::new($side).area()
    };
}

#[macro_export]
macro_rules! unused_macro {
    () => {};
}

pub(crate) fn squared(side: u32) -> u32 {
    side * side // a trailing comment
}

#[test]
fn library_test() {}
