//! LeetCode 1, Two Sum.

use itertools::Itertools;

struct Solution;

impl Solution {
    pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32> {
        let mut pairs = (0..nums.len()).tuple_combinations();
        let (i, j) = pairs.find(|&(i, j)| nums[i] + nums[j] == target).unwrap();
        vec![i as i32, j as i32]
    }
}

fn main() {
    judgeio::leetcode::call(Solution::two_sum);
}
