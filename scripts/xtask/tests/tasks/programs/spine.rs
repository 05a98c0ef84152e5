// A tree's right spine, bottom first. It names the judge's types by import, by alias and by path.
use judgeio::leetcode::{ListNode, TreeNode, call};
use std::cell::RefCell;
use std::rc::Rc;

mod lists {
    use judgeio::leetcode::ListNode as Link;

    pub fn push(next: Option<Box<Link>>, val: i32) -> Option<Box<judgeio::leetcode::ListNode>> {
        Some(Box::new(Link { val, next }))
    }
}

struct Solution;

impl Solution {
    pub fn spine(mut root: Option<Rc<RefCell<TreeNode>>>) -> Option<Box<ListNode>> {
        let mut list = None;
        while let Some(node) = root {
            list = lists::push(list, node.borrow().val);
            root = node.borrow().right.clone();
        }
        list
    }
}

fn main() {
    call(Solution::spine);
}
