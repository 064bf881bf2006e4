//! The animation that catches up with the game. It only ever reads the game.

use crate::browser::events::Timer;
use crate::browser::prefers_still;
use crate::browser::sound::Sound;
use crate::display::board::{Beat, Heaps, beats};
use crate::link::Link;
use crate::rules::Line;
use crate::rules::mancala::{Cell, Event, Mancala, Side};
use crate::ui::app::app;
use crate::ui::reactive::{hold, memo};
use leptos::prelude::*;

#[derive(Clone, PartialEq)]
struct Show {
    heaps: Heaps,
    /// Still to come, the next last.
    beats: Vec<Beat>,
    /// The beat on show.
    current: Option<Beat>,
    caption: Option<(Cell, String)>,
}

impl Show {
    /// The stones as they lay after `from` moves, with the rest of the line still to come.
    fn of(line: &Line<Mancala>, from: usize) -> Self {
        let sowings = (from..line.moves().len()).filter_map(|index| line.report(index));
        let beats = sowings.flat_map(|sowing| beats(&sowing)).rev().collect();
        Self { heaps: Heaps::after(line, from), beats, current: None, caption: None }
    }

    fn advance(&mut self) {
        self.current = self.beats.pop();
        let Some(beat) = &self.current else { return };
        if let Some(event) = beat.event {
            self.heaps.apply(event, beat.mover);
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
            Some(_) => Some(Sound::Stone(self.beats.len())),
        }
    }
}

/// Milliseconds from one stone to the next.
fn beat() -> u32 {
    if prefers_still() { 0 } else { app().settings.get_untracked().speed.beat() }
}

#[derive(Clone, Copy)]
pub struct Sower {
    show: RwSignal<Show>,
    pub heaps: Memo<Heaps>,
    pub caption: Memo<Option<(Cell, String)>>,
    /// Whose stones are in the air.
    pub sowing: Memo<Option<Side>>,
}

impl Sower {
    /// Follows a game. With `replay_from`, it first shows the moves from that one on.
    pub fn new(game: Memo<Link<Mancala>>, replay_from: Option<usize>) -> Self {
        let line = game.read_untracked().line.clone();
        let mut first = Show::of(&line, replay_from.unwrap_or(line.moves().len()));
        // A pause, so that the eye finds the board before the friend's turn is played on it.
        first.current = first.beats.last().map(|next| Beat {
            event: None,
            caption: None,
            length: 3.0,
            ..*next
        });

        let show = RwSignal::new(first);
        let known = StoredValue::new(line);
        hold(move || {
            let line = game.read().line.clone();
            let before = known.get_value();
            if line != before {
                let stepped = line.continues(&before);
                let mut next = Show::of(&line, line.moves().len() - usize::from(stepped));
                next.advance();
                if beat() == 0 && stepped {
                    next.finish();
                    app().sound(if next.caption.is_some() {
                        Sound::Bonus
                    } else {
                        Sound::Stone(0)
                    });
                }
                show.set(next);
                known.set_value(line);
            }
        });
        hold(move || {
            let length = show.read().current.as_ref()?.length;
            // Without animation, only the pause before a friend's turn is left to time.
            let (millis, step): (u32, fn(&mut Show)) = match beat() {
                0 => (900, Show::finish),
                beat => ((beat as f32 * length) as u32, Show::advance),
            };
            Some(Timer::new(millis, move || {
                show.update(step);
                show.read_untracked().sound().into_iter().for_each(|sound| app().sound(sound));
            }))
        });
        Self {
            show,
            heaps: memo(move || show.read().heaps.clone()),
            caption: memo(move || show.read().caption.clone()),
            sowing: memo(move || show.read().current.as_ref().map(|beat| beat.mover)),
        }
    }

    pub fn is_busy(self) -> bool {
        self.sowing.get().is_some()
    }

    /// Whether enough is left to be worth skipping.
    pub fn is_long(self) -> bool {
        self.show.read().beats.len() > 10
    }

    pub fn skip(self) {
        self.show.update(Show::finish);
    }
}
