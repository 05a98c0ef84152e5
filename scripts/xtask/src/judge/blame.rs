//! Finds the one example to blame in a file copied from LeetCode. Its examples were judged in one
//! process, as on the site, so some are run again without the others. That changes no verdict.

use super::boards::{gives_board, is_plain};
use super::compare::{self, Printed};
use super::entrant::{Entrant, Outcome};
use super::lines::shortened;
use super::question;
use super::verdict::{Reason, Verdict};
use anyhow::Result;
use judgeio::runner::{self, Example};
use std::ops::Range;
use std::time::{Duration, Instant};

/// A run that fails may cost a whole time limit, and one that passes very little. So the search
/// cuts the examples into many parts, not into halves.
const MOST_PARTS: usize = 100;

const NOT_A_VALUE: &str = "is not a value\n\
    write all of it, as the method returns it\n\
    for one like `2, nums = [1,2,_]`, see the recipes in testcases/README.md#two-recipes";
const MORE_CASES: &str = "\nthe file holds more cases than outputs: start each case with `Input:`";
const NONE_FOUND: &str = "\nno single example can be blamed: none failed this way when run again";
const OUT_OF_TIME: &str = "\nno single example can be blamed: the search for one took too long";
const SHARED_LIMITS: &str = "\nthey run in one process, so they share its limits";
const CHANCE: &str = "\nthe result may depend on `HashMap` or `HashSet` order, or on randomness";
const LEFTOVER_STATE: &str = "\nalso look for state that an earlier example leaves behind";

/// Narrows the reason and the question of `outcome` down to one example, and gives its input. If
/// none can be blamed, the reason says so. The run's stdout and stderr are used up.
pub fn narrow(entrant: &Entrant, outcome: &mut Outcome) -> Result<Option<String>> {
    let examples = question::saved_examples(&entrant.workspace.scratch("case")?)?;
    let value_count = value_count(outcome);
    // Only `judgeio` is known to print one value for each case, and a plain board's rows may be many.
    let has_more_cases = value_count.is_some_and(|count| count > examples.len())
        && Printed::split(&outcome.run.stdout).results.is_some()
        && !examples.iter().any(is_plain);
    if value_count.is_some()
        && let Some(reason) = bad_answer(&examples)
    {
        outcome.reason = reason;
    } else if examples.len() == 1 {
        outcome.reason.example = Some(0);
    } else {
        outcome.reason.example = suspect(outcome, value_count, examples.len());
        if let Err(error) = run_apart(entrant, outcome, &examples) {
            outcome.reason.text += &format!("\nthe examples could not be run again: {error:#}");
        }
    }
    if has_more_cases {
        outcome.reason.text += MORE_CASES;
    }
    let blamed = outcome.reason.example.and_then(|index| examples.get(index));
    Ok(blamed.map(|example| example.input.trim_start().to_string()))
}

/// How many results a run that was WA gave, if they are all values.
fn value_count(outcome: &Outcome) -> Option<usize> {
    let stdout = (outcome.verdict == Verdict::WrongAnswer).then_some(&outcome.run.stdout)?;
    compare::result_values(stdout).map(|values| values.len())
}

/// The first answer that no value could match. Such an answer has the whole file compared as text,
/// so the first difference may lie in an example that is right.
fn bad_answer(examples: &[Example]) -> Option<Reason> {
    examples.iter().enumerate().find_map(|(index, example)| {
        let is_bad = !gives_board(example) && runner::values(&example.output).is_none();
        let answer = shortened(&example.output.replace('\n', " "), 60);
        is_bad.then(|| Reason {
            example: Some(index),
            is_sorted: false,
            text: format!("its answer, `{answer}`, {NOT_A_VALUE}"),
        })
    })
}

