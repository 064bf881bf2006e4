//! A game on the wooden board: on one device, against the computer or by message.

use super::advice::Advice;
use super::board::{BoardState, TableBoard};
use super::computer::{Computer, play_for_computer};
use super::house::rules_title;
use super::players::Coin;
use super::result::result_card;
use super::sheets::SowingSheets;
use super::standing::MatchStanding;
use crate::browser::events::Timer;
use crate::browser::prefers_still;
use crate::games::sowing::jobs::Daily;
use crate::games::sowing::words;
use crate::link::Opponent;
use crate::rules::Side;
use crate::rules::sowing::SowingGame;
use crate::rules::sowing::{Move, Pie};
use crate::session::message::Arrival;
use crate::session::settings::Switch;
use crate::session::{Player, Session};
use crate::ui::context::{Device, Intent};
use crate::ui::controls::{Button, Icon};
use crate::ui::frame::Bar;
use crate::ui::keys::{Key, Leap, on_key};
use crate::ui::lazy::lazy_piece;
use crate::ui::table::{
    Company, Ending, InBar, InviteButton, Live, MenuButton, NamePrompt, Opening, Replay, SaveState,
    SendButton, Sheet, Sheets, ShowResult, Table, Tools, track_daily, use_is_newcomer,
};
use crate::ui::voice::Say;
use crate::words::{PlayerNames, day, opponent, sentences, t, tags};
use leptos::prelude::*;

/// The one thing, other than a pit, that the player would want to press now.
#[derive(Clone, Copy, PartialEq)]
enum Action {
    Latest,
    Swap(Side),
    Send,
    /// In a room that no one has come to yet.
    Invite,
    /// For a newcomer to a game by message, who may have opened their own link.
    SayWho,
    /// The computer's search has failed.
    Retry,
    Skip,
    Result,
}

fn action(
    state: BoardState,
    computer: Computer,
    is_newcomer: bool,
    live: Option<Live>,
) -> Option<Action> {
    let link = state.table.shown.read();
    let last_mover = link.line.steps().last().map(|step| step.mover);
    let is_long_turn = last_mover.is_some() && last_mover == link.status().to_move();
    let company = live.filter(|live| live.is_connected.get()).map(|live| live.company.get());
    let is_awaited = live.is_some_and(|live| live.company.get() == Company::Awaited);
    match state.table.mover.get() {
        _ if state.table.is_looking_back.get() => Some(Action::Latest),
        Some(Player::Here) if link.line.end().pie() == Pie::Offered => {
            link.line.end().board().turn().map(Action::Swap)
        }
        Some(_) if is_awaited && (company.is_some() || last_mover.is_none()) => {
            Some(Action::Invite)
        }
        Some(Player::Away) if company.is_some() && last_mover.is_none() => None,
        Some(Player::Away) if company != Some(Company::Here) => Some(Action::Send),
        Some(Player::Computer(_)) if computer.has_given_up() => Some(Action::Retry),
        _ if state.sower.is_long.get() => Some(Action::Skip),
        Some(Player::Computer(_)) if is_long_turn => Some(Action::Skip),
        Some(Player::Here) if is_newcomer => Some(Action::SayWho),
        None if !state.sower.is_busy() => Some(Action::Result),
        _ => None,
    }
}

fn subtitle(
    table: Table<SowingGame>,
    rules: Option<String>,
    save_state: SaveState,
    live: Option<Live>,
) -> String {
    if let Some(live) = live {
        return live.state.get();
    }
    let (link, mark) = (table.shown.read(), save_state.mark(table));
    if let Some(date) = link.daily {
        return tags([Some(t!("puzzle-for", day = day(date))), mark]);
    }
    tags([
        save_state.is_apart.get().then(|| t!("kept-apart")),
        mark,
        Some(match link.seating.level() {
            Some(level) => t!("level", level = level.into_str()),
            None => opponent(link.seating.with),
        }),
        link.seating.best_of.map(|games| t!("match.best-of", games = games)),
        rules,
        link.seating.strict.then(|| t!("touch-move")),
    ])
}

