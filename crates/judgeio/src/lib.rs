//! What a solution's local `main` needs and no judge does: [`cli`] for arguments and streams,
//! then [`plain`] or [`leetcode`] for the text. For most LeetCode problems, [`leetcode::call`] is
//! all of it.

#![warn(missing_docs)]

pub mod cli;
mod error;
pub mod leetcode;
pub mod plain;
pub mod runner;

/// From bytes to words, strings, examples and boards, with no I/O.
mod text {
    pub mod board;
    pub mod clean;
    pub mod heading;
    pub mod json_board;
    pub mod plain_board;
    pub mod reader;
    pub mod statement;
    pub mod strings;
}

pub use error::BadInput;

#[cfg(test)]
mod tests;
