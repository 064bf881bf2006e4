//! Trains the network that orders moves, on the lengths of the searcher's own proofs.

mod lessons;
mod network;

use crate::random::Seeded;
use network::Network;

/// Returns the weights. Each round's weights shorten the proofs that the next round learns from.
pub fn train(rounds: usize, lessons_a_round: usize, report: &mut dyn FnMut(usize, f32)) -> Vec<u8> {
    let mut random = Seeded(1);
    let mut network = Network::new(&mut random);
    let mut lessons = Vec::new();
    for round in 0..rounds {
        // The first lessons come from a blind order: few are needed, and none is kept.
        let count = if round == 0 { lessons_a_round / 8 } else { lessons_a_round };
        if round == 1 {
            lessons.clear();
        }
        lessons.extend(lessons::gather(&network.weights(), count, &mut random));
        let loss = network.learn(&mut lessons, &mut random);
        report(round + 1, loss);
    }
    network.weights()
}
