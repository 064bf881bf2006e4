//! Mancala's pages.

mod advice;
mod analysis;
mod computer;
mod editor;
mod extras;
mod play;
mod review;
mod setup;

use super::app::app;
use super::board::{Badge, Board, Sower};
use super::reactive::{Kept, all, attribute, flag, memo, text, when};
use super::table::{Layout, Table, on_keys};
use super::widgets::{Button, Icon, group, span};
use crate::display::words::mancala::Cast;
use crate::rules::mancala::{Cell, Mancala, Pit, Side};
use crate::session::Mover;
pub use analysis::analysis;
use leptos::prelude::*;
pub use play::play;
pub use review::review;
pub use setup::{begin, usual_game, usual_level};

/// A table with its board.
#[derive(Clone, Copy)]
struct Seat {
    table: Table<Mancala>,
    sower: Sower,
    cast: Memo<Cast>,
    /// Whose turn the board shows: the mover's, until their stones have landed.
    turn: Memo<Option<Side>>,
    near: Side,
}

impl Seat {
    fn new(table: Table<Mancala>, replay_from: Option<usize>) -> Self {
        let sower = Sower::new(table.shown, replay_from);
        Self {
            table,
            sower,
            cast: memo(move || Cast::of(&table.shown.read().options)),
            turn: memo(move || sower.sowing.get().or(table.position().turn())),
            near: table.shown.read_untracked().options.own_side().unwrap_or(Side::South),
        }
    }

    /// What the last move did, or whose turn it is.
    fn status(self) -> String {
        self.cast.read().outcome(&self.table.shown.read().line)
    }

    fn press(self, cell: Cell) {
        let (Some(pit), game) = (cell.pit(), self.table.position()) else { return };

        if self.table.mover() == Some(Mover::Player) && game.turn() != Some(cell.owner()) {
            let state = self.cast.read().state(&game);
            return self.table.voice.refuse(format!("That pit is in the other row. {state}."));
        }
        self.table.play(Mover::Player, pit);
    }

    /// The board. While `open` is false it offers no moves.
    fn board(self, badges: Memo<Vec<Badge>>, open: impl Fn() -> bool + Kept) -> AnyView {
        self.board_for(badges, memo(open))
    }

    fn board_for(self, badges: Memo<Vec<Badge>>, open: Memo<bool>) -> AnyView {
        let Self { table, sower, cast, turn, near } = self;
        let press = move |cell| {
            if open.get() {
                self.press(cell);
            }
        };
        on_keys(move |key| {
            let pit = key.parse().ok().and_then(Pit::from_digit);
            let cell = pit.map(|pit| table.position().turn().unwrap_or(near).cell(pit));
            cell.map(press).or_else(|| (key == "escape").then(|| sower.skip())).is_some()
        });
        let board = Board {
            cells: memo(move || table.position().cells()),
            heaps: sower.heaps,
            offered: memo(move || {
                (open.get() && table.mover() == Some(Mover::Player)).then(|| table.position())
            }),
            turn,
            badges: memo(move || if sower.is_busy() { Vec::new() } else { badges.get() }),
            cast,
            near,
            strict: table.shown.read_untracked().options.strict,
            editing: false,
            press: Callback::new(press),
        };
        let skip = move || {
            Button::new("Skip").icon(Icon::Last).class("corner").click(move || sower.skip())
        };
        let pace = move || format!("--beat:{}ms", app().settings.get().speed.beat());
        let board =
            view! { <div class="table-top" prop:style=pace>{board.view(sower.caption)}</div> };
        all([board.into_any(), when(move || sower.is_long(), skip)])
    }

    /// The two players' names and homes, with the mover's lit.
    fn plates(self) -> AnyView {
        let plate = |side: Side, class: &'static str| {
            let name = span("name", text(move || self.cast.read().name(side).to_owned()));
            let home =
                span("home", text(move || self.sower.heaps.read().count(side.home()).to_string()));
            let won =
                move || self.turn.get().is_none() && self.table.position().majority() == Some(side);
            view! {
                <div
                    class=class
                    aria-current=flag(move || self.turn.get() == Some(side))
                    data-won=attribute(move || won().then(String::new))
                >
                    {name}
                    {home}
                </div>
            }
            .into_any()
        };
        group("plates", [plate(self.near, "plate near"), plate(self.near.other(), "plate far")])
    }

    /// A ring on the pit that was played last, with its number: the board shows only the mover's.
    fn last_played(self) -> Option<Badge> {
        self.table.last_report().map(|sowing| Badge {
            spoken: String::new(),
            ..Badge::new(sowing.mover.cell(sowing.pit), "last", &format!("pit {}", sowing.pit))
        })
    }
}

/// The board for a lesson, which takes moves while `open`.
pub fn lesson_table(table: Table<Mancala>, open: Memo<bool>) -> Layout {
    let seat = Seat::new(table, None);
    let badges = memo(move || seat.last_played().into_iter().collect());
    Layout {
        class: "game mancala lesson",
        stage: seat.board_for(badges, open),
        ..Layout::default()
    }
}
