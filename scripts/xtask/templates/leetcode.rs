//! LeetCode {name}: the title and the link.
//!
//! The idea, the trap it avoids, and the time and memory it takes.

struct Solution;

impl Solution {
    // Replace this with the problem's own signature. For a tree, add
    // `use judgeio::leetcode::TreeNode;` above; for a list, import `ListNode` the same way.
    pub fn count_above(nums: Vec<i32>, limit: i32) -> i32 {
        nums.iter().filter(|&&num| num > limit).count() as i32
    }
}

// Only for local runs: the paste leaves `main` out. For a method that answers in place:
//     judgeio::leetcode::call(|mut nums, k| {
//         Solution::rotate(&mut nums, k);
//         nums
//     });
fn main() {
    judgeio::leetcode::call(Solution::count_above);
}
