//! What a solution's local `main` needs and no judge does: [`cli`] for arguments and streams,
//! then [`plain`] or [`leetcode`] for the text. For most LeetCode problems, [`leetcode::call`] is
//! all of it.

#![warn(missing_docs)]

mod error;
pub mod leetcode;
pub mod runner;

/// Arguments, stdin and stdout.
mod streams {
    pub mod answers;
    pub mod cli;
    pub mod marks;
}

/// From bytes to words, strings, examples and boards.
mod text {
    pub mod board;
    pub mod clean;
    pub mod heading;
    pub mod json_board;
    pub mod plain;
    pub mod reader;
    pub mod statement;
    pub mod strings;
}

pub use error::BadInput;
pub use streams::cli;
pub use text::plain;

#[cfg(test)]
mod tests;
