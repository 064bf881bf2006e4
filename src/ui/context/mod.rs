//! What the app provides at its root, for any component to take with `expect_context`.

mod device;
mod jobs;
mod navigator;
mod screen;

pub use device::Device;
pub use jobs::{JobState, Jobs, use_job};
pub use navigator::{Intent, Navigator, Origin, Visit};
pub use screen::{use_media_query, use_today};
