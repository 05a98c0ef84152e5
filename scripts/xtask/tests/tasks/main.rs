//! Each task, run as a user runs it: on this workspace, or on a small one made for the test.

mod meaning;
mod new;
mod paste;
mod runner;
mod sandbox;
mod solutions;
