//! What grid solutions share. Data goes one way: text → grid → algorithm → grid → text.
//!
//! - For the algorithm, and so for a paste: [`Grid`] and [`count_neighbours`].
//! - For a local `main`: [`cli`] for arguments and streams, then [`plain`] or [`leetcode`].

#![warn(missing_docs)]

mod counts;
mod grid;

mod clean;
pub mod cli;
mod error;
mod json;
pub mod leetcode;
pub mod plain;
mod row;

pub use counts::count_neighbours;
pub use error::BadInput;
pub use grid::{Cell, Grid};

#[cfg(test)]
mod tests;
