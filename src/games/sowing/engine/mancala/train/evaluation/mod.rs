//! Fits the evaluation to exact values and to self-play.
//!
//! Stones only ever leave the pits, so what is exact for the small boards spreads to larger ones,
//! a few turns in each round.

mod games;
mod network;

use crate::games::sowing::engine::Memory;
use crate::games::sowing::engine::mancala::evaluation::{Evaluation, FITTED};
use crate::games::sowing::engine::mancala::searcher::Searcher;
use crate::random::{Random, Seeded};
use network::Network;
use std::collections::VecDeque;

/// The rounds whose lessons are learnt from.
const REMEMBERED: usize = 5;
const ENDGAME: i32 = 22;

/// Returns the weights. Reports each round's mean error in stones of share, on its new lessons.
pub fn train(rounds: usize, lessons_a_round: usize, report: &mut dyn FnMut(usize, f32)) -> Vec<u8> {
    let mut random = Seeded(1);
    let mut network = Network::new(&mut random);
    let memory = Memory::Custom { megabytes: 32, endgame: ENDGAME };
    let mut searchers = FITTED.map(|rules| Searcher::new(rules, memory));
    let mut remembered = VecDeque::new();
    for round in 1..=rounds {
        let weights = network.weights();
        let fresh: Vec<_> = std::thread::scope(|scope| {
            let players = searchers.each_mut().map(|searcher| {
                searcher.evaluation = Evaluation::new(searcher.sower.rules, &weights);
                let (count, mut random) = (lessons_a_round / FITTED.len(), Seeded(random.bits()));
                scope.spawn(move || games::gather(searcher, count, &mut random))
            });
            players.into_iter().flat_map(|player| player.join().expect("a round's games")).collect()
        });
        report(round, network.error(&fresh));
        // The early rounds' lessons are poor, and are forgotten sooner.
        remembered.truncate((round / 3).min(REMEMBERED - 1 + 2 * usize::from(round + 2 > rounds)));
        remembered.push_front(fresh);
        let mut lessons: Vec<_> = remembered.iter().flatten().copied().collect();
        network.learn(&mut lessons, if round == rounds { 12 } else { 2 }, &mut random);
    }
    network.weights()
}
