//! CuAnt's rules page and lessons.

use super::hand::Hand;
use super::stage::{Stage, use_is_flat};
use super::tools::{PlanButton, PlanTools};
use super::tray::{Peg, Tray};
use crate::games::cuant::lessons::STEPS;
use crate::games::cuant::{picture, words};
use crate::link::Link;
use crate::pieces::cube::{CubeArt, Picture};
use crate::rules::Line;
use crate::rules::cuant::{Ant, Colour, CuAnt, Preset, Slot};
use crate::session::lesson::LessonState;
use crate::ui::cards::{Rule, RulesPage, Terms};
use crate::ui::lesson::{Lesson, LessonPage};
use crate::words::t;
use leptos::prelude::*;
use strum::VariantArray;

const SAMPLE_TRAIL: &str = "pegs=3-2-3-2&hand=1&bag=rggbgybryr&moves=rlgrgrblgrysbrrl";
/// The first lesson in which a hand is worth planning.
const FIRST_WITH_PLAN: usize = 4;

#[component]
pub fn CuantLesson(step: usize) -> impl IntoView {
    let lesson = Lesson::<CuAnt>::new(CuAnt::NAME, STEPS, step);
    let hand = Hand::new(
        lesson.table,
        Signal::derive(move || lesson.progress.get() == LessonState::Trying),
        false,
    );
    view! {
        <LessonPage lesson play="#/cuant".to_owned() is_flat=use_is_flat() aside=move || hand.plan_status()>
            <Stage picture=Memo::new(move |_| hand.picture()) on_pick=move |slot: Slot| hand.tap_slot(slot) />
            <Tray hand />
            <PlanTools hand />
            {(lesson.index == FIRST_WITH_PLAN).then(|| view! { <div class="tools"><PlanButton hand /></div> })}
        </LessonPage>
    }
}

/// A line as a still picture, seen from the usual start.
pub fn still(line: &Line<CuAnt>, has_ghosts: bool) -> Picture {
    let sight = line.end().sight();
    let offers = if has_ghosts { picture::offers(sight, |_| false) } else { Vec::new() };
    Picture {
        held_for: Ant::USUAL_START,
        ghosts: picture::ghosts(sight, &offers),
        ..picture::trail(line)
    }
}

/// The position of a link's keys.
#[component]
pub fn Illustration(keys: &'static str, #[prop(optional)] has_ghosts: bool) -> impl IntoView {
    let link = Link::<CuAnt>::read(&format!("#/cuant?{keys}")).ok()?;
    Some(view! { <CubeArt picture=still(&link.line, has_ghosts) /> })
}

#[component]
pub fn CuantRules() -> impl IntoView {
    let key = |&colour: &Colour| {
        let ways = Preset::Classic.rules().ways(colour);
        view! { <span><Peg colour ways /> {t!("colour-goes", colour = words::colour_title(colour), ways = words::ways(ways))}</span> }
    };
    let others = [Some(Preset::Loose), Some(Preset::Walk), None]
        .map(|preset| (words::preset_name(preset), words::preset_about(preset)));
    view! {
        <RulesPage game=CuAnt::NAME>
            <Rule heading=t!("rule-aim") says=t!("rule-aim.cuant")>
                <Illustration keys=SAMPLE_TRAIL />
            </Rule>
            <Rule heading=t!("rule-colours") says=t!("rule-colours.says")>
                <div class="colour-key">{Colour::VARIANTS.iter().map(key).collect_view()}</div>
            </Rule>
            <Rule heading=t!("rule-hand") says=t!("rule-hand.says")>
                <Illustration keys="pegs=1-1-1-1&bag=rygb" has_ghosts=true />
            </Rule>
            <Rule heading=t!("rule-edge") says=t!("rule-edge.says")>
                <Illustration keys="pegs=0-3-1-0&hand=1&bag=yyyg&moves=ysysys" has_ghosts=true />
            </Rule>
            <Rule heading=t!("rule-end") says=t!("rule-end.cuant")>
                <Illustration keys="pegs=3-0-0-0&bag=rrr&moves=rlrl" />
            </Rule>
            <Terms heading=t!("other-ways") terms=others.into() />
            <p class="aside">{t!("unofficial")}</p>
        </RulesPage>
    }
}
