//! `daily`: a date's two puzzles.

pub fn daily(_date: &str) -> super::lines::Answer {
    Err("There are no daily puzzles yet.".to_owned())
}
