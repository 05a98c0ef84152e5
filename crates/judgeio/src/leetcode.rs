//! Stands in for LeetCode's own `main`. [`call`] serves any signature. [`run`] serves a board of
//! characters, and also checks its cells.

pub(crate) mod answers;
pub(crate) mod call;
mod cases;
mod linked;
mod nodes;
mod run;
pub(crate) mod value;

pub use crate::text::board::Board;
pub use call::{Method, call};
pub use nodes::{ListNode, TreeNode};
pub use run::{Case, answers, run};
pub use value::Value;
