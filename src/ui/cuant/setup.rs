//! A new game of CuAnt.

use super::house::House;
use crate::browser::Entropy;
use crate::browser::thinker::think;
use crate::display::words::cuant as said;
use crate::job::{Question, Reply};
use crate::link::{CuantOptions, Link, MAX_PLAYERS, Route, rules_text};
use crate::rules::Named;
use crate::rules::cuant::{Ant, CuAnt, Preset, Rules, Slot};
use crate::ui::app::{Intent, app, with_store};
use crate::ui::reactive::{hold, nothing, text, watch, when};
use crate::ui::table::Table;
use crate::ui::widgets::{
    Button, announcer, checkbox, choices, group, live_paragraph, paragraph, select, stepper,
};
use leptos::prelude::*;

/// The rules that a text from [`rules_text`] names.
pub fn rules_named(text: &str) -> Option<Rules> {
    match Route::read(text) {
        Ok(Route::Undealt(rules, ..)) => Some(rules),
        _ => None,
    }
}

/// A fresh bag under the rules that were chosen last.
pub fn usual_game() -> Link<CuAnt> {
    let last = with_store(|store| store.setting("cuant")).and_then(|text| rules_named(&text));
    let rules = last.unwrap_or(Preset::Classic.rules());
    Link::new(CuAnt::shuffled(rules, Ant::USUAL_START, &mut Entropy), CuantOptions::default())
}

#[derive(Clone, Copy, PartialEq)]
enum Start {
    Usual,
    OnTheCube,
    ByName,
}

/// Two lists of slots, for those who do not tap.
fn start_by_name(ant: RwSignal<Ant>) -> AnyView {
    let names =
        |slots: &mut dyn Iterator<Item = Slot>| slots.map(|slot| slot.to_string()).collect();
    let set = move |first: Slot, second: Slot| {
        Ant::between(first, second).into_iter().for_each(|chosen| ant.set(chosen))
    };
    let first = Callback::new(move |name: String| {
        Slot::named(&name).into_iter().for_each(|slot| set(slot, slot.neighbours()[0]))
    });
    let second = Callback::new(move |name: String| {
        Slot::named(&name).into_iter().for_each(|slot| set(ant.get().previous(), slot))
    });
    let beside = move |previous: Slot| {
        select(
            "Second peg",
            names(&mut previous.neighbours().into_iter()),
            &ant.get().slot().to_string(),
            second,
        )
    };
    let all =
        select("First peg", names(&mut Slot::all()), &ant.get().previous().to_string(), first);
    group("pair", [all, watch(move || ant.get().previous(), beside)])
}

pub fn new_game(table: Table<CuAnt>) -> Vec<AnyView> {
    let now = table.shown.get_untracked();
    let sight = *now.line.start().sight();
    let (preset, house) = (RwSignal::new(sight.rules.preset()), House::new(&sight.rules));
    let (players, winnable) = (RwSignal::new(now.options.players), RwSignal::new(false));
    let (start, ant) = (RwSignal::new(Start::Usual), RwSignal::new(sight.ant));
    let (trouble, searching) = (RwSignal::new(String::new()), RwSignal::new(None::<String>));

    let begin = move || {
        let rules = match preset.get().map_or_else(|| house.rules(), |preset| Ok(preset.rules())) {
            Ok(rules) => rules,
            Err(why) => return trouble.set(why),
        };
        let is_walk = preset.get() == Some(Preset::Walk);
        let options = CuantOptions { players: if is_walk { players.get() } else { 1 }, beat: None };
        let ant = if start.get() == Start::ByName { ant.get() } else { Ant::USUAL_START };
        let link = Link::new(CuAnt::shuffled(rules, ant, &mut Entropy), options);
        app().set_setting("cuant", &rules_text(&rules));
        match start.get() {
            Start::OnTheCube => app().begin(link, Intent::Place),
            _ if winnable.get() && !is_walk => searching.set(Some(link.to_string())),
            _ => app().begin(link, Intent::Open),
        }
    };
    hold(move || {
        Some(think(Question::Winnable, searching.get()?, move |reply| match reply {
            Reply::Link(text) => Link::<CuAnt>::read(&text)
                .into_iter()
                .for_each(|link| app().begin(link, Intent::Open)),
            _ => trouble.set("No bag that can be won was found for these rules.".to_owned()),
        }))
    });

    let presets = Preset::ALL
        .iter()
        .copied()
        .map(Some)
        .chain([None])
        .map(|preset| (preset, said::preset(preset).0.to_owned()));
    let details = move |preset| match preset {
        None => house.view(),
        Some(Preset::Walk) => group(
            "setting",
            [paragraph("label", "Players"), stepper("players", players, 1..=MAX_PLAYERS)],
        ),
        Some(_) => nothing(),
    };
    let starts =
        [(Start::Usual, "Usual"), (Start::OnTheCube, "Tap the cube"), (Start::ByName, "By name")];
    // Whether a bag can be won hangs on the start, so that must be known first.
    let may_vouch = move || preset.get() != Some(Preset::Walk) && start.get() != Start::OnTheCube;
    vec![
        choices("Rules", presets, move || preset.get(), move |chosen| preset.set(chosen)),
        live_paragraph("aside", move || said::preset(preset.get()).1.to_owned()),
        watch(move || preset.get(), details),
        choices(
            "Starting pegs",
            starts.map(|(start, name)| (start, name.to_owned())),
            move || start.get(),
            move |chosen| start.set(chosen),
        ),
        when(move || start.get() == Start::ByName, move || start_by_name(ant)),
        when(may_vouch, move || {
            checkbox(
                "Deal a bag that can be won",
                move || winnable.get(),
                move |on| winnable.set(on),
            )
        }),
        group(
            "sheet-end",
            [
                announcer("alert", text(move || trouble.get())),
                Button::new("Start").class("primary").click(begin),
            ],
        ),
    ]
}
