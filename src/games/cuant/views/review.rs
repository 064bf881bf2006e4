//! The review of a CuAnt game.

use super::stage::Stage;
use crate::games::cuant::coach::Review;
use crate::games::cuant::{jobs, picture, words};
use crate::link::Link;
use crate::pieces::cube::Picture;
use crate::rules::cuant::{CuAnt, Slot};
use crate::rules::{Game, Line};
use crate::ui::context::{Device, JobState, Navigator, use_job};
use crate::ui::controls::{Button, Icon};
use crate::ui::frame::Bar;
use crate::ui::keys::Leap;
use crate::ui::table::{BackToGame, ProgressBar, Slider, StudyTools};
use crate::ui::voice::{Say, Voice};
use crate::words::{sentences, t, tags};
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Trail {
    Played,
    Best,
}

/// A trail that reaches the bag's best score, following the game for as long as it can.
fn best_trail(review: &Review, played: &Line<CuAnt>) -> Line<CuAnt> {
    let (kept, rest) =
        review.lost.as_ref().map_or((0, &review.best.line), |lost| (lost.index, &lost.rescue));
    let mut line = played.up_to(kept);
    let _ = rest.iter().try_for_each(|&step| line.push(step));
    line
}

#[component]
pub fn ReviewPage(link: Link<CuAnt>) -> impl IntoView {
    let (navigator, voice) = (expect_context::<Navigator>(), Voice::new());
    let device: Device = expect_context();
    device.with(|store| store.see(&link));
    let (length, end, address) = (link.line.length(), *link.line.end().sight(), link.to_string());
    let link = StoredValue::new(link);
    let job = use_job(move || Some(jobs::Review(link.get_value())));
    let review = Memo::new(move |_| job.get().so_far());
    Effect::new(move || {
        let (Some(review), Some(game)) = (job.get().output(), navigator.visit.get_untracked().game)
        else {
            return;
        };
        let percent = (100 * u32::from(end.score) / u32::from(review.best.score).max(1)).min(100);
        device.with(|store| {
            if let Some(record) = store.game(&game.record.id).filter(|record| !record.helped) {
                store.note_accuracy(&record, percent as u8);
            }
        });
    });
    let slip = Memo::new(move |_| review.get()?.lost.map(|lost| lost.index));

    // Which trail is on show, and how many of its pegs.
    let place =
        RwSignal::new((Trail::Played, navigator.draft("cursor").unwrap_or(length).min(length)));
    navigator.keep_draft("cursor", move || {
        let (trail, count) = place.get();
        (trail == Trail::Played).then_some(count)
    });
    let trail_of = move |trail| match (trail, review.get()) {
        (Trail::Best, Some(review)) => best_trail(&review, &link.read_value().line),
        _ => link.get_value().line,
    };
    let trail = Memo::new(move |_| trail_of(place.get().0));
    let shown = Memo::new(move |_| trail.read().up_to(place.get().1));
    let is_at_slip = move || slip.get().is_some_and(|index| place.get() == (Trail::Played, index));
    let look = move |count: usize| place.set((place.get().0, count.min(trail.read().length())));
    let on_leap = move |leap: Leap| match leap {
        Leap::First => look(0),
        Leap::Back => look(shown.with(Line::length).saturating_sub(1)),
        Leap::Forward => look(shown.with(Line::length) + 1),
        Leap::Latest => look(usize::MAX),
    };
    Effect::new(move || match (job.get(), slip.get()) {
        (JobState::Failed, _) => voice.refuse(t!("review-failed")),
        (_, Some(index)) if place.get_untracked() == (Trail::Played, length) => {
            place.set((Trail::Played, index))
        }
        _ => {}
    });

    let picture = Memo::new(move |_| {
        let trail = picture::trail(&shown.read());
        let rescue = review
            .get()
            .and_then(|review| review.lost)
            .filter(|_| is_at_slip())
            .map(|lost| lost.rescue);
        Picture {
            plan: picture::pegs_of(trail.ant, rescue.into_iter().flatten(), &end.rules),
            ..trail
        }
    });
    let status = move || {
        review.get().map_or_else(
            || t!("review-looking"),
            |review| words::findings(&review, &link.read_value().line),
        )
    };
    let here = move || {
        let sight = *shown.read().end().sight();
        let ceiling =
            review.get().and_then(|review| review.ceilings.get(usize::from(sight.score)).copied());
        let possible = ceiling.filter(|_| place.get().0 == Trail::Played);
        let possible =
            possible.map(|(score, proven)| t!("review-possible", score = score, proven = proven));
        sentences([
            Some(t!("review-here", count = sight.score, pegs = words::pegs(sight.hand))),
            possible,
        ])
    };
    // From the end of a trail there is nothing to try, so play goes back to where it was lost.
    let retry_count = move || {
        if shown.read().end().is_over() {
            slip.get().unwrap_or(0)
        } else {
            shown.with(Line::length)
        }
    };
    let retry_label = move || match shown.read().end().is_over() {
        true => t!("try-from-peg", number = retry_count() + 1),
        false => t!("try-from-here"),
    };
    let retry = move || {
        let link = link.read_value().with_line(trail.read().up_to(retry_count()));
        device.with(|store| navigator.play_on(link, store))
    };
    let best_label = move || {
        if trail_of(Trail::Best).end().sight().is_won() {
            t!("trail-winning")
        } else {
            t!("trail-best")
        }
    };
    let worked = move || {
        review.get().map_or(0.0, |review| review.ceilings.len() as f64 / (length + 1) as f64)
    };
    let subtitle = tags([
        Some(words::rules_name(&end.rules)),
        Some(t!("score-out-of", score = end.score, total = end.rules.total())),
    ]);
    view! {
        <main class="game cuant study review" tabindex="-1">
            <Bar title=t!("review") subtitle>
                <BackToGame link=address />
            </Bar>
            <ProgressBar fraction=move || job.read().is_working().then(worked) />
            <Stage picture on_pick=|_: Slot| {} />
            <Say voice status />
            <div class="act">
                <div class="chips">
                    <Show when=move || review.read().is_some()>
                        <Button
                            label=t!("trail-mine")
                            pressed=move || place.get().0 == Trail::Played && !is_at_slip()
                            on_press=move || place.set((Trail::Played, length))
                        />
                        <Button label=best_label pressed=move || place.get().0 == Trail::Best on_press=move || place.set((Trail::Best, usize::MAX)) />
                    </Show>
                    <ShowLet some=slip let:index>
                        <Button label=t!("peg-number", number = index + 1) pressed=is_at_slip on_press=move || place.set((Trail::Played, index)) />
                    </ShowLet>
                </div>
                <Slider length=move || trail.with(Line::length) cursor=move || shown.with(Line::length) on_slide=look />
                <p class="aside best-line">{here}</p>
            </div>
            <StudyTools on_leap>
                <Button label=retry_label icon=Icon::Play on_press=retry />
            </StudyTools>
        </main>
    }
}
