//! Finds the path and the keys in a link, however it was passed on.

use crate::rules::Named;
use percent_encoding::percent_decode_str;
use std::fmt::{Display, Write};
use std::ops::RangeInclusive;

/// The longest text that is read at all, in characters.
pub const MAX_LENGTH: usize = 8192;

pub struct Query {
    /// What stands between `#/` and `?`, in lower case.
    pub path: String,
    pairs: Vec<(String, String)>,
}

fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// Spaces, brackets, quotes and the punctuation of a sentence.
fn is_wrapping(letter: char) -> bool {
    letter.is_whitespace()
        || "()[]{}<>\"'`*_~|\\.,;:!?«»‹›“”‘’„…。、，！？（）「」\u{200b}\u{200e}\u{200f}\u{feff}"
            .contains(letter)
}

/// Takes wrapping off the end, also where an address bar has percent-encoded it.
fn trim_end(text: &str) -> &str {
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

/// The start of a text, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    if start.len() < text.len() { start + "…" } else { start }
}

impl Query {
    pub fn read(text: &str) -> Result<Self, String> {
        if text.chars().nth(MAX_LENGTH).is_some() {
            return Err(format!("This link is too long: the limit is {MAX_LENGTH} characters."));
        }
        // A link that travelled inside another has its own punctuation encoded too.
        let mut text = if text.contains('#') { text.to_owned() } else { decode(text) };
        let start = text.find("#/").or(text.rfind('#'));
        text = match start {
            Some(start) => text[start + 1..].to_owned(),
            None if text.contains("://") => String::new(),
            None => text,
        };
        if !text.contains('=') {
            text = decode(&text);
        }
        let text = text.trim_start_matches(is_wrapping);
        let (path, keys) = text.split_once(['?', '&']).unwrap_or((text, ""));
        let path = decode(path).trim_matches(|c| c == '/' || is_wrapping(c)).to_ascii_lowercase();
        let pairs = keys.trim_end_matches(is_wrapping).split(['&', '?']).filter_map(|pair| {
            let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
            let key = decode(key).trim().to_ascii_lowercase();
            let key = key.trim_start_matches("amp;").to_owned();
            (!key.is_empty()).then(|| (key, value.to_owned()))
        });
        Ok(Self { path, pairs: pairs.collect() })
    }

    pub fn has(&self, key: &str) -> bool {
        self.pairs.iter().any(|(name, _)| name == key)
    }

    /// A key's value in the form that `tidy` gives it. Repeats must agree in that form.
    fn value(&self, key: &str, tidy: fn(&str) -> String) -> Result<Option<String>, String> {
        let given = self.pairs.iter().filter(|(name, _)| name == key);
        let mut values = given.map(|(_, value)| tidy(value));
        let first = values.next();
        if values.any(|other| Some(other) != first) {
            return Err(format!("“{key}” is given twice, with different values."));
        }
        Ok(first)
    }

    /// Someone's own words, with their case and punctuation.
    pub fn text(&self, key: &str) -> Result<Option<String>, String> {
        self.value(key, |value| decode(&value.replace('+', " ")))
    }

    /// A run of letters or digits, without the spaces and commas between them.
    pub fn list(&self, key: &str) -> Result<Option<String>, String> {
        self.value(key, |value| {
            let letters = decode(trim_end(value)).to_ascii_lowercase();
            letters.chars().filter(|&c| !(c.is_whitespace() || c == ',' || c == '+')).collect()
        })
    }

    /// A key's value as `parse` reads it. `form` says what it should be.
    pub fn parsed<T>(
        &self,
        key: &str,
        form: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, String> {
        let word = self.value(key, |value| decode(trim_end(value)).trim().to_ascii_lowercase())?;
        word.map(|word| parse(&word).ok_or_else(|| misfit(key, form, &word))).transpose()
    }

    pub fn named<T: Named>(&self, key: &str) -> Result<Option<T>, String> {
        self.parsed(key, &format!("one of {}", T::names()), T::named)
    }

    pub fn number(&self, key: &str, range: RangeInclusive<u8>) -> Result<Option<u8>, String> {
        let form = format!("a number from {} to {}", range.start(), range.end());
        self.parsed(key, &form, |text| text.parse().ok().filter(|number| range.contains(number)))
    }
}

fn misfit(key: &str, form: &str, word: &str) -> String {
    format!("“{key}” must be {form}, not “{}”.", excerpt(word))
}

/// Numbers joined by dashes, as in `8-8-8-13`.
pub fn dashed(numbers: &[u8]) -> String {
    numbers.iter().map(u8::to_string).collect::<Vec<_>>().join("-")
}

pub struct Writer {
    text: String,
    separator: char,
}

impl Writer {
    pub fn new(path: &str) -> Self {
        Self { text: format!("#/{path}"), separator: '?' }
    }

    pub fn key(&mut self, key: &str, value: &dyn Display) {
        // Writing to a string cannot fail.
        let _ = write!(self.text, "{}{key}={value}", self.separator);
        self.separator = '&';
    }

    pub fn optional(&mut self, key: &str, value: Option<impl Display>) {
        if let Some(value) = value {
            self.key(key, &value);
        }
    }

    pub fn finish(self) -> String {
        self.text
    }
}
