//! The animation that catches up with the game, a beat at a time.

use super::playback::{Beat, Playback};
use super::{Heaps, Tag};
use crate::browser::events::Timer;
use crate::rules::Side;
use crate::sound::{Material, Sound};
use leptos::prelude::*;

/// Without animation, how long a pause lasts, in milliseconds.
const STILL_PAUSE: u32 = 900;

#[derive(Clone, Copy)]
pub struct Sower {
    playback: RwSignal<Playback>,
    /// Milliseconds from one stone to the next; 0 for no animation.
    pub beat: Signal<u32>,
    material: Material,
    on_sound: Callback<Sound>,
    pub heaps: Memo<Heaps>,
    pub cues: Memo<Vec<Tag>>,
    /// Whose stones are in the air.
    pub mover: Memo<Option<Side>>,
    /// Whether the move is long enough to be worth skipping.
    pub is_long: Memo<bool>,
}

impl Sower {
    pub fn new(
        heaps: Heaps,
        material: Material,
        beat: Signal<u32>,
        on_sound: Callback<Sound>,
    ) -> Self {
        let playback = RwSignal::new(Playback::at_rest(heaps));
        let sower = Self {
            playback,
            beat,
            material,
            on_sound,
            heaps: Memo::new(move |_| playback.read().heaps.clone()),
            cues: Memo::new(move |_| playback.read().cues.clone()),
            mover: Memo::new(move |_| playback.read().current.as_ref().map(|beat| beat.mover)),
            is_long: Memo::new(move |was_long| {
                let left = playback.read().to_come.len();
                left > 10 || was_long == Some(&true) && playback.read().current.is_some()
            }),
        };
        Effect::new(move |_| {
            let length = playback.read().current.as_ref()?.length;
            let millis = match beat.get_untracked() {
                0 => STILL_PAUSE,
                beat => (beat as f32 * length) as u32,
            };
            Some(Timer::new(millis, move || sower.step(playback.get_untracked())))
        });
        sower
    }

    /// Goes on to the next beat or, without animation, as far as a pause or the end.
    fn step(self, mut playback: Playback) {
        let mut sounds = playback.advance(self.material);
        let is_pause = playback.current.as_ref().is_some_and(Beat::is_pause);
        if self.beat.get_untracked() == 0 && !is_pause {
            sounds = vec![playback.finish(self.material)];
        }
        self.playback.set(playback);
        sounds.into_iter().for_each(|sound| self.on_sound.run(sound));
    }

    /// Lets whatever is in the air land at once, and starts on these beats.
    pub fn play(self, beats: Vec<Beat>) {
        let mut playback = self.playback.get_untracked();
        playback.finish(self.material);
        playback.to_come = beats.into();
        self.step(playback);
    }

    /// Shows these stones, at rest.
    pub fn show(self, heaps: Heaps) {
        self.playback.set(Playback::at_rest(heaps));
    }

    pub fn skip(self) {
        self.playback.write().finish(self.material);
    }

    /// Words that wait for the stones: while any are in the air, they stay as they were.
    pub fn once_landed<T: Clone + PartialEq + Send + Sync + 'static>(
        self,
        words: impl Fn() -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |before: Option<&T>| match before {
            Some(before) if self.is_busy() => before.clone(),
            _ => {
                self.mover.track();
                words()
            }
        })
    }

    pub fn is_busy(self) -> bool {
        self.mover.get().is_some()
    }
}
