//! The choices for a new game of CuAnt.

use super::dealer::Dealer;
use super::house::{House, HouseRules};
use crate::browser::{Entropy, relay};
use crate::games::cuant::link::Layout;
use crate::games::cuant::setup::Setup;
use crate::games::cuant::words;
use crate::link::Link;
use crate::rules::cuant::{Ant, BadRules, CuAnt, PLAYERS, Preset, Slot};
use crate::ui::context::{Device, Intent, Navigator};
use crate::ui::controls::{Button, Choices, DialogEnd, Select, Stepper, Toggle, options};
use crate::ui::table::Live;
use crate::words::{Worded, t};
use leptos::prelude::*;
use strum::VariantArray;

#[derive(Clone, Copy, PartialEq)]
enum Start {
    Usual,
    OnTheCube,
    ByName,
}

/// `current` is the game on the table, whose layout is offered first unless it was someone else's.
#[component]
pub fn NewGame(current: Link<CuAnt>) -> impl IntoView {
    let (device, navigator, dealer) =
        (expect_context::<Device>(), expect_context::<Navigator>(), Dealer::new());
    let remembered = device.with(Setup::remembered);
    let is_borrowed = current.daily.is_some() || current.extras.is_some();
    let layout = if is_borrowed { remembered.layout } else { Layout::of(current.line.start()) };
    let last_house = device.with(Setup::house_rules).filter(|_| layout.rules.preset().is_some());
    let (preset, house) =
        (RwSignal::new(layout.rules.preset()), House::new(&last_house.unwrap_or(layout.rules)));
    let (players, is_winnable) =
        (RwSignal::new(layout.players), RwSignal::new(remembered.is_winnable));
    let start =
        RwSignal::new(if layout.start == Ant::USUAL_START { Start::Usual } else { Start::ByName });
    let named = RwSignal::new(layout.start);

    let is_walk = move || preset.get() == Some(Preset::Walk);
    let setup = Memo::new(move |_| -> Result<Setup, BadRules> {
        let layout = Layout {
            rules: preset.get().map_or_else(|| house.rules(), |preset| Ok(preset.rules()))?,
            start: if start.get() == Start::ByName { named.get() } else { Ant::USUAL_START },
            players: if is_walk() { players.get() } else { 1 },
        };
        Ok(Setup { layout, is_winnable: is_winnable.get() })
    });
    Effect::new(move || {
        setup.track();
        dealer.reset();
    });
    let is_race = RwSignal::new(use_context::<Live>().is_some());
    let may_race = move || relay::url().is_some() && !is_walk() && start.get() != Start::OnTheCube;
    let begin = move || {
        let Ok(setup) = setup.get() else { return };
        device.with(|store| setup.remember(store));
        dealer.is_race.set(is_race.get() && may_race());
        match start.get() {
            Start::OnTheCube => navigator.begin(setup.layout.shuffled(&mut Entropy), Intent::Place),
            Start::Usual | Start::ByName => dealer.deal(setup),
        }
    };
    let presets = Preset::VARIANTS
        .iter()
        .copied()
        .map(Some)
        .chain([None])
        .map(|preset| (preset, words::preset_name(preset)));
    let starts = [
        (Start::Usual, t!("start-usual")),
        (Start::OnTheCube, t!("start-on-cube")),
        (Start::ByName, t!("start-by-name")),
    ];
    view! {
        <Choices legend=t!("rules") options=options(presets, move || preset.get(), move |chosen| preset.set(chosen)) />
        <p class="aside">{move || words::preset_about(preset.get())}</p>
        <Show when=move || preset.get().is_none()>
            <HouseRules house />
        </Show>
        <Show when=is_walk>
            <Stepper label=t!("players") what=t!("players.what") value=players range=PLAYERS />
        </Show>
        <Choices legend=t!("starting-pegs") options=options(starts, move || start.get(), move |chosen| start.set(chosen)) />
        <Show when=move || start.get() == Start::ByName>
            <StartByName ant=named />
        </Show>
        <Show when=move || !is_walk()>
            <Toggle label=t!("deal-winnable") is_on=is_winnable on_change=move |on: bool| is_winnable.set(on) />
        </Show>
        <Show when=may_race>
            <Toggle label=t!("race.choice") is_on=is_race on_change=move |on: bool| is_race.set(on) />
        </Show>
        <DialogEnd trouble=move || setup.get().err().map(|why| why.words()).or_else(|| dealer.trouble())>
            <Button label=t!("start") class="primary" on_press=begin />
        </DialogEnd>
    }
}

/// Two lists of slots, for those who do not tap.
#[component]
fn StartByName(ant: RwSignal<Ant>) -> impl IntoView {
    let with_name = |slot: Slot| (slot, slot.to_string());
    let set = move |first: Slot, second: Slot| {
        ant.update(|ant| *ant = Ant::between(first, second).unwrap_or(*ant))
    };
    let firsts = options(
        Slot::all().map(with_name),
        move || ant.get().previous(),
        move |slot| set(slot, slot.neighbours()[0]),
    );
    let first = Memo::new(move |_| ant.get().previous());
    let seconds = move || {
        let first = first.get();
        options(
            first.neighbours().map(with_name),
            move || ant.get().slot(),
            move |slot| set(first, slot),
        )
    };
    view! {
        <div class="pair">
            <Select label=t!("first-peg") options=firsts />
            {move || view! { <Select label=t!("second-peg") options=seconds() /> }}
        </div>
    }
}
