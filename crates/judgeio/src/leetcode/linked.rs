//! Lists and trees as [`Value`]s. Nothing here recurses, since either may be deeper than the stack.

use super::nodes::{ListNode, TreeNode};
use super::value::{Usage, Value};
use crate::error::{BadInput, Result};
use crate::text::reader::Reader;
use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};
use std::fmt::{self, Write};
use std::rc::Rc;
use std::{iter, mem};

type Node = Rc<RefCell<TreeNode>>;

/// The most nodes that a result may print by sharing them. A chain of 40 nodes that each have the
/// next as both children would print a trillion.
const MAX_SHARED_NODES: usize = 1 << 24;

/// A place in a tree's level order: a node's value, or `null`.
struct Slot(Option<i32>);

impl Value for Slot {
    fn read(reader: &mut Reader, usage: &mut Usage) -> Result<Self> {
        if reader.eat_keyword("null") {
            return Ok(Self(None));
        }
        usage.add_nodes::<RefCell<TreeNode>>(1)?;
        i32::read(reader, usage).map(|val| Self(Some(val)))
    }

    fn write(&self, out: &mut impl Write) -> fmt::Result {
        match self.0 {
            Some(val) => val.write(out),
            None => out.write_str("null"),
        }
    }
}

impl Value for Option<Box<ListNode>> {
    fn read(reader: &mut Reader, usage: &mut Usage) -> Result<Self> {
        let values = Vec::<i32>::read(reader, usage)?;
        usage.add_nodes::<ListNode>(values.len())?;
        let link = |next: Self, val: i32| Some(Box::new(ListNode { val, next }));
        Ok(values.into_iter().rfold(None, link))
    }

    fn write(&self, out: &mut impl Write) -> fmt::Result {
        let nodes = iter::successors(self.as_deref(), |node| node.next.as_deref());
        Vec::from_iter(nodes.map(|node| node.val)).write(out)
    }

    fn dismantle(mut self) {
        while let Some(node) = self {
            self = node.next;
        }
    }
}

impl Value for Option<Node> {
    fn read(reader: &mut Reader, usage: &mut Usage) -> Result<Self> {
        let mut slots = Vec::<Slot>::read(reader, usage)?.into_iter();
        let mut next_node = || Some(Rc::new(RefCell::new(TreeNode::new(slots.next()?.0?))));
        let root = next_node();
        let mut parents = VecDeque::from_iter(root.clone());
        while let Some(parent) = parents.pop_front() {
            let (left, right) = (next_node(), next_node());
            parents.extend([&left, &right].into_iter().flatten().cloned());
            let mut parent = parent.borrow_mut();
            (parent.left, parent.right) = (left, right);
        }
        let Some(orphan) = slots.find_map(|slot| slot.0) else {
            return Ok(root);
        };
        root.dismantle();
        Err(BadInput(format!(
            "`{orphan}` is left over after the tree, expected a parent for it in level order"
        )))
    }

    fn write(&self, out: &mut impl Write) -> fmt::Result {
        let Some(root) = self else {
            return out.write_str("[]");
        };
        write!(out, "[{}", root.borrow().val)?;
        // A `null` waits for a value to follow it, since those at the end are left out.
        let (mut parents, mut nulls) = (VecDeque::from([root.clone()]), 0);
        while let Some(parent) = parents.pop_front() {
            for child in children(&parent) {
                let Some(child) = child else {
                    nulls += 1;
                    continue;
                };
                let waiting = iter::repeat_n(None, mem::take(&mut nulls));
                for val in waiting.chain([Some(child.borrow().val)]) {
                    out.write_char(',')?;
                    Slot(val).write(out)?;
                }
                parents.push_back(child);
            }
        }
        out.write_char(']')
    }

    /// Subtrees may be shared, so a node seen twice is a cycle only if it is its own ancestor.
    fn flaw(&self) -> Option<&'static str> {
        enum Step {
            Enter(Node),
            Leave(Node),
        }
        // How many nodes each subtree prints. An ancestor's size is not known yet.
        let (mut sizes, mut size) = (HashMap::<_, Option<usize>>::new(), 0);
        let mut steps = Vec::from_iter(self.clone().map(Step::Enter));
        while let Some(step) = steps.pop() {
            match step {
                Step::Leave(node) => {
                    let children = children(&node).into_iter().flatten();
                    let below = children.flat_map(|child| sizes[&Rc::as_ptr(&child)]);
                    size = below.fold(1, usize::saturating_add);
                    sizes.insert(Rc::as_ptr(&node), Some(size));
                }
                Step::Enter(node) => match sizes.get(&Rc::as_ptr(&node)) {
                    Some(None) => return Some("has a cycle"),
                    Some(Some(_)) => {}
                    None => {
                        sizes.insert(Rc::as_ptr(&node), None);
                        steps.push(Step::Leave(node.clone()));
                        steps.extend(children(&node).into_iter().flatten().map(Step::Enter));
                    }
                },
            }
        }
        // The root was left last, so `size` is the whole tree's.
        let is_runaway = size > MAX_SHARED_NODES.max(sizes.len());
        is_runaway.then_some("has shared nodes that make it too large to print")
    }

    fn dismantle(self) {
        let mut nodes = Vec::from_iter(self);
        while let Some(node) = nodes.pop() {
            if let Some(TreeNode { left, right, .. }) =
                Rc::into_inner(node).map(RefCell::into_inner)
            {
                nodes.extend(left.into_iter().chain(right));
            }
        }
    }
}

fn children(node: &Node) -> [Option<Node>; 2] {
    let node = node.borrow();
    [node.left.clone(), node.right.clone()]
}