/// The one of `count` examples that the judged run itself points to.
fn suspect(outcome: &Outcome, value_count: Option<usize>, count: usize) -> Option<usize> {
    let index = if outcome.verdict == Verdict::RuntimeError {
        let stderr = String::from_utf8_lossy(&outcome.run.stderr);
        let lead = match is_refusal(outcome) {
            true => "error: case ",
            false => "note: it panicked in case ",
        };
        let mut words = stderr.rsplit_once(lead)?.1.split([',', ':', '\n']);
        words.next()?.parse::<usize>().ok()?.checked_sub(1)
    } else {
        // Without one result for each example, a result's place tells nothing.
        outcome
            .reason
            .example
            .filter(|_| value_count == Some(count))
    };
    index.filter(|&index| index < count)
}

/// Whether the program refused its input, as `judgeio` does, with the cause on stderr.
fn is_refusal(outcome: &Outcome) -> bool {
    outcome.verdict == Verdict::RuntimeError && outcome.run.status.code() == Some(1)
}

fn run_apart(entrant: &Entrant, outcome: &mut Outcome, examples: &[Example]) -> Result<()> {
    // What this process holds would count towards the memory of each further run.
    (outcome.run.stdout, outcome.run.stderr) = Default::default();
    let search = Search {
        entrant,
        outcome,
        examples,
        start: Instant::now(),
    };
    let suspect = outcome.reason.example;
    // A refusal may be an earlier example's fault: an argument too many is read as the next case.
    if let Some(index) = suspect.filter(|_| !is_refusal(outcome)) {
        let alone = search.rerun(index..index + 1)?;
        if !search.is_alike(&alone) {
            let seen = match alone.verdict {
                Verdict::Accepted => "it passed when run again alone",
                _ => "it failed in another way when run again alone",
            };
            let state = if index > 0 { LEFTOVER_STATE } else { "" };
            outcome.reason.text += &format!("\n{seen}{CHANCE}{state}");
        }
        outcome.question = alone.question;
    } else if let Some(alone) =
        search.first_failure(0..suspect.map_or(examples.len(), |at| at + 1))?
    {
        match outcome.run.overrun {
            // The reason has to name the verdict's limit, and `alone` may have met the other one.
            Some(_) => outcome.reason.example = alone.reason.example,
            None => outcome.reason = alone.reason,
        }
        outcome.question = alone.question;
    } else if !is_refusal(outcome) {
        outcome.reason.text += &match outcome.run.overrun {
            _ if search.is_out_of_time() => OUT_OF_TIME.to_string(),
            Some(_) => [NONE_FOUND, SHARED_LIMITS, CHANCE, LEFTOVER_STATE].concat(),
            None => [NONE_FOUND, CHANCE, LEFTOVER_STATE].concat(),
        };
    }
    Ok(())
}

/// Looks among `examples` for an example that fails, alone, in the same way as `outcome`.
struct Search<'a> {
    entrant: &'a Entrant<'a>,
    outcome: &'a Outcome,
    examples: &'a [Example],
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
            let mut outcome = self.rerun(part.clone())?;
            if !self.is_alike(&outcome) {
                continue;
            }
            if part.len() == 1 {
                outcome.reason.example = Some(first);
                return Ok(Some(outcome));
            }
            // Its output, too, would count towards the memory of the next runs.
            drop(outcome);
            if let Some(failure) = self.first_failure(part)? {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }

    fn rerun(&self, part: Range<usize>) -> Result<Outcome> {
        let scratch = self.entrant.workspace.scratch("case")?;
        let question = question::apart(&self.examples[part], "part.in", &scratch)?;
        self.entrant.ask(question)
    }

    fn is_alike(&self, part: &Outcome) -> bool {
        use Verdict::{OutputLimit, RuntimeError, TimeLimit};
        match (self.outcome.verdict, part.verdict) {
            // An endless loop that prints may meet either limit first.
            (TimeLimit | OutputLimit, TimeLimit | OutputLimit) => true,
            (RuntimeError, RuntimeError) => part.run.status == self.outcome.run.status,
            (judged, again) => judged == again,
        }
    }

    /// Three time limits leave room for the whole search, unless many examples are slow.
    fn is_out_of_time(&self) -> bool {
        let limit = Duration::from_millis(self.entrant.solution.settings.time_limit_ms);
        self.start.elapsed() > 3 * limit + Duration::from_secs(1)
    }
}
