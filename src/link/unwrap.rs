//! Takes off what a link picks up on its way: punctuation, encoding, a mail filter's address.

use percent_encoding::percent_decode_str;

pub fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// Spaces, brackets, quotes and the punctuation of a sentence.
pub fn is_wrapping(letter: char) -> bool {
    letter.is_whitespace()
        || "()[]{}<>\"'`*_~|\\.,;:!?«»‹›“”‘’„…。、，！？（）「」\u{200b}\u{200e}\u{200f}\u{feff}"
            .contains(letter)
}

/// Takes wrapping off the end, also where an address bar has percent-encoded it.
pub fn trim_end(text: &str) -> &str {
    let mut text = text.trim_end_matches(is_wrapping);
    while let Some(start) = [3, 6, 9].iter().find_map(|&length| {
        let start = text.len().checked_sub(length)?;
        let tail = text.get(start..).filter(|tail| tail.starts_with('%'))?;
        decode(tail).chars().all(is_wrapping).then_some(start)
    }) {
        text = text[..start].trim_end_matches(is_wrapping);
    }
    text
}

/// Proofpoint's two ways of spelling an address inside its own.
fn unfiltered(text: &str) -> Option<String> {
    if let Some((_, address)) = text.split_once("/v3/__") {
        return Some(address.replacen("*/", "#/", 1));
    }
    let address = text.split_once("/v2/url?u=")?.1.split('&').next()?;
    Some(address.replace('-', "%").replace('_', "/"))
}

/// What follows the `#` of the first link in a text, up to any second link.
pub fn fragment(text: &str) -> String {
    let mut text = unfiltered(text).unwrap_or_else(|| text.to_owned());
    // A link that travelled inside another has its own punctuation encoded, once for each filter.
    for _ in 0..3 {
        if !text.contains('#') {
            text = decode(&text);
        }
    }
    let fragment = match text.find("#/").or(text.rfind('#')) {
        Some(start) => &text[start + 1..],
        None if text.contains("://") => "",
        None => &text,
    };
    let fragment = fragment.split("__;").next().unwrap_or_default();
    let second_link = ["://", "#/"].iter().filter_map(|mark| fragment.find(mark)).min();
    let end = second_link.and_then(|at| fragment[..at].rfind(char::is_whitespace));
    let fragment = &fragment[..end.unwrap_or(fragment.len())];
    if fragment.contains('=') { fragment.to_owned() } else { decode(fragment) }
}
