//! A new game of Mancala.

use crate::browser::{self, Entropy};
use crate::display::words::capital;
use crate::display::words::mancala as said;
use crate::link::{Level, Link, MancalaOptions, Opponent, read_name};
use crate::random::Random;
use crate::rules::mancala::{Mancala, Rules, STONES_A_PIT, Side, USUAL_STONES};
use crate::rules::{Line, Named};

use crate::ui::app::{Intent, app, with_store};
use crate::ui::reactive::{all, nothing, text, watch};
use crate::ui::table::Table;
use crate::ui::widgets::{
    Button, announcer, checkbox, choices, group, live_paragraph, paragraph, stepper, text_field,
};
use leptos::prelude::*;

/// The choices of the last new game.
fn last_setup() -> Option<Link<Mancala>> {
    Link::read(&with_store(|store| store.setting("mancala"))?).ok()
}

pub fn usual_level() -> Level {
    with_store(|store| store.setting("level"))
        .and_then(|name| Level::named(&name))
        .unwrap_or(Level::Easy)
}

/// A board with the coin flipped.
fn tossed(rules: Rules, stones: u8) -> Mancala {
    let first = Entropy.pick(Side::ALL).unwrap_or(Side::South);
    let stones = stones.clamp(*STONES_A_PIT.start(), *STONES_A_PIT.end());
    Mancala::opening(rules, stones, first).expect("the count was just brought into range")
}

/// A game on the board that was chosen last.
pub fn usual_game(with: Opponent) -> Link<Mancala> {
    let last = last_setup().map(|link| *link.line.start());
    let stones = last.and_then(|game| game.opening_stones()).unwrap_or(USUAL_STONES);
    let start = tossed(last.map_or(Rules::Printed, |game| game.rules()), stones);
    Link::new(start, MancalaOptions { with, ..MancalaOptions::default() })
}

pub fn begin(mut link: Link<Mancala>) {
    if link.options.with == Opponent::Message {
        (link.options.game, link.options.from) = (Some(browser::fresh_id()), Some(Side::South));
    }
    app().begin(link, Intent::Begin);
}

/// The same game again: with a new flip of the coin, unless it began from a set board.
pub fn again(link: &Link<Mancala>) {
    let start = link.line.start();
    match start.opening_stones() {
        Some(stones) => {
            begin(Link { line: Line::new(tossed(start.rules(), stones)), ..link.clone() })
        }
        None => app().begin(link.up_to(0), Intent::Open),
    }
}

pub fn rules_choice(rules: RwSignal<Rules>) -> AnyView {
    let names = Rules::ALL.iter().map(|&rules| (rules, said::rules(rules).0.to_owned()));
    choices("Rules", names, move || rules.get(), move |chosen| rules.set(chosen))
}

/// `with` without its level, so that the computer is one choice.
fn kind(with: Opponent) -> Opponent {
    if let Opponent::Computer(_) = with { Opponent::Computer(Level::Easy) } else { with }
}

pub fn new_game(table: Table<Mancala>) -> Vec<AnyView> {
    let now = table.shown.get_untracked();
    let last =
        last_setup().filter(|_| now.daily.is_some() || now.line.moves().is_empty()).unwrap_or(now);
    let with = RwSignal::new(kind(last.options.with));
    let level = RwSignal::new(last.options.level().unwrap_or_else(usual_level));
    let rules = RwSignal::new(last.line.start().rules());
    let stones = RwSignal::new(last.line.start().opening_stones().unwrap_or(USUAL_STONES));
    let strict = RwSignal::new(last.options.strict);
    let own = last.options.own_side().unwrap_or(Side::South);
    let names =
        [own, own.other()].map(|side| RwSignal::new(last.options.names[side as usize].clone()));
    let trouble = RwSignal::new(String::new());

    let start = Callback::new(move |()| {
        let (with, names) = match (with.get(), names.map(|name| read_name(&name.get()))) {
            (Opponent::Computer(_), _) => (Opponent::Computer(level.get()), Default::default()),
            (people, [Ok(south), Ok(north)]) => (people, [south, north]),
            (_, [Err(why), _] | [_, Err(why)]) => return trouble.set(why),
        };
        let options =
            MancalaOptions { with, strict: strict.get(), names, ..MancalaOptions::default() };
        let link = Link::new(tossed(rules.get(), stones.get()), options);
        app().set_setting("mancala", &link.to_string());
        app().set_setting("level", level.get().name());
        begin(link);
    });
    let details = move |with: Opponent| {
        let labels = match with {
            Opponent::Friend => ["South's name (optional)", "North's name (optional)"],
            Opponent::Message => ["Your name (optional)", "Friend's name (optional)"],
            Opponent::Computer(_) => {
                let levels = Level::ALL.iter().map(|&level| (level, capital(level.name())));
                return all([
                    choices("Level", levels, move || level.get(), move |chosen| level.set(chosen)),
                    live_paragraph("aside", move || said::level(level.get()).to_owned()),
                ]);
            }
        };
        let about = paragraph("aside", "You take turns by sending each other a link.");
        all([
            if with == Opponent::Message { about } else { nothing() },
            group("pair", [0, 1].map(|index| text_field(labels[index], names[index], start))),
        ])
    };
    let opponents = [
        (Opponent::Computer(Level::Easy), "Computer"),
        (Opponent::Friend, "Two players"),
        (Opponent::Message, "By message"),
    ];
    vec![
        choices(
            "Play",
            opponents.map(|(with, name)| (with, name.to_owned())),
            move || with.get(),
            move |chosen| with.set(chosen),
        ),
        watch(move || with.get(), details),
        rules_choice(rules),
        live_paragraph("aside", move || said::rules(rules.get()).1.to_owned()),
        group(
            "setting",
            [paragraph("label", "Stones in each pit"), stepper("stones", stones, STONES_A_PIT)],
        ),
        checkbox(
            "Touch-move: no preview, hint or undo",
            move || strict.get(),
            move |on| strict.set(on),
        ),
        group(
            "sheet-end",
            [
                announcer("alert", text(move || trouble.get())),
                Button::new("Flip the coin and start")
                    .class("primary")
                    .click(move || start.run(())),
            ],
        ),
    ]
}
