//! Choosing Mancala's rules: a named set, or a family's own answers to a few questions.

use super::learn::{ExamplePicture, OpeningPicture};
use crate::browser::{find, time};
use crate::games::sowing::engine::winner_at_once;
use crate::games::sowing::examples::Topic;
use crate::games::sowing::house::House;
use crate::games::sowing::words;
use crate::link::{LongName, Query, read_name};
use crate::rules::Side;
use crate::rules::sowing::{HouseRules, Preset, Ruleset, Size, SowingGame};
use crate::ui::context::{Device, Navigator};
use crate::ui::controls::{Button, Choices, DialogEnd, Icon, Stepper, TextField, options};
use crate::ui::share::{Offer, ShareOffers};
use crate::words::{Worded, t};
use leptos::prelude::*;
use strum::VariantArray;

/// The device's own name for some rules, or else the app's. A game with one way to play has none.
pub fn rules_title(rules: Ruleset) -> Option<String> {
    let house = rules.house()?;
    let own = expect_context::<Device>().with(|store| House::name_of(rules, store));
    Some(own.unwrap_or_else(|| words::house_title(house)))
}

/// The family's own rules, and then the named sets. Nothing, in a game with one way to play.
#[component]
pub fn RulesChoice(chosen: RwSignal<Ruleset>, stones: RwSignal<u8>) -> impl IntoView {
    let first = chosen.get_untracked();
    first.house()?;
    let kept = StoredValue::new(expect_context::<Device>().with(House::all));
    let mut offered: Vec<Ruleset> = kept.read_value().iter().map(House::ruleset).collect();
    for rules in Preset::VARIANTS.iter().map(|preset| preset.ruleset()).chain([first]) {
        if !offered.contains(&rules) {
            offered.push(rules);
        }
    }
    let choose = move |rules: Ruleset| {
        let own = kept.read_value().iter().find(|it| it.ruleset() == rules).map(|it| it.stones);
        stones.set(own.unwrap_or(stones.get()).min(*rules.stones_a_pit().end()));
        chosen.set(rules);
    };
    let named = offered.into_iter().filter_map(|rules| Some((rules, rules_title(rules)?)));
    Some(view! {
        <Choices legend=t!("rules") options=options(named, move || chosen.get(), choose) />
        <p class="aside">{move || chosen.get().house().map(words::house_about)}</p>
    })
}

/// Nothing, where there is no choice.
#[component]
pub fn StonesChoice(
    label: String,
    #[prop(into)] rules: Signal<Ruleset>,
    stones: RwSignal<u8>,
) -> impl IntoView {
    let range = Memo::new(move |_| rules.get().stones_a_pit());
    Effect::new(move || stones.set(stones.get_untracked().min(*range.read().end())));
    move || {
        let range = Some(range.get()).filter(|range| range.start() < range.end())?;
        Some(
            view! { <Stepper label=label.clone() what=t!("stones-a-pit.what", seeds = rules.get_untracked().has_seeds()) value=stones range /> },
        )
    }
}

#[component]
pub fn FirstTurnWarning(
    #[prop(into)] rules: Signal<Ruleset>,
    stones: RwSignal<u8>,
) -> impl IntoView {
    let winner = Memo::new(move |_| {
        let game = SowingGame::opening(rules.get(), stones.get(), Side::South);
        winner_at_once(&game?)
    });
    view! { <p class="house-warning" aria-live="polite">{move || winner.get().map(|side| t!("first-turn-wins", starts = side == Side::South))}</p> }
}

/// One choice, with a small board that shows the answer.
#[component]
fn Question<T: Copy + PartialEq + Send + Sync + 'static>(
    asks: String,
    topic: Topic,
    rules: RwSignal<HouseRules>,
    field: fn(&mut HouseRules) -> &mut T,
    answers: Vec<(T, String)>,
) -> impl IntoView {
    let chosen = move || *field(&mut rules.get());
    let choose = move |answer| *field(&mut rules.write()) = answer;
    view! {
        <div class="house-question">
            <Choices legend=asks options=options(answers, chosen, choose) />
            {move || view! { <ExamplePicture house=rules.get() topic stands=false /> }}
        </div>
    }
}

fn each<T: Copy + VariantArray>(label: fn(T) -> String) -> Vec<(T, String)> {
    T::VARIANTS.iter().map(|&answer| (answer, label(answer))).collect()
}

fn no_and_yes(label: fn(bool) -> String) -> Vec<(bool, String)> {
    vec![(false, label(false)), (true, label(true))]
}

