//! The choices for a new game of CuAnt.

use super::dealer::Dealer;
use super::house::{House, HouseRules};
use super::start::StartChooser;
use crate::browser::relay;
use crate::games::cuant::link::Layout;
use crate::games::cuant::setup::Setup;
use crate::games::cuant::words;
use crate::link::Link;
use crate::rules::cuant::{Ant, BadRules, CuAnt, PLAYERS, Preset};
use crate::session::store::Store;
use crate::ui::context::{Device, Navigator};
use crate::ui::controls::{Button, Choices, DialogEnd, Stepper, Toggle, options};
use crate::ui::table::Live;
use crate::words::{Worded, t};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

const DRAFT: &str = "form-choices";

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Start {
    Usual,
    /// One that was chosen for an earlier game.
    Same,
    OnTheCube,
}

/// The form as it is filled in.
#[derive(Serialize, Deserialize)]
struct Fields {
    /// Its place among the named rules; none for house rules.
    preset: Option<usize>,
    house: House,
    players: u8,
    start: Start,
    is_winnable: bool,
    is_race: bool,
}

impl Fields {
    fn of(Setup { layout, is_winnable }: Setup, store: &Store) -> Self {
        let preset = layout.rules.preset();
        let last_house = Setup::house_rules(store).filter(|_| preset.is_some());
        let is_walk = preset == Some(Preset::Walk);
        Self {
            preset: preset.map(|preset| preset as usize),
            house: House::of(&last_house.unwrap_or(layout.rules)),
            players: if is_walk { layout.players } else { Setup::walkers(store) },
            start: if layout.start == Ant::USUAL_START { Start::Usual } else { Start::Same },
            is_winnable,
            is_race: use_context::<Live>().is_some(),
        }
    }
}

/// `current` is the game on the table, whose layout is offered first unless it was someone else's.
#[component]
pub fn NewGame(current: Link<CuAnt>) -> impl IntoView {
    let (device, navigator, dealer) =
        (expect_context::<Device>(), expect_context::<Navigator>(), Dealer::new());
    let remembered = device.with(Setup::remembered);
    let is_borrowed = current.daily.is_some() || current.extras.is_some();
    let layout = if is_borrowed { remembered.layout } else { Layout::of(current.line.start()) };
    let offered = || device.with(|store| Fields::of(Setup { layout, ..remembered }, store));
    let fields = navigator.draft(DRAFT).unwrap_or_else(offered);
    let preset =
        RwSignal::new(fields.preset.and_then(|place| Preset::VARIANTS.get(place).copied()));
    let house = RwSignal::new(fields.house);
    let players = RwSignal::new(fields.players);
    let start = RwSignal::new(fields.start);
    let is_winnable = RwSignal::new(fields.is_winnable);
    let is_race = RwSignal::new(fields.is_race);
    navigator.keep_draft(DRAFT, move || {
        Some(Fields {
            preset: preset.get().map(|preset| preset as usize),
            house: house.get(),
            players: players.get(),
            start: start.get(),
            is_winnable: is_winnable.get(),
            is_race: is_race.get(),
        })
    });

    let is_walk = move || preset.get() == Some(Preset::Walk);
    let setup = Memo::new(move |_| -> Result<Setup, BadRules> {
        let layout = Layout {
            rules: preset.get().map_or_else(|| house.get().rules(), |preset| Ok(preset.rules()))?,
            start: if start.get() == Start::Usual { Ant::USUAL_START } else { layout.start },
            players: if is_walk() { players.get() } else { 1 },
        };
        Ok(Setup { layout, is_winnable: is_winnable.get() })
    });
    Effect::new(move || {
        setup.track();
        dealer.reset();
    });
    let is_pure_luck = move || setup.get().is_ok_and(|setup| setup.layout.rules.is_pure_luck());
    let may_race = move || relay::url().is_some() && !is_walk() && start.get() != Start::OnTheCube;
    let begin = move || {
        let Ok(setup) = setup.get() else { return };
        dealer.is_race.set(is_race.get() && may_race());
        match start.get() {
            Start::OnTheCube => StartChooser::open(navigator, setup),
            Start::Usual | Start::Same => dealer.deal_chosen(setup),
        }
    };
    let presets = Preset::VARIANTS
        .iter()
        .copied()
        .map(Some)
        .chain([None])
        .map(|preset| (preset, words::preset_name(preset)));
    let starts = [
        Some((Start::Usual, t!("start-usual"))),
        (layout.start != Ant::USUAL_START).then(|| (Start::Same, t!("start-same"))),
        Some((Start::OnTheCube, t!("start-on-cube"))),
    ];
    let starts =
        options(starts.into_iter().flatten(), move || start.get(), move |it| start.set(it));
    view! {
        <Choices legend=t!("rules") options=options(presets, move || preset.get(), move |chosen| preset.set(chosen)) />
        <p class="aside">{move || words::preset_about(preset.get())}</p>
        <Show when=move || preset.get().is_none()>
            <HouseRules house />
        </Show>
        <Show when=is_walk>
            <Stepper label=t!("players") what=t!("players.what") value=players range=PLAYERS />
        </Show>
        <Choices legend=t!("starting-pegs") options=starts />
        <Show when=move || !is_pure_luck()>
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