#[component]
pub fn PlayPage(
    table: Table<SowingGame>,
    #[prop(optional)] in_bar: Option<InBar>,
    /// A room's dialogs.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let Opening { intent, arrival } = expect_context();
    let live = use_context::<Live>();
    let state = BoardState::new(table);
    let BoardState { sower, names, .. } = state;
    let (device, save_state, replay) =
        (expect_context::<Device>(), expect_context::<SaveState>(), expect_context::<Replay>());
    match arrival {
        Some(Arrival::Turn(first) | Arrival::Joined(first)) => state.replay_from(first),
        Some(Arrival::PlayedElsewhere(first)) => {
            state.replay_from(first);
            table.voice.say(t!(
                "arrival-elsewhere",
                status = words::state(&names.read_untracked(), &table.shown.read_untracked())
            ));
        }
        Some(Arrival::Older) => table.voice.say(t!("arrival-older")),
        Some(Arrival::Differs) => table.voice.say(t!("arrival-differs")),
        Some(Arrival::Known) | None => {}
    }
    MatchStanding::provide(state);
    let is_newcomer = use_is_newcomer(table);
    let (game, rules_name) = (table.with(Session::game), rules_title(state.rules()));
    track_daily(table, |date| Daily { game: game.to_owned(), date });
    replay.pace(table, 600, Signal::derive(move || sower.is_busy()));

    let coin = flip_coin(state, intent == Intent::Drawn);
    let computer = play_for_computer(state, Signal::derive(move || coin.get().is_none()));
    let advice = Advice::new(state);
    let (is_puzzle, is_strict) =
        table.shown.with_untracked(|link| (link.daily.is_some(), link.seating.strict));
    let status = move |names: &PlayerNames| {
        let (said, is_at_start) = (state.status(names), table.shown.read().line.length() == 0);
        match table.mover.get() {
            None if table.is_looking_back.get() && !replay.is_running() => {
                t!("looking-back", status = said)
            }
            Some(_) if is_puzzle && is_at_start => t!("daily-start"),
            Some(_) if is_puzzle && computer.can_win.get() == Some(false) => {
                sentences([Some(said), Some(t!("daily-slipped"))])
            }
            Some(Player::Here) if is_puzzle && computer.can_win.get() == Some(true) => {
                sentences([Some(t!("daily-right")), Some(said)])
            }
            _ => sentences([Some(said), live.and_then(|live| live.remark.get())]),
        }
    };
    let is_face_to_face = Memo::new(move |_| {
        table.shown.with(|link| link.seating.face_to_face && link.seating.with == Opponent::Friend)
    });
    let status_for = move |side| {
        if is_face_to_face.get() {
            status(&names.read().read_by(side))
        } else {
            status(&names.read())
        }
    };
    let [souths_status, norths_status] =
        Side::BOTH.map(|side| state.told(move || status_for(side)));
    let guidance = move || advice.guidance().filter(|_| !sower.is_busy());
    let action = Memo::new(move |_| action(state, computer, is_newcomer.get(), live));
    // Face to face, North's swap is offered at North's end.
    let is_norths =
        move || is_face_to_face.get() && action.get() == Some(Action::Swap(Side::North));
    let ending = Ending::new(table);

    view! {
        <main class=format!("game sowing {game}") class:face=is_face_to_face class:past=table.is_looking_back data-company=move || live.map(|live| live.company.get().into_str()) tabindex="-1">
            <Bar title=table.title() subtitle=move || subtitle(table, rules_name.clone(), save_state, live)>
                <NamePrompt table is_newcomer />
                {in_bar.map(|slot| (slot.children)())}
                <MenuButton />
            </Bar>
            <Show when=move || is_face_to_face.get()>
                <div class="opposite">
                    <p aria-hidden="true">{move || table.voice.latest().unwrap_or_else(|| norths_status.get())}</p>
                    <Show when=is_norths>
                        <SwapButton table />
                    </Show>
                </div>
            </Show>
            <div class="stage">
                <TableBoard state tags=move || advice.tags() pointed=move || advice.pointed() is_open=move || !replay.is_running() />
                <ShowLet some=coin let:first>
                    <Coin state first />
                </ShowLet>
            </div>
            <Say voice=table.voice status=souths_status guidance>
                <Show when=move || !is_norths()>
                    <MainAction state action ending computer />
                </Show>
            </Say>
            <Show when=move || device.is_on(Switch::Coach) && !is_strict>
                <p class="legend">{tags([state.rules().sows_into_homes().then(|| t!("coach-legend.extra-turn")), Some(t!("coach-legend"))])}</p>
            </Show>
            <Show when=move || action.get() == Some(Action::Result)>
                {move || save_state.ended.with(|_| lazy_piece(result_card(state, ending)))}
            </Show>
            <Tools table on_hint=move || advice.ask_for_hint() />
            <SowingSheets state is_newcomer />
            {children.map(|children| children())}
        </main>
    }
}

