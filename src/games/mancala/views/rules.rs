//! Mancala's rules page, for whichever rules are being played.

use crate::games::mancala::NAME;
use crate::games::sowing::examples::Topic;
use crate::games::sowing::house::House;
use crate::games::sowing::views::{ExamplePicture, OpeningPicture, rules_title};
use crate::games::sowing::{rule_keys, words};
use crate::rules::sowing::{Capture, HouseRules, Leftovers, Preset};
use crate::ui::cards::{Rule, RulesPage, Terms};
use crate::words::t;
use leptos::prelude::*;
use strum::VariantArray;

/// The rules that are in play, in the order in which they are tried: a heading, and what it says.
fn rules_of(house: HouseRules) -> Vec<(Topic, String, String)> {
    let HouseRules { direction, lifted, relay, capture, evens, leftovers, .. } = house;
    let (direction, lifted) = (direction.into_str(), lifted.into_str());
    let all = [
        Some((
            Topic::Sowing,
            t!("rule-sow"),
            t!("rule-sow.says", direction = direction, lifted = lifted),
        )),
        Some((Topic::Lap, t!("rule-lap"), t!("rule-lap.says", lifted = lifted))),
        Some((Topic::ExtraTurn, t!("rule-extra-turn"), t!("rule-extra-turn.says"))),
        evens.then(|| (Topic::Evens, t!("rule-evens"), t!("rule-evens.says"))),
        relay.then(|| (Topic::Relay, t!("rule-relay"), t!("rule-relay.says", evens = evens))),
        (capture != Capture::None).then(|| {
            (
                Topic::Capture,
                t!("rule-capture"),
                t!("rule-capture.says", capture = capture.into_str()),
            )
        }),
        Some((
            Topic::End,
            t!("rule-end"),
            t!("rule-end.mancala", leftovers = leftovers.into_str()),
        )),
    ];
    all.into_iter().flatten().collect()
}

#[component]
pub fn MancalaRules(house: House) -> impl IntoView {
    let (rules, ruleset, stones) = (house.rules, house.ruleset(), house.stones);
    let tips = vec![
        (t!("tip-watch"), t!("tip-watch.about")),
        (t!("tip-prepare"), t!("tip-prepare.about")),
        (t!("tip-threaten"), t!("tip-threaten.about")),
        (t!("tip-last"), t!("tip-last.about")),
    ];
    let do_tips_hold =
        rules.capture != Capture::None && !rules.relay && rules.leftovers == Leftovers::Owner;
    let evening = vec![
        (t!("head-start"), t!("head-start.about")),
        (t!("random-board"), t!("random-board.about")),
        (t!("pie-rule.name"), t!("pie-rule.about")),
        (t!("touch-move"), t!("touch-move.about")),
    ];
    let set =
        |preset: &Preset| (words::house_title(preset.rules()), words::house_about(preset.rules()));
    let sets = Preset::VARIANTS.iter().map(set).collect();
    let title =
        Some(house.name.clone()).filter(|name| !name.is_empty()).or_else(|| rules_title(ruleset));
    let is_usual = ruleset == rule_keys::usual(ruleset) && house.name.is_empty();
    let play = (!is_usual).then(|| house.new_game());
    let learn =
        (rules.preset() == Some(Preset::Mangala)).then(|| format!("#/learn/{NAME}?rules=mangala"));
    let rule = move |(topic, heading, says)| view! { <Rule heading says><ExamplePicture house=rules topic /></Rule> };
    view! {
        <RulesPage game=NAME learn play>
            <p class="aside" dir="auto">{t!("rules-shown", rules = title.unwrap_or_default())}</p>
            <Rule heading=t!("rule-aim") says=t!("rule-aim.mancala", pits = rules.size.pits_a_side())>
                <OpeningPicture rules=ruleset stones />
            </Rule>
            {rules_of(rules).into_iter().map(rule).collect_view()}
            {do_tips_hold.then(|| view! { <Terms heading=t!("four-tips") terms=tips /> })}
            <Terms heading=t!("rule-sets") terms=sets />
            <Terms heading=t!("even-it-up") terms=evening />
        </RulesPage>
    }
}
