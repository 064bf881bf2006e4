//! The choices for a new game on the wooden board.

use super::form::{COMPUTER, Form};
use super::house::{FirstTurnWarning, HouseEditor, RulesChoice, StonesChoice, drafted_house};
use crate::browser::{Entropy, find, fresh_id, relay};
use crate::games::sowing::house::House;
use crate::games::sowing::rule_keys;
use crate::games::sowing::setup::{HEAD_START, Setup};
use crate::link::{BEST_OF, Level, Link, Opponent, Seating};
use crate::rules::Side;
use crate::rules::sowing::SowingGame;
use crate::session::Outline;
use crate::session::store::Store;
use crate::ui::context::{Device, Intent, Navigator};
use crate::ui::controls::{Button, Choices, DialogEnd, Icon, Stepper, TextField, Toggle, options};
use crate::ui::table::{Opening, RoomKey};
use crate::words::t;
use leptos::prelude::*;
use strum::VariantArray;

const DRAFT: &str = "form-choices";

/// The seating that carries on the match of the people at a new game, if they have one running.
fn running_match(link: &Link<SowingGame>, store: &Store) -> Option<Seating> {
    store.tally().matches.carried_on(&Outline::of(link))
}

/// A game with these choices. If `carries_on`, it is the next of any match that its players have running.
pub fn first_game(setup: &Setup, carries_on: bool, store: &Store) -> (Link<SowingGame>, Intent) {
    let mut link = setup.game(&mut Entropy, fresh_id());
    if Outline::of(&link).series().is_some() {
        let running = running_match(&link, store).filter(|_| carries_on);
        let afresh = || store.tally().matches.begun_afresh(&Outline::of(&link));
        link.seating = running.unwrap_or_else(afresh);
    }
    (link, if setup.starter.is_none() { Intent::Drawn } else { Intent::Open })
}

/// Has the form open on these choices.
pub fn begin_with(setup: Setup) {
    expect_context::<Navigator>()
        .set_draft(DRAFT, Some(&untrack(|| Form::new(setup, false).draft())));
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
    let against = |with| device.with(|store| Setup::against(game.rules(), with, store));
    let setup = match current.line.length() {
        _ if plays_on => {
            Setup { starter: Some(Side::South), ..against(Opponent::Computer(remembered.level)) }
        }
        1.. if current.daily.is_none() => against(current.seating.with).like(&current),
        _ if is_on_offer => remembered.on_board_of(&game),
        _ => remembered,
    };
    let drafted = navigator.draft(DRAFT).and_then(Form::from_draft);
    let form = drafted.unwrap_or_else(|| Form::new(setup, has_relay && was_live));
    navigator.keep_draft(DRAFT, move || Some(form.draft()));
    let Form { setup, is_live, carries_on, .. } = form;
    let choice = move || match form.with() {
        Opponent::Computer(_) => (COMPUTER, false),
        with => (with, with == Opponent::Message && is_live.get()),
    };
    let running = Memo::new(move |_| {
        let link = form.read().ok().filter(|_| !plays_on)?.game(&mut Entropy, String::new());
        Some(device.with(|store| running_match(&link, store))?.score)
    });
    let begin = Callback::new(move |()| {
        let Ok(setup) = form.read() else { return };
        let begin = |link: Link<SowingGame>, intent| match choice() {
            (_, true) => navigator.begin_at(&RoomKey::New.of(&link), link, intent),
            (_, false) => navigator.begin(link, intent),
        };
        if plays_on {
            return begin(setup.game_from(&game, fresh_id()), Intent::Open);
        }
        device.with(|store| setup.remember(store));
        if has_relay {
            device
                .with(|store| store.set_setting("live", if is_live.get() { "on" } else { "off" }));
        }
        let (link, intent) = device.with(|store| first_game(&setup, carries_on.get(), store));
        begin(link, intent);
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
    let editing = RwSignal::new(drafted_house(navigator));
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
            <DialogEnd trouble=move || form.read().err()>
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
        <div class="avatar-choice">
            <Choices legend=t!("level-legend") options=levels />
        </div>
        <p class="aside">{move || t!("level.about", level = setup.read().level.into_str())}</p>
    }
}

#[component]
fn People(form: Form, on_enter: Callback<()>) -> impl IntoView {
    let Form { setup, names: [south, north], .. } = form;
    let to_second_name = || _ = find("dialog .pair > :last-child input").map(|field| field.focus());
    let by_message = move || {
        view! {
            <p class="aside">{move || if form.is_live.get() { t!("live.about") } else { t!("by-message.about") }}</p>
            <div class="pair">
                <TextField label=t!("name-own") value=south on_enter=to_second_name />
                <TextField label=t!("name-friend") value=north on_enter />
            </div>
        }
    };
    view! {
        <Show when=move || form.with() == Opponent::Friend fallback=by_message>
            <div class="pair">
                <TextField label=t!("name-south") value=south on_enter=to_second_name />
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
            || seating.best_of.is_some()
    });
    let lengths = BEST_OF.map(|games| (Some(games), t!("match.best-of", games = games)));
    let lengths = options(
        [(None, t!("match.open"))].into_iter().chain(lengths),
        move || setup.read().seating.best_of,
        move |best_of| setup.write().seating.best_of = best_of,
    );
    view! {
        <RulesChoice chosen=rules stones />
        {rules.get_untracked().house().map(|_| house_rules())}
        <StonesChoice label=t!("stones-a-pit", seeds = rules.get_untracked().has_seeds()) rules stones />
        <FirstTurnWarning rules stones />
        <details class="fold" open=is_unusual>
            <summary>{t!("even-it-up")}</summary>
            <div class="stack">
                <Choices legend=t!("match") options=lengths />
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
    let has_no_room = move || form.without_names().fitting_head_start().is_none();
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
