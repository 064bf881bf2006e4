//! The dialogs of a game's page.

use super::share::{Offer, share_sheet};
use super::tools::Labeller;
use super::{Table, on_keys};
use crate::rules::Named;
use crate::session::Seated;
use crate::ui::pages::preferences;
use crate::ui::reactive::{all, nothing, watch};
use crate::ui::widgets::{Button, Icon, dialog, group, section};
use leptos::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Menu,
    NewGame,
    Share,
    Moves,
    Settings,
    Keys,
}

/// What a game adds to the dialogs.
pub struct Extras<G: Seated> {
    pub new_game: fn(Table<G>) -> Vec<AnyView>,
    pub offers: fn(Table<G>) -> Vec<Offer>,
    /// Entries of the menu.
    pub menu: fn(Table<G>) -> AnyView,
    pub label: Labeller<G>,
    pub read_out: fn(Table<G>) -> String,
    pub keys: &'static [(&'static str, &'static str)],
}

const KEYS: &[(&str, &str)] = &[
    ("U", "Undo"),
    ("R", "Redo"),
    (", and .", "Look one move back or forward"),
    ("Home and End", "Look at the start or the latest move"),
    ("H", "Hint"),
    ("P", "Say the position"),
    ("N", "New game"),
    ("S", "Share"),
    ("?", "This list"),
];

fn key_list(own: &'static [(&'static str, &'static str)]) -> AnyView {
    let row = |&(key, does): &(&'static str, &'static str)| {
        view! { <div><dt><kbd>{key}</kbd></dt> <dd>{does}</dd></div> }.into_any()
    };
    view! { <dl class="keys" tabindex="0">{all(own.iter().chain(KEYS).map(row))}</dl> }.into_any()
}

impl<G: Seated> Table<G> {
    pub fn menu_button(self) -> AnyView {
        Button::new("Menu")
            .icon(Icon::Menu)
            .class("menu")
            .click(move || self.sheet.set(Some(Sheet::Menu)))
    }

    /// Closes the dialog through the browser, which gives the focus back.
    pub fn close_sheet(self) {
        if let Some(dialog) = crate::browser::find("dialog[open]") {
            wasm_bindgen::JsCast::unchecked_ref::<web_sys::HtmlDialogElement>(&dialog).close();
        }
        self.sheet.set(None);
    }

    fn menu(self, extras: &'static Extras<G>) -> AnyView {
        let opener = |label, icon, sheet| {
            Button::new(label).icon(icon).click(move || {
                self.close_sheet();
                self.sheet.set(Some(sheet));
            })
        };
        let read_out = move || {
            self.close_sheet();
            self.voice.say((extras.read_out)(self));
        };
        let has_moves = move || self.session.read().length() > 0;
        let replay = move || {
            self.close_sheet();
            self.replay();
        };
        let entries = [
            opener("New game", Icon::Plus, Sheet::NewGame),
            Button::new("Replay from the start").icon(Icon::Play).enabled(has_moves).click(replay),
            Button::new("Review this game")
                .icon(Icon::Chart)
                .enabled(move || self.may_review())
                .click(move || self.open_review()),
            (extras.menu)(self),
            Button::new("Say the position").icon(Icon::Speak).click(read_out),
            Button::new("How to play")
                .icon(Icon::Book)
                .link(&format!("#/rules/{}", G::KIND.name())),
            opener("Settings", Icon::Sliders, Sheet::Settings),
            opener("Keys", Icon::Keys, Sheet::Keys),
        ];
        group("menu-list", entries)
    }

    /// The dialogs, their keys, and the move list for wide screens.
    pub fn sheets(self, extras: &'static Extras<G>) -> AnyView {
        on_keys(move |key| {
            match key {
                "n" => self.sheet.set(Some(Sheet::NewGame)),
                "s" => self.sheet.set(Some(Sheet::Share)),
                "?" => self.sheet.set(Some(Sheet::Keys)),
                "p" => self.voice.say((extras.read_out)(self)),
                _ => return false,
            }
            true
        });
        let open = move |sheet: Option<Sheet>| {
            let Some(sheet) = sheet else { return nothing() };
            let (title, body) = match sheet {
                Sheet::Menu => ("Menu", vec![self.menu(extras)]),
                Sheet::NewGame => ("New game", (extras.new_game)(self)),
                Sheet::Share => ("Share", share_sheet((extras.offers)(self))),
                Sheet::Moves => (
                    "Moves",
                    vec![self.history(extras.label, Callback::new(move |()| self.close_sheet()))],
                ),
                Sheet::Settings => ("Settings", preferences(Some(G::KIND))),
                Sheet::Keys => ("Keys", vec![key_list(extras.keys)]),
            };
            let closed =
                move |()| self.sheet.update(|open| _ = open.take_if(|open| *open == sheet));
            dialog(title, Callback::new(closed), body)
        };
        let history =
            section("history", "Moves", vec![self.history(extras.label, Callback::new(|()| {}))]);
        all([history, watch(move || self.sheet.get(), open)])
    }
}
