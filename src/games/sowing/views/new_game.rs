//! The choices for a new game on the wooden board.

use super::house::{FirstTurnWarning, HouseEditor, RulesChoice, StonesChoice};
use crate::browser::{Entropy, find, fresh_id, relay};
use crate::games::sowing::house::House;
use crate::games::sowing::rule_keys;
use crate::games::sowing::setup::{HEAD_START, Setup};
use crate::link::{Level, Link, LongName, MatchScore, Opponent, Seating, read_name};
use crate::rules::Side;
use crate::rules::sowing::{Ruleset, SowingGame};
use crate::session::store::Store;
use crate::ui::context::{Device, Intent, Navigator};
use crate::ui::controls::{Button, Choices, DialogEnd, Icon, Stepper, TextField, Toggle, options};
use crate::ui::table::{Opening, new_ticket};
use crate::words::{PlayerNames, Worded, t};
use leptos::prelude::*;
use strum::VariantArray;

/// The computer is one choice in the form, whatever its level.
const COMPUTER: Opponent = Opponent::Computer(Level::Easy);

/// The score that these players' match has reached, if they have one on this device.
fn running_match(store: &Store, Setup { rules, seating, .. }: &Setup) -> Option<MatchScore> {
    let is_here = seating.with == Opponent::Friend;
    let (game, rules) = (rule_keys::game_of(*rules), rule_keys::in_record(*rules));
    is_here.then(|| store.tally().match_between(game, rules, &seating.names)).flatten()
}

fn start(setup: &Setup) -> (Link<SowingGame>, Intent) {
    let intent = if setup.starter.is_none() { Intent::Drawn } else { Intent::Open };
    (setup.game(&mut Entropy, fresh_id()), intent)
}

/// A game against this opponent, with the players' choices as they were last made.
pub fn game_against(setup: Setup, with: Opponent, device: Device) -> (Link<SowingGame>, Intent) {
    let mut setup = device.with(|store| setup.against(with, store));
    setup.seating.score = device.with(|store| running_match(store, &setup)).unwrap_or_default();
    start(&setup)
}

/// The form's fields. Most are parts of one [`Setup`]; those that a control holds itself are apart.
#[derive(Clone, Copy)]
struct Form {
    setup: RwSignal<Setup>,
    names: [RwSignal<String>; 2],
    rules: RwSignal<Ruleset>,
    stones: RwSignal<u8>,
    head_start: RwSignal<u8>,
    /// Whether a game by message is played in a room.
    is_live: RwSignal<bool>,
}

impl Form {
    fn new(setup: Setup, is_live: bool) -> Self {
        Self {
            names: setup.seating.names.clone().map(RwSignal::new),
            rules: RwSignal::new(setup.rules),
            stones: RwSignal::new(setup.stones),
            head_start: RwSignal::new(setup.head_start.map_or(4, |(_, stones)| stones)),
            setup: RwSignal::new(setup),
            is_live: RwSignal::new(is_live),
        }
    }

    fn with(self) -> Opponent {
        self.setup.read().seating.with
    }

    fn choose_opponent(self, with: Opponent, store: &Store, keeps_starter: bool) {
        let before = self.read().unwrap_or_else(|_| self.setup.get());
        let with = if with == COMPUTER { Opponent::Computer(before.level) } else { with };
        let mut setup = before.clone().against(with, store);
        if keeps_starter {
            setup.starter = before.starter;
        }
        for (field, name) in self.names.iter().zip(&setup.seating.names) {
            field.set(name.clone());
        }
        if let Some((_, stones)) = setup.head_start {
            self.head_start.set(stones);
        }
        self.setup.set(setup);
    }

    fn read(self) -> Result<Setup, LongName> {
        let mut setup = self.setup.get();
        match self.names.map(|name| read_name(&name.read())) {
            [Ok(south), Ok(north)] => setup.seating.names = [south, north],
            _ if setup.seating.level().is_none() => return Err(LongName),
            _ => {}
        }
        let head_start = setup.head_start.map(|(side, _)| (side, self.head_start.get()));
        Ok(Setup { rules: self.rules.get(), stones: self.stones.get(), head_start, ..setup })
    }

    /// What the table will call the players.
    fn player_names(self) -> PlayerNames {
        let seating = self.read().unwrap_or_else(|_| self.setup.get()).seating;
        PlayerNames::of(&Seating { from: Some(Side::South), ..seating })
    }
}

