//! Oware's pages.

use super::NAME;
use super::lessons::{CHAIN, END, FEED, NAMED_CELLS, SLAM, STEPS};
use crate::games::sowing::views::{self, Illustration, OpeningPicture, SowingLesson};
use crate::games::views::{Cards, Pages, Views};
use crate::link::Query;
use crate::parts::{Fetched, wasm_split};
use crate::pieces::board::TagKind;
use crate::rules::sowing::{Ruleset, USUAL_STONES};
use crate::session::Unreadable;
use crate::ui::cards::{Rule, RulesPage, Terms};
use crate::ui::controls::{Icon, LinkButton};
use crate::words::t;
use leptos::prelude::*;

#[component]
fn OwareRules() -> impl IntoView {
    let from = |cell| (cell, TagKind::Played, t!("picture-from"));
    let last = |cell| (cell, TagKind::Hint, t!("picture-last"));
    let take = |cell| (cell, TagKind::Hint, t!("picture-take"));
    let ring = |cell| (cell, TagKind::Hint, String::new());
    view! {
        <RulesPage game=NAME>
            <Rule heading=t!("rule-aim") says=t!("oware-aim")>
                <OpeningPicture rules=Ruleset::Oware stones=USUAL_STONES />
            </Rule>
            <Rule heading=t!("rule-sow") says=t!("oware-sow")>
                <Illustration game=NAME keys="moves=6" tags=vec![from(5), last(10)] />
            </Rule>
            <Rule heading=t!("rule-capture") says=t!("oware-capture")>
                <Illustration game=NAME keys=CHAIN tags=vec![from(3), ring(7), take(8), ring(9)] />
            </Rule>
            <Rule heading=t!("oware-slam") says=t!("oware-slam.says")>
                <Illustration game=NAME keys=format!("{SLAM}&moves=6") tags=vec![from(5), last(8)] />
            </Rule>
            <Rule heading=t!("oware-feed") says=t!("oware-feed.says")>
                <Illustration game=NAME keys=FEED tags=vec![from(3), last(7)] />
            </Rule>
            <Rule heading=t!("rule-end") says=t!("oware-end")>
                <Illustration game=NAME keys=END tags=vec![from(5), take(9)] />
            </Rule>
            <Terms heading=t!("oware-names") terms=vec![(t!("oware-names.list"), t!("oware-names.about"))] />
            <LinkButton label=t!("analysis-board") icon=Icon::Search href="#/oware?view=analysis" />
        </RulesPage>
    }
}

fn lesson(_: &Query, step: usize) -> AnyView {
    view! { <SowingLesson game=NAME steps=STEPS cells=&NAMED_CELLS step /> }.into_any()
}

#[wasm_split(sowing, fallible)]
fn fetch_table(query: Query) -> Fetched<Result<AnyView, Unreadable>> {
    Ok(views::table(Ruleset::Oware, &query))
}

#[wasm_split(sowing_more, fallible)]
fn pages() -> Fetched<Pages> {
    Ok(Pages {
        rules: |_| Ok(view! { <OwareRules /> }.into_any()),
        lesson,
        next_puzzle: |_| None,
        follow_room: Some(crate::games::sowing::views::follow_room),
    })
}

pub const VIEWS: Views = Views {
    summary: |record| views::summary(NAME, record),
    tidy: views::tidy,
    table: |query| Box::pin(fetch_table(query)),
    pages: || Box::pin(pages()),
    cards: || Box::pin(async { Ok(Cards::default()) }),
};
