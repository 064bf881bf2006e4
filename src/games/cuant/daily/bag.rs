//! The daily CuAnt bag. Its difficulty is how seldom a plain, careful player wins it.

use crate::random::{Random, Seeded};
use crate::rules::cuant::{Ant, Colour, Counts, CuAnt, Preset, Slot, Turn};
use std::ops::RangeInclusive;

/// The games that the plain player gets with each bag.
pub const GAMES: u32 = 40;
/// How many of them it wins, from Monday to Sunday. Any one win proves the bag winnable.
pub const WEEK: [RangeInclusive<u32>; 7] = [18..=40, 14..=17, 11..=13, 8..=10, 5..=7, 3..=4, 1..=2];

const PLAIN_PEGS: [(Colour, Turn); 3] =
    [(Colour::Red, Turn::Left), (Colour::Yellow, Turn::Straight), (Colour::Green, Turn::Right)];

/// It places the whole hand so as to keep the most free slots in reach, and tosses for ties.
pub struct PlainPlayer {
    /// For each face and each set of its slots, the slots beside them.
    beside: Vec<[u64; 512]>,
    /// The ends of the best ways to place the hand so far, and the room that they leave.
    ends: Vec<(Ant, u64)>,
    room: u32,
}

impl PlainPlayer {
    pub fn new() -> Self {
        let mut beside = vec![[0; 512]; 6];
        for slot in Slot::all() {
            let around = slot.neighbours().iter().fold(0, |set, next| set | 1 << next.index());
            let (face, bit) = (&mut beside[slot.index() / 9], 1 << (slot.index() % 9));
            (0..bit).for_each(|set| face[bit + set] = face[set] | around);
        }
        Self { beside, ends: Vec::new(), room: 0 }
    }

    fn room(&self, ant: Ant, taken: u64) -> u32 {
        let (mut reached, mut before) = (1_u64 << ant.slot().index(), 0);
        while reached != before {
            before = reached;
            let mut face = 0;
            while face < 6 {
                reached |= self.beside[face][(reached >> (9 * face)) as usize & 511] & !taken;
                face += 1;
            }
        }
        reached.count_ones()
    }

    /// A blue peg is spent only on a turn that no other peg of the hand makes.
    fn place(&mut self, ant: Ant, taken: u64, hand: Counts) {
        if hand == [0; 4] {
            let room = self.room(ant, taken);
            if room > self.room {
                self.ends.clear();
                self.room = room;
            }
            if room == self.room {
                self.ends.push((ant, taken));
            }
            return;
        }
        for (plain, turn) in PLAIN_PEGS {
            let colour = if hand[plain as usize] > 0 { plain } else { Colour::Blue };
            let next = ant.after(turn);
            let slot = 1 << next.slot().index();
            if hand[colour as usize] > 0 && taken & slot == 0 {
                let mut rest = hand;
                rest[colour as usize] -= 1;
                self.place(next, taken | slot, rest);
            }
        }
    }

    pub fn wins(&mut self, game: &CuAnt, random: &mut Seeded) -> bool {
        let start = (game.sight().ant, game.sight().taken.0);
        let play_hand = |(ant, taken), pegs: &[Colour]| {
            let mut hand = [0; 4];
            pegs.iter().for_each(|&peg| hand[peg as usize] += 1);
            self.ends.clear();
            self.room = 0;
            self.place(ant, taken, hand);
            random.pick(&self.ends)
        };
        game.bag().order().chunks(4).try_fold(start, play_hand).is_some()
    }

    /// Whether its wins fall within `wanted`. It stops as soon as they cannot.
    fn finds(&mut self, game: &CuAnt, wanted: &RangeInclusive<u32>, random: &mut Seeded) -> bool {
        let mut won = 0;
        (0..GAMES).rev().all(|games_left| {
            won += u32::from(self.wins(game, random));
            won <= *wanted.end() && won + games_left >= *wanted.start()
        })
    }
}

/// The first shuffle that is as hard as the day asks. Every band holds several bags in a hundred.
pub fn make(weekday: usize, random: &mut Seeded) -> CuAnt {
    let mut player = PlainPlayer::new();
    loop {
        let game = CuAnt::shuffled(Preset::Classic.rules(), Ant::USUAL_START, random);
        if player.finds(&game, &WEEK[weekday], random) {
            return game;
        }
    }
}
