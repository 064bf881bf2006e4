//! What the player does with the hand. A peg, an arrow, a ghost, a key and a plan all end in `Hand::place`.

use crate::games::cuant::coach::{Warning, warning};
use crate::games::cuant::guide::{Rule, first_time};
use crate::games::cuant::jobs::Advise;
use crate::games::cuant::plan::Plan;
use crate::games::cuant::{picture, words};
use crate::pieces::cube::Picture;
use crate::rules::cuant::{Colour, CuAnt, Placement, Sight, Slot, Turn, each_peg};
use crate::session::settings::Switch;
use crate::session::{Change, Command, Help, Player};
use crate::sound::{Material, Sound};
use crate::ui::context::{Device, JobState, Navigator, use_job};
use crate::ui::keys::{Arrow, Key, on_key};
use crate::ui::table::Table;
use crate::words::{Worded, t};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Hand {
    pub table: Table<CuAnt>,
    device: Device,
    /// Whether moves are taken.
    pub is_open: Memo<bool>,
    /// Whether the coach may warn, when it is switched on.
    may_coach: bool,
    pub plan: RwSignal<Plan>,
    /// The position in which the next tap acts.
    pub head: Memo<Sight>,
    /// The colour that has been picked up, and waits to be given a way.
    pub picked: RwSignal<Option<Colour>>,
    warned: RwSignal<Option<(Placement, Warning)>>,
    wants_hint: RwSignal<bool>,
    /// Set in a first game.
    pub is_guided: RwSignal<bool>,
    /// What the guide shows now, and the move that it points at.
    pub new_rule: Memo<Option<(Rule, Placement)>>,
}

impl Hand {
    pub fn new(table: Table<CuAnt>, is_open: Signal<bool>, may_coach: bool) -> Self {
        let navigator: Navigator = expect_context();
        let now = *untrack(|| table.position()).sight();
        let drafted = navigator.draft("plan").filter(|plan: &Plan| plan.fits(&now));
        let plan = RwSignal::new(drafted.unwrap_or_default());
        navigator.keep_draft("plan", move || Some(plan.get()).filter(Plan::is_open));
        let is_open = Memo::new(move |_| is_open.get() && table.mover.get() == Some(Player::Here));
        let is_guided = RwSignal::new(false);
        let hand = Self {
            table,
            device: expect_context(),
            is_open,
            may_coach,
            plan,
            head: Memo::new(move |_| plan.read().head(table.position().sight())),
            picked: RwSignal::new(None),
            warned: RwSignal::new(None),
            wants_hint: RwSignal::new(false),
            is_guided,
            new_rule: Memo::new(move |_| {
                (is_guided.get() && is_open.get())
                    .then(|| first_time(&table.shown.read().line))
                    .flatten()
            }),
        };
        table.listen(move |_, changes| changes.iter().for_each(|change| hand.follow(change)));
        on_key(move |key| hand.is_open.get() && hand.press_key(key));
        hand.await_hints();
        hand
    }

    /// What was being weighed up belongs to one position, and lapses with it.
    fn follow(self, change: &Change<CuAnt>) {
        match change {
            Change::Played(step) => {
                self.plan.write().follow(step.choice);
                self.device.sound(Sound::Peg);
            }
            Change::Replayed(_) | Change::Jumped(_) => self.plan.set(Plan::default()),
            _ => return,
        }
        self.picked.set(None);
        self.warned.set(None);
        self.wants_hint.set(false);
    }

    fn await_hints(self) {
        let Self { table, wants_hint, .. } = self;
        let answer = use_job(move || wants_hint.get().then(|| Advise(table.shown.get())));
        Effect::new(move || {
            match answer.get() {
                JobState::Done(advice) if table.send(Command::Help(Help::Hint)) => {
                    table.voice.say(words::advice(&advice, untrack(|| table.position()).sight()));
                    self.plan.set(Plan::on_show(advice.plan));
                }
                JobState::Done(_) | JobState::Failed => table.voice.give_up(t!("hint-failed")),
                JobState::Idle | JobState::Working(_) => return,
            }
            wants_hint.set(false);
        });
    }

    pub fn ask_for_hint(self) {
        self.table.voice.say(t!("thinking"));
        self.wants_hint.set(true);
    }

    /// The move that a hand points at: a hint's next, or else the guide's.
    pub fn pointed(self) -> Option<Placement> {
        let plan = self.plan.read();
        plan.steps()
            .first()
            .copied()
            .or(self.new_rule.get().map(|(_, step)| step))
            .filter(|_| !plan.is_drafting())
    }

    /// The move that a tap on each free slot beside the ant makes.
    fn offers(self) -> Vec<Placement> {
        let pointed = self.pointed();
        let is_preferred = |one: Placement| match self.picked.get() {
            Some(colour) => one.colour == colour,
            None => pointed == Some(one),
        };
        if self.is_open.get() {
            picture::offers(&self.head.read(), is_preferred)
        } else {
            Vec::new()
        }
    }

