//! The tray of pegs and the move buttons: every way of choosing a move ends in [`Hand::place`].

use super::peg;
use crate::browser::sound::Sound;
use crate::browser::thinker::think;
use crate::coach::cuant::{Warning, warning};
use crate::display::cube::Picture;
use crate::display::words::{capital, cuant as said};
use crate::job::{Question, Reply};
use crate::rules::cuant::{Colour, CuAnt, Placement, Sight, Slot, Turn, Ways, each_peg};
use crate::rules::{Game, Named};
use crate::session::Mover;
use crate::ui::app::{app, with_store};
use crate::ui::reactive::{all, attribute, hold, live, memo, watch};
use crate::ui::table::{Table, on_keys};
use crate::ui::widgets::{span, words};
use leptos::prelude::*;

/// What the player is weighing up. It belongs to one position, and lapses with it.
#[derive(Clone, Default, PartialEq)]
struct Weighing {
    /// A peg of the tray, by its place.
    chosen: Option<usize>,
    warned: Option<(Placement, Warning)>,
    wants_plan: bool,
    plan: Vec<Placement>,
}

#[derive(Clone, Copy)]
pub struct Hand {
    table: Table<CuAnt>,
    /// Whether moves are taken.
    open: Memo<bool>,
    coaching: Memo<bool>,
    weighing: RwSignal<(CuAnt, Weighing)>,
}

impl Hand {
    pub fn new(table: Table<CuAnt>, open: Memo<bool>, coaching: Memo<bool>) -> Self {
        let hand = Self {
            table,
            open,
            coaching,
            weighing: RwSignal::new((table.position(), Weighing::default())),
        };
        on_keys(move |key| {
            let turn =
                ["arrowleft", "arrowup", "arrowright"].iter().position(|&arrow| arrow == key);
            match (turn, key.parse::<usize>()) {
                _ if !open.get() => return false,
                (Some(turn), _) => hand.steer(Turn::ALL[turn]),
                (_, Ok(number @ 1..=6)) => hand.choose(number - 1),
                _ => return false,
            }
            true
        });
        let asked = memo(move || hand.now().wants_plan.then(|| table.shown.read().to_string()));
        hold(move || {
            Some(think(Question::Advise, asked.get()?, move |reply| match reply {
                Reply::Advice(advice) => {
                    table.voice.say(said::advice(&advice));
                    hand.weigh(|now| now.plan = advice.plan);
                }
                Reply::Failed => {
                    table.voice.refuse("No hint could be worked out. Try reloading the page.")
                }
                _ => {}
            }))
        });
        hand
    }

    fn sight(self) -> Sight {
        *self.table.position().sight()
    }

    fn now(self) -> Weighing {
        let (game, weighing) = self.weighing.get();
        if game == self.table.position() { weighing } else { Weighing::default() }
    }

    fn weigh(self, change: impl FnOnce(&mut Weighing)) {
        let mut weighing = self.now();
        change(&mut weighing);
        self.weighing.set((self.table.position(), weighing));
    }

    fn chosen(self) -> Option<Colour> {
        each_peg(self.sight().hand).nth(self.now().chosen?)
    }

    pub fn ask_for_plan(self) {
        self.weigh(|now| {
            *now = Weighing { wants_plan: true, plan: now.plan.clone(), ..Weighing::default() }
        });
    }

    pub fn picture(self) -> Picture {
        let (mut picture, sight, now) =
            (Picture::of(&self.table.shown.read().line), self.sight(), self.now());
        if self.open.get() {
            picture.offer(&sight, self.chosen());
            picture.show_plan(&sight.rules, &now.plan);
            // A tap on the plan's first peg must place that peg, not a less flexible one.
            let planned = now.plan.first().zip(picture.plan.first().copied());
            for ghost in &mut picture.ghosts {
                if let Some((&step, peg)) = planned.filter(|(step, _)| step.turn == ghost.0.turn) {
                    *ghost = (step, peg);
                }
            }
        }
        if let Some((_, Warning::Cramped { room, .. })) = now.warned {
            picture.lit = room;
        }
        picture
    }

