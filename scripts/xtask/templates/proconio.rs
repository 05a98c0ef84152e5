/// A stand-in for the proconio crate, which the judge does not have.
mod proconio {
    // A macro sees its caller's names, such as a variant `None` or a constant `len`. So these
    // spell each path in full, and start their own variables with `__`.

    macro_rules! input {
        (@$lock:ident) => { *$lock = $crate::proconio::Lock::None; };
        (@$lock:ident mut $name:tt: $kind:tt $(, $($rest:tt)*)?) => {
            let mut $name = $crate::proconio::read_value!(@$lock $kind);
            $crate::proconio::input!(@$lock $($($rest)*)?);
        };
        (@$lock:ident mut $name:tt: $kind:ty $(, $($rest:tt)*)?) => {
            let mut $name = $crate::proconio::read_value!(@$lock $kind);
            $crate::proconio::input!(@$lock $($($rest)*)?);
        };
        (@$lock:ident $name:tt: $kind:tt $(, $($rest:tt)*)?) => {
            let $name = $crate::proconio::read_value!(@$lock $kind);
            $crate::proconio::input!(@$lock $($($rest)*)?);
        };
        (@$lock:ident $name:tt: $kind:ty $(, $($rest:tt)*)?) => {
            let $name = $crate::proconio::read_value!(@$lock $kind);
            $crate::proconio::input!(@$lock $($($rest)*)?);
        };
        (@$($unknown:tt)*) => { ::std::compile_error!("this form of `input!` is not covered") };
        ($($all:tt)*) => {
            let __lock = &mut $crate::proconio::Lock::None;
            $crate::proconio::input!(@__lock $($all)*);
        };
    }
    pub(crate) use input;

    macro_rules! read_value {
        (@$lock:ident [$kind:tt; $($len:tt)+]) => {{
            // A length that is no name or number may read the input itself, and need the lock.
            $crate::proconio::read_value!(@$lock @free_for $($len)+);
            let __len = $($len)+;
            <::std::vec::Vec<_> as ::std::iter::FromIterator<_>>::from_iter(
                ::std::iter::Iterator::map(0..__len, |_| $crate::proconio::read_value!(@$lock $kind)),
            )
        }};
        (@$lock:ident [$kind:ty; $($len:tt)+]) => {
            $crate::proconio::read_value!(@$lock [$kind; $($len)+])
        };
        (@$lock:ident [$($kind:tt)+]) => {{
            let __len = $crate::proconio::read_value!(@$lock ::std::primitive::usize);
            $crate::proconio::read_value!(@$lock [$($kind)+; __len])
        }};
        // This comes first, since `literal` fails outright on a `-` with no number after it.
        (@$lock:ident @free_for - $($len:tt)+) => { *$lock = $crate::proconio::Lock::None };
        (@$lock:ident @free_for $len:ident) => {};
        (@$lock:ident @free_for $len:literal) => {};
        (@$lock:ident @free_for $($len:tt)+) => { *$lock = $crate::proconio::Lock::None };
        (@$lock:ident ($($kinds:tt)*)) => { $crate::proconio::read_value!(@$lock, [] $($kinds)*) };
        (@$lock:ident, [$($read:expr,)*]) => { ($($read,)*) };
        (@$lock:ident, [$($read:tt)*] $kind:tt $(, $($rest:tt)*)?) => {
            $crate::proconio::read_value!(
                @$lock, [$($read)* $crate::proconio::read_value!(@$lock $kind),] $($($rest)*)?
            )
        };
        (@$lock:ident, [$($read:tt)*] $kind:ty $(, $($rest:tt)*)?) => {
            $crate::proconio::read_value!(
                @$lock, [$($read)* $crate::proconio::read_value!(@$lock $kind),] $($($rest)*)?
            )
        };
        (@$lock:ident $kind:ty) => { <$kind as $crate::proconio::Readable>::read($lock) };
        // The lock has a `let` of its own: in edition 2021 a temporary would outlive the block.
        ($kind:tt) => {{
            let __lock = &mut $crate::proconio::Lock::None;
            $crate::proconio::read_value!(@__lock $kind)
        }};
        ($kind:ty) => { $crate::proconio::read_value!($kind) };
    }
    pub(crate) use read_value;

    /// The current line and how much of it is used, locked from a macro's first word to its last.
    pub type Lock = Option<std::sync::MutexGuard<'static, (String, usize)>>;

    pub trait Readable {
        type Output;
        fn read(lock: &mut Lock) -> Self::Output;
    }

    impl<T: std::str::FromStr<Err: std::fmt::Debug>> Readable for T {
        type Output = T;
        fn read(lock: &mut Lock) -> T {
            with_word(lock, str::parse).unwrap()
        }
    }

    pub mod marker {
        pub enum Bytes {}

        impl super::Readable for Bytes {
            type Output = Vec<u8>;
            fn read(lock: &mut super::Lock) -> Vec<u8> {
                super::with_word(lock, |word| word.as_bytes().to_vec())
            }
        }

        pub enum Chars {}

        impl super::Readable for Chars {
            type Output = Vec<char>;
            fn read(lock: &mut super::Lock) -> Vec<char> {
                super::with_word(lock, |word| word.chars().collect())
            }
        }

        pub enum Usize1 {}

        impl super::Readable for Usize1 {
            type Output = usize;
            fn read(lock: &mut super::Lock) -> usize {
                <usize as super::Readable>::read(lock)
                    .checked_sub(1)
                    .unwrap()
            }
        }

        pub enum Isize1 {}

        impl super::Readable for Isize1 {
            type Output = isize;
            fn read(lock: &mut super::Lock) -> isize {
                <isize as super::Readable>::read(lock)
                    .checked_sub(1)
                    .unwrap()
            }
        }
    }

    /// Converts stdin's next word, which ends at Unicode whitespace or at a DOS file's Ctrl-Z.
    fn with_word<T>(lock: &mut Lock, convert: impl FnOnce(&str) -> T) -> T {
        static LINE: std::sync::Mutex<(String, usize)> = std::sync::Mutex::new((String::new(), 0));
        let (line, used) = &mut **lock.get_or_insert_with(|| LINE.lock().unwrap());
        let mut rest = line[*used..].trim_ascii_start();
        while rest.is_empty() {
            // Reusing the buffer saves time, but a very long line's memory is given back.
            line.clear();
            line.shrink_to(1 << 16);
            std::io::stdin().read_line(line).unwrap();
            std::assert!(!line.is_empty(), "the input ended early");
            // Words are found much sooner if every gap is a space.
            line.truncate(line.trim_end().len());
            if !line.is_ascii() || line.bytes().fold(u8::MAX, u8::min) < b' ' {
                *line = line.replace(|it: char| it.is_whitespace() || it == '\x1a', " ");
            }
            rest = line.trim_ascii_start();
        }
        let len = rest.find(' ').unwrap_or(rest.len());
        *used = line.len() - rest.len() + len;
        convert(&rest[..len])
    }
}
