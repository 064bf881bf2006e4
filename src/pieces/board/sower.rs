//! The animation that catches up with the game, a beat at a time.

use super::Heaps;
use crate::browser::events::Timer;
use crate::browser::sound::Sound;
use crate::rules::Side;
use crate::rules::pits::{Cell, Event};
use leptos::prelude::*;
use std::collections::VecDeque;

/// Without animation, how long a pause lasts, in milliseconds.
const STILL_PAUSE: u32 = 900;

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
    fn is_pause(&self) -> bool {
        self.event.is_none() && self.caption.is_none()
    }
}

#[derive(Clone, PartialEq)]
struct Playback {
    heaps: Heaps,
    to_come: VecDeque<Beat>,
    current: Option<Beat>,
    caption: Option<(Cell, String)>,
}

impl Playback {
    fn at_rest(heaps: Heaps) -> Self {
        Self { heaps, to_come: VecDeque::new(), current: None, caption: None }
    }

    fn advance(&mut self) {
        self.current = self.to_come.pop_front();
        let Some(beat) = &self.current else { return };
        if let Some(event) = beat.event {
            self.heaps.apply(event);
        }
        if beat.caption.is_some() || matches!(beat.event, Some(Event::Lift(_))) {
            self.caption.clone_from(&beat.caption);
        }
    }

    fn finish(&mut self) {
        while self.current.is_some() {
            self.advance();
        }
    }

    fn sound(&self) -> Option<Sound> {
        match self.current.as_ref()?.event {
            None => Some(Sound::Bonus),
            Some(Event::Lift(_)) => None,
            Some(_) => Some(Sound::Stone(self.to_come.len())),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Sower {
    playback: RwSignal<Playback>,
    /// Milliseconds from one stone to the next; 0 for no animation.
    pub beat: Signal<u32>,
    on_sound: Callback<Sound>,
    pub heaps: Memo<Heaps>,
    pub caption: Memo<Option<(Cell, String)>>,
    /// Whose stones are in the air.
    pub mover: Memo<Option<Side>>,
    /// Whether enough is left to be worth skipping.
    pub is_long: Memo<bool>,
}

impl Sower {
    pub fn new(heaps: Heaps, beat: Signal<u32>, on_sound: Callback<Sound>) -> Self {
        let playback = RwSignal::new(Playback::at_rest(heaps));
        Effect::new(move |_| {
            let length = playback.read().current.as_ref()?.length;
            let (millis, step): (u32, fn(&mut Playback)) = match beat.get_untracked() {
                0 => (STILL_PAUSE, Playback::finish),
                beat => ((beat as f32 * length) as u32, Playback::advance),
            };
            Some(Timer::new(millis, move || {
                playback.update(step);
                playback.with_untracked(Playback::sound).inspect(|&sound| on_sound.run(sound));
            }))
        });
        Self {
            playback,
            beat,
            on_sound,
            heaps: Memo::new(move |_| playback.read().heaps.clone()),
            caption: Memo::new(move |_| playback.read().caption.clone()),
            mover: Memo::new(move |_| playback.read().current.as_ref().map(|beat| beat.mover)),
            is_long: Memo::new(move |_| playback.read().to_come.len() > 10),
        }
    }

    /// Lets whatever is in the air land at once, and starts on these beats.
    pub fn play(self, beats: Vec<Beat>) {
        let mut playback = self.playback.get_untracked();
        playback.finish();
        playback.to_come = beats.into();
        playback.advance();
        if self.beat.get_untracked() == 0 && !playback.current.as_ref().is_some_and(Beat::is_pause)
        {
            playback.finish();
            self.on_sound.run(if playback.caption.is_some() {
                Sound::Bonus
            } else {
                Sound::Stone(0)
            });
        }
        self.playback.set(playback);
    }

    /// Shows these stones, at rest.
    pub fn show(self, heaps: Heaps) {
        self.playback.set(Playback::at_rest(heaps));
    }

    pub fn skip(self) {
        self.playback.update(Playback::finish);
    }

    pub fn is_busy(self) -> bool {
        self.mover.get().is_some()
    }
}
