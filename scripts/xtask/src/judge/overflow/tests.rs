#[test]
fn the_line_is_found_in_a_windows_backtrace() {
    let stderr = r"thread 'main' panicked at /rustc/6b00\library\core\src\iter\traits\accum.rs:149:1:
attempt to add with overflow
stack backtrace:
   3: core::iter::traits::iterator::Iterator::sum
             at /rustc/6b00\library\core\src\iter\traits\iterator.rs:3538
   4: p1::main
             at C:\work\crates\p1\src\main.rs:13";
    let found = "attempt to add with overflow at crates/p1/src/main.rs:13";
    assert_eq!(super::overflow_in(stderr).unwrap(), found);
}
