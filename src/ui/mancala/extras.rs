//! What Mancala adds to the dialogs, and sending a turn.

use super::setup::new_game;
use crate::browser::share::Shared;
use crate::display::words::mancala::{Cast, opponent};
use crate::link::{Link, Opponent, View, read_name};
use crate::rules::Game;
use crate::rules::mancala::{Mancala, Pit, Side};
use crate::session::{Mover, Session};
use crate::ui::app::app;
use crate::ui::reactive::{all, nothing};
use crate::ui::table::{Extras, Offer, Sheet, Table};
use crate::ui::widgets::{Button, Icon, group, text_field};
use leptos::prelude::*;

pub const EXTRAS: Extras<Mancala> = Extras {
    new_game,
    offers,
    menu,
    label,
    read_out: |table| Cast::of(&table.shown.read().options).read_out(&table.position()),
    keys: &[("1 to 6", "Play that pit, counted from the mover's left"), ("Esc", "Skip the sowing")],
};

fn label(before: &Mancala, pit: Pit) -> (&'static str, String) {
    let (class, name) =
        if before.turn() == Some(Side::South) { ("south", "S") } else { ("north", "N") };
    let note = match before.play(pit) {
        Ok((_, sowing)) if sowing.captured > 0 => format!(" +{}", sowing.captured),
        Ok((_, sowing)) if sowing.extra_turn => " ↻".to_owned(),
        _ => String::new(),
    };
    (class, format!("{name}{pit}{note}"))
}

/// Lets someone who joined a game by message say who they are.
fn name_field(table: Table<Mancala>, own: Side) -> AnyView {
    let name = RwSignal::new(table.shown.read_untracked().options.names[own as usize].clone());
    let keep = Callback::new(move |()| {
        table.close_sheet();
        match read_name(&name.get()) {
            Ok(name) => {
                table.edit(|session| session.options_mut().names[own as usize].clone_from(&name));
                table.voice.say("Your name will go with your next link.");
            }
            Err(why) => table.voice.refuse(why),
        }
    });
    group(
        "opener",
        [text_field("Your name", name, keep), Button::new("Keep").click(move || keep.run(()))],
    )
}

fn menu(table: Table<Mancala>) -> AnyView {
    let link = table.shown.get_untracked();
    let own = link.options.from.filter(|_| link.options.with == Opponent::Message);
    let is_fair = !link.options.strict || table.session.read_untracked().line().end().is_over();
    let analyse = Button::new("Analyse this position")
        .icon(Icon::Search)
        .enabled(move || is_fair)
        .click(move || {
            table.note_help();
            app().go(&View::Analysis.of(&Link::plain(link.line.clone())));
        });
    all([analyse, own.map_or_else(nothing, |own| name_field(table, own))])
}

/// The link for the friend, once there is a whole turn to send. It can no longer be taken back.
fn turn_offer(table: Table<Mancala>) -> Option<Offer> {
    let link = table.session.read_untracked().link().clone();
    let waiting =
        crate::session::Seated::mover(link.line.end(), &link.options) != Some(Mover::Player);
    (link.options.with == Opponent::Message && waiting).then(|| {
        table.edit(Session::mark_sent);
        let over = link.line.end().is_over();
        Offer {
            name: "My turn",
            about:
                "Your turn is final now. Your friend opens this link, moves, and sends one back."
                    .to_owned(),
            message: if over { "Our Mancala game is over." } else { "Your move at Mancala!" }
                .to_owned(),
            link: link.to_string(),
        }
    })
}

pub fn send_turn(table: Table<Mancala>) {
    let Some(offer) = turn_offer(table) else { return };
    leptos::task::spawn_local(async move {
        match offer.send().await {
            _ if table.sheet.is_disposed() => {}
            Shared::Sent => table.voice.say("Sent. Open your friend's answer when it comes."),
            Shared::Copied => {
                table.voice.say("Link copied. Paste it into a message to your friend.")
            }
            Shared::Cancelled => {}
            Shared::Failed => table.sheet.set(Some(Sheet::Share)),
        }
    });
}

fn offers(table: Table<Mancala>) -> Vec<Offer> {
    let public =
        |link: &Link<Mancala>| Link { options: link.options.for_onlookers(), ..link.clone() };
    let (shown, mut whole) =
        (public(&table.shown.read_untracked()), public(table.session.read_untracked().link()));
    // Whoever watches did not play, so the computer becomes just a name.
    if whole.options.level().is_some() {
        whole.options.names[Side::North as usize] =
            opponent(std::mem::take(&mut whole.options.with));
    }
    let position = Offer::position(&shown);
    turn_offer(table).into_iter().chain([position]).chain(Offer::replay(&whole)).collect()
}
