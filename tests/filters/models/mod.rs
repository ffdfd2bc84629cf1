//! Each puzzle, solved in the slow and obvious way. They share no code with the programs.

pub mod pile;
pub mod row;
pub mod tower;
