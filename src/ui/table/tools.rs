//! The toolbar, which becomes a replay's controls while the player looks back.

use super::help::HelpWarning;
use super::{HelpGate, Playable, SaveState, Table};
use crate::browser::events::Timer;
use crate::link::View;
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

/// Undo and Hint, with `children` between them. `on_hint` runs once the player may have a hint,
/// and has agreed to what it costs.
#[component]
pub fn Tools<G: Playable>(
    table: Table<G>,
    #[prop(into)] on_hint: Callback<()>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (replay, gate, save_state) =
        (expect_context::<Replay>(), expect_context::<HelpGate>(), expect_context::<SaveState>());
    let allows = move |help| table.with(|session| session.allows(help));
    let undo = move || gate.ask(Help::Undo, move || _ = table.send(Command::Undo));
    let hint = move || gate.ask(Help::Hint, move || on_hint.run(()));
    let may_rewind = move || {
        save_state.is_own.get() && allows(Help::Rewind) && !table.with(Session::whole).is_over()
    };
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
            Key::Undo if allows(Help::Undo) => undo(),
            Key::Redo => _ = table.send(Command::Redo),
            Key::Hint if allows(Help::Hint) => hint(),
            Key::Look(leap) => on_leap.run(leap),
            _ => return false,
        }
        true
    });
    let has_undo = !table.session.read_untracked().is_strict();
    view! {
        <div class="tools apart" hidden=table.is_looking_back>
            {has_undo.then(|| view! { <Button label=t!("undo") icon=Icon::Undo class="first" disabled=move || !allows(Help::Undo) on_press=undo /> })}
            {children.map(|children| children())}
            <Show when=move || table.with(Session::has_hints)>
                <Button label=t!("hint") icon=Icon::Hint class="last" disabled=move || !allows(Help::Hint) on_press=hint />
            </Show>
        </div>
        <Show when=move || table.is_looking_back.get()>
            <div class="tools">
                <Transport on_leap />
                <Button label=t!("play-from-here") icon=Icon::Route disabled=move || !may_rewind() on_press=play_from_here />
            </div>
        </Show>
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
