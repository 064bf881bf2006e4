//! A game of Mancala: on one device, against the computer or by message.

use super::advice::{LEGEND, advice, is_coached};
use super::computer::computer;
use super::extras::{EXTRAS, send_turn};
use super::{Seat, setup};
use crate::browser::events::Timer;
use crate::browser::prefers_still;
use crate::browser::sound::Sound;
use crate::display::words::{self, mancala as said};
use crate::link::{Link, Opponent, View};
use crate::rules::Game;
use crate::rules::mancala::{Mancala, Side};
use crate::session::message::Arrival;
use crate::session::{Mover, Session};
use crate::ui::app::{Intent, app};
use crate::ui::reactive::{all, hold, memo, nothing, watch, when};
use crate::ui::table::{Layout, Sheet, Table};
use crate::ui::widgets::{Button, Icon, confetti, group, paragraph, span, words as plain};
use leptos::prelude::*;

/// What stands under the board.
#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Playing,
    LookingBack,
    ToSend,
    Over,
    Solved,
}

fn phase(seat: Seat) -> Phase {
    let (table, game) = (seat.table, seat.table.position());
    match table.mover() {
        _ if table.is_replaying() => Phase::LookingBack,
        _ if table.shown.read().is_solved_puzzle() => Phase::Solved,
        None if game.is_over() => Phase::Over,
        None => Phase::LookingBack,
        Some(Mover::Absent) => Phase::ToSend,
        Some(_) => Phase::Playing,
    }
}

fn actions(table: Table<Mancala>, phase: Phase) -> AnyView {
    let link = table.shown.get_untracked();
    let send = |label| {
        Button::new(label).icon(Icon::Share).class("primary").click(move || send_turn(table))
    };
    let buttons = match phase {
        Phase::Playing => return nothing(),
        Phase::LookingBack => return table.transport(),
        Phase::ToSend if link.line.moves().is_empty() => vec![send("Invite your friend")],
        Phase::ToSend => vec![send("Send your turn")],
        Phase::Solved => {
            vec![Button::new("Daily puzzles").icon(Icon::Calendar).class("primary").link("#/daily")]
        }
        Phase::Over if link.options.with == Opponent::Message => {
            let is_news = table.last_report().map(|last| last.mover) == link.options.from;
            let again = Button::new("Play again").icon(Icon::Play).class("primary");
            let first = if is_news {
                send("Send the result")
            } else {
                again.click(move || table.sheet.set(Some(Sheet::NewGame)))
            };
            vec![first, table.review_button()]
        }
        Phase::Over => {
            let label = if link.daily.is_some() { "Try again" } else { "Play again" };
            let again = Button::new(label).icon(Icon::Play).class("primary");
            vec![again.click(move || setup::again(&link)), table.review_button()]
        }
    };
    group("row ending", buttons)
}

/// The coin that picks who starts. The game does not wait for it; only the computer does.
fn coin(seat: Seat, flipping: RwSignal<bool>) -> AnyView {
    hold(move || Timer::new(if prefers_still() { 900 } else { 1900 }, move || flipping.set(false)));
    let Some(first) = seat.table.position().turn() else { return nothing() };
    let face = move |side: Side| {
        let class = if side == seat.near { "face near" } else { "face far" };
        span(class, plain(seat.cast.read_untracked().name(side)))
    };
    let state = seat.cast.read().state(&seat.table.position());
    seat.table.voice.say(format!("The coin is flipped. {state}."));
    when(
        move || flipping.get() && seat.table.shown.read().line.moves().is_empty(),
        move || group("toss", [group("coin", [face(first), face(first.other())])]),
    )
}

fn subtitle(link: &Link<Mancala>, apart: bool) -> String {
    if let Some(date) = link.daily {
        return format!("Puzzle for {}", words::day(date));
    }
    let parts = [
        apart.then(|| "Kept apart".to_owned()),
        Some(said::opponent(link.options.with)),
        Some(said::rules(link.line.start().rules()).0.to_owned()),
        link.options.strict.then(|| "Touch-move".to_owned()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn greet(table: Table<Mancala>, arrival: Option<Arrival>) {
    match arrival {
        Some(Arrival::Older) => table.voice.say("This is an older link of this game. Tap “Latest” to catch up."),
        Some(Arrival::Differs) => table.voice.say(
            "This link's moves differ from your saved game, so it is kept apart. Your game is on the home page.",
        ),
        _ => {}
    }
    let by_message = table.shown.read_untracked().options.with == Opponent::Message;
    let is_new = !table.session.read_untracked().is_saved();
    if by_message && (is_new || matches!(arrival, Some(Arrival::Turn(_)))) {
        table.save(|_| {});
    }
}

pub fn play(
    session: Session<Mancala>,
    view: View,
    intent: Intent,
    arrival: Option<Arrival>,
) -> AnyView {
    let table = Table::new(session, Some(view));
    let replay_from = if let Some(Arrival::Turn(from)) = arrival { Some(from) } else { None };
    let seat = Seat::new(table, replay_from);
    greet(table, arrival);
    table.track_daily(Link::is_solved_puzzle);
    table.sheet.set((intent == Intent::Choose).then_some(Sheet::NewGame));

    let phase = memo(move || phase(seat));
    let flipping = RwSignal::new(intent == Intent::Begin);
    let coin = if intent == Intent::Begin { coin(seat, flipping) } else { nothing() };
    let is_puzzle = table.shown.read_untracked().daily.is_some();
    let slipped = computer(seat, memo(move || phase.get() == Phase::Playing && !flipping.get()));
    let (badges, hint) = advice(seat);
    table.pace_replay(600, memo(move || !seat.sower.is_busy()));
    let has_ended =
        memo(move || matches!(phase.get(), Phase::Over | Phase::Solved) && !seat.sower.is_busy());
    hold(move || has_ended.get().then(|| app().sound(Sound::Finish)));

    let has_won = move || {
        let (winner, own) = (table.position().majority(), table.shown.read().options.own_side());
        has_ended.get() && winner.is_some() && own.is_none_or(|own| winner == Some(own))
    };

    let is_long = memo(move || seat.sower.is_long());
    let status = move || match phase.get() {
        Phase::Solved => "Solved! You have more than half of the stones.".to_owned(),
        Phase::LookingBack if !table.is_replaying() => format!("Looking back: {}", seat.status()),
        _ if is_long.get() => {
            seat.turn.get().map(|side| seat.cast.read().sowing(side)).unwrap_or_default()
        }
        _ if is_puzzle && table.last_report().is_none() => {
            "Your turn. Only one move wins: find it!".to_owned()
        }
        _ if is_puzzle && slipped.get() => {
            seat.status() + " The win has slipped away: undo, and look again."
        }
        _ => seat.status(),
    };
    let subtitle =
        subtitle(&table.shown.read_untracked(), table.session.read_untracked().is_apart());
    Layout {
        class: "game mancala",
        title: "Mancala".to_owned(),
        subtitle: plain(subtitle),
        menu: table.menu_button(),
        facts: seat.plates(),
        stage: all([
            seat.board(badges, move || phase.get() != Phase::Solved && !table.is_replaying()),
            coin,
            when(has_won, confetti),
        ]),
        say: table.voice.view(status, String::new),
        act: vec![
            watch(move || phase.get(), move |phase| actions(table, phase)),
            when(
                move || is_coached(table) && phase.get() == Phase::Playing,
                || paragraph("aside legend", LEGEND),
            ),
        ],
        rest: vec![table.tools(hint), table.sheets(&EXTRAS)],
    }
    .view()
}
