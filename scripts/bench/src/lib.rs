//! A module for each problem, with its baseline and its boards. `drivers/` hands them the pastes.

mod boards;
pub mod lc130;
pub mod lc529;
pub mod p2670;
mod table;
