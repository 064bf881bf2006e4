//! A pasted text or a file: its one game, its several readings, or its list of games.

use crate::browser::{files, find};
use crate::games::sowing::heaps_after;
use crate::games::sowing::notation::{self, Context, LISTED_TAGS, Reading, Readings, Taken};
use crate::games::sowing::views::house::StonesChoice;
use crate::pieces::board::BoardArt;
use crate::rules::Side;
use crate::rules::sowing::{Board, Ruleset};
use crate::session::Unreadable;
use crate::session::study::{START, Source};
use crate::ui::context::Navigator;
use crate::ui::controls::{Button, FileButton};
use crate::ui::voice::Voice;
use crate::words::{game_title, isolated, t, tags};
use leptos::prelude::*;
use leptos::task::spawn_local;

const DRAFT: &str = "pasted";
/// A longer text is not put into the box, nor kept in the history.
const LONGEST_SHOWN: usize = 200_000;
/// How many more games of a file each press reads and shows.
const PAGE: usize = 20;

#[derive(Clone, Copy)]
pub struct Paste {
    navigator: Navigator,
    voice: Voice,
    rules: RwSignal<Ruleset>,
    stones: RwSignal<u8>,
    text: RwSignal<String>,
    /// The text of each game.
    games: Memo<Vec<String>>,
    shown: RwSignal<usize>,
    /// Of each game that is shown.
    readings: Memo<Vec<Readings>>,
}

impl Paste {
    pub fn new(
        rules: RwSignal<Ruleset>,
        stones: RwSignal<u8>,
        first: RwSignal<Side>,
        voice: Voice,
    ) -> Self {
        let navigator: Navigator = expect_context();
        let text = RwSignal::new(navigator.draft::<String>(DRAFT).unwrap_or_default());
        navigator
            .keep_draft(DRAFT, move || Some(text.get()).filter(|it| it.len() <= LONGEST_SHOWN));
        let games = Memo::new(move |_| match text.read().trim() {
            "" => Vec::new(),
            text => notation::games(text).into_iter().map(str::to_owned).collect(),
        });
        let shown = RwSignal::new(PAGE);
        let readings = Memo::new(move |_| {
            let context = Context { rules: rules.get(), stones: stones.get(), first: first.get() };
            let games = games.read();
            games.iter().take(shown.get()).map(|game| notation::readings(game, context)).collect()
        });
        Self { navigator, voice, rules, stones, text, games, shown, readings }
    }

    pub fn is_empty(self) -> bool {
        self.games.read().is_empty()
    }

    /// The board that the text is, if it can be nothing else.
    pub fn board(self) -> Option<Board> {
        let [only] = &self.readings.read()[..] else { return None };
        let reading = only.certain().ok().filter(|reading| reading.taken == Taken::Board)?;
        Some(reading.study.position(START).board())
    }

    pub fn clear(self) {
        self.set(Ok(String::new()));
    }

    /// Returns whether the text was taken.
    fn set(self, text: Result<String, Unreadable>) -> bool {
        let text = text.and_then(|text| notation::check_size(text.len()).map(|()| text));
        let is_taken = text.is_ok();
        self.voice.hush();
        self.shown.set(PAGE);
        self.text.set(text.unwrap_or_else(|why| {
            self.voice.refuse(why.0);
            String::new()
        }));
        is_taken
    }

    /// A game from a list opens on a page of its own, so that Back finds the list again.
    fn open_reading(self, Reading { study, .. }: &Reading) {
        if self.games.read().len() > 1 {
            self.navigator.go(&study.address());
        } else {
            self.navigator.replace(&study.address());
        }
        self.navigator
            .set_draft(Source::DRAFT, Some(&Source { remarks: study.remarks(), key: None }));
    }

    /// Opens the game if there is no doubt of it, or else says what is in the way.
    pub fn open(self) {
        match &self.readings.get()[..] {
            [] => return self.voice.refuse(t!("record-empty")),
            [only] => match only.certain() {
                Ok(reading) => return self.open_reading(reading),
                Err(_) if only.fault.is_none() => self.voice.refuse(t!("editor-readings")),
                Err(why) => self.voice.refuse(why.0),
            },
            _ => self.voice.say(t!("editor-games", count = self.games.read().len())),
        }
        request_animation_frame(|| _ = find(".readings .button").map(|first| first.focus()));
    }

