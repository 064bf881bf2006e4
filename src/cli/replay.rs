//! `replay` and `perft`: the answers that need only the rules.

use crate::link::AnyLink;
use crate::rules::Game;
use crate::rules::cuant::{Lettered, each_peg};
use serde_json::{Value, json};

pub fn texts(items: &[impl ToString]) -> Vec<String> {
    items.iter().map(ToString::to_string).collect()
}

pub fn replay(link: &AnyLink) -> Value {
    match link {
        AnyLink::Mancala(link) => {
            let game = link.line.end();
            json!({
                "board": game.cells(),
                "turn": game.turn(),
                "legal": texts(&game.legal()),
                "link": link.to_string(),
            })
        }
        AnyLink::CuAnt(link) => {
            let sight = link.line.end().sight();
            json!({
                "path": texts(&link.line.path()),
                "hand": each_peg(sight.hand).map(Lettered::letter).collect::<String>(),
                "score": sight.score,
                "legal": texts(&sight.legal()),
                "link": link.to_string(),
            })
        }
    }
}

fn count(game: &impl Game, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => game.legal().len() as u64,
        _ => {
            let children = game.legal().into_iter().filter_map(|choice| game.after(choice));
            children.map(|child| count(&child, depth - 1)).sum()
        }
    }
}

pub fn perft(link: &AnyLink, depth: u32) -> Value {
    let nodes = match link {
        AnyLink::Mancala(link) => count(link.line.end(), depth),
        AnyLink::CuAnt(link) => count(link.line.end(), depth),
    };
    json!({ "nodes": nodes })
}
