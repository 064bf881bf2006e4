//! The daily puzzles, the streak and the archive.

use super::page;
use crate::browser::events::{Listener, Timer};
use crate::browser::thinker::think;
use crate::browser::today;
use crate::date::Date;
use crate::display::words::{self, WEEKDAYS, counted, title};
use crate::job::{Question, Reply};
use crate::link::{Kind, View};
use crate::rules::Named;
use crate::session::progress::{Solved, streak};
use crate::session::store::{Record, Store};
use crate::ui::app::{Intent, app, with_store};
use crate::ui::board::board_art;
use crate::ui::cube::cube_art;
use crate::ui::reactive::{all, hold, live, memo, nothing, text, watch, when};
use crate::ui::table::share_result;
use crate::ui::widgets::{
    Button, Icon, announcer, group, live_paragraph, paragraph, section, span, words as plain,
};
use leptos::prelude::*;

/// The local date. It is looked up again every few seconds and on coming back to the page, which
/// is right across midnight, a change of clocks and a change of time zone alike.
fn live_today() -> Memo<Date> {
    let tick = Trigger::new();
    hold(move || {
        tick.track();
        Timer::new(5000, move || tick.notify())
    });
    hold(move || {
        Listener::new(&document(), "visibilitychange", move |_: web_sys::Event| tick.notify())
    });
    memo(move || {
        tick.track();
        today()
    })
}

fn result(solved: &[Solved], date: Date, kind: Kind) -> Option<&'static str> {
    let found = solved.iter().find(|one| one.date == date && one.kind == kind)?;
    Some(if found.helped { "Solved with help" } else { "Solved" })
}

/// Carries on with the puzzle if it was begun .
fn open(link: &str) {
    let is_this =
        |record: &&Record| record.game().is_ok_and(|game| game.unplayed().to_string() == link);
    match with_store(Store::playing).iter().find(is_this) {
        Some(record) => app().open(record, View::Play, Intent::Open),
        None => app().go(link),
    }
}

fn puzzle(kind: Kind, link: Option<String>, result: Option<&'static str>) -> AnyView {
    let keys = link.as_deref().and_then(|link| link.split_once('?')).map_or("", |(_, keys)| keys);
    let (class, picture, task) = match kind {
        Kind::CuAnt => {
            ("picture felt", cube_art(keys, true), "This bag can be won. Place all 37 pegs.")
        }
        Kind::Mancala => {
            ("picture cloth", board_art(keys, &[]), "You move first, and only one line wins.")
        }
    };
    let label = format!("{} {}", if result.is_some() { "Replay" } else { "Solve" }, title(kind));
    let is_ready = link.is_some();
    let button =
        Button::new(&label).icon(Icon::Play).class(if result.is_some() { "" } else { "primary" });
    let button =
        button.enabled(move || is_ready).click(move || open(link.as_deref().unwrap_or_default()));
    let picture = group(class, [if is_ready { picture } else { nothing() }]);
    let about = result.map_or_else(
        || paragraph("about", task),
        |result| paragraph("about solved", format!("✓ {result}")),
    );
    section("card toy", title(kind), vec![picture, about, button])
}

fn first_of_month(date: Date) -> Date {
    Date::new(date.parts().0, date.parts().1, 1).unwrap_or(date)
}

fn archive(
    today: Memo<Date>,
    date: Memo<Date>,
    picked: RwSignal<Option<Date>>,
    solved: Memo<Vec<Solved>>,
) -> AnyView {
    let month = RwSignal::new(first_of_month(today.get_untracked()));
    let days = move || {
        std::iter::successors(Some(month.get()), |day| day.next())
            .take_while(move |&day| first_of_month(day) == month.get())
    };
    let earlier = move || month.get().previous().map(first_of_month);
    let later = move || days().last().and_then(Date::next).filter(|&next| next <= today.get());
    let day = move |day: Date| {
        let count = solved.read().iter().filter(|one| one.date == day).count();
        let spoken = format!(" {}, {} solved", words::month(day), count);
        let label = all([
            plain(day.parts().2.to_string()),
            span("unseen", plain(spoken)),
            span("ticks", plain("✓".repeat(count))),
        ]);
        Button::showing(label)
            .class("day")
            .enabled(move || day <= today.get())
            .pressed(move || day == date.get())
            .click(move || {
                picked.set(Some(day).filter(|&day| day != today.get()));
                window().scroll_to_with_x_and_y(0.0, 0.0);
            })
    };
    let grid = live(move || {
        let heads = WEEKDAYS.map(|name| span("aside", plain(&name[..2])));
        let blanks = (0..month.get().weekday()).map(|_| span("", nothing()));
        group("calendar", [all(heads.into_iter().chain(blanks).chain(days().map(day)))])
    });
    let turn = |label, icon, to: Memo<Option<Date>>| {
        Button::new(label)
            .icon(icon)
            .class("bare round")
            .enabled(move || to.get().is_some())
            .click(move || month.set(to.get().unwrap_or(month.get())))
    };
    let name = live_paragraph("label", move || {
        format!("{} {}", words::month(month.get()), month.get().parts().0)
    });
    let head = group(
        "setting",
        [
            turn("Earlier month", Icon::Back, memo(earlier)),
            name,
            turn("Later month", Icon::Forward, memo(later)),
        ],
    );
    section("card archive", "Past days", vec![head, grid])
}

pub fn daily() -> AnyView {
    let (today, picked) = (live_today(), RwSignal::new(None));
    let date = memo(move || picked.get().unwrap_or(today.get()));
    let solved = memo(|| {
        app().stored.track();
        with_store(Store::solved_dailies)
    });
    let (links, failed) = (RwSignal::new(Vec::new()), RwSignal::new(false));
    hold(move || {
        links.set(Vec::new());
        think(Question::Daily(date.get()), String::new(), move |reply| match reply {
            Reply::Link(link) => links.update(|links| links.push(link)),
            reply => failed.set(matches!(reply, Reply::Failed)),
        })
    });
    let streak = memo(move || streak(&solved.read(), today.get()));
    let card = move |kind: Kind| {
        watch(
            move || {
                (links.read().get(kind as usize).cloned(), result(&solved.read(), date.get(), kind))
            },
            move |(link, result)| puzzle(kind, link, result),
        )
    };
    let message = memo(move || {
        let line = |&kind: &Kind| {
            format!(
                "{}: {}.",
                title(kind),
                result(&solved.read(), date.get(), kind).unwrap_or("Not yet")
            )
        };
        let lines: Vec<String> = Kind::ALL.iter().map(line).collect();
        format!("Pegs & Pits daily {}. {} Streak: {}.", date.get(), lines.join(" "), streak.get())
    });
    let heading = move || {
        format!("{}{}", if picked.get().is_none() { "Today, " } else { "" }, words::day(date.get()))
    };
    let level = move || {
        format!(
            "Level {} of 7 · Streak: {}",
            date.get().weekday() + 1,
            counted(streak.get(), "day")
        )
    };
    let trouble = text(move || {
        if failed.get() { "The puzzles could not be made. Try reloading the page." } else { "" }
            .to_owned()
    });
    page(
        "Daily puzzles",
        vec![
            group(
                "dateline",
                [
                    announcer("status", text(heading)),
                    live_paragraph("aside", level),
                    announcer("alert", trouble),
                ],
            ),
            group("toys", [card(Kind::CuAnt), card(Kind::Mancala)]),
            when(
                move || solved.read().iter().any(|one| one.date == date.get()),
                move || share_result(message, "#/daily"),
            ),
            archive(today, date, picked, solved),
        ],
    )
}