#[component]
pub fn NewGame(
    /// The game on the table.
    current: Link<SowingGame>,
    /// Whether the new game starts from the position on show.
    #[prop(optional)]
    plays_on: bool,
) -> impl IntoView {
    let (device, navigator) = (expect_context::<Device>(), expect_context::<Navigator>());
    let game = current.line.end().clone();
    let remembered = device.with(|store| Setup::remembered(game.rules(), store));
    let has_relay = relay::url().is_some();
    let was_live = device.with(|store| store.setting("live")).is_some_and(|value| value == "on");
    // Rules that came in a link are the ones that the player has come to play.
    let is_only_choosing =
        use_context::<Opening>().is_some_and(|it| it.intent == Intent::OnlyChoose);
    let is_on_offer = is_only_choosing || game.rules() != rule_keys::usual(game.rules());
    let setup = match current.line.length() {
        _ if plays_on => {
            let with = Opponent::Computer(remembered.level);
            Setup {
                starter: Some(Side::South),
                ..device.with(|store| remembered.against(with, store))
            }
        }
        1.. if current.daily.is_none() => {
            device.with(|store| remembered.against(current.seating.with, store)).like(&current)
        }
        _ if is_on_offer => remembered.on_board_of(&game),
        _ => remembered,
    };
    let form = Form::new(setup, has_relay && was_live);
    let Form { setup, is_live, .. } = form;
    let choice = move || match form.with() {
        Opponent::Computer(_) => (COMPUTER, false),
        with => (with, with == Opponent::Message && is_live.get()),
    };
    let running = Memo::new(move |_| {
        device.with(|store| running_match(store, &form.read().ok().filter(|_| !plays_on)?))
    });
    let carries_on = RwSignal::new(true);
    let begin = Callback::new(move |()| {
        let Ok(mut setup) = form.read() else { return };
        let ticket = choice().1.then(|| new_ticket(None));
        if plays_on {
            return navigator.begin_in_room(
                setup.game_from(&game, fresh_id()),
                ticket,
                Intent::Open,
            );
        }
        device.with(|store| setup.remember(store));
        if has_relay {
            device
                .with(|store| store.set_setting("live", if is_live.get() { "on" } else { "off" }));
        }
        setup.seating.score = running.get().filter(|_| carries_on.get()).unwrap_or_default();
        let (link, intent) = start(&setup);
        navigator.begin_in_room(link, ticket, intent);
    });
    let opponents = [
        Some(((COMPUTER, false), t!("computer"))),
        Some(((Opponent::Friend, false), t!("two-players"))),
        has_relay.then(|| ((Opponent::Message, true), t!("live"))),
        Some(((Opponent::Message, false), t!("by-message"))),
    ];
    let opponents = move || {
        options(opponents.clone().into_iter().flatten(), choice, move |(with, live)| {
            is_live.set(live);
            device.with(|store| form.choose_opponent(with, store, plays_on));
        })
    };
    let is_computer = move || setup.read().seating.level().is_some();
    let label = move || {
        if setup.read().starter.is_none() && !plays_on { t!("flip-and-start") } else { t!("start") }
    };
    let editing = RwSignal::new(None);
    let on_edited = move |house: Option<House>| {
        if let Some(house) = house {
            form.rules.set(house.ruleset());
            form.stones.set(house.stones);
        }
        editing.set(None);
        request_animation_frame(|| _ = find("dialog [data-house]").map(|button| button.focus()));
    };
    let choices = move || {
        view! {
            <Choices legend=t!("opponent") options=opponents() />
            <Show when=is_computer fallback=move || view! { <People form on_enter=begin /> }>
                <Levels setup />
            </Show>
            <ShowLet some=running let:score>
                <Toggle
                    label=t!("carry-on-match", score = untrack(|| form.player_names()).match_score(score))
                    is_on=carries_on
                    on_change=move |on: bool| carries_on.set(on)
                />
            </ShowLet>
            <Show when=move || plays_on && form.with() != Opponent::Friend>
                <SideChoice form legend=t!("who-moves-now") chosen=move || setup.read().starter on_choose={move |side: Option<Side>| setup.write().starter = side} />
            </Show>
            {(!plays_on).then(|| view! { <BoardChoices form editing /> })}
            <DialogEnd trouble=move || form.read().err().map(|why| why.words())>
                <Button label class="primary" on_press=begin />
            </DialogEnd>
        }
    };
    view! {
        <ShowLet some=move || editing.get() fallback=choices let:first>
            <HouseEditor first on_done=on_edited />
        </ShowLet>
    }
}

#[component]
fn Levels(setup: RwSignal<Setup>) -> impl IntoView {
    let levels = options(
        Level::VARIANTS.iter().map(|&level| (level, t!("level", level = level.into_str()))),
        move || setup.read().level,
        move |level| {
            setup.update(|setup| {
                (setup.level, setup.seating.with) = (level, Opponent::Computer(level))
            })
        },
    );
    view! {
        <Choices legend=t!("level-legend") options=levels />
        <p class="aside">{move || t!("level.about", level = setup.read().level.into_str())}</p>
    }
}