    pub fn picture(self) -> Picture {
        let (trail, head) = (picture::trail(&self.table.shown.read().line), self.head.get());
        let lit = match self.warned.get() {
            Some((_, Warning::Cramped { room, .. })) => room,
            _ => trail.lit,
        };
        let ahead = match self.plan.read().steps() {
            [] => Vec::from_iter(self.pointed()),
            steps => steps.to_vec(),
        };
        let shown = Picture {
            held_for: head.ant,
            ghosts: picture::ghosts(&head, &self.offers()),
            plan: picture::pegs_of(trail.ant, ahead.into_iter(), &head.rules),
            lit,
            ..trail
        };
        let is_refusing = self.is_open.get() && self.table.voice.has_refusal();
        if is_refusing { picture::refusing(shown, &head) } else { shown }
    }

    /// Adds a peg to the plan that is being drafted, or else places it.
    pub fn choose(self, step: Placement) {
        if self.plan.read().is_drafting() {
            let now = *self.table.position().sight();
            self.change_plan(|plan| plan.add(&now, step));
            self.device.sound(Sound::OnWood(Material::Seed));
        } else {
            self.place(step);
        }
    }

    /// Places a peg, unless the coach has a warning that has not been given yet.
    fn place(self, step: Placement) -> bool {
        let is_coached = self.may_coach && self.device.is_on(Switch::Coach);
        let was_warned = self.warned.get().is_some_and(|(warned, _)| warned == step);
        match (is_coached && !was_warned)
            .then(|| warning(self.table.position().sight(), step))
            .flatten()
        {
            Some(trouble) => {
                self.table.send(Command::Help(Help::Coach));
                self.table.voice.refuse(words::warning(step, &trouble));
                self.warned.set(Some((step, trouble)));
                false
            }
            None => self.table.play(step),
        }
    }

    /// A hand of one peg has no order to try out.
    pub fn can_plan(self) -> bool {
        self.head.read_untracked().rules.hand_size() > 1
    }

    pub fn start_plan(self) {
        self.change_plan(|plan| *plan = Plan::blank_draft());
    }

    pub fn change_plan(self, change: impl FnOnce(&mut Plan)) {
        self.table.voice.hush();
        self.picked.set(None);
        self.plan.update(change);
    }

    /// Places the plan's pegs, as far as the first that the coach warns of.
    pub fn place_plan(self) {
        let steps = self.plan.read().steps().to_vec();
        steps.into_iter().all(|step| self.place(step));
    }

    pub fn tap_slot(self, slot: Slot) {
        let ant = self.head.get().ant;
        if let Some(step) =
            self.offers().into_iter().find(|step| ant.after(step.turn).slot() == slot)
        {
            self.choose(step);
        }
    }

    fn press_key(self, key: Key) -> bool {
        let has_plan = self.plan.read().is_open();
        match key {
            Key::Arrow(Arrow::Left) => self.steer(Turn::Left),
            Key::Arrow(Arrow::Up) => self.steer(Turn::Straight),
            Key::Arrow(Arrow::Right) => self.steer(Turn::Right),
            Key::Number(index) => {
                let held = self.table.position().sight().hand;
                each_peg(held).nth(index).inspect(|&colour| self.pick(colour));
            }
            Key::Plan if has_plan => self.place_plan(),
            Key::Plan if self.can_plan() => self.start_plan(),
            Key::Backspace if has_plan => self.change_plan(Plan::step_back),
            Key::Escape => self.change_plan(|plan| *plan = Plan::default()),
            _ => return false,
        }
        true
    }

    /// A peg with one way to go goes at once, and any other waits for an arrow.
    pub fn pick(self, colour: Colour) {
        let head = self.head.get();
        if head.hand[colour as usize] == 0 {
            return self.table.voice.refuse(t!("peg-in-plan", colour = words::colour(colour)));
        }
        self.picked.set(Some(colour));
        match head.legal().into_iter().filter(|step| step.colour == colour).collect::<Vec<_>>()[..]
        {
            [] => self
                .table
                .voice
                .refuse(words::blocked(&head, Placement { colour, turn: Turn::Straight })),
            [forced] => self.choose(forced),
            _ => self.table.voice.say(t!("which-way", colour = words::colour(colour))),
        }
    }

    fn steer(self, turn: Turn) {
        if let Some(colour) = self.picked.get() {
            let step = Placement { colour, turn };
            return match self.head.get().place(step) {
                Ok(_) => self.choose(step),
                Err(why) => self.table.voice.refuse(why.words()),
            };
        }
        match self.offers().into_iter().find(|step| step.turn == turn) {
            Some(step) => self.choose(step),
            None if self.head.read().is_free(turn) => {
                self.table.voice.refuse(t!("no-peg-goes", turn = words::turn(turn)))
            }
            None => self.table.voice.refuse(t!("slot-taken")),
        }
    }

    /// What the plan has come to while it is drafted, and how it goes on while it is followed.
    pub fn plan_status(self) -> Option<String> {
        let plan = self.plan.read();
        match plan.steps() {
            steps if plan.is_drafting() => Some(words::plan(steps, &self.head.read())),
            [] => None,
            steps => Some(t!("plan-goes-on", steps = words::steps(steps))),
        }
    }
}
