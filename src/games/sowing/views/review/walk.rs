//! Where a review's board is: on the game's own moves, or playing out another line.

use crate::browser::events::Timer;
use crate::games::sowing::coach::parting::Parting;
use crate::games::sowing::views::board::BoardState;
use crate::link::Link;
use crate::rules::sowing::Move;
use crate::rules::sowing::SowingGame;
use crate::session::{Command, Session};
use crate::ui::context::Navigator;
use crate::ui::keys::Leap;
use leptos::prelude::*;

/// Milliseconds between the moves of a line that is played out.
const PAUSE: u32 = 650;

#[derive(Clone, Copy, PartialEq)]
pub enum Detour {
    /// The move that was played, and the best answer to it.
    Punished,
    Better,
}

impl Detour {
    pub fn moves(self, parting: &Parting) -> &[Move] {
        if self == Self::Better { &parting.better } else { &parting.punished }
    }
}

#[derive(Clone, Copy)]
pub struct Walk {
    state: BoardState,
    game: StoredValue<Link<SowingGame>>,
    /// The number of the game's own moves that are on the board.
    pub cursor: RwSignal<usize>,
    detour: RwSignal<Option<Detour>>,
}

impl Walk {
    pub fn new(state: BoardState, game: StoredValue<Link<SowingGame>>) -> Self {
        let (table, detour) = (state.table, RwSignal::new(None));
        Effect::new(move |_| {
            let has_more = table.with(|session| session.cursor() < session.length());
            (detour.get().is_some() && has_more && !state.sower.is_busy())
                .then(|| Timer::new(PAUSE, move || table.look(Leap::Forward)))
        });
        let (navigator, length) = (expect_context::<Navigator>(), table.with(Session::length));
        let walk = Self { state, game, cursor: RwSignal::new(length), detour };
        navigator.draft("cursor").inspect(|&count| walk.look(count));
        navigator.keep_draft("cursor", move || Some(walk.cursor.get()));
        walk
    }

    pub fn detour(self) -> Option<Detour> {
        self.detour.get()
    }

    pub fn look(self, count: usize) {
        let (table, game) = (self.state.table, self.game.get_value());
        let count = count.min(game.line.length());
        if self.detour.get_untracked().is_some() {
            self.detour.set(None);
            table.send(Command::Load(Box::new(game)));
        }
        self.cursor.set(count);
        table.send(Command::Look(count));
    }

    /// Back from a detour returns to where it began.
    pub fn leap(self, leap: Leap) {
        let cursor = self.cursor.get_untracked();
        self.look(match leap {
            Leap::First => 0,
            Leap::Back => cursor.saturating_sub(usize::from(self.detour.get_untracked().is_none())),
            Leap::Forward => cursor + 1,
            Leap::Latest => usize::MAX,
        });
    }

    pub fn take(self, detour: Detour, parting: &Parting) {
        let (table, game) = (self.state.table, self.game.get_value());
        let mut line = game.line.up_to(self.cursor.get_untracked());
        let _ = detour.moves(parting).iter().try_for_each(|&choice| line.push(choice));
        table.send(Command::Load(Box::new(game.with_line(line))));
        table.send(Command::Look(self.cursor.get_untracked()));
        self.detour.set(Some(detour));
    }
}
