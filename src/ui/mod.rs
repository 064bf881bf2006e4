//! The Leptos components that every game uses, and the context that they find round them.

pub mod cards;
pub mod context;
pub mod controls;
pub mod frame;
pub mod keys;
pub mod lazy;
pub mod lesson;
pub mod live;
pub mod preferences;
pub mod puzzle;
pub mod share;
pub mod streak;
pub mod table;
pub mod voice;
