//! Oware's pages.

use super::lessons::{CHAIN, END, FEED, NAMED_CELLS, SLAM, STEPS};
use super::{NAME, VARIANT};
use crate::games::sowing::views::{self, Illustration, SowingLesson};
use crate::games::views::{Cards, Pages, Views};
use crate::link::Query;
use crate::parts::{Fetched, wasm_split};
use crate::pieces::board::TagKind;
use crate::session::Unreadable;
use crate::ui::cards::{Rule, RulesPage};
use crate::ui::controls::{Icon, LinkButton};
use crate::words::t;
use leptos::prelude::*;

#[component]
fn OwareRules() -> impl IntoView {
    let variant = &VARIANT;
    let from = |cell| (cell, TagKind::Played, t!("picture-from"));
    let last = |cell| (cell, TagKind::Hint, t!("picture-last"));
    let take = |cell| (cell, TagKind::Hint, t!("picture-take"));
    let ring = |cell| (cell, TagKind::Hint, String::new());
    let homes = vec![
        (6, TagKind::Played, t!("picture-yours")),
        (13, TagKind::Played, t!("picture-theirs")),
    ];
    view! {
        <RulesPage game=NAME title=variant.title()>
            <Rule heading=t!("rule-aim") says=t!("oware-aim")>
                <Illustration variant keys="first=south" tags=homes />
            </Rule>
            <Rule heading=t!("rule-sow") says=t!("oware-sow")>
                <Illustration variant keys="moves=6" tags=vec![from(5), last(10)] />
            </Rule>
            <Rule heading=t!("rule-capture") says=t!("oware-capture")>
                <Illustration variant keys=CHAIN tags=vec![from(3), ring(7), take(8), ring(9)] />
            </Rule>
            <Rule heading=t!("oware-slam") says=t!("oware-slam.says")>
                <Illustration variant keys=format!("{SLAM}&moves=6") tags=vec![from(5), last(8)] />
            </Rule>
            <Rule heading=t!("oware-feed") says=t!("oware-feed.says")>
                <Illustration variant keys=FEED tags=vec![from(3), last(7)] />
            </Rule>
            <Rule heading=t!("rule-end") says=t!("oware-end")>
                <Illustration variant keys=END tags=vec![from(5), take(9)] />
            </Rule>
            <LinkButton label=t!("analysis-board") icon=Icon::Search href="#/oware?view=analysis" />
        </RulesPage>
    }
}

fn lesson(step: usize) -> AnyView {
    view! { <SowingLesson variant=&VARIANT steps=STEPS cells=&NAMED_CELLS step /> }.into_any()
}

#[wasm_split(sowing, fallible)]
fn fetch_table(query: Query) -> Fetched<Result<AnyView, Unreadable>> {
    Ok(views::table(&VARIANT, &query))
}

#[wasm_split(sowing_more, fallible)]
fn pages() -> Fetched<Pages> {
    Ok(Pages { rules: |_| view! { <OwareRules /> }.into_any(), lesson, next_puzzle: |_| None })
}

pub const VIEWS: Views = Views {
    leads: false,
    about: None,
    summary: |record| views::summary(&VARIANT, record),
    tidy: views::tidy,
    table: |query| Box::pin(fetch_table(query)),
    pages: || Box::pin(pages()),
    cards: || Box::pin(async { Ok(Cards::default()) }),
};