#[component]
fn Questions(rules: RwSignal<HouseRules>) -> impl IntoView {
    use crate::rules::sowing::{Capture, Direction, Leftovers, Lifted};
    view! {
        <Question
            asks=t!("ask-direction")
            topic=Topic::Sowing
            rules
            field=|rules| &mut rules.direction
            answers=each(|it: Direction| t!("ask-direction.answer", direction = it.into_str()))
        />
        <Question
            asks=t!("ask-lifted")
            topic=Topic::Lap
            rules
            field=|rules| &mut rules.lifted
            answers=each(|it: Lifted| t!("ask-lifted.answer", lifted = it.into_str()))
        />
        <Question
            asks=t!("ask-capture")
            topic=Topic::Capture
            rules
            field=|rules| &mut rules.capture
            answers=each(|it: Capture| t!("ask-capture.answer", capture = it.into_str()))
        />
        <Question
            asks=t!("ask-relay")
            topic=Topic::Relay
            rules
            field=|rules| &mut rules.relay
            answers=no_and_yes(|relay| t!("ask-relay.answer", relay = relay))
        />
        <Question
            asks=t!("ask-evens")
            topic=Topic::Evens
            rules
            field=|rules| &mut rules.evens
            answers=no_and_yes(|evens| t!("ask-evens.answer", evens = evens))
        />
        <Question
            asks=t!("ask-leftovers")
            topic=Topic::End
            rules
            field=|rules| &mut rules.leftovers
            answers=each(|it: Leftovers| t!("ask-leftovers.answer", leftovers = it.into_str()))
        />
    }
}

fn read_house(address: &str) -> Option<House> {
    House::read(&Query::read(address).ok()?).ok()
}

/// The addresses of the rules that the editor began with and has come to, and the name as typed.
type Draft = (String, String, String);
const DRAFT: &str = "form-house";

/// The rules that were being changed before a reload.
pub fn drafted_house(navigator: Navigator) -> Option<House> {
    read_house(&navigator.draft::<Draft>(DRAFT)?.0)
}

/// The body of a dialog. `on_done` gets the rules that were settled on, or nothing.
#[component]
pub fn HouseEditor(first: House, #[prop(into)] on_done: Callback<Option<House>>) -> impl IntoView {
    let device: Device = expect_context();
    let navigator: Navigator = expect_context();
    let drafted = navigator.draft::<Draft>(DRAFT);
    let drafted =
        drafted.and_then(|(_, latest, name)| Some(House { name, ..read_house(&latest)? }));
    let latest = drafted.unwrap_or_else(|| first.clone());
    let rules = RwSignal::new(latest.rules);
    let pits = RwSignal::new(latest.rules.size.pits_a_side());
    let stones = RwSignal::new(latest.stones);
    let name = RwSignal::new(latest.name);
    let first = StoredValue::new(first);
    navigator.keep_draft(DRAFT, move || {
        let latest = House { name: String::new(), rules: rules.get(), stones: stones.get() };
        Some((first.read_value().address(), latest.address(), name.get()))
    });
    Effect::new(move || rules.write().size = Size::new(pits.get()).unwrap_or(Size::USUAL));
    let ruleset = Signal::derive(move || Ruleset::Mancala(rules.get()));
    let house = Memo::new(move |_| {
        Ok::<_, LongName>(House {
            name: read_name(&name.read())?,
            rules: rules.get(),
            stones: stones.get(),
        })
    });

    let forget_first = move || device.change(|store| first.read_value().forget(store));
    let finish = Callback::new(move |()| {
        let Ok(house) = house.get() else { return };
        if !house.name.is_empty() {
            // Under the same name, these are the same family's rules, changed.
            if house.name == first.read_value().name {
                forget_first();
            }
            device.change(|store| house.keep(store, time()));
        }
        on_done.run(Some(house));
    });
    let forget = move || {
        forget_first();
        on_done.run(None);
    };
    let share = move || {
        let offer = Offer {
            name: t!("house-share"),
            about: t!("house-share.about"),
            message: t!("house-share.message"),
            link: house.get().ok()?.address(),
        };
        Some(view! { <ShareOffers offers=vec![offer] /> })
    };
    let is_sharing = RwSignal::new(false);
    request_animation_frame(|| _ = find(".house > h3").map(|heading| heading.focus()));
    view! {
        <div class="house stack">
            <h3 tabindex="-1">{t!("house-rules")}</h3>
            <div class="house-question">
                <Stepper label=t!("pits-a-side") what=t!("pits-a-side.what") value=pits range=Size::RANGE />
                <StonesChoice label=t!("stones-a-pit", seeds = false) rules=ruleset stones />
                {move || view! { <OpeningPicture rules=ruleset.get() stones=stones.get() stands=false /> }}
            </div>
            <Questions rules />
            <FirstTurnWarning rules=ruleset stones />
            <TextField label=t!("house-name") value=name on_enter=finish />
            <div class="row fill">
                <Button label=t!("house-share") icon=Icon::Share pressed=is_sharing on_press=move || is_sharing.set(!is_sharing.get()) />
                <Show when=move || !first.read_value().name.is_empty()>
                    <Button label=t!("house-forget") icon=Icon::Bin on_press=forget />
                </Show>
            </div>
            <Show when=move || is_sharing.get()>{share}</Show>
        </div>
        <DialogEnd trouble=move || house.get().err().map(|why| why.words())>
            <div class="row fill">
                <Button label=t!("cancel") on_press=move || on_done.run(None) />
                <Button label=t!("house-use") class="primary" on_press=finish />
            </div>
        </DialogEnd>
    }
}
