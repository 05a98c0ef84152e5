//! Lists and trees as [`Value`]s. Nothing here recurses, since either may be deeper than the stack.

use super::nodes::{ListNode, TreeNode};
use super::value::{Usage, Value};
use crate::error::{BadInput, Result};
use crate::text::reader::Reader;
use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};
use std::fmt::{self, Write};
use std::iter;
use std::rc::Rc;

type Node = Rc<RefCell<TreeNode>>;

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
        let (mut slots, mut queue) = (Vec::new(), VecDeque::from([self.clone()]));
        while let Some(place) = queue.pop_front() {
            slots.push(Slot(place.as_ref().map(|node| node.borrow().val)));
            queue.extend(place.iter().flat_map(children));
        }
        while slots.pop_if(|slot| slot.0.is_none()).is_some() {}
        slots.write(out)
    }

    /// Subtrees may be shared, so a node seen twice is a cycle only if it is its own ancestor.
    fn has_cycle(&self) -> bool {
        enum Step {
            Enter(Node),
            Leave(Node),
        }
        let mut is_ancestor = HashMap::new();
        let mut steps = Vec::from_iter(self.clone().map(Step::Enter));
        while let Some(step) = steps.pop() {
            match step {
                Step::Leave(node) => _ = is_ancestor.insert(Rc::as_ptr(&node), false),
                Step::Enter(node) => match is_ancestor.get(&Rc::as_ptr(&node)) {
                    Some(true) => return true,
                    Some(false) => {}
                    None => {
                        is_ancestor.insert(Rc::as_ptr(&node), true);
                        steps.push(Step::Leave(node.clone()));
                        steps.extend(children(&node).into_iter().flatten().map(Step::Enter));
                    }
                },
            }
        }
        false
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
