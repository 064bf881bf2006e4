//! Lessons, tips, review and daily puzzles, as data that the page shows.

pub mod cuant;

pub mod daily;

pub mod lessons;

pub mod mancala;
