//! The dialogs of a game's page.

use super::{HelpGate, Playable, Replay, Table, open_review};
use crate::rules::Side;
use crate::session::{Command, Help, Session};
use crate::ui::context::{Navigator, Origin};
use crate::ui::controls::{Button, Confirm, Dialog, Icon, LinkButton};
use crate::ui::keys::{Key, on_key};
use crate::words::{PlayerNames, t};
use leptos::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Menu,
    NewGame,
    /// A new game from the position on show.
    PlayOn,
    Share,
    Moves,
    Settings,
    Keys,
    Resign,
    /// By message: the player's name and side.
    Player,
    /// In a room: the invitation, the reactions, and everyone's game.
    Invite,
    React,
    Compare,
    /// Another device asks for a seat.
    Request,
    /// On the analysis board: the name to save a study under.
    Save,
}

/// Context at a table: which dialog is open.
#[derive(Clone, Copy)]
pub struct Sheets {
    open: RwSignal<Option<Sheet>>,
    navigator: Navigator,
}

impl Sheets {
    /// A form that was open before a reload is open again.
    pub fn new(open: Option<Sheet>) -> Self {
        const FORMS: [Sheet; 3] = [Sheet::NewGame, Sheet::PlayOn, Sheet::Player];
        let navigator: Navigator = expect_context();
        let drafted = navigator.draft("form").and_then(|place: usize| FORMS.get(place).copied());
        let open = RwSignal::new(open.or(drafted));
        navigator.keep_draft("form", move || FORMS.iter().position(|&it| Some(it) == open.get()));
        Self { open, navigator }
    }

    pub fn open(self, sheet: Sheet) {
        self.open.try_set(Some(sheet));
    }

    pub fn close(self) {
        self.open.set(None);
        self.navigator.drop_forms();
    }

    pub fn current(self) -> Option<Sheet> {
        self.open.get()
    }

    pub fn is_any_open(self) -> bool {
        self.current().is_some()
    }
}

/// A dialog that is there while its `sheet` is the open one.
#[component]
pub fn SheetDialog(sheet: Sheet, title: String, children: ChildrenFn) -> impl IntoView {
    let sheets: Sheets = expect_context();
    let (title, children) = (StoredValue::new(title), StoredValue::new(children));
    view! {
        <Show when=move || sheets.current() == Some(sheet)>
            <Dialog title=title.get_value() on_close=move || sheets.close()>
                {children.get_value()()}
            </Dialog>
        </Show>
    }
}

#[component]
pub fn MenuButton() -> impl IntoView {
    let sheets: Sheets = expect_context();
    view! { <Button label=t!("menu") icon=Icon::Menu class="menu" on_press=move || sheets.open(Sheet::Menu) /> }
}

/// The keys that do what the menu does. `read_out` is the position in words.
pub fn follow_menu_keys<G: Playable>(table: Table<G>, read_out: Signal<String>) {
    let sheets: Sheets = expect_context();
    on_key(move |key| {
        match key {
            Key::NewGame => sheets.open(Sheet::NewGame),
            Key::Share => sheets.open(Sheet::Share),
            Key::ListKeys => sheets.open(Sheet::Keys),
            Key::SayPosition => table.voice.say(read_out.get()),
            _ => return false,
        }
        true
    });
}

#[component]
pub fn MenuSheet<G: Playable>(
    table: Table<G>,
    /// The position in words.
    read_out: Signal<String>,
    /// The address of the rules that are being played.
    rules: String,
    /// The game's own entries.
    #[prop(optional)]
    children: Option<ChildrenFn>,
) -> impl IntoView {
    let (sheets, replay) = (expect_context::<Sheets>(), expect_context::<Replay>());
    let (gate, navigator) = (expect_context::<HelpGate>(), expect_context::<Navigator>());
    let (children, rules) = (StoredValue::new(children), StoredValue::new(rules));
    let say_position = move || {
        sheets.close();
        table.voice.say(read_out.get());
    };
    let redo = move || {
        sheets.close();
        table.send(Command::Redo);
    };
    let watch = move || {
        sheets.close();
        replay.restart(table);
    };
    let review = move || {
        sheets.close();
        open_review(table, gate, navigator);
    };
    let open_rules = move |event: web_sys::MouseEvent| {
        event.prevent_default();
        navigator.go_aside(&rules.get_value(), Some(Origin::Game));
    };
    view! {
        <SheetDialog sheet=Sheet::Menu title=t!("menu")>
            <div class="menu-list">
                <Button label=t!("new-game") icon=Icon::Plus on_press=move || sheets.open(Sheet::NewGame) />
                <LinkButton label=t!("how-to-play") icon=Icon::Book href=rules.get_value() on:click=open_rules />
                <Button label=t!("share") icon=Icon::Share on_press=move || sheets.open(Sheet::Share) />
                <Button label=t!("settings") icon=Icon::Sliders on_press=move || sheets.open(Sheet::Settings) />
                <Show when=move || table.with(Session::can_redo)>
                    <Button label=t!("redo") icon=Icon::Redo on_press=redo />
                </Show>
                <Button label=t!("moves") icon=Icon::List on_press=move || sheets.open(Sheet::Moves) />
                <Button
                    label=t!("replay-from-start")
                    icon=Icon::Play
                    disabled=move || table.with(Session::played) == 0
                    on_press=watch
                />
                <Button
                    label=t!("review-this-game")
                    icon=Icon::Chart
                    disabled=move || !table.with(|session| session.allows(Help::Review))
                    on_press=review
                />
                {children.get_value().map(|children| children())}
                <Button label=t!("say-position") icon=Icon::Speak on_press=say_position />
                <Button label=t!("keys") icon=Icon::Keys on_press=move || sheets.open(Sheet::Keys) />
            </div>
        </SheetDialog>
    }
}

/// Every shortcut: the game's `own`, then those of any table.
#[component]
pub fn KeyList(own: Vec<(String, String)>) -> impl IntoView {
    let shared = [
        (t!("key-undo"), t!("undo")),
        (t!("key-redo"), t!("redo")),
        (t!("key-step"), t!("key-step.does")),
        (t!("key-ends"), t!("key-ends.does")),
        (t!("key-hint"), t!("hint")),
        (t!("key-say"), t!("say-position")),
        (t!("key-new"), t!("new-game")),
        (t!("key-share"), t!("share")),
        (t!("key-list"), t!("key-list.does")),
    ];
    let row = |(key, does): (String, String)| view! { <div><dt><kbd>{key}</kbd></dt> <dd>{does}</dd></div> };
    view! { <dl class="keys" tabindex="0">{own.into_iter().chain(shared).map(row).collect_view()}</dl> }
}

/// Asks who gives up, and whether they mean it.
#[component]
pub fn ResignSheet<G: Playable>(table: Table<G>) -> impl IntoView {
    let sheets: Sheets = expect_context();
    let button = move |side: Side| {
        let who = PlayerNames::of(&table.shown.read_untracked().seating).who(side);
        let resign = move || {
            sheets.close();
            table.send(Command::Resign(side));
        };
        let may = table.session.read_untracked().can_resign(side);
        may.then(
            || view! { <Button label=t!(who => "resign-who") class="danger" on_press=resign /> },
        )
    };
    view! {
        <Show when=move || sheets.current() == Some(Sheet::Resign)>
            <Confirm
                title=t!("resign-warning")
                about=t!("resign-warning.about")
                keep=t!("resign-warning.keep")
                on_close=move || sheets.close()
            >
                {Side::BOTH.into_iter().filter_map(button).collect_view()}
            </Confirm>
        </Show>
    }
}