    fn open_file(self, file: web_sys::File) {
        spawn_local(async move {
            let text = async {
                notation::check_size(file.size() as usize)?;
                let bytes = files::read(&file).await;
                notation::decode(&bytes.ok_or_else(|| Unreadable(t!("record-not-text")))?)
            };
            let text = text.await;
            if !self.text.is_disposed() && untrack(|| self.set(text)) {
                untrack(|| self.open());
            }
        });
    }
}

#[component]
pub fn PasteBox(paste: Paste) -> impl IntoView {
    let Paste { rules, stones, text, games, shown, readings, .. } = paste;
    let on_key = move |event: web_sys::KeyboardEvent| {
        if event.key() == "Enter" && !event.shift_key() && !event.is_composing() {
            event.prevent_default();
            paste.open();
        }
    };
    let game = move |(readings, number): (Readings, usize)| {
        let number = (games.read().len() > 1).then_some(number);
        // Half of a text is often wrong, so a fault shows by itself only where there is a choice.
        let is_shown = number.is_some() || !readings.found.is_empty();
        let fault = readings.fault.filter(|_| is_shown).map(|Unreadable(why)| match number {
            Some(number) => t!("editor-bad-game", number = number, why = why),
            None => t!("editor-slip", why = why),
        });
        let button = move |reading| view! { <ReadingButton paste reading number /> };
        view! {
            {fault.map(|why| view! { <p class="aside">{why}</p> })}
            {readings.found.into_iter().map(button).collect_view()}
        }
    };
    let about = move || match rules.get() {
        Ruleset::Oware => t!("editor-field.oware"),
        rules => t!("editor-field.about", pits = rules.size().pits_a_side()),
    };
    let has_moves = move || !paste.is_empty() && rules.get().house().is_some();
    view! {
        <label class="field">
            <span>{t!("editor-field")}</span>
            <textarea
                rows="2"
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                prop:value=move || Some(text.get()).filter(|it| it.len() <= LONGEST_SHOWN).unwrap_or_default()
                on:input=move |event| _ = paste.set(Ok(event_target_value(&event)))
                on:keydown=on_key
            ></textarea>
        </label>
        <div class="readings">{move || readings.get().into_iter().zip(1..).map(game).collect_view()}</div>
        <Show when=move || shown.get() < games.read().len()>
            <Button label=t!("show-more") on_press=move || *shown.write() += PAGE />
        </Show>
        <Show when=move || paste.is_empty()>
            <p class="aside">{about}</p>
        </Show>
        <FileButton label=t!("editor-file") on_file=Callback::new(move |file| paste.open_file(file)) />
        <Show when=has_moves>
            <StonesChoice label=t!("editor-stones", seeds = false) rules stones />
        </Show>
    }
}

/// With a `number`, it is one of a list of games.
#[component]
fn ReadingButton(paste: Paste, reading: Reading, number: Option<usize>) -> impl IntoView {
    let (link, study) = (reading.link(), &reading.study);
    let (rules, heaps) = (link.line.start().rules(), heaps_after(&link.line));
    let label = match reading.taken {
        Taken::Pits(first, last) => t!("editor-reading", first = first, last = last),
        Taken::Board => t!("editor-reading.board"),
        Taken::HomesLast => t!("editor-reading.homes-last"),
        Taken::AsWritten => Some(study.title())
            .filter(|it| !it.is_empty())
            .map_or_else(|| game_title(link.name()), |title| isolated(&title)),
    };
    let label = number.map_or(label.clone(), |number| format!("{number}. {label}"));
    let said = LISTED_TAGS.map(|tag| study.tag(tag).map(str::to_owned));
    let moves = Some(link.line.length()).filter(|&count| count > 0);
    let about = tags(said.into_iter().chain([moves.map(|count| t!("move-count", count = count))]));
    view! {
        <Button label on_press=move || paste.open_reading(&reading)>
            <span class="aside">{about}</span>
            <BoardArt rules heaps />
        </Button>
    }
}
