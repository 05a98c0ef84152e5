use super::{library_call_in, overflow_in};

/// Where `p1-fast` is said to overflow, if these `frames` are the callers of `sum`.
fn place_of(frames: &str) -> String {
    let stderr = format!(
        r"thread 'main' panicked at /rustc/6b00\library\core\src\iter\traits\accum.rs:149:1:
attempt to add with overflow
stack backtrace:
   2: <i32 as core::ops::arith::Add>::add
   3: core::iter::traits::iterator::Iterator::sum
             at /rustc/6b00\library\core\src\iter\traits\iterator.rs:3538
{frames}"
    );
    let found = overflow_in(&stderr, "p1-fast").unwrap();
    let place = found.strip_prefix("attempt to add with overflow at ");
    place.expect(&found).to_string()
}

#[test]
fn the_line_is_found_in_a_windows_backtrace() {
    let frames = r"   4: p1_fast::main
             at C:\work\crates\p1-fast\src\main.rs:13";
    assert_eq!(place_of(frames), "crates/p1-fast/src/main.rs:13");
}

#[test]
fn a_librarys_frame_is_passed_over_even_inside_the_workspace() {
    let frames = "   4: itertools::Itertools::sum1::<p1_fast::Digits>
             at ./.cargo/registry/src/index/itertools-0.14.0/src/lib.rs:3210:9
   5: p1_fast::main
             at ./contest/p1-fast/src/main.rs:13:5
   6: core::ops::function::FnOnce::call_once";
    assert_eq!(place_of(frames), "./contest/p1-fast/src/main.rs:13:5");
}

#[test]
fn a_function_with_no_line_is_named_in_place_of_its_caller() {
    for function in [
        "p1_fast::norm",
        "p1_fast::main::{{closure}}",
        "<p1_fast::Solution>::gap",
        "<[i32] as p1_fast::Norm>::norm",
    ] {
        let frames = format!(
            "   4: {function}
   5: p1_fast::main
             at ./crates/p1-fast/src/main.rs:13:5
   6: core::ops::function::FnOnce::call_once"
        );
        let wanted = format!(
            "an unknown line, inside a call such as `sum` or `pow`, in `{function}` or its helpers"
        );
        assert_eq!(place_of(&frames), wanted);
    }
}

#[test]
fn with_no_frame_of_the_users_no_line_is_named() {
    let judgeio = "   4: judgeio::leetcode::call::call
             at ./crates/judgeio/src/leetcode/call.rs:86:52
   5: core::ops::function::FnOnce::call_once";
    for frames in ["", judgeio] {
        let wanted = "an unknown line, inside a call such as `sum` or `pow`";
        assert_eq!(place_of(frames), wanted);
    }
}

/// The call that is named for a panic in proconio, if these `frames` are its callers.
fn call_of(frames: &str) -> Option<String> {
    let stderr = format!(
        r"it panicked at crates/p1/src/main.rs:1:
thread 'main' panicked at C:\.cargo\registry\src\index\proconio-0.5.0\src\source\mod.rs:86:27:
a message
of two lines
stack backtrace:
   3: proconio::source::Source::next_token_unwrap
             at C:\.cargo\registry\src\index\proconio-0.5.0\src\source\mod.rs:86
{frames}
note: Some details are omitted.

thread 'main' panicked at crates\p1\src\main.rs:20:5:
the thread could not be joined
stack backtrace:
   3: p1::main
             at .\crates\p1\src\main.rs:20"
    );
    library_call_in(&stderr, "p1")
}

#[test]
fn a_call_into_a_library_is_taken_from_the_first_backtrace_alone() {
    let known = r"   4: p1::solve
             at C:\work\crates\p1\src\main.rs:4";
    assert_eq!(call_of(known).unwrap(), "at crates/p1/src/main.rs:4");
    assert_eq!(
        call_of("   4: p1::solve").unwrap(),
        "at an unknown line, in `p1::solve` or its helpers"
    );
    assert_eq!(
        call_of("   4: core::ops::function::FnOnce::call_once"),
        None
    );
}

#[test]
fn a_vendored_library_is_passed_over_but_a_crate_named_vendor_is_not() {
    for name in ["p1", "vendor"] {
        let frames = format!(
            "   4: proconio::source::Readable::read
             at ./vendor/proconio/src/source/mod.rs:114:28
   5: {name}::main
             at ./crates/{name}/src/main.rs:4:5"
        );
        let wanted = format!("at crates/{name}/src/main.rs:4:5");
        assert_eq!(call_of(&frames), Some(wanted));
    }
}

#[test]
fn a_backtrace_that_is_cut_short_still_names_the_call() {
    let stderr = "thread 'main' panicked at /rustc/6b00/library/core/src/iter/step_by.rs:35:9:
assertion failed: step != 0
stack backtrace:
   4: p1::main
             at ./crates/p1/src/main.rs:4:5
";
    let found = library_call_in(stderr, "p1");
    assert_eq!(found.unwrap(), "at crates/p1/src/main.rs:4:5");
}
