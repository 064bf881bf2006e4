//! The code and the catalogues agree, and no sentence is left in the code.

use crate::{files_in, games, product_tokens, root, sources, starts_with, text_of, walk};
use proc_macro2::TokenTree;
use std::collections::{BTreeMap, BTreeSet};

/// The text of each message and of each attribute, by `id` or `id.attribute`.
type Catalogue = BTreeMap<String, String>;

fn languages() -> BTreeSet<String> {
    let files = files_in(&root().join("words/languages"));
    files.iter().map(|file| file.file_stem().unwrap().to_str().unwrap().to_owned()).collect()
}

fn catalogue(tag: &str) -> Catalogue {
    read(&std::fs::read_to_string(root().join(format!("words/languages/{tag}.ftl"))).unwrap())
}

fn read(file: &str) -> Catalogue {
    let (mut texts, mut id, mut key) =
        (BTreeMap::<String, String>::new(), String::new(), String::new());
    for line in file.lines() {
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

fn variables(id: &str, catalogue: &Catalogue) -> BTreeSet<String> {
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

/// The keys of a text's variants, but for those that a language's own grammar decides.
fn cases(text: &str) -> BTreeSet<&str> {
    let keys = text.split('[').skip(1).map(word);
    let is_grammar = |key: &str| {
        ["one", "other"].contains(&key) || text.contains("$you") && ["yes", "no"].contains(&key)
    };
    keys.filter(|key| !is_grammar(key) && key.parse::<u8>().is_err()).collect()
}

/// The variables whose values a text shows.
fn placeholders(id: &str, catalogue: &Catalogue) -> BTreeSet<String> {
    let shown =
        catalogue[id].split('$').skip(1).filter(|rest| rest[word(rest).len()..].starts_with(" }"));
    let others = quoted(&catalogue[id]).flat_map(|other| placeholders(other, catalogue));
    shown.map(|rest| word(rest).to_owned()).chain(others).collect()
}

/// What a translation lacks, or has too many of.
fn differences(english: &Catalogue, other: &Catalogue) -> Vec<String> {
    let extra =
        other.keys().filter(|id| !english.contains_key(*id)).map(|id| format!("{id}: unknown"));
    let fault = |id: &String| match other.get(id) {
        None => Some("missing"),
        Some(_) if !placeholders(id, english).is_subset(&placeholders(id, other)) => {
            Some("placeholder")
        }
        Some(text) if !cases(&english[id]).is_subset(&cases(text)) => Some("variant"),
        Some(_) => variables(id, other)
            .difference(&variables(id, english))
            .any(|name| name != "you")
            .then_some("variable"),
    };
    english.keys().filter_map(|id| Some(format!("{id}: {}", fault(id)?))).chain(extra).collect()
}

#[test]
fn every_language_has_every_message_placeholder_and_variant() {
    for tag in languages() {
        assert_eq!(differences(&catalogue("en"), &catalogue(&tag)), [""; 0], "in {tag}");
    }
}

#[test]
fn each_kind_of_gap_in_a_translation_is_found() {
    let english =
        read("a = A\n    .b = B\nc = { $n }\nd = { $s ->\n  [up] U\n *[down] D\n  }\ne = E");
    let other = read("a = A\nc = n\nd = { $s ->\n *[down] D\n  }\ne = { $x }\nf = F");
    let expected = ["a.b: missing", "c: placeholder", "d: variant", "e: variable", "f: unknown"];
    assert_eq!(differences(&english, &other), expected);
}

#[test]
fn every_message_that_is_named_exists_and_gets_just_its_arguments() {
    let catalogues: Vec<_> = languages().into_iter().map(|tag| (catalogue(&tag), tag)).collect();
    let mut calls = 0;
    for source in sources() {
        walk(&source.tokens, &mut |tokens| {
            let Some((id, given, has_player)) = call(tokens) else { return };
            for (catalogue, tag) in &catalogues {
                assert!(
                    catalogue.contains_key(&id),
                    "{} names {id}, which {tag} lacks",
                    source.path
                );
                let mut needed = variables(&id, catalogue);
                needed.retain(|name| !(has_player && ["name", "you"].contains(&name.as_str())));
                assert_eq!(given, needed, "the arguments of {id} in {}, for {tag}", source.path);
            }
            calls += 1;
        });
    }
    assert!(calls > 500);
}

/// What stands between quotation marks in the page's templates.
fn quoted_in_templates() -> BTreeSet<String> {
    let mut quoted = BTreeSet::new();
    for file in files_in(&root().with_file_name("page")) {
        let text = std::fs::read_to_string(file).unwrap();
        quoted.extend(text.split('"').map(str::to_owned));
    }
    quoted
}

#[test]
fn the_page_lists_every_language() {
    assert!(languages().is_subset(&quoted_in_templates()));
}

#[test]
fn every_message_is_used() {
    let catalogue = catalogue("en");
    let mut named: BTreeSet<String> =
        catalogue.values().flat_map(|text| quoted(text).map(str::to_owned)).collect();
    for source in sources() {
        walk(&source.tokens, &mut |tokens| named.extend(text_of(&tokens[0])));
    }
    named.extend(quoted_in_templates());
    // The home page has these words about each game.
    named.extend(games().iter().map(|game| format!("{game}.about")));
    // A lesson names its title, and its parts go with that.
    let is_used =
        |id: &&String| named.contains(*id) || id.starts_with("lesson-") && named.contains(word(id));
    assert_eq!(catalogue.keys().filter(|id| !is_used(id)).collect::<Vec<_>>(), [""; 0]);
}

/// The browser tests find English on the screens that they visit. This finds it on any other.
#[test]
fn no_words_for_the_player_are_left_in_the_code() {
    /// Names that the browser's own interfaces use.
    const NOT_WORDS: [&str; 5] = ["Enter", "Backspace", "Delete", "AbortError", "Firefox/"];
    let is_worded = |path: &str| !path.contains("cli/") && !path.ends_with("/ogn.rs");
    let mut left = Vec::new();
    for source in sources().iter().filter(|source| is_worded(&source.path)) {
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