/// The side that the coin shows, while it is on the board. The game does not wait for it; only
/// the computer does.
fn flip_coin(state: BoardState, is_flipped: bool) -> Signal<Option<Side>> {
    let link = state.table.shown.get_untracked();
    let first = RwSignal::new(link.line.end().board().turn().filter(|_| is_flipped));
    if is_flipped {
        let turn = words::state(&state.names.read_untracked(), &link);
        let is_here = state.table.mover.get_untracked() == Some(Player::Here);
        state.table.voice.say(t!("coin-flipped", state = turn, here = is_here));
        StoredValue::new_local(Timer::new(if prefers_still() { 900 } else { 1900 }, move || {
            first.set(None)
        }));
    }
    Signal::derive(move || first.get().filter(|_| state.table.shown.read().line.length() == 0))
}

#[component]
fn MainAction(
    state: BoardState,
    action: Memo<Option<Action>>,
    ending: Ending,
    computer: Computer,
) -> impl IntoView {
    let (table, sheets) = (state.table, expect_context::<Sheets>());
    let retry = move || {
        table.voice.hush();
        computer.try_again();
    };
    let skip = move || {
        state.is_hurried.set(matches!(table.mover.get(), Some(Player::Computer(_))));
        state.sower.skip();
    };
    let is_live = use_context::<Live>().is_some();
    let send_label =
        move || match table.with(|session| (session.length(), session.has_turn_to_send())) {
            _ if is_live => t!("send-as-link"),
            (0, _) => t!("invite-friend"),
            (_, true) => t!("send-turn"),
            (_, false) => t!("send-again"),
        };
    view! {
        <Show when=move || action.get() == Some(Action::Latest)>
            <Button label=t!("latest") icon=Icon::Last class="primary" on_press=move || table.look(Leap::Latest) />
        </Show>
        <Show when=move || matches!(action.get(), Some(Action::Swap(_)))>
            <SwapButton table />
        </Show>
        <Show when=move || action.get() == Some(Action::Send)>
            <SendButton table label=send_label />
        </Show>
        <Show when=move || action.get() == Some(Action::Invite)>
            <InviteButton />
        </Show>
        <Show when=move || action.get() == Some(Action::SayWho)>
            <Button label=t!("wrong-side") on_press=move || sheets.open(Sheet::Player) />
        </Show>
        <Show when=move || action.get() == Some(Action::Retry)>
            <Button label=t!("try-again") class="primary" on_press=retry />
        </Show>
        <Show when=move || action.get() == Some(Action::Skip)>
            <Button label=t!("skip") icon=Icon::Last on_press=skip />
        </Show>
        <Show when=move || action.get() == Some(Action::Result)>
            <ShowResult ending />
        </Show>
    }
}

#[component]
pub fn SwapButton(table: Table<SowingGame>) -> impl IntoView {
    on_key(move |key| key == Key::Swap && table.play(Move::Swap));
    view! {
        <Button
            label=t!("swap-sides")
            icon=Icon::Swap
            class="primary"
            on_press=move || _ = table.play(Move::Swap)
            attr:data-move="x"
        />
    }
}
