//! Each task, run as a user runs it: on a small workspace made for the test.

mod agreement;
mod approaches;
mod binary_names;
mod blame;
#[cfg(unix)]
mod brute_force;
mod comments;
mod failures;
mod files;
mod first_start;
mod freshness;
mod grid_mistakes;
mod layouts;
mod leetcode;
mod meaning;
mod new;
mod overflow;
mod paste;
mod places;
mod refusals;
mod runner;
mod samples;
mod sandbox;
mod solutions;
mod stand_in;
mod stored_cases;
