//! `solve` and `best` for CuAnt.

use super::lines::Answer;
use crate::engine::Budget;
use crate::rules::cuant::CuAnt;

pub fn solve(_game: &CuAnt, _all: bool, _budget: Budget) -> Answer {
    Err("CuAnt has no solver yet.".to_owned())
}

pub fn best(_game: &CuAnt, _budget: Option<Budget>) -> Answer {
    Err("CuAnt has no coach yet.".to_owned())
}
