//! Finds the path and the keys in a link, however it was passed on.

use super::unwrap::{decode, fragment, is_wrapping, trim_end};
use super::{Expected, LinkError};
use crate::date::Date;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use std::fmt::{Display, Write};
use std::ops::RangeInclusive;
use strum::VariantArray;

/// The longest text that is read at all, in characters.
pub const MAX_LENGTH: usize = 8192;

#[derive(Clone)]
pub struct Query {
    /// What stands between `#/` and `?`, in lower case.
    pub path: String,
    pairs: Vec<(String, String)>,
}

/// How many of a value's words belong to it. The rest are a sentence that followed the link.
pub type Extent<'a> = &'a dyn Fn(&[&str]) -> usize;

/// The number of words at the start that pass a test.
pub fn leading(words: &[&str], test: impl Fn(&str) -> bool) -> usize {
    words.iter().take_while(|word| test(word)).count()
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
        let text = fragment(text);
        let text = text.trim_start_matches(is_wrapping);
        let (path, keys) = text.split_once(['?', '&']).unwrap_or((text, ""));
        let path = decode(path).to_ascii_lowercase();
        // In "#/daily is fun, isn't it? Yes" the question mark starts no keys.
        let mut words = path.split_whitespace();
        let (path, keys) = match (words.next(), words.next()) {
            (Some(first), Some(_)) if !keys.contains('=') => (first, ""),
            _ => (&*path, keys),
        };
        let mut pairs: Vec<&str> = keys.trim_end_matches(is_wrapping).split(['&', '?']).collect();
        let last = pairs.iter().rposition(|pair| pair.contains('='));
        if let Some(last) = last.filter(|&last| decode(pairs[last]).contains(char::is_whitespace)) {
            pairs.truncate(last + 1);
        }
        let pairs = pairs.into_iter().filter_map(|pair| {
            let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
            let key = decode(key).trim().to_ascii_lowercase();
            let key = key.trim_start_matches("amp;").to_owned();
            (!key.is_empty()).then(|| (key, value.to_owned()))
        });
        let path = path.trim_matches(|c| c == '/' || is_wrapping(c)).to_owned();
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

    /// A key's value in the form that `tidy` gives it. Repeats must agree in that form. `tidy` is
    /// told whether the value ends the link, and so may have words after it.
    fn value(
        &self,
        key: &'static str,
        tidy: &dyn Fn(&str, bool) -> String,
    ) -> Result<Option<String>, LinkError> {
        let given = self.pairs.iter().zip(1..).filter(|((name, _), _)| name == key);
        let mut values = given.map(|((_, value), number)| tidy(value, number == self.pairs.len()));
        let first = values.next();
        if values.any(|other| Some(other) != first) {
            return Err(LinkError::Repeated(key));
        }
        Ok(first)
    }

    /// Someone's own words, with their case and punctuation. Any word could be part of those, so at
    /// the end of a link they stop only with the line, or at a space if they would pass `most`.
    pub fn text(&self, key: &'static str, most: usize) -> Result<Option<String>, LinkError> {
        let read = |value: &str| decode(&value.replace('+', " "));
        self.value(key, &|value, is_last| {
            let line = if is_last { value.lines().next().unwrap_or_default() } else { value };
            match line.trim().split_once(char::is_whitespace) {
                Some((first, _)) if is_last && read(line).chars().count() > most => read(first),
                _ => read(line),
            }
        })
    }

    /// The words of a value, in lower case and with a space between each two.
    fn words(value: &str, extent: Option<Extent>) -> String {
        let text = decode(trim_end(value)).to_ascii_lowercase();
        let words: Vec<&str> = text.split_whitespace().collect();
        let bare: Vec<&str> = words.iter().map(|word| word.trim_matches(is_wrapping)).collect();
        // The first word is the value's whatever it is, so that a wrong one is refused.
        let count = extent.map_or(words.len(), |extent| extent(&bare).max(1));
        let own: Vec<&str> = words.into_iter().take(count).collect();
        own.join(" ").trim_end_matches(is_wrapping).to_owned()
    }

    /// A value that may have spaces in it, in lower case and without what wraps it.
    pub fn phrase(&self, key: &'static str, extent: Extent) -> Result<Option<String>, LinkError> {
        self.value(key, &|value, is_last| Self::words(value, is_last.then_some(extent)))
    }

    /// A value's items, which commas, dashes or spaces separate.
    pub fn items(
        &self,
        key: &'static str,
        extent: Extent,
    ) -> Result<Option<Vec<String>>, LinkError> {
        let split = |value: &str, is_last: bool| -> Vec<String> {
            let words = Self::words(value, is_last.then_some(extent));
            words.split(is_separator).filter(|item| !item.is_empty()).map(str::to_owned).collect()
        };
        self.value(key, &|value, is_last| split(value, is_last).concat())?;
        let mut given = self.pairs.iter().zip(1..).filter(|((name, _), _)| name == key);
        Ok(given.next().map(|((_, value), number)| split(value, number == self.pairs.len())))
    }

    /// A value of one word.
    pub fn word(&self, key: &'static str) -> Result<Option<String>, LinkError> {
        // In "stones=1 0" the second word may well be meant.
        self.phrase(key, &|words| {
            leading(words, |word| word.bytes().all(|byte| byte.is_ascii_digit()))
        })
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

/// What stands between the items of a list.
pub fn is_separator(letter: char) -> bool {
    matches!(letter, ' ' | ',' | '+' | '-' | '–' | '—')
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

    /// Someone's own words, if there are any.
    pub fn name(&mut self, key: &str, name: &str) {
        self.optional(key, (!name.is_empty()).then(|| utf8_percent_encode(name, NON_ALPHANUMERIC)));
    }

    pub fn flag(&mut self, key: &str, is_on: bool) {
        self.optional(key, is_on.then_some(1));
    }

    pub fn finish(self) -> String {
        self.text
    }
}
