//! The code and the catalogue agree, and no sentence is left in the code.

use crate::{product_tokens, root, sources, starts_with, text_of, walk};
use proc_macro2::TokenTree;
use std::collections::{BTreeMap, BTreeSet};

/// The text of each message and of each attribute, by `id` or `id.attribute`.
fn catalogue() -> BTreeMap<String, String> {
    let (mut texts, mut id, mut key) =
        (BTreeMap::<String, String>::new(), String::new(), String::new());
    for line in std::fs::read_to_string(root().join("words/en.ftl")).unwrap().lines() {
        match line.split_once(" =") {
            _ if line.starts_with('#') => continue,
            Some((name, _)) if !line.starts_with(' ') => {
                (id, key) = (name.to_owned(), name.to_owned())
            }
            Some((name, _)) if line.starts_with("    .") => key = format!("{id}{}", name.trim()),
            _ => {}
        }
        texts.entry(key.clone()).or_default().push_str(line);
    }
    texts
}

fn word(text: &str) -> &str {
    text.split(|c: char| !(c.is_alphanumeric() || c == '-')).next().unwrap()
}

/// The other messages that a text quotes.
fn quoted(text: &str) -> impl Iterator<Item = &str> {
    text.split("{ ").skip(1).map(word).filter(|name| !name.is_empty())
}

fn variables(id: &str, catalogue: &BTreeMap<String, String>) -> BTreeSet<String> {
    let own = catalogue[id].split('$').skip(1).map(|rest| word(rest).to_owned());
    own.chain(quoted(&catalogue[id]).flat_map(|other| variables(other, catalogue))).collect()
}

/// The id and the arguments' names of a call to `t!`, and whether it is about a player.
fn call(tokens: &[TokenTree]) -> Option<(String, BTreeSet<String>, bool)> {
    let TokenTree::Group(group) = tokens.get(2).filter(|_| starts_with(tokens, &["t", "!"]))?
    else {
        return None;
    };
    let inside = product_tokens(group.stream());
    let place = inside.iter().position(|token| text_of(token).is_some())?;
    let names = inside
        .windows(3)
        .filter(|three| starts_with(three, &[","]) && starts_with(&three[2..], &["="]));
    Some((text_of(&inside[place])?, names.map(|three| three[1].to_string()).collect(), place > 0))
}

#[test]
fn every_message_that_is_named_exists_and_gets_just_its_arguments() {
    let (catalogue, mut calls) = (catalogue(), 0);
    for source in sources() {
        walk(&source.tokens, &mut |tokens| {
            let Some((id, given, has_player)) = call(tokens) else { return };
            assert!(catalogue.contains_key(&id), "{} names {id}, which is missing", source.path);
            let mut needed = variables(&id, &catalogue);
            needed.retain(|name| !(has_player && ["name", "you"].contains(&name.as_str())));
            assert_eq!(given, needed, "the arguments of {id} in {}", source.path);
            calls += 1;
        });
    }
    assert!(calls > 500);
}

#[test]
fn every_message_is_used() {
    let catalogue = catalogue();
    let mut named: BTreeSet<String> =
        catalogue.values().flat_map(|text| quoted(text).map(str::to_owned)).collect();
    for source in sources() {
        walk(&source.tokens, &mut |tokens| named.extend(text_of(&tokens[0])));
    }
    // A lesson names its title, and its parts go with that.
    let is_used =
        |id: &&String| named.contains(*id) || id.starts_with("lesson-") && named.contains(word(id));
    assert_eq!(catalogue.keys().filter(|id| !is_used(id)).collect::<Vec<_>>(), [""; 0]);
}

/// The browser tests find English on the screens that they visit. This finds it on any other.
#[test]
fn no_words_for_the_player_are_left_in_the_code() {
    /// Names that the browser's own interfaces use.
    const NOT_WORDS: [&str; 3] = ["Enter", "AbortError", "Firefox/"];
    let mut left = Vec::new();
    for source in sources().iter().filter(|source| !source.path.contains("cli/")) {
        walk(&source.tokens, &mut |tokens| {
            let Some(text) = text_of(&tokens[0]) else { return };
            let starts_like_a_word = matches!(text.as_bytes(), [b'A'..=b'Z', b'a'..=b'z', ..]);
            let ends_like_a_sentence = text.contains(' ') && text.ends_with(['.', '!', '?', '…']);
            if (starts_like_a_word || ends_like_a_sentence) && !NOT_WORDS.contains(&text.as_str()) {
                left.push(format!("{}: {text}", source.path));
            }
        });
    }
    assert_eq!(left, [""; 0]);
}
