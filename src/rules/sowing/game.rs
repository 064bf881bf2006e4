//! A position of any game on the wooden board.

use super::history::History;
use super::{Board, Cell, Event, Move, Pie, Pit, Refusal, Remark, Report, Ruleset, Sowing, oware};
use crate::rules::{Game, Side, Status};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SowingGame {
    rules: Ruleset,
    board: Board,
    pie: Pie,
    /// In Oware, the boards before this one since the last capture. No other can come round again.
    history: History,
}

impl SowingGame {
    /// A game that starts on a board of its rules' size. If it could not go on, it is finished.
    pub fn new(rules: Ruleset, board: Board) -> Self {
        debug_assert_eq!(rules.size(), board.size());
        let mut game = Self { rules, board, pie: Pie::Off, history: History::default() };
        game.end_if_over(&mut |_| {});
        game
    }

    /// A full board, if the rules allow that many stones in each pit.
    pub fn opening(rules: Ruleset, stones: u8, first: Side) -> Option<Self> {
        let board = Board::opening(rules.size(), stones, first)?;
        rules.stones_a_pit().contains(&stones).then(|| Self::new(rules, board))
    }

    /// The same start, under the pie rule if that is wanted and its rules have it.
    pub fn with_pie(self, is_wanted: bool) -> Self {
        let has_pie = is_wanted && self.rules.sows_into_homes();
        Self { pie: if has_pie { Pie::FirstTurn } else { Pie::Off }, ..self }
    }

    /// A game under the same rules that starts on another board, without the pie rule.
    pub fn restarted_on(&self, board: Board) -> Self {
        Self::new(self.rules, board)
    }

    pub fn rules(&self) -> Ruleset {
        self.rules
    }

    pub fn board(&self) -> Board {
        self.board
    }

    pub fn pie(&self) -> Pie {
        self.pie
    }

    /// The boards that would end the game by coming round again, the latest first.
    pub fn earlier(&self) -> impl Iterator<Item = &Board> {
        self.history.boards()
    }

    /// The stones in each pit, if this is one of its rules' openings.
    pub fn opening_stones(&self) -> Option<u8> {
        self.board.stones_a_pit().filter(|stones| self.rules.stones_a_pit().contains(stones))
    }

    /// What sowing a pit would do, if that is legal.
    pub fn sow(&self, pit: Pit) -> Option<(Self, Sowing)> {
        Some(self.sow_and_report(self.check(pit).ok()?, pit))
    }

    /// What each pit that may be played would do.
    pub fn sowings(&self) -> Vec<(Self, Sowing)> {
        self.board.size().pits().filter_map(|pit| self.sow(pit)).collect()
    }

    /// The position after a pit, if it is legal. This makes no report, so a search can afford it.
    pub fn after_pit(&self, pit: Pit) -> Option<Self> {
        Some(self.sow_and_tell(self.check(pit).ok()?, pit, &mut |_| {}).0)
    }

    /// The cell of a pit that may be played.
    fn check(&self, pit: Pit) -> Result<Cell, Refusal> {
        let mover = self.board.turn().ok_or(Refusal::Over)?;
        match self.rules {
            _ if self.board.stones(mover.cell(pit)) == 0 => Err(Refusal::Empty(pit)),
            Ruleset::Oware if !oware::feeds(&self.board, mover, pit) => Err(Refusal::MustFeed(pit)),
            _ => Ok(mover.cell(pit)),
        }
    }

    fn sow_and_report(&self, from: Cell, pit: Pit) -> (Self, Sowing) {
        let mut events = Vec::new();
        let (next, sowing) = self.sow_and_tell(from, pit, &mut |event| events.push(event));
        (next, Sowing { events, ..sowing })
    }

    /// The events go to `tell`, and not into the report.
    #[inline(always)]
    fn sow_and_tell(&self, from: Cell, pit: Pit, tell: &mut impl FnMut(Event)) -> (Self, Sowing) {
        let mover = from.owner();
        let mut next = Self { history: History::default(), ..*self };
        let mut remark = None;
        let (last, captured) = match self.rules {
            Ruleset::Mancala(house) => house.sow(&mut next.board, from, tell),
            Ruleset::Oware => {
                let (last, captured) = oware::sow(&mut next.board, from, tell);
                remark = captured.is_none().then_some(Remark::Spared);
                if captured.unwrap_or(0) == 0 {
                    next.history = self.history.and(self.board);
                }
                (last, captured.unwrap_or(0))
            }
        };
        let earned = next.board.home(mover) - self.board.home(mover);
        let (swept, ending) = next.end_if_over(tell).unzip();
        let remark = ending.flatten().or(remark);
        let extra_turn = next.board.turn() == Some(mover);
        next.pie = match self.pie {
            Pie::FirstTurn if extra_turn => Pie::FirstTurn,
            Pie::FirstTurn if swept.is_none() => Pie::Offered,
            _ => Pie::Off,
        };
        let events = Vec::new();
        (next, Sowing { mover, pit, events, last, captured, earned, extra_turn, swept, remark })
    }

    /// Returns what South and North took at the end, and the reason if the board does not show it.
    fn end_if_over(&mut self, tell: &mut impl FnMut(Event)) -> Option<([u8; 2], Option<Remark>)> {
        match self.rules {
            Ruleset::Mancala(house) => Some((house.sweep_if_over(&mut self.board, tell)?, None)),
            Ruleset::Oware => {
                let reason = oware::ending(&self.board, &self.history)?;
                Some((self.board.sweep(Some, tell), Some(reason)))
            }
        }
    }
}

impl Game for SowingGame {
    type Move = Move;
    type Report = Report;
    type Refusal = Refusal;

    fn status(&self) -> Status {
        self.board.status()
    }

    fn legal(&self) -> Vec<Move> {
        let pits = self.board.size().pits().filter(|&pit| self.check(pit).is_ok());
        let swap = (self.pie == Pie::Offered).then_some(Move::Swap);
        pits.map(Move::Sow).chain(swap).collect()
    }

    fn play(&self, choice: Move) -> Result<(Self, Report), Refusal> {
        match choice {
            Move::Sow(pit) => {
                let (next, sowing) = self.sow_and_report(self.check(pit)?, pit);
                Ok((next, Report::Sown(sowing)))
            }
            Move::Swap if self.pie == Pie::Offered => {
                Ok((self.restarted_on(self.board.turned_round()), Report::Swapped))
            }
            Move::Swap => Err(Refusal::NoSwap),
        }
    }
}
