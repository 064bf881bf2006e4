//! The rules of each game, with pictures drawn from real positions.

use super::home::SAMPLE_TRAIL;
use super::page;
use crate::display::words::{capital, cuant, mancala, title};
use crate::link::Kind;
use crate::rules::Named;
use crate::rules::cuant::{Colour, Preset};
use crate::rules::mancala::Rules;
use crate::ui::board::board_art;
use crate::ui::cuant::peg;
use crate::ui::cube::cube_art;
use crate::ui::reactive::all;
use crate::ui::widgets::{Button, Icon, group, paragraph, section, span, words};
use leptos::prelude::*;

fn rule(heading: &str, picture: AnyView, says: &'static str) -> AnyView {
    section("card rule", heading, vec![paragraph("", says), group("picture", [picture])])
}

fn terms(heading: &str, terms: impl Iterator<Item = (&'static str, &'static str)>) -> AnyView {
    let term = |(name, about): (&'static str, &'static str)| {
        view! { <dt>{name}</dt> <dd>{about}</dd> }.into_any()
    };
    section("card", heading, vec![view! { <dl>{all(terms.map(term))}</dl> }.into_any()])
}

fn cuant_rules() -> Vec<AnyView> {
    let colour = |&colour: &Colour| {
        let ways = Preset::Classic.rules().ways(colour);
        span(
            "",
            all([
                peg(colour, ways),
                words(format!("{}: {}", capital(colour.name()), cuant::ways(ways))),
            ]),
        )
    };
    vec![
        rule(
            "The aim",
            cube_art(SAMPLE_TRAIL, false),
            "An ant walks over a cube and leaves a trail of pegs. It starts on two grey pegs. Every peg that you add scores a point. Place all 37 to win.",
        ),
        rule(
            "Colours steer",
            group("key", [all(Colour::ALL.iter().map(colour))]),
            "Each peg goes in a free slot next to the ant, and its colour says which one. The bag holds 8 red, 8 yellow, 8 green and 13 blue.",
        ),
        rule(
            "Your hand",
            cube_art("pegs=1-1-1-1&bag=rygb", true),
            "Draw four pegs, and play them in any order. You draw again only when all four are placed. Ghost pegs show where you can go.",
        ),
        rule(
            "Over the edge",
            cube_art("pegs=0-3-1-0&hand=1&bag=yyyg&moves=ysysys", true),
            "The trail goes round edges. After each peg the cube turns, so that the ant heads up and its left is your left.",
        ),
        rule(
            "The end",
            cube_art("pegs=3-0-0-0&bag=rrr&moves=rlrl", false),
            "The trail can never cross itself. When no peg in your hand can go, the game is over. Here, a third red would hit the first peg.",
        ),
        terms(
            "Other ways to play",
            [Some(Preset::Loose), Some(Preset::Walk), None].into_iter().map(cuant::preset),
        ),
        paragraph("aside", "CuAnt™ and Culica® belong to Culica Ltd. This app is unofficial."),
    ]
}

fn mancala_rules() -> Vec<AnyView> {
    let tips = [
        ("Watch both rows", "Look for extra turns and captures, and for moves that block them."),
        ("Prepare", "Set up pits that will land in your home next time."),
        ("Threaten", "Make the other player dodge a capture."),
        ("Don't run dry", "Keep stones in your row until your home holds most of them."),
    ];
    vec![
        rule(
            "The aim",
            board_art("stones=4", &[(6, "played", "Yours"), (13, "played", "Theirs")]),
            "You own the six pits nearest to you, and the big home at their end. Get more stones home than the other player. A coin picks who starts.",
        ),
        rule(
            "Sow",
            board_art("moves=5", &[(4, "played", "From"), (8, "hint", "Last")]),
            "Lift all the stones from one of your pits, and drop them one by one, anticlockwise. Your home gets one; the other home doesn't. If you go right round, skip the pit that you started from.",
        ),
        rule(
            "Extra turn",
            board_art("moves=3", &[(2, "played", "From"), (6, "hint", "Again!")]),
            "If your last stone falls in your home, move again.",
        ),
        rule(
            "Capture",
            board_art(
                "board=1-2-3-0-4-3-9-2-3-7-1-2-3-8",
                &[(1, "played", "From"), (3, "hint", "Last"), (9, "hint", "Take 7")],
            ),
            "If your last stone falls in an empty pit of yours, take the stones across from it home. Your own stone stays where it fell.",
        ),
        rule(
            "The end",
            board_art("board=0-0-0-0-0-1-24-0-2-0-0-1-0-20", &[(5, "hint", "Last")]),
            "As soon as either row is empty, each player takes what is left in their own row. The fuller home wins. With touch-move on, a pit that you touch must be played.",
        ),
        terms("Four tips", tips.into_iter()),
        terms("Rule sets", Rules::ALL.iter().map(|&rules| mancala::rules(rules))),
    ]
}

pub fn rules(kind: Kind) -> AnyView {
    let name = kind.name();
    let learn = Button::new("Learn by playing").icon(Icon::Learn).link(&format!("#/learn/{name}"));
    let play = Button::new("Play").icon(Icon::Play).class("primary").link(&format!("#/{name}"));
    let mut parts = if kind == Kind::CuAnt { cuant_rules() } else { mancala_rules() };
    parts.insert(0, group("row fill", [learn, play]));
    page(&format!("How to play {}", title(kind)), parts)
}
