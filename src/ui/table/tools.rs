//! The toolbar, the move list and the buttons for stepping through a game.

use super::{Playback, Sheet, Table, on_keys};
use crate::browser::events::Timer;
use crate::browser::find;
use crate::link::View;
use crate::session::{Mover, Seated, Takeback};
use crate::ui::app::app;
use crate::ui::reactive::{all, attribute, flag, hold, memo, nothing, watch, when};
use crate::ui::widgets::{Button, Icon, group, paragraph};
use leptos::prelude::*;

/// A move in the list: a class that colours it, and its words.
pub type Labeller<G> = fn(&G, <G as crate::rules::Game>::Move) -> (&'static str, String);

fn scroll_to_current() {
    if let (Some(list), Some(current)) = (find(".history"), find(".history [aria-current]")) {
        list.set_scroll_top(current.offset_top() - list.client_height() / 2);
    }
}

fn move_list(
    labels: Memo<Vec<(&'static str, String)>>,
    cursor: Memo<usize>,
    go_to: Callback<usize>,
) -> AnyView {
    let item = move |(count, (class, label)): (usize, (&'static str, String))| {
        let current = flag(move || cursor.get() == count);
        view! {
            <li>
                <button type="button" class=class aria-current=current on:click=move |_| go_to.run(count)>
                    {label}
                </button>
            </li>
        }
        .into_any()
    };
    // The list follows a moment later, so that a long game does not slow the board's answer.
    let listed = RwSignal::new(labels.get_untracked());
    hold(move || {
        let (labels, _) = (labels.get(), cursor.get());
        Timer::new(120, move || {
            listed.set(labels.clone());
            queue_microtask(scroll_to_current);
        })
    });
    watch(
        move || listed.get(),
        move |moves| {
            if moves.is_empty() {
                return paragraph("aside", "No moves yet.");
            }
            let items =
                std::iter::once(("start", "Start".to_owned())).chain(moves).enumerate().map(item);
            view! { <ol class="moves">{all(items)}</ol> }.into_any()
        },
    )
}

fn slider(length: Memo<usize>, cursor: Memo<usize>, slide: Callback<usize>) -> AnyView {
    view! {
        <input
            type="range"
            aria-label="Moves played"
            max=attribute(move || Some(length.get().to_string()))
            prop:value=move || cursor.get().to_string()
            on:input=move |event| slide.run(event_target_value(&event).parse().unwrap_or(0))
        />
    }
    .into_any()
}

impl<G: Seated> Table<G> {
    pub fn undo_tools(self) -> [AnyView; 2] {
        on_keys(move |key| {
            match key {
                "u" | "ctrl+z" => self.undo(),
                "r" | "ctrl+y" | "ctrl+shift+z" => self.redo(),
                "," | "." | "home" | "end" => self.step(key),
                _ => return false,
            }
            true
        });
        let undo =
            Button::new("Undo").icon(Icon::Undo).enabled(move || self.session.read().can_undo());
        let redo =
            Button::new("Redo").icon(Icon::Redo).enabled(move || !self.session.read().is_at_end());
        [undo.click(move || self.undo()), redo.click(move || self.redo())]
    }

    fn step(self, key: &str) {
        let cursor = self.session.read_untracked().cursor();
        self.pause_at(match key {
            "," => cursor.saturating_sub(1),
            "." => cursor + 1,
            "home" => 0,
            _ => usize::MAX,
        });
    }

    /// `hint` runs only when the player may have one.
    pub fn tools(self, hint: Callback<()>) -> AnyView {
        let strict = self.session.read_untracked().takeback() == Takeback::Never;
        let may_hint = move || !strict && self.mover() == Some(Mover::Player);
        let ask = move || {
            self.note_help();
            hint.run(());
        };
        on_keys(move |key| (key == "h" && may_hint()).then(ask).is_some());
        let opener = |label, icon, class, sheet| {
            Button::new(label).icon(icon).class(class).click(move || self.sheet.set(Some(sheet)))
        };
        let [undo, redo] = self.undo_tools();
        let hint = Button::new("Hint").icon(Icon::Hint).enabled(may_hint).click(ask);
        let helps = if strict { nothing() } else { all([undo, redo, hint]) };
        let moves = opener("Moves", Icon::List, "narrow-only", Sheet::Moves);
        // A finished game has its own Review button; a shared link and a replay get this one.
        let is_watched = move || self.is_replaying() || !self.session.read().is_saved();
        let review = when(
            move || is_watched() && self.may_review() && !self.position().is_over(),
            move || self.review_button(),
        );
        group("tools", [helps, review, moves, opener("Share", Icon::Share, "", Sheet::Share)])
    }

    /// `jumped` runs after a move is chosen from the list.
    pub(super) fn history(self, label: Labeller<G>, jumped: Callback<()>) -> AnyView {
        let labels = memo(move || {
            let session = self.session.read();
            let moves = session.line().positions().iter().zip(session.line().moves());
            moves.map(|(before, &choice)| label(before, choice)).collect()
        });
        let go_to = Callback::new(move |count| {
            self.pause_at(count);
            jumped.run(());
        });
        move_list(labels, memo(move || self.session.read().cursor()), go_to)
    }

    /// Back, play or pause, forward and latest: for a replay, or a past that cannot be changed.
    pub fn transport(self) -> AnyView {
        let step = |label, icon, key| {
            Button::new(label).icon(icon).class("bare round").click(move || self.step(key))
        };
        let toggle = move |running: bool| {
            let (label, icon, next) = if running {
                ("Pause", Icon::Pause, Playback::Paused)
            } else {
                ("Play", Icon::Play, Playback::Running)
            };
            Button::new(label).icon(icon).class("bare round").click(move || self.playback.set(next))
        };
        group(
            "row",
            [
                step("Previous move", Icon::Back, ","),
                watch(move || self.playback.get() == Playback::Running, toggle),
                step("Next move", Icon::Forward, "."),
                Button::new("Latest").icon(Icon::Last).click(move || self.step("end")),
            ],
        )
    }

    /// Slides through the moves.
    pub fn slider(self) -> AnyView {
        let slide = Callback::new(move |count| self.go_to(count));
        slider(
            memo(move || self.session.read().length()),
            memo(move || self.session.read().cursor()),
            slide,
        )
    }

    /// The toolbar of a review: back, forward, and the page's own button.
    pub fn study_tools(self, own: AnyView) -> AnyView {
        on_keys(move |key| {
            matches!(key, "," | "." | "home" | "end").then(|| self.step(key)).is_some()
        });
        let step = |label, icon, key| Button::new(label).icon(icon).click(move || self.step(key));
        group("tools", [step("Back", Icon::Back, ","), step("Forward", Icon::Forward, "."), own])
    }

    /// Under touch-move the review is help like any other, so it waits for the end.
    pub(super) fn may_review(self) -> bool {
        let session = self.session.read();
        session.length() > 0
            && (session.takeback() != Takeback::Never || session.line().end().is_over())
    }

    pub(super) fn open_review(self) {
        self.note_help();
        app().go(&View::Review.of(self.session.read_untracked().link()));
    }

    pub fn review_button(self) -> AnyView {
        Button::new("Review").icon(Icon::Chart).click(move || self.open_review())
    }
}
