//! What each online judge accepts. `scripts/README.md` says how sure these facts are.

use serde::Deserialize;

#[derive(Clone, Copy, PartialEq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
#[value(rename_all = "lower")]
pub enum Site {
    Luogu,
    LeetCode,
}

impl Site {
    pub fn name(self) -> &'static str {
        match self {
            Self::Luogu => "Luogu",
            Self::LeetCode => "LeetCode",
        }
    }

    /// The variable that it sets for the program.
    pub fn environment(self) -> Option<(&'static str, &'static str)> {
        (self == Self::Luogu).then_some(("ONLINE_JUDGE", "luogu"))
    }

    /// The version of the crate `name` that it offers, as a manifest would ask for it.
    pub fn version_of(self, name: &str) -> Option<&'static str> {
        match (self, name) {
            (Self::LeetCode, "itertools") => Some("0.14"),
            (Self::LeetCode, "rand") => Some("0.8"),
            (Self::LeetCode, "regex") => Some("1"),
            _ => None,
        }
    }
}
