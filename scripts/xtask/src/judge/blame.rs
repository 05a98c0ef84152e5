//! Finds the one example to blame in a file copied from LeetCode. Its examples were judged in one
//! process, as on the site, so some are run again without the others. That changes no verdict.

use super::cases::Case;
use super::compare;
use super::entrant::{Entrant, Outcome};
use super::picture::{board, is_grid};
use super::verdict::{Reason, Verdict};
use anyhow::Result;
use judgeio::runner::{self, Example};
use std::fs;
use std::ops::Range;
use std::time::{Duration, Instant};

/// A run that fails may cost a whole time limit, and one that passes very little. So the search
/// cuts the examples into many parts, not into halves.
const MOST_PARTS: usize = 100;

const NOT_A_VALUE: &str = "is not a value\n\
    write all of it, as the method returns it\n\
    for one like `2, nums = [1,2,_]`, see the recipes in testcases/README.md#two-recipes";
const ONLY_AFTER_OTHERS: &str =
    "\nalone, it does not fail this way: look for state that an earlier example leaves behind";
const ONLY_TOGETHER: &str = "\nno single example can be blamed: none fails this way alone\n\
    they run in one process, so they share its limits and any state that one leaves behind";
const OUT_OF_TIME: &str = "\nno single example can be blamed: the search for one took too long";

/// Narrows the reason and the question of `outcome` down to one example, and gives its input. If
/// none can be blamed, the reason says so. The run's stdout and stderr are used up.
pub fn narrow(entrant: &Entrant, outcome: &mut Outcome) -> Result<Option<String>> {
    let texts = runner::example_texts(&fs::read_to_string(&outcome.question.input)?);
    let value_count = value_count(outcome);
    if value_count.is_some()
        && let Some(reason) = bad_answer(&texts)
    {
        outcome.reason = reason;
    } else if texts.len() == 1 {
        outcome.reason.example = Some(0);
    } else {
        let suspect = suspect(outcome, value_count, texts.len());
        run_apart(entrant, outcome, &texts, suspect)?;
    }
    let blamed = outcome.reason.example.and_then(|at| example(&texts[at]));
    Ok(blamed.map(|example| example.input.trim_start().to_string()))
}

fn example(text: &str) -> Option<Example> {
    runner::examples_of_values(text.as_bytes())?.pop()
}

/// How many results a run that was WA gave, if they are all values.
fn value_count(outcome: &Outcome) -> Option<usize> {
    let stdout = (outcome.verdict == Verdict::WrongAnswer).then_some(&outcome.run.stdout)?;
    runner::values(compare::results(stdout)).map(|values| values.len())
}

/// The first answer that no value could match. Such an answer has the whole file compared as text,
/// so the first difference may lie in an example that is right.
fn bad_answer(texts: &[String]) -> Option<Reason> {
    texts.iter().enumerate().find_map(|(index, text)| {
        let Example { input, output } = example(text)?;
        let is_board = is_grid(&board(output.as_bytes()), input.as_bytes());
        let is_bad = !is_board && runner::values(output.as_bytes()).is_none();
        let answer = output.replace('\n', " ");
        is_bad.then(|| Reason {
            example: Some(index),
            is_sorted: false,
            text: format!("its answer, `{answer:.60}`, {NOT_A_VALUE}"),
        })
    })
}

/// The one of `count` examples that the judged run itself points to.
fn suspect(outcome: &Outcome, value_count: Option<usize>, count: usize) -> Option<usize> {
    let index = if outcome.verdict == Verdict::RuntimeError {
        let stderr = String::from_utf8_lossy(&outcome.run.stderr);
        let (_, number) = stderr.rsplit_once("note: it panicked in case ")?;
        number.lines().next()?.parse::<usize>().ok()?.checked_sub(1)
    } else {
        // Without one result for each example, a result's place tells nothing.
        outcome
            .reason
            .example
            .filter(|_| value_count == Some(count))
    };
    index.filter(|&index| index < count)
}

fn run_apart(
    entrant: &Entrant,
    outcome: &mut Outcome,
    texts: &[String],
    suspect: Option<usize>,
) -> Result<()> {
    // What this process holds would count towards the memory of each further run.
    (outcome.run.stdout, outcome.run.stderr) = Default::default();
    let search = Search {
        entrant,
        outcome,
        texts,
        start: Instant::now(),
    };

    if let Some(index) = suspect
        && let Some(alone) = search.first_failure(index..index + 1)?
    {
        // The judged run's reason stays, since its hint about order went by every example.
        (outcome.reason.example, outcome.question) = (suspect, alone.question);
    } else if let Some(alone) = search.first_failure(0..suspect.unwrap_or(texts.len()))? {
        (outcome.reason, outcome.question) = (alone.reason, alone.question);
    } else {
        outcome.reason.text += match suspect {
            Some(_) => ONLY_AFTER_OTHERS,
            None if search.is_out_of_time() => OUT_OF_TIME,
            None => ONLY_TOGETHER,
        };
        outcome.reason.example = suspect;
    }
    Ok(())
}

/// Looks among `texts` for an example that fails, alone, in the same way as `outcome`.
struct Search<'a> {
    entrant: &'a Entrant<'a>,
    outcome: &'a Outcome,
    texts: &'a [String],
    start: Instant,
}

impl Search<'_> {
    fn first_failure(&self, examples: Range<usize>) -> Result<Option<Outcome>> {
        let part_len = examples.len().div_ceil(MOST_PARTS).max(1);
        for first in examples.clone().step_by(part_len) {
            if self.is_out_of_time() {
                break;
            }
            let part = first..examples.end.min(first + part_len);
            let Some(mut failure) = self.failure(part.clone())? else {
                continue;
            };
            if part.len() == 1 {
                failure.reason.example = Some(first);
                return Ok(Some(failure));
            }
            if let Some(failure) = self.first_failure(part)? {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }

    /// The outcome of just these examples, if they fail in the same way.
    fn failure(&self, examples: Range<usize>) -> Result<Option<Outcome>> {
        let input = self.entrant.workspace.scratch("case")?.join("part.in");
        fs::write(&input, self.texts[examples].concat())?;
        let (name, answer) = (String::new(), None);
        let part = self.entrant.judge(&Case {
            name,
            input,
            answer,
        })?;
        let is_same = part.verdict == self.outcome.verdict
            && (part.verdict != Verdict::RuntimeError
                || part.run.status == self.outcome.run.status);
        Ok(is_same.then_some(part))
    }

    /// Three time limits leave room for the whole search, unless many examples are slow.
    fn is_out_of_time(&self) -> bool {
        let limit = Duration::from_millis(self.entrant.solution.settings.time_limit_ms);
        self.start.elapsed() > 3 * limit + Duration::from_secs(1)
    }
}
