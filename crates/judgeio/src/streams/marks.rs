//! How `scripts/test.sh` finds a LeetCode crate's results in its stdout.

/// When this variable is set, [`RESULTS_MARK`] is printed before and after a LeetCode crate's
/// results. That tells them from whatever its method printed.
pub const MARK_VARIABLE: &str = "JUDGEIO_MARK_RESULTS";

/// A byte that UTF-8 never uses, so that no `println!` can print it.
pub const RESULTS_MARK: u8 = 0xff;
