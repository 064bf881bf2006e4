//! The toolbar, which becomes a replay's controls while the player looks back.

use super::help::HelpWarning;
use super::{HelpGate, Playable, SaveState, Sheet, Sheets, Table};
use crate::browser::events::Timer;
use crate::link::View;
use crate::rules::Side;
use crate::session::{Command, Help, Session};
use crate::ui::context::{Navigator, Origin};
use crate::ui::controls::{Button, Icon};
use crate::ui::keys::{Key, Leap, on_key};
use crate::words::t;
use leptos::prelude::*;

/// Context at a table: whether the game is playing itself through.
#[derive(Clone, Copy)]
pub struct Replay(RwSignal<bool>);

impl Replay {
    pub(super) fn new<G: Playable>(table: Table<G>) -> Self {
        let replay = Self(RwSignal::new(false));
        table.listen(move |session, _| {
            if !session.is_looking_back() {
                replay.pause();
            }
        });
        replay
    }

    pub fn is_running(self) -> bool {
        self.0.get()
    }

    pub fn pause(self) {
        self.0.maybe_update(std::mem::take);
    }

    pub fn restart<G: Playable>(self, table: Table<G>) {
        table.look(Leap::First);
        self.0.set(table.is_looking_back.get_untracked());
    }

    /// Steps on `millis` after the view has stopped being `busy` with the last move.
    pub fn pace<G: Playable>(self, table: Table<G>, millis: u32, is_busy: Signal<bool>) {
        Effect::new(move |_| {
            let has_more = table.with(|session| session.cursor() < session.length());
            if !has_more {
                self.pause();
            }
            (self.is_running() && has_more && !is_busy.get())
                .then(|| Timer::new(millis, move || table.look(Leap::Forward)))
        });
    }
}

pub fn open_review<G: Playable>(table: Table<G>, gate: HelpGate, navigator: Navigator) {
    gate.ask(Help::Review, move || {
        if table.send(Command::Help(Help::Review)) {
            navigator.go_aside(&View::Review.of(&table.with(Session::whole)), Some(Origin::Game));
        }
    });
}

#[component]
fn UndoRedo<G: Playable>(table: Table<G>) -> impl IntoView {
    let gate: HelpGate = expect_context();
    let can_undo = move || table.with(|session| session.allows(Help::Undo));
    let undo = move || gate.ask(Help::Undo, move || _ = table.send(Command::Undo));
    let redo = move || _ = table.send(Command::Redo);
    on_key(move |key| {
        match key {
            Key::Undo if can_undo() => undo(),
            Key::Redo => redo(),
            _ => return false,
        }
        true
    });
    view! {
        <Button label=t!("undo") icon=Icon::Undo disabled=move || !can_undo() on_press=undo />
        <Button label=t!("redo") icon=Icon::Redo disabled=move || !table.with(Session::can_redo) on_press=redo />
    }
}

/// What the middle of the toolbar offers. It has one place, so no button ever shifts.
#[derive(Clone, Copy, PartialEq)]
enum Aid {
    Hint,
    Resign,
    Review,
    PlayFromHere,
}

fn aid<G: Playable>(session: &Session<G>, is_own: bool) -> Aid {
    match session.is_looking_back() {
        true if is_own && !session.whole().is_over() && session.allows(Help::Rewind) => {
            Aid::PlayFromHere
        }
        true => Aid::Review,
        false if session.status().outcome().is_some() => Aid::Review,
        false if session.has_hints() => Aid::Hint,
        false if G::HAS_OPPONENT => Aid::Resign,
        false => Aid::Review,
    }
}

/// `on_hint` runs once the player may have a hint, and has agreed to what it costs.
#[component]
pub fn Tools<G: Playable>(table: Table<G>, #[prop(into)] on_hint: Callback<()>) -> impl IntoView {
    let (sheets, replay, save_state) =
        (expect_context::<Sheets>(), expect_context::<Replay>(), expect_context::<SaveState>());
    let (gate, navigator) = (expect_context::<HelpGate>(), expect_context::<Navigator>());
    let allows = move |help| table.with(|session| session.allows(help));
    let hint = move || gate.ask(Help::Hint, move || on_hint.run(()));
    let play_from_here = move || {
        let count = table.with(Session::cursor);
        gate.ask(Help::Rewind, move || {
            table.send(Command::Help(Help::Rewind));
            table.send(Command::Rewind(count));
        });
    };
    let on_leap = Callback::new(move |leap| {
        replay.pause();
        table.look(leap);
    });
    on_key(move |key| {
        match key {
            Key::Hint if allows(Help::Hint) => hint(),
            Key::Look(leap) => on_leap.run(leap),
            _ => return false,
        }
        true
    });
    let aid = Memo::new(move |_| table.with(|session| aid(session, save_state.is_own.get())));
    let has_undo = !table.session.read_untracked().is_strict();
    view! {
        <div class="tools">
            <Show when=move || table.is_looking_back.get() fallback=move || has_undo.then(|| view! { <UndoRedo table /> })>
                <Transport on_leap />
            </Show>
            <Show when=move || aid.get() == Aid::Hint>
                <Button label=t!("hint") icon=Icon::Hint disabled=move || !allows(Help::Hint) on_press=hint />
            </Show>
            <Show when=move || aid.get() == Aid::Resign>
                <Button
                    label=t!("resign")
                    icon=Icon::Flag
                    disabled=move || !table.with(|session| Side::BOTH.iter().any(|&side| session.can_resign(side)))
                    on_press=move || sheets.open(Sheet::Resign)
                />
            </Show>
            <Show when=move || aid.get() == Aid::Review>
                <Button
                    label=t!("review")
                    icon=Icon::Chart
                    disabled=move || !allows(Help::Review)
                    on_press=move || open_review(table, gate, navigator)
                />
            </Show>
            <Show when=move || aid.get() == Aid::PlayFromHere>
                <Button label=t!("play-from-here") icon=Icon::Route on_press=play_from_here />
            </Show>
            <Button label=t!("moves") icon=Icon::List class="narrow-only" on_press=move || sheets.open(Sheet::Moves) />
            <Show when=move || !table.is_looking_back.get()>
                <Button label=t!("share") icon=Icon::Share on_press=move || sheets.open(Sheet::Share) />
            </Show>
        </div>
        <HelpWarning />
    }
}

#[component]
fn Transport(on_leap: Callback<Leap>) -> impl IntoView {
    let replay: Replay = expect_context();
    let play = move || view! { <Button label=t!("play.replay") icon=Icon::Play on_press=move || replay.0.set(true) /> };
    view! {
        <Button label=t!("back") icon=Icon::Back repeats=true on_press=move || on_leap.run(Leap::Back) />
        <Show when=move || replay.is_running() fallback=play>
            <Button label=t!("pause") icon=Icon::Pause on_press=move || replay.pause() />
        </Show>
        <Button label=t!("forward") icon=Icon::Forward repeats=true on_press=move || on_leap.run(Leap::Forward) />
    }
}
