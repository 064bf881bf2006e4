//! The animation that catches up with the game, a beat at a time.

use super::Heaps;
use super::playback::{Beat, Playback};
use crate::browser::events::Timer;
use crate::browser::sound::Sound;
use crate::rules::Side;
use crate::rules::sowing::{Cell, Event};
use leptos::prelude::*;

/// Without animation, how long a pause lasts, in milliseconds.
const STILL_PAUSE: u32 = 900;

fn sound_of(playback: &Playback) -> Option<Sound> {
    match playback.current.as_ref()?.event {
        None => Some(Sound::Bonus),
        Some(Event::Lift(_)) => None,
        Some(_) => Some(Sound::Stone(playback.to_come.len())),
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
    /// Whether the move is long enough to be worth skipping.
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
                playback.with_untracked(sound_of).inspect(|&sound| on_sound.run(sound));
            }))
        });
        Self {
            playback,
            beat,
            on_sound,
            heaps: Memo::new(move |_| playback.read().heaps.clone()),
            caption: Memo::new(move |_| playback.read().caption.clone()),
            mover: Memo::new(move |_| playback.read().current.as_ref().map(|beat| beat.mover)),
            is_long: Memo::new(move |was_long| {
                let left = playback.read().to_come.len();
                left > 10 || was_long == Some(&true) && playback.read().current.is_some()
            }),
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
