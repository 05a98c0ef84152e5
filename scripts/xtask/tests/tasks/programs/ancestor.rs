// Lowest Common Ancestor, without a `main`. It tells nodes apart by address, so copies would not do.
use judgeio::leetcode::TreeNode;
use std::cell::RefCell;
use std::rc::Rc;

type Link = Option<Rc<RefCell<TreeNode>>>;

struct Solution;

impl Solution {
    pub fn lowest_common_ancestor(root: Link, p: Link, q: Link) -> Link {
        let node = root?;
        if p.iter().chain(&q).any(|it| Rc::ptr_eq(it, &node)) {
            return Some(node);
        }
        let below =
            |child: &Link| Self::lowest_common_ancestor(child.clone(), p.clone(), q.clone());
        let (left, right) = (below(&node.borrow().left), below(&node.borrow().right));
        match (left, right) {
            (Some(_), Some(_)) => Some(node),
            (left, right) => left.or(right),
        }
    }
}
