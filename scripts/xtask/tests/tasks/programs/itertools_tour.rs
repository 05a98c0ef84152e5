// Everything that the itertools stand-in covers.
use itertools::{Itertools, iproduct};
use std::cell::Cell;

use std::fmt::Debug;

/// What is left of `items` after each step, by every way of asking.
fn walk(mut items: impl Iterator<Item: Debug> + Clone) {
    loop {
        let folded = items
            .clone()
            .fold(String::new(), |all, it| format!("{all}{it:?}"));
        let (hint, count, third) = (
            items.size_hint(),
            items.clone().count(),
            items.clone().nth(2),
        );
        println!("{hint:?} {count} {third:?} {folded}");
        if items.next().is_none() {
            return;
        }
    }
}

fn main() {
    for (len, k) in iproduct!(0..6, 0..7) {
        let items = || [3, 1, 3, 2, 0].into_iter().take(len);
        println!("{:?}", items().permutations(k).collect_vec());
        println!("{:?}", items().combinations(k).collect_vec());
        println!("{:?}", items().tuple_windows::<(_, _)>().collect_vec());
        println!("{}", items().tuple_windows::<(i32, i32)>().len());
        for (a, b, c) in items().tuple_windows() {
            println!("{a}{b}{c}");
        }
        println!("{}", items().sorted().rev().join(", "));
        println!("{}", items().sorted_by_key(|item| item % 2).join(""));
        println!("{:?}", iproduct!(items(), 0..k, ["x", "y"],).collect_vec());
        println!("{:?}", items().unique().rev().collect_vec());
        walk(items().permutations(k));
        walk(items().combinations(k));
        walk(items().filter(|&item| item != 2).combinations(k));
        walk(items().cartesian_product(0..k));
        walk(items().unique());
        walk(items().tuple_windows::<(_, _, _)>());
        walk(items().tuple_combinations::<(_, _)>());
        walk(items().tuple_combinations::<(_, _, _)>());
        for (a, b) in items().map(|item| item.to_string()).tuple_combinations() {
            println!("{a}{b}");
        }
    }
    println!(
        "{}",
        itertools::join(itertools::sorted(["b", "", "a"]), "+")
    );
    println!("{:?}", iproduct!(0..2).collect_vec());
    println!("{:?}", iproduct!(0.., 0..0).next());
    let pairs = || ["a", "b", "c"].iter().map(|it| it.to_string());
    let nested = iproduct!(0..2, pairs().permutations(2), pairs().combinations(2), &[0]);
    println!("{:?} {:?}", nested.clone().nth(7), nested.last());

    // Endless, and read no further than the real crate reads them.
    let taken = Cell::new(0);
    let endless = || (0..).inspect(|_| taken.set(taken.get() + 1));
    println!("{:?} {taken:?}", endless().permutations(3).nth(4));
    println!("{:?} {taken:?}", endless().combinations(3).nth(4));
    for k in 0..7 {
        for picks in endless().take(5).combinations(k) {
            println!("{picks:?} {taken:?}");
        }
    }
    println!("{:?}", (0..30).permutations(30).nth(1000));
    println!("{:?}", (0..).tuple_combinations::<(_, _, _)>().nth(4));

    // Far too many to make, so they have to be counted by formula.
    println!("{}", (0..33).combinations(16).count());
    println!("{}", (0..66).combinations(33).count());
    println!("{}", (0..13).permutations(13).count());
    println!("{}", (0..1 << 20).tuple_combinations::<(_, _, _)>().count());
    println!("{:?}", (0..200).combinations(100).size_hint());
    println!("{:?}", (0..200).permutations(100).size_hint());
}
