//! The editor for house rules.

use super::lanes::Peg;
use crate::games::cuant::words;
use crate::rules::cuant::{BadRules, Colour, HAND_SIZES, MAX_PEGS, Rules, Turn, Ways};
use crate::ui::controls::{Button, Stepper};
use crate::words::t;
use leptos::prelude::*;
use strum::VariantArray;

/// House rules as they are being edited, which may not add up yet.
#[derive(Clone, Copy)]
pub struct House {
    ways: [RwSignal<Ways>; 4],
    pegs: [RwSignal<u8>; 4],
    hand: RwSignal<u8>,
}

impl House {
    pub fn new(rules: &Rules) -> Self {
        Self {
            ways: rules.all_ways().map(RwSignal::new),
            pegs: rules.pegs().map(RwSignal::new),
            hand: RwSignal::new(rules.hand_size()),
        }
    }

    pub fn rules(self) -> Result<Rules, BadRules> {
        Rules::new(
            self.ways.map(|ways| ways.get()),
            self.pegs.map(|count| count.get()),
            self.hand.get(),
        )
    }
}

#[component]
pub fn HouseRules(house: House) -> impl IntoView {
    let row = |&colour: &Colour| view! { <ColourRow colour ways=house.ways[colour as usize] pegs=house.pegs[colour as usize] /> };
    view! {
        {Colour::VARIANTS.iter().map(row).collect_view()}
        <Stepper label=t!("hand-size") what=t!("hand-size.what") value=house.hand range=HAND_SIZES />
    }
}

#[component]
fn ColourRow(colour: Colour, ways: RwSignal<Ways>, pegs: RwSignal<u8>) -> impl IntoView {
    let switch = |&turn: &Turn| {
        // A colour's last way cannot be switched off.
        let toggle = move || {
            ways.update(|ways| {
                *ways = Ways::from_bits(ways.bits() ^ Ways::only(turn).bits()).unwrap_or(*ways)
            })
        };
        view! {
            <Button
                label=t!("may-go", colour = words::colour_title(colour), turn = words::turn(turn))
                class="bare round"
                pressed=move || ways.get().allows(turn)
                on_press=toggle
            >
                <Peg colour ways=Ways::only(turn) />
            </Button>
        }
    };
    view! {
        <div class="colour-rule">
            <b>{words::colour_title(colour)}</b>
            <div class="colour-rule-ways">{Turn::VARIANTS.iter().map(switch).collect_view()}</div>
            <Stepper what=t!("pegs-of-colour", colour = words::colour(colour)) value=pegs range=0..=MAX_PEGS as u8 />
        </div>
    }
}
