//! What grid solutions share. Data goes one way: text → grid → algorithm → grid → text.
//!
//! - For the algorithm, and so for a paste: [`Grid`] and [`count_neighbours`].
//! - For a local `main`: [`cli`] for arguments and streams, then [`plain`] or [`leetcode`].

#![warn(missing_docs)]

mod grid;
mod neighbours;

mod clean;
pub mod cli;
mod error;
mod json;
pub mod leetcode;
pub mod plain;
mod row;

pub use error::BadInput;
pub use grid::{Cell, Grid};
pub use neighbours::count_neighbours;

#[cfg(test)]
mod tests;
