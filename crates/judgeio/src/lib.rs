//! What a solution's local `main` needs and no judge does: [`cli`] for arguments and streams,
//! then [`plain`] or [`leetcode`] for the text. For most LeetCode problems, [`leetcode::call`] is
//! all of it.

#![warn(missing_docs)]

mod answers;
mod board;
mod call;
mod clean;
pub mod cli;
mod error;
mod json;
pub mod leetcode;
pub mod plain;
mod reader;
mod row;
mod statement;
mod value;

pub use error::BadInput;

#[cfg(test)]
mod tests;
