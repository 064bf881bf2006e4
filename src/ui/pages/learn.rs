//! A step of a game's lessons.

use crate::browser::sound::Sound;
use crate::coach::lessons::{Progress, Taught};
use crate::display::words::title;
use crate::rules::Named;
use crate::session::{Seated, Session};
use crate::ui::app::{app, with_store};
use crate::ui::reactive::{all, hold, memo, nothing, watch};
use crate::ui::table::{Layout, Table};
use crate::ui::widgets::{Button, Icon, group, span, words};
use leptos::prelude::*;

/// `furnish` brings the board or the cube, which takes moves while its memo says so.
pub fn lesson<G: Taught + Seated>(
    index: usize,
    furnish: fn(Table<G>, Memo<bool>) -> Layout,
) -> AnyView {
    let (name, last) = (G::KIND.name(), G::STEPS.len() - 1);
    let index = index.min(last);
    let step = &G::STEPS[index];
    let link = match step.start::<G>() {
        Ok(link) => link,
        Err(why) => return super::broken_link(why),
    };
    let first = link.line.moves().len();
    let table = Table::new(Session::new(String::new(), link), None);
    let progress = memo(move || step.progress(&table.shown.read().line, first));
    hold(move || {
        if progress.get() == Progress::Passed {
            app().sound(Sound::Finish);
            if index == last {
                with_store(|store| store.finish_lessons(G::KIND));
            }
        }
    });
    let status = move || match progress.get() {
        Progress::Trying => step.task.to_owned(),
        Progress::Passed => format!("Well done! {}", step.praise),
        Progress::Failed => format!("Not quite. {}", step.retry),
    };
    let next = format!("#/learn/{name}?step={}", index + 2);
    let skip = if index < last {
        Button::new("Skip").icon(Icon::Forward).class("menu").link(&next)
    } else {
        nothing()
    };
    let onwards = move |progress| {
        let primary = |label: &str, icon| Button::new(label).icon(icon).class("primary");
        let button = match progress {
            Progress::Trying => return nothing(),
            Progress::Failed => primary("Try again", Icon::Undo).click(move || table.go_to(first)),
            Progress::Passed if index < last => primary("Next", Icon::Forward).link(&next),
            Progress::Passed => {
                primary(&format!("Play {}", title(G::KIND)), Icon::Play).link(&format!("#/{name}"))
            }
        };
        group("row ending", [button])
    };
    let dot = |other: usize| span(if other <= index { "dot done" } else { "dot" }, nothing());
    let mut layout = Layout {
        title: step.title.to_owned(),
        subtitle: words(format!("Learn {} · {} of {}", title(G::KIND), index + 1, last + 1)),
        menu: skip,
        facts: group("steps", [all((0..=last).map(dot))]),
        say: table.voice.view(status, String::new),
        ..furnish(table, memo(move || progress.get() == Progress::Trying))
    };
    layout.act.push(watch(move || progress.get(), onwards));
    layout.view()
}
