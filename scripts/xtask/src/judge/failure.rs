//! Prints what helps to mend a solution under its failed verdicts.

use super::cases::Case;
use super::compare::Printed;
use super::entrant::{Entrant, Outcome};
use super::options::Options;
use super::report::{block, detail, excerpt};
use super::verdict::Verdict;
use super::{blame, checked, panics, rerun};
use crate::output::announce_if_slow;
use crate::site::Site;
use crate::workspace::shown;
use anyhow::Result;
use std::cell::OnceCell;
use std::fs;
use std::path::{Path, PathBuf};

/// One bug often fails many cases, and the later ones add nothing.
const EXPLAINED_FAILURES: usize = 3;
/// The longest input that a failure shows.
const SHORT_INPUT_BYTES: usize = 1000;
const IF_MEANT_TO_WRAP: &str = "only the first overflow is found, \
    so if this one is meant, write it with `wrapping_add` or the like and run again";
const NO_CHECKED_BUILD: &str = "no overflow was looked for: the build with overflow checks failed";

/// The failures of one solution.
pub struct Failures<'a> {
    entrant: &'a Entrant<'a>,
    options: &'a Options,
    count: usize,
    /// Built with overflow checks, once a case has failed.
    checked: OnceCell<Option<PathBuf>>,
}

impl<'a> Failures<'a> {
    pub fn new(entrant: &'a Entrant, options: &'a Options) -> Self {
        Self {
            entrant,
            options,
            count: 0,
            checked: OnceCell::new(),
        }
    }

    pub fn explain(&mut self, case: &Case, mut outcome: Outcome) {
        let verdict = outcome.verdict;
        self.count += usize::from(verdict != Verdict::Accepted);
        if verdict == Verdict::Accepted || self.count > EXPLAINED_FAILURES {
            return;
        }
        // These two are about the run that was judged, so they come before it is narrowed down.
        let (streams, command) = (self.streams(&outcome), self.command(case, &outcome));
        let input = self.narrow_to_input(&mut outcome).unwrap_or_default();

        detail(&outcome.reason.to_string());
        if let Some(answer) = &case.answer {
            say_which_answer(&case.input, answer, &outcome);
        } else if outcome.question.answer.is_none() {
            self.ask_for_answer(case, &outcome);
        }
        detail(&input);
        detail(&streams);
        if verdict != Verdict::Unjudged {
            self.run_with_checks(&outcome);
        }
        if self.count == 1 && !self.is_leetcode() {
            detail(&self.entrant.stdin_note().unwrap_or_default());
        }
        detail(&format!("rerun: {command}"));
    }

    pub fn finish(self) {
        if self.count > EXPLAINED_FAILURES {
            let command = rerun::through_script(self.entrant, self.options, "NAME");
            detail(&format!("{command} shows any of these failures in full"));
        }
        if self.count > 0 {
            detail(self.entrant.warnings.trim_end());
        }
    }

    fn is_leetcode(&self) -> bool {
        self.entrant.solution.settings.site == Site::LeetCode
    }

    fn ask_for_answer(&self, case: &Case, Outcome { verdict, run, .. }: &Outcome) {
        let (input, name) = (shown(&case.input), &case.name);
        detail(&format!("{input} has no answer: add {name}.out"));
        if self.is_leetcode() {
            detail("or give every example in it an `Output:`");
        }
        // What a method printed before it was cut short is no result, and `streams` shows it.
        let is_output = !self.is_leetcode() || *verdict == Verdict::Unjudged;
        let results = Printed::split(&run.stdout).results;
        let output = results.or(is_output.then_some(&run.stdout));
        detail(&excerpt("stdout", output.unwrap_or_default()));
    }

    /// The input to show. Of a file of examples, that is just the one that failed.
    fn narrow_to_input(&self, outcome: &mut Outcome) -> Result<String> {
        let file = &outcome.question.input;
        let example = match outcome.question.examples {
            None if fs::metadata(file)?.len() > SHORT_INPUT_BYTES as u64 => None,
            None => return Ok(excerpt("input", &fs::read(file)?)),
            Some(_) if !self.is_leetcode() => Some(fs::read_to_string(file)?),
            Some(_) => announce_if_slow("looking for the example that fails", || {
                blame::narrow(self.entrant, outcome)
            })?,
        };
        Ok(match example.as_deref().map(str::trim_end) {
            Some(input) if input.len() <= SHORT_INPUT_BYTES => block("input", input.lines()),
            Some(_) => format!("its input is over {SHORT_INPUT_BYTES} bytes, too long to show"),
            None => String::new(),
        })
    }

    /// What the program printed beside its results.
    fn streams(&self, Outcome { verdict, run, .. }: &Outcome) -> String {
        let Printed {
            results, debugging, ..
        } = Printed::split(&run.stdout);
        let was_cut_short = !matches!(verdict, Verdict::WrongAnswer | Verdict::Unjudged);
        let mut streams = String::new();
        if self.is_leetcode() && (results.is_some() || was_cut_short) {
            streams += &excerpt("printed", &debugging.concat());
        }
        streams += &excerpt("stderr", &run.stderr);
        if String::from_utf8_lossy(&run.stderr).contains("has overflowed its stack") {
            streams += "the stack overflowed: look for a missing base case or visited mark\n\
                if the recursion is right and only deep, use a loop, or a thread from \
                `std::thread::Builder::new().stack_size(..)`\n\
                a large array, like `[[0; 3005]; 3005]`, does this too, and belongs in a `vec!`";
        }
        streams
    }

    /// A bare run has no limits, and reads the case's file as it is.
    fn command(&self, case: &Case, Outcome { question, run, .. }: &Outcome) -> String {
        match run.overrun.is_some() || question.input != case.input || cfg!(windows) {
            true => rerun::through_script(self.entrant, self.options, &case.name),
            false => rerun::bare(self.entrant, self.options, case),
        }
    }

    /// Names the line of an overflow, or else that of a call which panicked inside a library.
    fn run_with_checks(&self, outcome: &Outcome) {
        let program = self.checked.get_or_init(|| {
            let build = checked::build(self.entrant);
            build.inspect_err(|_| detail(NO_CHECKED_BUILD)).ok()
        });
        let run = |program: &Path| checked::stderr(self.entrant, program, &outcome.question);
        let stderr = program.as_deref().and_then(run).unwrap_or_default();
        let name = self.entrant.solution.name;
        if let Some(overflow) = panics::overflow_in(&stderr, name) {
            detail(&format!("overflow: {overflow}\n{IF_MEANT_TO_WRAP}"));
        } else if outcome.verdict == Verdict::RuntimeError
            && let Some(place) = panics::library_call_in(&stderr, name)
        {
            detail(&format!("panic: inside a library that you called {place}"));
        }
    }
}

/// A LeetCode case may have two answers: the outputs in its `input`, and its `answer` file.
fn say_which_answer(input: &Path, answer: &Path, outcome: &Outcome) {
    let [input, answer] = [input, answer].map(shown);
    if outcome.question.examples.is_some() {
        detail(&format!(
            "this run was judged against the outputs in {input}\n\
             only the examples whose output is a value or a board were run and counted"
        ));
    } else if outcome.question.is_second_answer && outcome.verdict == Verdict::WrongAnswer {
        detail(&format!(
            "the outputs in {input} passed, and this answer is from {answer}\n\
             that file needs one answer for each case, and may be out of date\n\
             if every case in {input} has its output, you can park the answer file instead, in a \
             folder whose name starts with a dot"
        ));
    }
}