#[component]
fn People(form: Form, on_enter: Callback<()>) -> impl IntoView {
    let Form { setup, names: [south, north], .. } = form;
    let by_message = move || {
        view! {
            <p class="aside">{move || if form.is_live.get() { t!("live.about") } else { t!("by-message.about") }}</p>
            <div class="pair">
                <TextField label=t!("name-own") value=south on_enter />
                <TextField label=t!("name-friend") value=north on_enter />
            </div>
        }
    };
    view! {
        <Show when=move || form.with() == Opponent::Friend fallback=by_message>
            <div class="pair">
                <TextField label=t!("name-south") value=south on_enter />
                <TextField label=t!("name-north") value=north on_enter />
            </div>
            <Toggle
                label=t!("face-to-face")
                is_on=move || setup.read().seating.face_to_face
                on_change=move |on: bool| setup.write().seating.face_to_face = on
            />
        </Show>
    }
}

/// One of the players by name, or `neither` if that is an option.
#[component]
fn SideChoice(
    form: Form,
    legend: String,
    #[prop(optional)] neither: Option<String>,
    #[prop(into)] chosen: Signal<Option<Side>>,
    #[prop(into)] on_choose: Callback<Option<Side>>,
) -> impl IntoView {
    let names = Memo::new(move |_| form.player_names());
    let choices = move || {
        let sides = Side::BOTH.map(|side| (Some(side), names.read().name(side)));
        let values = neither.clone().map(|label| (None, label)).into_iter().chain(sides);
        view! { <Choices legend=legend.clone() options=options(values, move || chosen.get(), move |side| on_choose.run(side)) /> }
    };
    choices.into_any()
}

/// The rules and the stones, and folded away under them the ways to even a game up.
#[component]
fn BoardChoices(form: Form, editing: RwSignal<Option<House>>) -> impl IntoView {
    let Form { setup, rules, stones, .. } = form;
    let device: Device = expect_context();
    let has_homes = rules.get_untracked().sows_into_homes();
    let edit = move || {
        let name = device.with(|store| House::name_of(rules.get(), store)).unwrap_or_default();
        editing.set(rules.get().house().map(|rules| House { name, rules, stones: stones.get() }));
    };
    let house_rules = move || view! { <Button label=t!("house-edit") icon=Icon::Sliders class="quiet" on_press=edit attr:data-house=true /> };
    let is_unusual = setup.with_untracked(|setup| {
        let Setup { seating, starter, head_start, is_random, pie, .. } = setup;
        starter.is_some()
            || head_start.is_some()
            || *is_random
            || *pie
            || seating.strict
            || seating.hints
    });
    view! {
        <RulesChoice chosen=rules stones />
        {rules.get_untracked().house().map(|_| house_rules())}
        <StonesChoice label=t!("stones-a-pit") rules stones />
        <FirstTurnWarning rules stones />
        <details class="fold" open=is_unusual>
            <summary>{t!("even-it-up")}</summary>
            <div class="stack">
                <SideChoice
                    form
                    legend=t!("who-starts")
                    neither=t!("who-starts.coin")
                    chosen=move || setup.read().starter
                    on_choose={move |side: Option<Side>| setup.write().starter = side}
                />
                {has_homes.then(|| view! { <HeadStart form /> })}
                <Toggle label=t!("random-board") is_on=move || setup.read().is_random on_change=move |on: bool| setup.write().is_random = on />
                <Show when=move || has_homes && setup.read().head_start.is_none()>
                    <Toggle label=t!("pie-rule") is_on=move || setup.read().pie on_change=move |on: bool| setup.write().pie = on />
                </Show>
                <Toggle
                    label=t!("touch-move.choice")
                    is_on=move || setup.read().seating.strict
                    on_change=move |on: bool| setup.write().seating.strict = on
                />
                <Show when=move || setup.with(|setup| setup.seating.level().is_none() && !setup.seating.strict)>
                    <Toggle label=t!("allow-hints") is_on=move || setup.read().seating.hints on_change=move |on: bool| setup.write().seating.hints = on />
                </Show>
            </div>
        </details>
    }
}

#[component]
fn HeadStart(form: Form) -> impl IntoView {
    let Form { setup, head_start, .. } = form;
    let has_no_room = move || form.read().is_ok_and(|setup| setup.fitting_head_start().is_none());
    view! {
        <SideChoice
            form
            legend=t!("head-start")
            neither=t!("head-start.none")
            chosen=move || setup.read().head_start.map(|(side, _)| side)
            on_choose={move |side: Option<Side>| setup.write().head_start = side.zip(Some(head_start.get()))}
        />
        <Show when=move || setup.read().head_start.is_some()>
            <Stepper label=t!("head-start.stones") what=t!("head-start.what") value=head_start range=HEAD_START />
            <Show when=has_no_room>
                <p class="aside">{t!("head-start-no-room")}</p>
            </Show>
        </Show>
    }
}
