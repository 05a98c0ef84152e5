//! The arguments of `test`.

use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Options {
    /// The solutions to judge, by name, by path or by case folder [default: all]
    #[arg(value_name = "CRATE")]
    pub crates: Vec<String>,
    /// Take the cases from DIR/<problem>/ in place of testcases/<problem>/
    #[arg(long, value_name = "DIR")]
    pub cases: Option<PathBuf>,
    /// Run only the case NAME.in
    #[arg(long, value_name = "NAME")]
    pub only: Option<String>,
    /// Judge the text that paste.sh prints, compiled by $JUDGE_RUSTC [default: rustc]
    #[arg(long)]
    pub pasted: bool,
}
