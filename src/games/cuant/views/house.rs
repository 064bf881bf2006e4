//! The editor for house rules.

use super::tray::Peg;
use crate::games::cuant::words;
use crate::rules::cuant::{BadRules, Colour, HAND_SIZES, MAX_PEGS, Rules, Turn, Ways};
use crate::ui::controls::{Button, Stepper};
use crate::words::t;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// House rules as they are being edited, which may not add up yet.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct House {
    /// The bits of each colour's [`Ways`].
    ways: [u8; 4],
    pegs: [u8; 4],
    hand: u8,
}

impl House {
    pub fn of(rules: &Rules) -> Self {
        Self { ways: rules.all_ways().map(Ways::bits), pegs: rules.pegs(), hand: rules.hand_size() }
    }

    fn all_ways(self) -> [Ways; 4] {
        self.ways.map(|bits| Ways::from_bits(bits).unwrap_or(Ways::only(Turn::Straight)))
    }

    pub fn rules(self) -> Result<Rules, BadRules> {
        Rules::new(self.all_ways(), self.pegs, self.hand)
    }
}

#[component]
pub fn HouseRules(house: RwSignal<House>) -> impl IntoView {
    let first = house.get_untracked();
    let ways = first.all_ways().map(RwSignal::new);
    let pegs = first.pegs.map(RwSignal::new);
    let hand = RwSignal::new(first.hand);
    Effect::new(move || {
        let ways = ways.map(|ways| ways.get().bits());
        house.set(House { ways, pegs: pegs.map(|count| count.get()), hand: hand.get() });
    });
    let row = |&colour: &Colour| view! { <ColourRow colour ways=ways[colour as usize] pegs=pegs[colour as usize] /> };
    view! {
        {Colour::VARIANTS.iter().map(row).collect_view()}
        <Stepper label=t!("hand-size") what=t!("hand-size.what") value=hand range=HAND_SIZES />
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
