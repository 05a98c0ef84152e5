// Everything that the itertools stand-in covers.
use itertools::{Itertools, iproduct};
use std::cell::Cell;

fn main() {
    for (len, k) in iproduct!(0..6, 0..7) {
        let items = || [3, 1, 3, 2, 0].into_iter().take(len);
        println!("{:?}", items().permutations(k).collect_vec());
        println!("{:?}", items().combinations(k).collect_vec());
        println!("{:?}", items().tuple_windows::<(_, _)>().collect_vec());
        for (a, b, c) in items().tuple_windows() {
            println!("{a}{b}{c}");
        }
        println!("{}", items().sorted().rev().join(", "));
        println!("{}", items().sorted_by_key(|item| item % 2).join(""));
        println!("{:?}", iproduct!(items(), 0..k, ["x", "y"],).collect_vec());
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
    println!("{:?}", (0..30).permutations(30).nth(1000));
}
