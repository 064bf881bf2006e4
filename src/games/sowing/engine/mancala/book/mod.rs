//! Proven moves for the openings that the page cannot settle in its time.
//!
//! Each seat that can win or draw has the tree of its strategy, a character a position, in depth-first order.
//! The other player's positions take no characters, as all of their moves are followed. So no
//! boards are stored, and a look-up replays the tree.

#[cfg(feature = "tools")]
pub mod build;
mod openings;

use super::board::{Board, Sower};
use crate::games::sowing::engine::row::stones_at;
use crate::rules::sowing::{Pit, Preset, Size, SowingGame};
#[cfg(test)]
pub use openings::shares as opening_shares;
pub use openings::teach_openings;

/// A line a tree: the rules, the stones a pit, the seat (`first` or `second`) and the tree.
const BOOK: &str = include_str!("book.txt");
/// The characters for pits 1 to 6 in a drawn and in a won position.
const LETTERS: &[u8; 12] = b"123456ABCDEF";
/// Ends a branch: the position is easy, or it is elsewhere in the tree.
const LEAF: u8 = b'.';
/// With this many stones in the pits the page needs no help, and every branch ends unmarked.
const SMALL: i32 = 34;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub pit: Pit,
    /// The sign of the final margin under best play, which the move keeps.
    pub outcome: i32,
}

/// A position, as the mover sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Node {
    board: Board,
    lead: i32,
}

impl Node {
    fn opening(stones: u8) -> Self {
        let row = u64::from(stones) * 0x0101_0101_0101;
        Self { board: Board { own: row, other: row }, lead: 0 }
    }

    /// Visits the positions where the book's player is to move. `visit` returns the move to
    /// follow, if any.
    fn walk(self, ours: bool, sower: &Sower, visit: &mut dyn FnMut(Self) -> Option<Pit>) {
        let chosen = if ours { visit(self) } else { None };
        for pit in Size::USUAL.pits() {
            if (chosen == Some(pit) || !ours) && stones_at(self.board.own, pit.index()) > 0 {
                let step = sower.play(self.board, self.board.stones(), pit.index());
                let lead = if step.again { self.lead + step.gain } else { -self.lead - step.gain };
                if step.left > SMALL {
                    Self { board: step.board, lead }.walk(ours == step.again, sower, visit);
                }
            }
        }
    }

    /// The position with South to move, in a game of `total` stones.
    #[cfg(any(test, feature = "tools"))]
    fn game(self, rules: Preset, total: u8) -> Option<SowingGame> {
        let homes = i32::from(total) - self.board.stones();
        let mut cells = [0; 14];
        cells[..6].copy_from_slice(&self.board.own.to_le_bytes()[..6]);
        cells[7..13].copy_from_slice(&self.board.other.to_le_bytes()[..6]);
        (cells[6], cells[13]) = (((homes + self.lead) / 2) as u8, ((homes - self.lead) / 2) as u8);
        Some(SowingGame::new(
            rules.ruleset(),
            crate::rules::sowing::Board::new(&cells, crate::rules::Side::South)?,
        ))
    }
}

/// Shows every entry for these rules and this many stones in all.
fn read(rules: Preset, total: u8, show: &mut dyn FnMut(Node, Entry)) {
    for line in BOOK.lines() {
        let mut words = line.split(' ');
        let named = words.next().and_then(|name| name.parse::<Preset>().ok());
        let stones = words.next().and_then(|word| word.parse::<u8>().ok()).unwrap_or(0);
        if named == Some(rules) && stones * 12 == total {
            let first = words.next() == Some("first");
            let mut tree = words.next().unwrap_or_default().bytes();
            Node::opening(stones).walk(first, &Sower::new(rules), &mut |node| {
                let letter = tree.next().filter(|&letter| letter != LEAF)?;
                let index = LETTERS.iter().position(|&known| known == letter)?;
                let entry = Entry { pit: Pit::ALL[index % 6], outcome: index as i32 / 6 };
                show(node, entry);
                Some(entry.pit)
            });
        }
    }
}

pub fn look_up(rules: Preset, game: &SowingGame) -> Option<Entry> {
    let mover = game.board().turn()?;
    let wanted = Node { board: Board::of(game, mover), lead: game.board().margin(mover) };
    if wanted.board.stones() <= SMALL {
        return None;
    }
    let mut found = None;
    read(rules, game.board().total(), &mut |node, entry| {
        if node == wanted {
            found = Some(entry);
        }
    });
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::sowing::engine::{Engine, Memory};
    use crate::link::Level;
    use crate::random::{Random, Seeded};
    use crate::rules::Game;
    use crate::rules::Side;
    use crate::rules::sowing::Move;
    use crate::search::Budget;

    fn entries(rules: Preset, total: u8) -> Vec<(SowingGame, Entry)> {
        let mut entries = Vec::new();
        read(rules, total, &mut |node, entry| {
            entries.push((node.game(rules, total).unwrap(), entry));
        });
        entries
    }

    /// The sign of South's final margin, with no help from the book.
    fn outcome(engine: &mut Engine, game: &SowingGame) -> i32 {
        engine.outcome(game, Budget::Unlimited).unwrap()
            * if game.board().turn() == Some(Side::South) { 1 } else { -1 }
    }

    #[test]
    fn a_sample_is_proven_again() {
        let mut random = Seeded(1);
        for rules in [Preset::Printed, Preset::Kalah] {
            let mut engine = Engine::new(Memory::Host);
            engine.set_cold(true);
            let mut entries = entries(rules, 48);
            assert!(
                entries.iter().all(|(game, entry)| game.legal().contains(&Move::Sow(entry.pit)))
            );
            // The earliest positions take too long for a test.
            entries.sort_by_key(|(game, _)| game.board().in_pits());
            entries.truncate(entries.len() / 2);
            for _ in 0..4 {
                let (game, entry) = &entries[random.below(entries.len())];
                assert_eq!(
                    outcome(&mut engine, &game.after_pit(entry.pit).unwrap()),
                    entry.outcome
                );
                assert_eq!(outcome(&mut engine, game), entry.outcome, "{game:?}");
            }
        }
    }

    #[test]
    fn master_plays_the_book_from_either_side() {
        let mut random = Seeded(2);
        let mut engine = Engine::new(Memory::Page);
        let entries = entries(Preset::Kalah, 48);
        for _ in 0..10 {
            let (game, entry) = &entries[random.below(entries.len())];
            for game in [game.clone(), game.restarted_on(game.board().turned_round())] {
                let choice = engine.choose(&game, Level::Master, &mut random, Budget::Nodes(0));
                let choice = choice.unwrap();
                assert_eq!(
                    (choice.choice, choice.value.margin.signum()),
                    (Move::Sow(entry.pit), entry.outcome)
                );
            }
        }
    }
}
