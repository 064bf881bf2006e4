//! The editor for house rules.

use super::peg;
use crate::display::words::capital;
use crate::rules::Named;
use crate::rules::cuant::{BadRules, Colour, HAND_SIZES, MAX_PEGS, Rules, Turn, Ways};
use crate::ui::reactive::{all, live};
use crate::ui::widgets::{Button, art, group, paragraph, span, stepper, words};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct House {
    ways: RwSignal<[Ways; 4]>,
    pegs: [RwSignal<u8>; 4],
    hand: RwSignal<u8>,
}

impl House {
    pub fn new(rules: &Rules) -> Self {
        let pegs = rules.pegs().map(RwSignal::new);
        Self { ways: RwSignal::new(rules.all_ways()), pegs, hand: RwSignal::new(rules.hand_size()) }
    }

    pub fn rules(self) -> Result<Rules, String> {
        let pegs = self.pegs.map(|count| count.get());
        Rules::new(self.ways.get(), pegs, self.hand.get()).map_err(|fault| match fault {
            BadRules::Pegs => {
                let total: u32 = pegs.iter().map(|&count| u32::from(count)).sum();
                format!("The bag must hold 1 to {MAX_PEGS} pegs, not {total}.")
            }
            BadRules::Hand => "The hand is too large or too small.".to_owned(),
        })
    }

    /// A switch for one way of one colour. A colour's last way cannot be switched off.
    fn way(self, colour: Colour, turn: Turn) -> AnyView {
        let (index, bit) = (colour as usize, 1 << turn as u8);
        let arrow = format!(
            r#"<svg viewBox="-.3 -.3 .6 .6"><path d="{}"/></svg>"#,
            crate::display::cube::drawing::mark(bit)
        );
        let label =
            span("label", words(format!("{} may go {}", capital(colour.name()), turn.name())));
        Button::showing(all([art("icon arrow", arrow), label]))
            .class("bare round")
            .pressed(move || self.ways.get()[index].allows(turn))
            .click(move || {
                self.ways.update(|ways| {
                    ways[index] = Ways::from_bits(ways[index].bits() ^ bit).unwrap_or(ways[index])
                })
            })
    }

    pub fn view(self) -> AnyView {
        let row = |&colour: &Colour| {
            let index = colour as usize;
            let name =
                [live(move || peg(colour, self.ways.get()[index])), words(capital(colour.name()))];
            let ways = group("row", [all(Turn::ALL.iter().map(|&turn| self.way(colour, turn)))]);
            let count =
                stepper(&format!("{} pegs", colour.name()), self.pegs[index], 0..=MAX_PEGS as u8);
            group("house-row", [span("name", all(name)), ways, count])
        };
        let hand = group(
            "setting",
            [
                paragraph("label", "Pegs in a hand"),
                stepper("pegs in a hand", self.hand, HAND_SIZES),
            ],
        );
        all(Colour::ALL.iter().map(row).chain([hand]))
    }
}
