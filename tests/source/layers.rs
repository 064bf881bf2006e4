//! Imports point one way, and only a game's own folder knows that game.

use crate::{games, sources, starts_with, walk};

/// Each may use only itself and those before it.
const LAYERS: [&str; 15] = [
    "date", "parts", "random", "sound", "rules", "link", "session", "live", "search", "words",
    "browser", "pieces", "ui", "games", "app",
];

fn layer(module: &str) -> usize {
    LAYERS.iter().position(|&layer| layer == module).unwrap_or_else(|| {
        assert!(["cli", "lib", "main"].contains(&module), "{module} is in no layer");
        LAYERS.len()
    })
}

#[test]
fn no_import_runs_the_wrong_way() {
    let (mut checked, mut wrong) = (0, Vec::new());
    for source in sources() {
        let own = source.path.split(['/', '.']).next().unwrap();
        let depth =
            source.path.matches('/').count() + usize::from(!source.path.ends_with("mod.rs"));
        let way_out: Vec<&str> = ["super", ":", ":"].repeat(depth);
        walk(&source.tokens, &mut |tokens| {
            let skipped = [&["crate", ":", ":"][..], &way_out]
                .into_iter()
                .find(|start| starts_with(tokens, start));
            if let Some(used) = skipped.map(|start| tokens[start.len()].to_string()) {
                checked += 1;
                if LAYERS.contains(&used.as_str()) && layer(&used) > layer(own)
                    || used == "cli" && own != "lib"
                {
                    wrong.push(format!("{} uses {used}", source.path));
                }
            }
        });
    }
    assert_eq!(wrong, [""; 0]);
    assert!(checked > 300);
}

/// Whether `name` starts one of the words in `text`, however they are joined.
fn names(text: &str, name: &str) -> bool {
    text.to_ascii_lowercase().match_indices(name).any(|(at, _)| {
        !text[..at].ends_with(char::is_alphabetic) || text[at..].starts_with(char::is_uppercase)
    })
}

#[test]
fn only_its_own_folders_and_the_list_name_a_game() {
    let games = games();
    assert!(games.len() >= 3 && names("PlayNim", "nim") && !names("animation", "nim"));
    let mut wrong = Vec::new();
    for source in sources() {
        let is_list = ["games/mod.rs", "rules/mod.rs", "lib.rs"].contains(&source.path.as_str());
        let is_own = |game: &str| {
            let is_on_the_board = game != "cuant" && source.path.contains("/sowing/");
            is_on_the_board || source.path.contains(&format!("/{game}/"))
        };
        for game in games.iter().filter(|game| !is_list && !is_own(game)) {
            walk(&source.tokens, &mut |tokens| {
                let is_group = matches!(tokens[0], proc_macro2::TokenTree::Group(_));
                if !is_group && names(&tokens[0].to_string(), game) {
                    wrong.push(format!("{} names {game}", source.path));
                }
            });
        }
    }
    assert_eq!(wrong, [""; 0]);
}
