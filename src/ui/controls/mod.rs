//! Buttons, fields and dialogs.

mod button;
mod dialog;
mod fields;
mod icon;

pub use button::{Button, FileButton, LinkButton};
pub use dialog::{Confirm, Dialog, DialogEnd};
pub use fields::{Choices, Stepper, TextField, Toggle, options};
pub use icon::{Glyph, Icon};
