//! Runs a method on the cases in stdin.

use super::answers::{Answers, naming_panics, print};
use super::cases::Cases;
use super::value::Value;
use crate::cli;
use crate::error::Result;
use crate::text::clean;
use std::mem::ManuallyDrop;

const HELP: &str = "Usage: cargo run -p CRATE < FILE

Reads one JSON value per argument, case after case, and prints a line for each case.

As in LeetCode's test-case box:    As in its statements:
    [2,7,11,15]                        Input: nums = [2,7,11,15], target = 9
    9";

/// The whole of a local `main`: calls `method` on each case in stdin, and prints its results as
/// LeetCode does. If any case is bad, it prints none and exits.
///
/// ```no_run
/// # struct Solution;
/// # impl Solution {
/// #     fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32> { nums }
/// #     fn rotate(nums: &mut Vec<i32>, k: i32) {}
/// # }
/// judgeio::leetcode::call(Solution::two_sum);
///
/// // A method that answers in place goes through a closure that returns the argument.
/// judgeio::leetcode::call(|mut nums, k| {
///     Solution::rotate(&mut nums, k);
///     nums
/// });
/// ```
pub fn call<Parameters>(method: impl Method<Parameters, Output: Value>) {
    cli::arguments(HELP, &[]);
    print(|| clean::as_typed(cli::read_bytes()).and_then(|text| results(&text, method)));
}

pub(crate) fn results<Parameters>(
    text: &str,
    mut method: impl Method<Parameters, Output: Value>,
) -> Result<String> {
    let mut answers = Answers::default();
    let mut cases = Cases::new(text);
    loop {
        cases.open();
        let result = method.apply(&mut cases)?;
        cases.answer(result, &mut answers)?;
        if cases.is_finished() {
            return Ok(answers.0);
        }
    }
}

/// A function of one to eight [`Value`]s.
#[diagnostic::on_unimplemented(
    message = "`call` takes a function of one to eight integers, `bool`s, `f64`s, `char`s, \
               `String`s, lists, trees or `Vec`s of these",
    note = "for a list or a tree, delete your own `ListNode` or `TreeNode` and write \
            `use judgeio::leetcode::ListNode;` or `use judgeio::leetcode::TreeNode;`",
    note = "call a method that answers in place through a closure that returns the argument"
)]
pub trait Method<Parameters> {
    /// What it returns.
    type Output;

    #[doc(hidden)]
    fn apply(&mut self, cases: &mut Cases) -> Result<Self::Output>;
}

macro_rules! methods {
    ($(($($parameter:ident)+))*) => {$(
        impl<Function, Output, $($parameter: Value),+> Method<($($parameter,)+)> for Function
        where
            Function: FnMut($($parameter),+) -> Output,
        {
            type Output = Output;

            #[allow(non_snake_case)]
            fn apply(&mut self, cases: &mut Cases) -> Result<Output> {
                // Leaked if the case is bad, since a list or a tree may be too deep to drop.
                $(let $parameter = ManuallyDrop::new(cases.argument()?);)+
                cases.close()?;
                Ok(naming_panics(cases.number, || self($(ManuallyDrop::into_inner($parameter)),+)))
            }
        }
    )*};
}
methods!((A) (A B) (A B C) (A B C D) (A B C D E) (A B C D E F) (A B C D E F G) (A B C D E F G H));