    /// Places a peg, unless the coach has a warning that has not been given yet.
    pub fn place(self, placement: Placement) {
        let table = self.table;
        let heeded = self.now().warned.is_some_and(|(warned, _)| warned == placement);
        let trouble = (self.coaching.get() && !heeded).then(|| warning(&self.sight(), placement));
        if let Some(trouble) = trouble.flatten() {
            table.note_help();
            table.voice.refuse(said::warning(placement, &trouble));
            return self.weigh(|now| now.warned = Some((placement, trouble)));
        }
        let is_first = table.is_kept() && table.session.read().length() == 0;
        if is_first && with_store(|store| store.see_bag(table.position().bag())) {
            table.note_help();
        }
        self.weigh(|now| *now = Weighing::default());
        if table.play(Mover::Player, placement) {
            app().sound(if table.position().is_over() { Sound::Finish } else { Sound::Peg });
        }
    }

    /// A peg with one way to go goes at once. One with several shows its ghosts.
    fn choose(self, place: usize) {
        let sight = self.sight();
        let Some(colour) = each_peg(sight.hand).nth(place) else { return };
        let ways: Vec<Placement> =
            sight.legal().into_iter().filter(|one| one.colour == colour).collect();
        match ways[..] {
            [] => self.table.voice.refuse(said::cannot_go(&sight, colour)),
            [forced] => self.place(forced),
            _ if self.now().chosen == Some(place) => {
                self.table.voice.hush();
                self.weigh(|now| now.chosen = None);
            }
            _ => {
                self.table.voice.say(format!(
                    "Which way should {} go? Tap a ghost or an arrow.",
                    colour.name()
                ));
                self.weigh(|now| *now = Weighing { chosen: Some(place), ..Weighing::default() });
            }
        }
    }

    fn steer(self, turn: Turn) {
        let sight = self.sight();
        match (self.picture().ghost_at(sight.ant.after(turn).slot()), self.chosen()) {
            (Some(placement), _) => self.place(placement),
            (None, Some(colour)) => self.place(Placement { colour, turn }),
            (None, None) if sight.is_free(turn) => {
                self.table.voice.refuse(format!("No peg in your hand goes {}.", turn.name()))
            }
            (None, None) => self.table.voice.refuse("That slot is taken."),
        }
    }

    pub fn tap_slot(self, slot: Slot) {
        self.picture().ghost_at(slot).into_iter().for_each(|placement| self.place(placement));
    }

    fn tray_peg(self, sight: &Sight, place: usize, colour: Colour) -> AnyView {
        let ways = sight.rules.ways(colour);
        let stuck = !sight.legal().iter().any(|one| one.colour == colour);
        let label = format!(
            "{} peg, {}{}",
            capital(colour.name()),
            said::ways(ways),
            if stuck { ", blocked" } else { "" }
        );
        view! {
            <button
                type="button"
                class=if stuck { "held stuck" } else { "held" }
                data-peg=colour.name()
                aria-label=label
                aria-pressed=attribute(move || Some((self.now().chosen == Some(place)).to_string()))
                on:click=move |_| self.choose(place)
            >
                {peg(colour, ways)}
            </button>
        }
        .into_any()
    }

    fn move_button(self, placement: Placement) -> AnyView {
        let Placement { colour, turn } = placement;
        let dimmed = move || self.chosen().is_some_and(|chosen| chosen != colour);
        let class = attribute(move || {
            Some(format!("way {}{}", colour.name(), if dimmed() { " dimmed" } else { "" }))
        });
        let arrow = Ways::from_bits(1 << turn as u8).map(|ways| peg(colour, ways));
        view! {
            <button
                type="button"
                class=class
                data-move=placement.to_string()
                aria-label=capital(&said::step(placement))
                on:click=move |_| self.place(placement)
            >
                {arrow}
                {span("label", words(colour.name()))}
            </button>
        }
        .into_any()
    }

    pub fn view(self) -> AnyView {
        let tray = live(move || {
            let sight = self.sight();
            let pegs = each_peg(sight.hand)
                .enumerate()
                .map(|(place, colour)| self.tray_peg(&sight, place, colour));
            let empty = || span("held empty", words(""));
            all(pegs.chain(std::iter::repeat_with(empty)).take(sight.rules.hand_size().into()))
        });
        let ways = watch(
            move || self.sight().legal(),
            move |legal| {
                let towards = |&turn: &Turn| legal.iter().filter(move |one| one.turn == turn);
                all(Turn::ALL
                    .iter()
                    .flat_map(towards)
                    .map(|&placement| self.move_button(placement)))
            },
        );
        view! {
            <div class="tray" role="group" aria-label="Your hand">{tray}</div>
            <div class="ways" role="group" aria-label="Moves">{ways}</div>
        }
        .into_any()
    }
}
