//! What a run can earn, and why.

use std::fmt;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    /// The case has no answer to compare with.
    Unjudged,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::RuntimeError => "RE",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::Unjudged => "FAIL",
        }
    }
}

/// Why a run failed.
#[derive(Default)]
pub struct Reason {
    /// The index of the example that it is about, if that is known.
    pub example: Option<usize>,
    /// Whether `text` shows lists in another order than they came in.
    pub is_sorted: bool,
    pub text: String,
}

impl From<String> for Reason {
    fn from(text: String) -> Self {
        Self {
            text,
            ..Self::default()
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let sorting = if self.is_sorted { ", sorted" } else { "" };
        if let Some(index) = self.example {
            write!(formatter, "example {}{sorting}: ", index + 1)?;
        }
        formatter.write_str(&self.text)
    }
}
