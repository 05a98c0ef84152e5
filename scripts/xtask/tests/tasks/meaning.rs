//! A paste does what its source does. Each program here prints something else after a wrong cut.

use crate::sandbox::{BOTH_BUILDS, Sandbox, assert_holds, assert_lacks, assert_no_warning};

struct Program {
    name: &'static str,
    main: &'static str,
    prints: &'static str,
}

const LUOGU: &[Program] = &[
    Program {
        name: "const-under-cfg",
        main: r#"const WALL: char = '#';
            fn main() { #[cfg(not(debug_assertions))] print!("{}", matches!('.', WALL)); }"#,
        prints: "false",
    },
    Program {
        name: "method-under-cfg",
        main: r#"#[derive(PartialEq, Eq, PartialOrd, Ord)] struct S(u8);
            impl S { fn max(self, other: S) -> S { S(self.0 + other.0) } }
            fn main() {
                #[cfg(not(debug_assertions))]
                print!("{} {}", S(1).max(S(2)).0, traps::Score(1).max(traps::Score(2)).0);
            }"#,
        prints: "3 3",
    },
    Program {
        name: "only-clone",
        main: r#"fn main() {
                let counter = &traps::Counter(0.into());
                counter.clone().0.set(1);
                print!("{}", counter.0.get());
            }"#,
        prints: "0",
    },
    Program {
        name: "private-method",
        main: r#"use traps::Score;
            fn main() { print!("{} {}", Score(1).min(Score(2)).0, Score::lowest().0) }"#,
        prints: "1 99",
    },
    Program {
        name: "own-macros",
        main: r#"macro_rules! vec { ($($t:tt)*) => { "mine" } }
            macro_rules! assert { ($($t:tt)*) => {} }
            fn main() {
                assert!(false);
                proconio::input!(n: u8);
                let is_short = std::panic::catch_unwind(|| { proconio::input!(_m: [u8; 9]); });
                print!("{} {:?} {n} {}", vec![], traps::pair(), is_short.is_err());
            }"#,
        prints: "mine [1, 2] 7 true",
    },
    Program {
        name: "own-variants",
        main: r#"#[derive(Debug)] enum Tile { None, Some, Ok, Option }
            use Tile::*;
            const lock: u8 = 1;
            static value: u8 = 2;
            #[proconio::fastout]
            fn main() {
                proconio::input!(a: [u8; lock + 0]);
                let rest = (proconio::read_value!(u8), proconio::read_value!((u8,)));
                print!("{a:?} {rest:?} {value} {:?}", [None, Some, Ok, Option]);
            }"#,
        prints: "[7] (8, (9,)) 2 [None, Some, Ok, Option]",
    },
    Program {
        name: "own-traits",
        main: r#"trait Mine { fn from_iter(_: u8) -> u8 { 1 } }
            impl<T> Mine for Vec<T> {}
            fn main() {
                proconio::input!(a: [u8; 2]);
                print!("{a:?} {}", <Vec<u8> as Mine>::from_iter(0));
            }"#,
        prints: "[7, 8] 1",
    },
    Program {
        name: "own-map",
        main: r#"trait Mine: Sized { fn map(self, _: u8) -> u8 { 1 } }
            impl<T> Mine for T {}
            fn main() { print!("{:?} {}", itertools::iproduct!(0..1, 2..3).next(), 0.map(0)) }"#,
        prints: "Some((0, 2)) 1",
    },
    Program {
        name: "never-named",
        main: r#"const WIDTH: usize = 3;
            static NAME: &str = "x";
            type Int = i64;
            trait Twice { fn twice(&self) -> i64 { 0 } }
            impl Twice for Int { fn twice(&self) -> i64 { 2 * self } }
            struct T;
            trait Tell { fn tell(&self) -> u8 { 1 } }
            impl<T> Tell for T {}
            fn r#match() -> &'static str { stringify!(1+2) }
            fn main() { print!("{NAME:>WIDTH$} {} {} {}", 4_i64.twice(), ().tell(), r#match()) }"#,
        prints: "  x 8 1 1+2",
    },
    Program {
        name: "extern-crates",
        main: r#"#[macro_use] extern crate proconio;
            extern crate itertools;
            extern crate traps as library;
            use proconio::input;
            mod inner { pub fn read() -> u8 { input!(n: u8); n } }
            fn main() {
                input!(a: u8);
                ::proconio::input!(b: u8);
                let c = ::itertools::join(library::pair(), "+");
                print!("{a} {b} {} {c}", inner::read());
            }"#,
        prints: "7 8 9 1+2",
    },
    Program {
        name: "named-by-a-library",
        main: "struct Question; fn solve(_: Question) -> u8 { 42 } traps::start!();",
        prints: "42",
    },
    Program {
        name: "prelude",
        main: r#"use traps::prelude::*;
            fn main() { input!(mut n: u8); chmin!(n, 3); print!("{n}") }"#,
        prints: "3",
    },
    Program {
        name: "main-by-glob",
        main: r#"mod inner { pub fn main() { print!("inner") } } use inner::*;"#,
        prints: "inner",
    },
    Program {
        name: "with-unsafe",
        main: r#"fn main() { print!("{}", unsafe { [5].get_unchecked(0) }) }"#,
        prints: "5",
    },
];

const LEETCODE: &[Program] = &[
    Program {
        name: "no-pub",
        main: r#"struct Solution;
            impl Solution { #[inline] fn f(n: u8) -> u8 { Self::g(n) } fn g(n: u8) -> u8 { n + 1 } }
            fn parse() -> u8 { proconio::input!(n: u8); n }
            fn main() { print!("{}", Solution::f(parse())) }"#,
        prints: "8",
    },
    Program {
        name: "macro-use",
        main: r#"#[macro_use] extern crate itertools;
            #[macro_use] extern crate proconio;
            struct Solution;
            impl Solution { pub fn f(n: u8) -> i32 { iproduct!(0..n, 0..n).count() as i32 } }
            fn main() { input!(n: u8); print!("{}", Solution::f(n)) }"#,
        prints: "49",
    },
];

const DEPENDENCIES: &str = "itertools.workspace = true\n\
                            proconio = { workspace = true, features = ['derive'] }\ntraps.path = '../traps'";

fn with_traps() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.package("traps", "[dependencies]\nproconio.workspace = true");
    sandbox.write("crates/traps/src/lib.rs", include_str!("programs/traps.rs"));
    sandbox
}

#[test]
fn source_and_paste_print_the_same() {
    let sandbox = with_traps();
    for (site, programs) in [("luogu", LUOGU), ("leetcode", LEETCODE)] {
        for Program { name, main, prints } in programs {
            sandbox.solution(name, site, DEPENDENCIES, main);
            sandbox.case(&format!("{name}/case"), "7 8 9", prints);
        }
    }
    let passed = format!("\n{} passed, 0 failed", LUOGU.len() + LEETCODE.len());
    for task in BOTH_BUILDS {
        assert_holds(&sandbox.xtask(task, 0), &[&passed]);
    }
    for Program { name, .. } in LUOGU {
        sandbox.assert_passes_as_2021(name);
    }
}

#[test]
fn what_only_another_build_would_use_is_kept() {
    let sandbox = with_traps();
    let main = r#"use std::fmt::Write;
        use std::io::BufRead;
        use traps::{Score, cells::WALL};
        fn helper() {}
        macro_rules! debug { ($call:expr) => { #[cfg(debug_assertions)] $call } }
        fn main() {
            debug!(write!(String::new(), "").map(|()| helper()).unwrap());
            #[cfg(target_os = "none")]
            let _ = (matches!('.', WALL), Score(1).max(Score(2)));
        }"#;
    sandbox.solution("other", "luogu", DEPENDENCIES, main);
    let paste = sandbox.xtask("paste other", 0);
    assert_holds(
        &paste,
        &[
            "fmt::Write",
            "fn helper",
            "cells::WALL",
            "const WALL",
            "fn max",
        ],
    );
    assert_lacks(&paste, &["BufRead", "Counter", "fn lowest"]);
}

#[test]
fn the_itertools_stand_in_gives_what_the_real_crate_gives() {
    let sandbox = Sandbox::new();
    let tour = include_str!("programs/itertools_tour.rs");
    sandbox.solution("tour", "luogu", "itertools.workspace = true", tour);
    sandbox.case("tour/case", "", "");
    assert_holds(&sandbox.xtask("test --only none", 1), &["no case in"]);
    let real = std::process::Command::new(sandbox.target.join("release/tour")).output();
    sandbox.write("testcases/tour/case.out", real.unwrap().stdout);
    assert_holds(
        &sandbox.read("testcases/tour/case.out"),
        &["[[3, 1], [1, 3]]"],
    );
    assert_holds(&sandbox.xtask("test --pasted", 0), &["1 passed, 0 failed"]);
    assert_no_warning(&sandbox.judged_paste("tour"), "bin");
    sandbox.assert_passes_as_2021("tour");

    let main = r#"use itertools::Itertools; fn main() { print!("{}", (0..3).join(" ")) }"#;
    sandbox.write("crates/tour/src/main.rs", main);
    let paste = sandbox.xtask("paste tour", 0);
    assert_eq!(paste.matches("fn ").count(), 2, "{paste}");
    assert_lacks(
        &paste,
        &["struct", "macro_rules", "Window", "Tuple", "Fuse"],
    );
}
