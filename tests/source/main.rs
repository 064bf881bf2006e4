//! Reads the source, for the rules that the compiler cannot hold it to.

mod catalogue;
mod layers;
mod modules;
mod styles;

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::path::{Path, PathBuf};

/// A file of the product, without its tests and its attributes.
struct Source {
    /// From `src/`, with forward slashes.
    path: String,
    tokens: Vec<TokenTree>,
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// The names of the games, each of which has a folder in `games`.
fn games() -> Vec<String> {
    let folders =
        std::fs::read_dir(root().join("games")).unwrap().map(|entry| entry.unwrap().path());
    folders
        .filter(|path| path.is_dir())
        .map(|path| path.file_name().unwrap().to_str().unwrap().to_owned())
        .filter(|name| name != "sowing")
        .collect()
}

fn sources() -> Vec<Source> {
    let read = |file: PathBuf| {
        let path = file.strip_prefix(root()).unwrap().to_str().unwrap().replace('\\', "/");
        let is_product = path.ends_with(".rs") && !path.contains("test") && path != "fuzz.rs";
        is_product.then(|| Source {
            path,
            tokens: product_tokens(std::fs::read_to_string(file).unwrap().parse().unwrap()),
        })
    };
    let sources: Vec<Source> = files_in(&root()).into_iter().filter_map(read).collect();
    assert!(sources.len() > 100);
    sources
}

/// One level of tokens, without attributes, docs, or items that only tests have.
fn product_tokens(stream: TokenStream) -> Vec<TokenTree> {
    let (mut kept, mut tokens) = (Vec::new(), stream.into_iter());
    while let Some(token) = tokens.next() {
        if token.to_string() != "#" {
            kept.push(token);
            continue;
        }
        let attribute = tokens.find(|token| matches!(token, TokenTree::Group(_))).unwrap();
        if attribute.to_string().replace(' ', "") == "[cfg(test)]" {
            tokens.find(|token| match token {
                TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
                other => other.to_string() == ";",
            });
        }
    }
    kept
}

/// Calls `visit` with the tokens from each one on, at every depth.
fn walk(tokens: &[TokenTree], visit: &mut dyn FnMut(&[TokenTree])) {
    for (index, token) in tokens.iter().enumerate() {
        visit(&tokens[index..]);
        if let TokenTree::Group(group) = token {
            walk(&product_tokens(group.stream()), visit);
        }
    }
}

/// Whether the tokens start with these words and marks.
fn starts_with(tokens: &[TokenTree], start: &[&str]) -> bool {
    let is = |(token, text): (&TokenTree, &&str)| {
        !matches!(token, TokenTree::Group(_)) && token.to_string() == *text
    };
    tokens.len() >= start.len() && tokens.iter().zip(start).all(is)
}

/// The text of a string literal.
fn text_of(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else { return None };
    Some(literal.to_string().strip_prefix('"')?.strip_suffix('"')?.to_owned())
}
