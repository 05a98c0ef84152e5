//! The two types that LeetCode supplies. `paste.sh` compiles a paste beside this very file, so it
//! holds nothing that the judge lacks.

use std::cell::RefCell;
use std::rc::Rc;

/// A node of a singly linked list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListNode {
    /// Its value.
    pub val: i32,
    /// The rest of the list.
    pub next: Option<Box<ListNode>>,
}

impl ListNode {
    /// A node with nothing after it.
    pub fn new(val: i32) -> Self {
        Self { val, next: None }
    }
}

/// A node of a binary tree.
#[derive(Debug, PartialEq, Eq)]
pub struct TreeNode {
    /// Its value.
    pub val: i32,
    /// Its left subtree.
    pub left: Option<Rc<RefCell<TreeNode>>>,
    /// Its right subtree.
    pub right: Option<Rc<RefCell<TreeNode>>>,
}

impl TreeNode {
    /// A leaf.
    pub fn new(val: i32) -> Self {
        let (left, right) = (None, None);
        Self { val, left, right }
    }
}
