//! The wooden board at a table: it shows the session, and turns gestures into commands.

use super::players::Plates;
use crate::browser::prefers_still;
use crate::games::sowing::animation::{beats, beats_from, heaps_after};
use crate::games::sowing::notation::letter;
use crate::games::sowing::words;
use crate::link::{Level, Opponent, Seating};
use crate::pieces::board::{
    Board, CellState, Gesture, Handling, Layout, Route, Sower, Tag, TagKind,
};
use crate::rules::Line;
use crate::rules::Side;
use crate::rules::sowing::{Cell, Move, Ruleset, Sowing, SowingGame};
use crate::session::{Change, Player};
use crate::ui::context::Device;
use crate::ui::keys::{Key, on_key};
use crate::ui::table::Table;
use crate::words::{PlayerNames, t};
use leptos::prelude::*;

/// A table with its animation, and what follows from the two.
#[derive(Clone, Copy)]
pub struct BoardState {
    pub table: Table<SowingGame>,
    pub sower: Sower,
    pub names: Memo<PlayerNames>,
    /// Whose turn the board shows: the mover's, until their stones have landed.
    pub lit: Memo<Option<Side>>,
    pub near: Side,
    /// The computer, whose animal sits opposite.
    pub rival: Option<Level>,
    /// Set while the rest of the computer's turn is being skipped.
    pub is_hurried: RwSignal<bool>,
}

/// A pit's name as the list of moves has it: in Oware, its letter.
pub fn studied_tag(rules: Ruleset, cell: Cell) -> Option<Tag> {
    let label = letter(cell.owner(), cell.pit()?).to_string();
    Tag::number(cell).map(|tag| if rules == Ruleset::Oware { Tag { label, ..tag } } else { tag })
}

fn replay(sower: Sower, line: &Line<SowingGame>, first: usize) {
    if first < line.length() {
        sower.show(heaps_after(&line.up_to(first)));
        sower.play(beats_from(line, first));
    }
}

impl BoardState {
    pub fn new(table: Table<SowingGame>) -> Self {
        let near = table.shown.read_untracked().seating.own_side();
        Self::seen_by(near.unwrap_or(Side::South), table)
    }

    pub fn seen_by(near: Side, table: Table<SowingGame>) -> Self {
        let (device, is_hurried) = (expect_context::<Device>(), RwSignal::new(false));
        let link = table.shown.get_untracked();
        let beat = move || {
            if prefers_still() || is_hurried.get() { 0 } else { device.settings.get().speed.beat() }
        };
        let on_sound = Callback::new(move |sound| device.sound(sound));
        let material = Layout::new(link.line.start().rules(), near).material;
        let sower = Sower::new(heaps_after(&link.line), material, Signal::derive(beat), on_sound);
        table.listen(move |session, changes| {
            for change in changes {
                match change {
                    Change::Played(step) | Change::Replayed(step) => sower.play(beats(step)),
                    Change::Jumped(_) => sower.show(heaps_after(&session.shown().line)),
                    Change::Arrived(first) => replay(sower, &session.shown().line, *first),
                    _ => {}
                }
            }
        });
        let to_move = move || table.shown.read().status().to_move().map(|seat| seat.side());
        Self {
            table,
            sower,
            names: Memo::new(move |_| PlayerNames::of(&table.shown.read().seating)),
            lit: Memo::new(move |_| sower.mover.get().or_else(to_move)),
            near,
            rival: link.seating.level(),
            is_hurried,
        }
    }

    /// As a lesson has it, where the sides are the learner and the beginner.
    pub fn for_learner(self) -> Self {
        let seating = Seating::against(Opponent::Computer(Level::Beginner));
        Self {
            names: Memo::new(move |_| PlayerNames::of(&seating)),
            rival: Some(Level::Beginner),
            ..self
        }
    }

    pub fn rules(self) -> Ruleset {
        self.table.shown.read_untracked().line.start().rules()
    }

    /// Shows the moves from `first` on being played, as when a friend's turn arrives.
    pub fn replay_from(self, first: usize) {
        replay(self.sower, &self.table.shown.get_untracked().line, first);
    }

    /// What the last move did and what comes next, as `names` has it.
    pub fn status(self, names: &PlayerNames) -> String {
        words::outcome(names, &self.table.shown.read())
    }

    /// Holds a status back until the stones have landed, so that it never runs ahead of the board.
    pub fn told(self, status: impl Fn() -> String + Send + Sync + 'static) -> Signal<String> {
        let landed = self.sower.once_landed(status);
        Signal::derive(move || match self.sower.mover.get() {
            Some(side) if self.sower.is_long.get() => {
                t!(self.names.read().who(side) => "stones-on-their-way", seeds = self.rules().has_seeds())
            }
            _ => landed.get(),
        })
    }

    /// The pits that the status names: those of the last turn.
    fn last_played(self) -> Vec<Cell> {
        let line = self.table.shown.get().line;
        let turn = line.steps()[line.last_turn()..].iter();
        turn.filter_map(|step| Some(step.mover.side().cell(step.choice.pit()?))).collect()
    }

