//! Each line that can fail ends with a mark, by which a test finds it.
#![allow(unused)] // The paste's module has to go below an attribute like this.

struct Solution;

impl Solution {
    fn gap(a: Vec<i32>, b: Vec<i32>) -> i64 {
        let left: i32 = a.iter().sum(); // left
        let right: i32 = b.iter().sum(); // right
        i64::from(left) - i64::from(right) + i64::from(b[0]) // index
    }
}

fn main() {
    judgeio::leetcode::call(|a: Vec<i32>, b: Vec<i32>| {
        assert!(!a.is_empty()); // main
        Solution::gap(a, b)
    });
}
