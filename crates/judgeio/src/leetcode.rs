//! Stands in for LeetCode's own `main`. [`call`] serves any signature. [`run`] serves a board of
//! characters, and also checks its cells.

pub(crate) mod call;
mod cases;
pub(crate) mod json;
mod run;
mod value;

// The judge has its own lists and trees.
#[cfg(not(pasted))]
mod linked;
#[cfg(not(pasted))]
mod nodes;

pub use crate::text::board::Board;
pub use call::{Method, call};
#[cfg(not(pasted))]
pub use nodes::{ListNode, TreeNode};
pub use run::{Case, answers, run};
pub use value::Value;
