//! How far the stones have got with a move.

use super::{Heaps, Tag};
use crate::rules::Side;
use crate::rules::sowing::Event;
use crate::sound::{Material, Sound};
use std::collections::VecDeque;

/// One step of a move's animation.
#[derive(Clone, Debug, PartialEq)]
pub struct Beat {
    pub mover: Side,
    /// What the stones do; nothing while a cue is looked at, or in a pause.
    pub event: Option<Event>,
    /// Marks that say what is happening, shown from now on.
    pub cues: Vec<Tag>,
    /// How long it lasts, in the time of one stone.
    pub length: f32,
}

impl Beat {
    pub fn is_pause(&self) -> bool {
        self.event.is_none() && self.cues.is_empty()
    }
}

#[derive(Clone, PartialEq)]
pub struct Playback {
    pub heaps: Heaps,
    pub to_come: VecDeque<Beat>,
    pub current: Option<Beat>,
    pub cues: Vec<Tag>,
}

impl Playback {
    pub fn at_rest(heaps: Heaps) -> Self {
        Self { heaps, to_come: VecDeque::new(), current: None, cues: Vec::new() }
    }

    /// Starts the next beat. Returns what is heard as the last one lands and this one begins.
    pub fn advance(&mut self, material: Material) -> Vec<Sound> {
        let landing = match self.current.as_ref().and_then(|beat| beat.event) {
            Some(Event::Drop(cell)) if self.heaps.count(cell) > 1 => Some(Sound::OnHeap(material)),
            Some(Event::Drop(_)) => Some(Sound::OnWood(material)),
            _ => None,
        };
        self.current = self.to_come.pop_front();
        let Some(beat) = &self.current else { return Vec::from_iter(landing) };
        let start = match beat.event {
            Some(Event::Lift(from) | Event::Capture { from, .. } | Event::Sweep { from, .. }) => {
                Some(Sound::Rattle(material, self.heaps.count(from)))
            }
            Some(_) => None,
            None => (!beat.is_pause()).then_some(Sound::Bonus),
        };
        if let Some(event) = beat.event {
            self.heaps.apply(event);
        }
        if !beat.cues.is_empty() || matches!(beat.event, Some(Event::Lift(_))) {
            self.cues.clone_from(&beat.cues);
        }
        landing.into_iter().chain(start).collect()
    }

    /// Lets everything land. Returns the one sound that stands for it all.
    pub fn finish(&mut self, material: Material) -> Sound {
        while self.current.is_some() {
            self.advance(material);
        }
        if self.cues.is_empty() { Sound::OnHeap(material) } else { Sound::Bonus }
    }
}
