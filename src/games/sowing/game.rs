//! A position of whichever game is on the wooden board.

use super::Variant;
use crate::link::Link;
use crate::rules::pits::{Board, Move, OnBoard, Pie, Pit, Refusal, Report, Sowing};
use crate::rules::{Game, Status};
use crate::session::{Scored, Scoring};
use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct SowingGame {
    variant: &'static Variant,
    rules: Arc<dyn AnyRules>,
}

/// [`OnBoard`], in a form that can stand behind `dyn`.
trait AnyRules: Any + Debug + Send + Sync {
    fn board(&self) -> Board;
    fn rule_set(&self) -> Option<&'static str>;
    fn pie(&self) -> Pie;
    fn status(&self) -> Status;
    fn legal(&self) -> Vec<Move>;
    fn play(&self, choice: Move) -> Result<(Arc<dyn AnyRules>, Report), Refusal>;
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<G: OnBoard> AnyRules for G {
    fn board(&self) -> Board {
        *OnBoard::board(self)
    }

    fn rule_set(&self) -> Option<&'static str> {
        OnBoard::rule_set(self)
    }

    fn pie(&self) -> Pie {
        OnBoard::pie(self)
    }

    fn status(&self) -> Status {
        Game::status(self)
    }

    fn legal(&self) -> Vec<Move> {
        Game::legal(self)
    }

    fn play(&self, choice: Move) -> Result<(Arc<dyn AnyRules>, Report), Refusal> {
        let (next, report) = Game::play(self, choice)?;
        Ok((Arc::new(next), report))
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl SowingGame {
    pub fn new(variant: &'static Variant, position: impl OnBoard) -> Self {
        Self { variant, rules: Arc::new(position) }
    }

    pub fn variant(&self) -> &'static Variant {
        self.variant
    }

    /// The position as its own rules have it, for that game's own code.
    pub fn own<G: OnBoard>(&self) -> &G {
        (&*self.rules as &dyn Any)
            .downcast_ref()
            .expect("a game is asked only about its own positions")
    }

    pub fn board(&self) -> Board {
        self.rules.board()
    }

    pub fn rule_set(&self) -> Option<&'static str> {
        self.rules.rule_set()
    }

    pub fn pie(&self) -> Pie {
        self.rules.pie()
    }

    /// What sowing a pit would do, if that is legal.
    pub fn sow(&self, pit: Pit) -> Option<(Self, Sowing)> {
        match self.play(Move::Sow(pit)) {
            Ok((next, Report::Sown(sowing))) => Some((next, sowing)),
            _ => None,
        }
    }

    /// What each pit that may be played would do.
    pub fn sowings(&self) -> Vec<(Self, Sowing)> {
        Pit::ALL.into_iter().filter_map(|pit| self.sow(pit)).collect()
    }

    /// A game under the same rules that starts on another board, without the pie rule.
    pub fn restarted_on(&self, board: Board) -> Self {
        (self.variant.start)(board, self.rule_set(), false)
    }

    /// The stones in each pit, if this is one of its game's openings.
    pub fn opening_stones(&self) -> Option<u8> {
        self.board().stones_a_pit().filter(|stones| self.variant.stones.contains(stones))
    }
}

impl PartialEq for SowingGame {
    fn eq(&self, other: &Self) -> bool {
        self.rules.equals(&*other.rules)
    }
}

impl Eq for SowingGame {}

impl Game for SowingGame {
    type Move = Move;
    type Report = Report;
    type Refusal = Refusal;

    fn status(&self) -> Status {
        self.rules.status()
    }

    fn legal(&self) -> Vec<Move> {
        self.rules.legal()
    }

    fn play(&self, choice: Move) -> Result<(Self, Report), Refusal> {
        let (rules, report) = self.rules.play(choice)?;
        Ok((Self { variant: self.variant, rules }, report))
    }
}

impl Scored for SowingGame {
    /// A board that someone set up says nothing about who is stronger. People may even a game up
    /// as they like, but a result against the computer counts only from a usual opening.
    fn scoring(link: &Link<Self>) -> Scoring {
        let start = link.line.start();
        let counts = match link.seating.level() {
            Some(_) => start.opening_stones().is_some(),
            None => start.board().has_equal_rows(),
        };
        if counts { Scoring::Result } else { Scoring::Unranked }
    }
}
