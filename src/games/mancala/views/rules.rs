//! Mancala's rules page.

use crate::games::mancala::{NAME, RULE_SETS, VARIANT};
use crate::games::sowing::views::Illustration;
use crate::pieces::board::TagKind;
use crate::rules::mancala::Rules;
use crate::ui::cards::{Rule, RulesPage, Terms};
use crate::words::t;
use leptos::prelude::*;

#[component]
pub fn MancalaRules(rules: Rules) -> impl IntoView {
    let (name, variant) = (rules.into_str(), &VARIANT);
    let from = |cell| (cell, TagKind::Played, t!("picture-from"));
    let last = |cell| (cell, TagKind::Hint, t!("picture-last"));
    let tips = vec![
        (t!("tip-watch"), t!("tip-watch.about")),
        (t!("tip-prepare"), t!("tip-prepare.about")),
        (t!("tip-threaten"), t!("tip-threaten.about")),
        (t!("tip-last"), t!("tip-last.about")),
    ];
    let evening = vec![
        (t!("head-start"), t!("head-start.about")),
        (t!("random-board"), t!("random-board.about")),
        (t!("pie-rule.name"), t!("pie-rule.about")),
        (t!("touch-move"), t!("touch-move.about")),
    ];
    let sets = RULE_SETS
        .names
        .iter()
        .map(|name| ((RULE_SETS.title)(name), (RULE_SETS.about)(name)))
        .collect();
    let capture = move || {
        view! {
            <Rule heading=t!("rule-capture") says=t!("rule-capture.says", rules = name)>
                <Illustration
                    variant
                    keys="board=1-2-3-0-4-3-9-2-3-7-1-2-3-8"
                    tags=vec![from(1), (3, TagKind::Hint, String::new()), (9, TagKind::Hint, t!("picture-take"))]
                />
            </Rule>
        }
    };
    view! {
        <RulesPage game=NAME title=variant.title()>
            <p class="aside">{t!("rules-shown", rules = (RULE_SETS.title)(name))}</p>
            <Rule heading=t!("rule-aim") says=t!("rule-aim.mancala")>
                <Illustration variant keys="stones=4" tags=vec![(6, TagKind::Played, t!("picture-yours")), (13, TagKind::Played, t!("picture-theirs"))] />
            </Rule>
            <Rule heading=t!("rule-sow") says=t!("rule-sow.says", rules = name)>
                <Illustration variant keys="moves=6" tags=vec![from(5), last(9)] />
            </Rule>
            <Rule heading=t!("rule-extra-turn") says=t!("rule-extra-turn.says")>
                <Illustration variant keys="moves=3" tags=vec![from(2), (6, TagKind::Hint, t!("picture-again"))] />
            </Rule>
            <Show when=move || rules == Rules::Avalanche fallback=capture>
                <Rule heading=(RULE_SETS.title)(name) says=t!("rule-avalanche")>
                    <Illustration variant keys="moves=1" tags=vec![from(0), (4, TagKind::Hint, t!("picture-lift"))] />
                </Rule>
            </Show>
            <Rule heading=t!("rule-end") says=t!("rule-end.mancala")>
                <Illustration variant keys="board=0-0-0-0-0-1-24-0-2-0-0-1-0-20" tags=vec![last(5)] />
            </Rule>
            {(rules != Rules::Avalanche).then(|| view! { <Terms heading=t!("four-tips") terms=tips /> })}
            <Terms heading=t!("rule-sets") terms=sets />
            <Terms heading=t!("even-it-up") terms=evening />
        </RulesPage>
    }
}
