//! `daily`: a date's two puzzles.

use super::lines::Answer;
use crate::coach::daily;
use serde_json::json;

pub fn daily(date: &str) -> Answer {
    let date = date.parse()?;
    let (cuant, mancala) = (daily::cuant(date), daily::mancala(date));
    Ok(json!({ "cuant": cuant.to_string(), "mancala": mancala.to_string() }))
}
