//! Finds the path and the keys in a link, however it was passed on.

use super::{Expected, LinkError};
use crate::date::Date;
use percent_encoding::percent_decode_str;
use std::fmt::{Display, Write};
use std::ops::RangeInclusive;
use strum::VariantArray;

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
    pub fn read(text: &str) -> Result<Self, LinkError> {
        if text.chars().nth(MAX_LENGTH).is_some() {
            return Err(LinkError::TooLong);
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

    pub fn has_any(&self, keys: &[&str]) -> bool {
        self.pairs.iter().any(|(name, _)| keys.contains(&name.as_str()))
    }

    /// The same path and keys as a plain fragment, without whatever wrapped them.
    pub fn address(&self) -> String {
        let mut writer = Writer::new(&self.path);
        self.pairs.iter().for_each(|(key, value)| writer.key(key, value));
        writer.finish()
    }

    /// The refusal of a path that is no game's.
    pub fn unknown_game(&self) -> LinkError {
        match self.path.as_str() {
            "" => LinkError::NoGame,
            path => LinkError::UnknownGame(excerpt(path)),
        }
    }

    /// A key's value in the form that `tidy` gives it. Repeats must agree in that form.
    fn value(
        &self,
        key: &'static str,
        tidy: fn(&str) -> String,
    ) -> Result<Option<String>, LinkError> {
        let given = self.pairs.iter().filter(|(name, _)| name == key);
        let mut values = given.map(|(_, value)| tidy(value));
        let first = values.next();
        if values.any(|other| Some(other) != first) {
            return Err(LinkError::Repeated(key));
        }
        Ok(first)
    }

    /// Someone's own words, with their case and punctuation.
    pub fn text(&self, key: &'static str) -> Result<Option<String>, LinkError> {
        self.value(key, |value| decode(&value.replace('+', " ")))
    }

    /// A run of letters or digits, without the spaces and commas between them.
    pub fn list(&self, key: &'static str) -> Result<Option<String>, LinkError> {
        self.value(key, |value| {
            let letters = decode(trim_end(value)).to_ascii_lowercase();
            letters.chars().filter(|&c| !(c.is_whitespace() || c == ',' || c == '+')).collect()
        })
    }

    /// A key's value in lower case, without what wraps it.
    pub fn word(&self, key: &'static str) -> Result<Option<String>, LinkError> {
        self.value(key, |value| decode(trim_end(value)).trim().to_ascii_lowercase())
    }

    /// A key's value as `parse` reads it.
    pub fn parsed<T>(
        &self,
        key: &'static str,
        expected: Expected,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, LinkError> {
        let Some(word) = self.word(key)? else { return Ok(None) };
        parse(&word).map(Some).ok_or(LinkError::BadValue { key, expected, found: excerpt(&word) })
    }

    /// The one of `values` whose `name` is given.
    pub fn one_of<T: Copy>(
        &self,
        key: &'static str,
        values: &[T],
        name: fn(T) -> &'static str,
    ) -> Result<Option<T>, LinkError> {
        let names = Expected::OneOf(values.iter().copied().map(name).collect());
        self.parsed(key, names, |word| values.iter().copied().find(|&value| name(value) == word))
    }

    pub fn named<T>(&self, key: &'static str) -> Result<Option<T>, LinkError>
    where
        T: Copy + VariantArray + Into<&'static str>,
    {
        self.one_of(key, T::VARIANTS, T::into)
    }

    pub fn number(
        &self,
        key: &'static str,
        range: RangeInclusive<u8>,
    ) -> Result<Option<u8>, LinkError> {
        let expected = Expected::Number(range.clone());
        self.parsed(key, expected, |text| text.parse().ok().filter(|number| range.contains(number)))
    }

    /// A key that is `1` or `0`, and off when it is left out.
    pub fn flag(&self, key: &'static str) -> Result<bool, LinkError> {
        Ok(self.number(key, 0..=1)? == Some(1))
    }

    pub fn date(&self, key: &'static str) -> Result<Option<Date>, LinkError> {
        self.parsed(key, Expected::Date, |text| text.parse().ok())
    }
}

/// The inverse of [`dashed`].
pub fn read_counts<const N: usize>(text: &str) -> Option<[u8; N]> {
    let counts: Option<Vec<u8>> = text.split('-').map(|count| count.parse().ok()).collect();
    counts?.try_into().ok()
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

    pub fn flag(&mut self, key: &str, is_on: bool) {
        self.optional(key, is_on.then_some(1));
    }

    pub fn finish(self) -> String {
        self.text
    }
}
