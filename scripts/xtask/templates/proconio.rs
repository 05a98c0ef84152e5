/// A stand-in for the proconio crate, which the judge does not have.
mod proconio {
    macro_rules! input {
        () => {};
        (mut $name:tt: $($rest:tt)+) => { $crate::proconio::input!(@let [mut $name] $($rest)+) };
        ($name:tt: $($rest:tt)+) => { $crate::proconio::input!(@let [$name] $($rest)+) };
        (@let [$($name:tt)+] $kind:tt $(, $($rest:tt)*)?) => {
            let $($name)+ = $crate::proconio::read_value!($kind);
            $crate::proconio::input!($($($rest)*)?);
        };
        (@let [$($name:tt)+] $kind:ty $(, $($rest:tt)*)?) => {
            let $($name)+ = $crate::proconio::read_value!($kind);
            $crate::proconio::input!($($($rest)*)?);
        };
    }
    pub(crate) use input;

    macro_rules! read_value {
        ([$kind:tt; $len:expr]) => {
            ::std::vec::Vec::from_iter((0..$len).map(|_| $crate::proconio::read_value!($kind)))
        };
        ([$kind:ty; $len:expr]) => {
            ::std::vec::Vec::from_iter((0..$len).map(|_| $crate::proconio::read_value!($kind)))
        };
        ([$($kind:tt)+]) => {
            $crate::proconio::read_value!([$($kind)+; $crate::proconio::read_value!(usize)])
        };
        (($($kinds:tt)*)) => { $crate::proconio::read_value!(@tuple [] $($kinds)*) };
        (@tuple [$($read:expr,)*]) => { ($($read,)*) };
        (@tuple [$($read:tt)*] $kind:tt $(, $($rest:tt)*)?) => {
            $crate::proconio::read_value!(
                @tuple [$($read)* $crate::proconio::read_value!($kind),] $($($rest)*)?
            )
        };
        (@tuple [$($read:tt)*] $kind:ty $(, $($rest:tt)*)?) => {
            $crate::proconio::read_value!(
                @tuple [$($read)* $crate::proconio::read_value!($kind),] $($($rest)*)?
            )
        };
        ($kind:ty) => { <$kind as $crate::proconio::Readable>::read() };
    }
    pub(crate) use read_value;

    pub trait Readable {
        type Output;
        fn read() -> Self::Output;
    }

    impl<T: std::str::FromStr<Err: std::fmt::Debug>> Readable for T {
        type Output = T;
        fn read() -> T {
            with_word(str::parse).unwrap()
        }
    }

    pub mod marker {
        pub enum Bytes {}

        impl super::Readable for Bytes {
            type Output = Vec<u8>;
            fn read() -> Vec<u8> {
                super::with_word(|word| word.as_bytes().to_vec())
            }
        }

        pub enum Chars {}

        impl super::Readable for Chars {
            type Output = Vec<char>;
            fn read() -> Vec<char> {
                super::with_word(|word| word.chars().collect())
            }
        }

        pub enum Usize1 {}

        impl super::Readable for Usize1 {
            type Output = usize;
            fn read() -> usize {
                <usize as super::Readable>::read().checked_sub(1).unwrap()
            }
        }

        pub enum Isize1 {}

        impl super::Readable for Isize1 {
            type Output = isize;
            fn read() -> isize {
                <isize as super::Readable>::read().checked_sub(1).unwrap()
            }
        }
    }

    /// Converts stdin's next word, which ends at Unicode whitespace or at a DOS file's Ctrl-Z.
    fn with_word<T>(convert: impl FnOnce(&str) -> T) -> T {
        static LINE: std::sync::Mutex<(String, usize)> = std::sync::Mutex::new((String::new(), 0));
        let (line, used) = &mut *LINE.lock().unwrap();
        let is_gap = |symbol: char| symbol.is_whitespace() || symbol == '\x1a';
        let mut rest = line[*used..].trim_start_matches(is_gap);
        while rest.is_empty() {
            // Reusing the buffer saves time, but a very long line's memory is given back.
            line.clear();
            line.shrink_to(1 << 16);
            std::io::stdin().read_line(line).unwrap();
            std::assert!(!line.is_empty(), "the input ended early");
            rest = line.trim_start_matches(is_gap);
        }
        // Checking 32 bytes at a time finds the end of a long word much sooner.
        let solid = |block: &&[u8]| block.iter().fold(true, |all, b| all & b.is_ascii_graphic());
        let skip = 32 * rest.as_bytes().chunks_exact(32).take_while(solid).count();
        let len = rest[skip..].find(is_gap).map_or(rest.len(), |at| skip + at);
        *used = line.len() - rest.len() + len;
        convert(&rest[..len])
    }
}
