//! The one page for all puzzles: the day's, with the streak and the archive, and the ladders.

use super::ladders::{Ladders, Progress};
use crate::date::Date;
use crate::games::views::{AllCards, Cards};
use crate::session::progress::Solved;
use crate::session::store::Store;
use crate::ui::cards::Card;
use crate::ui::context::{Device, Navigator, use_today};
use crate::ui::controls::{Button, Icon};
use crate::ui::frame::Page;
use crate::ui::streak::Streak;
use crate::words::{day, month, t};
use leptos::prelude::*;

fn address_of(date: Date) -> String {
    format!("#/daily?date={date}")
}

/// `date` is the day that the address names, if it names one.
#[component]
pub fn PuzzlesPage(date: Option<Date>, cards: AllCards) -> impl IntoView {
    let (device, navigator, today) =
        (expect_context::<Device>(), expect_context::<Navigator>(), use_today());
    let picked = RwSignal::new(date);
    // A friend further east has tomorrow's puzzles already.
    let is_too_early = move || picked.get() > today.get().next();
    let date = Memo::new(move |_| picked.get().filter(|_| !is_too_early()).unwrap_or(today.get()));
    let pick = move |day: Date| {
        picked.set(Some(day).filter(|&day| day != today.get()));
        navigator.set_address(picked.get().map_or("#/daily".to_owned(), address_of));
        window().scroll_to_with_x_and_y(0.0, 0.0);
    };
    let solved = Memo::new(move |_| device.watch(Store::solved_dailies));
    let solve_of = move |game: &str| {
        solved.get().into_iter().find(|one| one.date == date.get() && one.game == game)
    };
    let card = move |(game, cards): (&'static str, Cards)| {
        Some(cards.daily_puzzle?(date.into(), Signal::derive(move || solve_of(game))))
    };
    view! {
        <Page title=t!("puzzles") class="wide">
            <div class="dateline">
                <h2><span role="status">{move || t!("daily-heading", day = day(date.get()), today = date.get() == today.get())}</span></h2>
                <p class="aside">{move || t!("daily-level", level = date.get().weekday() + 1)}</p>
                <Show when=is_too_early>
                    <p class="alert" role="alert">{t!("daily-too-early")}</p>
                </Show>
            </div>
            <div class="toy-shelf">{cards.iter().copied().filter_map(card).collect_view()}</div>
            <Streak date />
            <Ladders cards=cards.clone() />
            <Archive today date solved on_pick=pick />
            <Progress cards />
        </Page>
    }
}

fn first_of_month(date: Date) -> Date {
    Date::new(date.parts().0, date.parts().1, 1).unwrap_or(date)
}

#[component]
fn Archive(
    today: Memo<Date>,
    date: Memo<Date>,
    solved: Memo<Vec<Solved>>,
    #[prop(into)] on_pick: Callback<Date>,
) -> impl IntoView {
    let first = RwSignal::new(first_of_month(date.get_untracked()));
    let days = move || {
        let first = first.get();
        std::iter::successors(Some(first), |day| day.next())
            .take_while(|&day| first_of_month(day) == first)
            .collect::<Vec<_>>()
    };
    let earlier = move || first.get().previous().map(first_of_month);
    let later = move || days().last()?.next().filter(|&next| next <= today.get());
    let turn_to = move |month: Option<Date>| first.update(|first| *first = month.unwrap_or(*first));
    let count = move |day: Date| solved.read().iter().filter(|one| one.date == day).count();
    view! {
        <Card heading=t!("past-days") class="calendar">
            <div class="row spread">
                <Button label=t!("earlier-month") icon=Icon::Back class="bare round" repeats=true disabled=move || earlier().is_none() on_press=move || turn_to(earlier()) />
                <b>{move || t!("month-and-year", month = month(first.get()), year = first.get().parts().0)}</b>
                <Button label=t!("later-month") icon=Icon::Forward class="bare round" repeats=true disabled=move || later().is_none() on_press=move || turn_to(later()) />
            </div>
            <div class="calendar-days" prop:style=move || format!("--first:{}", first.get().weekday() + 1)>
                {t!("weekdays-short").split(' ').map(|day| view! { <span class="aside">{day.to_owned()}</span> }).collect_view()}
                <For each=days key=|&day| day let:day>
                    <Button
                        label=day.parts().2.to_string()
                        disabled=move || today.get() < day
                        pressed=move || day == date.get()
                        on_press=move || on_pick.run(day)
                    >
                        <span class="unseen">" " {move || t!("day-solved", month = month(day), count = count(day))}</span>
                        <span class="calendar-ticks">{move || "✓".repeat(count(day))}</span>
                    </Button>
                </For>
            </div>
        </Card>
    }
}
