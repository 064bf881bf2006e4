//! How far the stones have got with a move.

use super::Heaps;
use crate::rules::Side;
use crate::rules::sowing::{Cell, Event};
use std::collections::VecDeque;

/// One step of a move's animation.
#[derive(Clone, Debug, PartialEq)]
pub struct Beat {
    pub mover: Side,
    /// What the stones do; nothing while a caption is read, or in a pause.
    pub event: Option<Event>,
    /// A few words to show from now on, and the cell that they are about.
    pub caption: Option<(Cell, String)>,
    /// How long it lasts, in the time of one stone.
    pub length: f32,
}

impl Beat {
    pub fn is_pause(&self) -> bool {
        self.event.is_none() && self.caption.is_none()
    }
}

#[derive(Clone, PartialEq)]
pub struct Playback {
    pub heaps: Heaps,
    pub to_come: VecDeque<Beat>,
    pub current: Option<Beat>,
    pub caption: Option<(Cell, String)>,
}

impl Playback {
    pub fn at_rest(heaps: Heaps) -> Self {
        Self { heaps, to_come: VecDeque::new(), current: None, caption: None }
    }

    pub fn advance(&mut self) {
        self.current = self.to_come.pop_front();
        let Some(beat) = &self.current else { return };
        if let Some(event) = beat.event {
            self.heaps.apply(event);
        }
        if beat.caption.is_some() || matches!(beat.event, Some(Event::Lift(_))) {
            self.caption.clone_from(&beat.caption);
        }
    }

    pub fn finish(&mut self) {
        while self.current.is_some() {
            self.advance();
        }
    }
}
