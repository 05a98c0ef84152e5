/// A stand-in for the proconio crate, which the judge does not have.
mod proconio {
    use std::io::{self, BufRead};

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
            (0..$len).map(|_| $crate::proconio::read_value!($kind)).collect::<Vec<_>>()
        };
        ([$kind:ty; $len:expr]) => {
            (0..$len).map(|_| $crate::proconio::read_value!($kind)).collect::<Vec<_>>()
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
            String::from_utf8(token()).unwrap().parse().unwrap()
        }
    }

    pub mod marker {
        pub enum Bytes {}

        impl super::Readable for Bytes {
            type Output = Vec<u8>;
            fn read() -> Vec<u8> {
                super::token()
            }
        }

        pub enum Chars {}

        impl super::Readable for Chars {
            type Output = Vec<char>;
            fn read() -> Vec<char> {
                <String as super::Readable>::read().chars().collect()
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

    /// The next word of stdin. Control bytes end a word, so `\r` and Ctrl-Z do.
    fn token() -> Vec<u8> {
        let (mut stdin, mut token) = (io::stdin().lock(), Vec::new());
        loop {
            let buffer = stdin.fill_buf().unwrap();
            let (len, available) = (word_len(buffer), buffer.len());
            token.extend_from_slice(&buffer[..len]);
            stdin.consume(available.min(len + 1));
            if !token.is_empty() && (len < available || available == 0) {
                return token;
            }
            assert!(available > 0, "the input ended early");
        }
    }

    /// Skips whole blocks first, because their minimum vectorises.
    fn word_len(bytes: &[u8]) -> usize {
        let is_solid = |block: &&[u8]| block.iter().copied().min() > Some(b' ');
        let skip = 64 * bytes.chunks_exact(64).take_while(is_solid).count();
        skip + bytes[skip..].iter().take_while(|&&b| b > b' ').count()
    }
}
