//! Lists and trees. A test's thread has a small stack, so any recursion by node would show.

use super::{assert_refused, echo, run};
use crate::leetcode::{ListNode, TreeNode};
use std::{cell::RefCell, rc::Rc};

type List = Option<Box<ListNode>>;
type Tree = Option<Rc<RefCell<TreeNode>>>;

fn tree(val: i32, left: Tree, right: Tree) -> Tree {
    Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
}

fn leaf(val: i32) -> Tree {
    tree(val, None, None)
}

#[test]
fn a_list_is_linked_from_its_first_value() {
    let second = |head: List| head.unwrap().next.unwrap().val;
    assert_eq!(run("head = [1,2,3]", second).unwrap(), "2\n");
    assert_eq!(echo::<List>("[1, 2, 3]\n[]").unwrap(), "[1,2,3]\n[]\n");
    assert_eq!(echo::<Vec<List>>("[[1,4],[]]").unwrap(), "[[1,4],[]]\n");
    assert_refused(echo::<List>("[1,null]"), "case 1, argument 1: a value is");
}

#[test]
fn a_tree_is_in_level_order_with_no_places_under_a_null() {
    let drawn = || tree(1, None, tree(2, leaf(3), None));
    let is_drawn = |root: Tree| root == drawn();
    assert_eq!(run("[1,null,2,3]", is_drawn).unwrap(), "true\n");
    assert_eq!(run("0", |_: u8| drawn()).unwrap(), "[1,null,2,3]\n");
    let padded = "[]\n[null]\n[1,2,null,null,null,null]";
    assert_eq!(echo::<Tree>(padded).unwrap(), "[]\n[]\n[1,2]\n");
    let forest = "[[5,4,8,11,null,13,4,7,2,null,null,null,1],[]]\n";
    assert_eq!(echo::<Vec<Tree>>(forest).unwrap(), forest);
}

#[test]
fn a_value_with_no_parent_is_refused() {
    for input in ["[1,null,null,2]", "[null,2]"] {
        let complaint = "case 1, argument 1: `2` is left over after the tree";
        assert_refused(echo::<Tree>(input), complaint);
    }
}

#[test]
fn a_cycle_is_refused_and_a_shared_subtree_is_not() {
    let twice = |root: Tree| tree(0, root.clone(), root);
    assert_eq!(run("[1,2]", twice).unwrap(), "[0,1,1,2,null,2]\n");
    let tie = |root: Tree| {
        if let Some(child) = &root.as_ref().unwrap().borrow().left {
            child.borrow_mut().right = root.clone();
        }
        vec![root]
    };
    assert_refused(run("[1]\n[1,2]", tie), "case 2: the result has a cycle");
}

#[test]
fn a_tree_that_doubles_at_each_level_is_printed_only_while_it_is_small() {
    let doubling = |levels: u8| (0..levels).fold(None, |next: Tree, _| tree(7, next.clone(), next));
    assert_eq!(run("3", doubling).unwrap(), "[7,7,7,7,7,7,7]\n");
    for levels in ["25", "40", "200"] {
        assert_refused(run(levels, doubling), "case 1: the result has shared nodes");
    }
}

#[test]
fn long_lists_and_deep_trees_are_read_printed_and_dropped() {
    let list = format!("[{}7]\n", "7,".repeat(99_999));
    assert_eq!(echo::<List>(&list).unwrap(), list);
    let chain = format!("[{}7]\n", "7,null,".repeat(99_999));
    assert_eq!(echo::<Tree>(&chain).unwrap(), chain);

    // A refusal has to get rid of them too.
    let orphaned = chain.replace(']', ",null,null,8]");
    assert_refused(echo::<Tree>(&orphaned), "case 1, argument 1: `8`");
    assert_refused(run(&list, |head: List, _: u8| head), "case 1, argument 2");
    assert_refused(echo::<Vec<List>>(&format!("[{list},x]")), "case 1");
}