    /// What playing a cell would do, if it is the player's to play.
    fn prospect(self, cell: Cell) -> Option<Sowing> {
        let game = self.table.position();
        let is_theirs = self.table.mover.get() == Some(Player::Here)
            && game.board().turn() == Some(cell.owner());
        Some(game.sow(cell.pit().filter(|_| is_theirs)?)?.1)
    }

    fn press(self, cell: Cell) {
        let (table, Some(pit)) = (self.table, cell.pit()) else { return };
        let to_move = table.position().board().turn();
        if table.mover.get() == Some(Player::Here) && to_move != Some(cell.owner()) {
            let state = words::state(&self.names.read(), &table.shown.read());
            table.voice.refuse(t!("other-row", state = state));
        } else {
            table.play(Move::Sow(pit));
        }
    }
}

#[component]
pub fn TableBoard(
    state: BoardState,
    /// Shown while the stones are at rest.
    #[prop(into, optional)]
    tags: Signal<Vec<Tag>>,
    /// The pit that a hand points at, with the way that its stones would go.
    #[prop(into, optional)]
    pointed: Signal<Option<Cell>>,
    /// Whether the page's words may name any pit.
    #[prop(optional)]
    is_numbered: bool,
    /// The same, where they name pits as the list of moves does.
    #[prop(optional)]
    is_studied: bool,
    /// While this is false the board offers no moves.
    #[prop(into, default = true.into())]
    is_open: Signal<bool>,
) -> impl IntoView {
    let BoardState { table, sower, names, near, .. } = state;
    let is_strict = table.shown.read_untracked().seating.strict;
    let (size, seeds) = (state.rules().size(), state.rules().has_seeds());
    let looked_at = RwSignal::new(None);
    let prospect = move |cell| state.prospect(cell).filter(|_| is_open.get());
    let preview = move |cell| prospect(cell).filter(|_| !is_strict);
    let resting_tags = sower.once_landed(move || {
        let is_named = is_numbered || is_studied || table.voice.has_note();
        let named = if is_named { size.cells().collect() } else { state.last_played() };
        let offered = size.cells().filter(|&cell| prospect(cell).is_some());
        let name_of =
            |cell| if is_studied { studied_tag(state.rules(), cell) } else { Tag::number(cell) };
        let mut all: Vec<Tag> = offered.map(|cell| Tag::ring(cell, TagKind::Lit)).collect();
        all.extend(size.cells().filter(|cell| named.contains(cell)).filter_map(name_of));
        all.extend(tags.get());
        all.extend(pointed.get().map(|cell| Tag::ring(cell, TagKind::Point)));
        all
    });
    let route = sower.once_landed(move || {
        let sowing = looked_at.get().and_then(preview).or_else(|| preview(pointed.get()?));
        sowing.as_ref().map(Route::of)
    });
    let describe = move |cell: Cell| {
        let (names, sowing) = (names.read(), prospect(cell));
        let stones = table.position().board().stones(cell);
        let mut parts =
            vec![words::cell(&names, cell), t!("stones", count = stones, seeds = seeds)];
        let marks =
            resting_tags.get().into_iter().filter(|tag| tag.cell == cell && !tag.spoken.is_empty());
        parts.extend(marks.map(|tag| tag.spoken));
        match &sowing {
            Some(sowing) if !is_strict => {
                format!("{}. {}", parts.join(", "), words::preview(&names, sowing))
            }
            _ => parts.join(", "),
        }
    };
    let labels = sower.once_landed(move || size.cells().map(describe).collect::<Vec<_>>());
    let cell_state = move |cell: Cell| CellState {
        stones: table.position().board().stones(cell),
        label: labels.read()[size.number(cell)].clone(),
        is_offered: prospect(cell).is_some(),
    };
    let on_gesture = move |gesture: Gesture| match gesture {
        Gesture::Look(cell) => {
            _ = looked_at.try_maybe_update(|at| (std::mem::replace(at, cell) != cell, ()))
        }
        Gesture::Release(cell) => {
            if let Some(sowing) = preview(cell) {
                table
                    .voice
                    .say(t!("only-looked", preview = words::preview(&names.read(), &sowing)));
            }
        }
        // A touch is final, so none is taken on counts that the board does not show yet.
        Gesture::Press { by_finger: true, .. } if is_strict && sower.is_busy() => sower.skip(),
        Gesture::Press { cell, .. } if is_open.get() => state.press(cell),
        Gesture::Press { .. } => {}
    };
    on_key(move |key| {
        match key {
            Key::Number(index) if is_open.get() => {
                _ = size.pit(index).map(|pit| table.play(Move::Sow(pit)))
            }
            Key::Escape if sower.is_busy() => sower.skip(),
            _ => return false,
        }
        true
    });
    view! {
        <Board
            cells=Memo::new(move |_| size.cells().map(cell_state).collect::<Vec<_>>())
            heaps=sower.heaps
            tags=resting_tags
            is_moving=move || sower.is_busy()
            cues=sower.cues
            route
            layout=Layout::new(state.rules(), near)
            handling=if is_strict { Handling::Touch } else { Handling::Tap }
            beat=sower.beat
            on_gesture
        >
            <Plates state />
        </Board>
    }
}
