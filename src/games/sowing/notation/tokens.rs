//! The words of a record, and where each game of a file starts.

use super::boards;
use super::fault::Fault;
use super::written::is_squares;
use crate::link::excerpt;

#[derive(Debug, PartialEq)]
pub enum Token<'a> {
    Tag(&'a str, String),
    Board(&'a str),
    Comment(&'a str),
    /// A variation starts or ends.
    Open,
    Close,
    /// "2." or "2...", as it is written and as a number.
    Number(&'a str, usize),
    /// "25-7" or "*".
    Result(&'a str),
    /// Moves, if it is anything.
    Word(&'a str),
    Bad(Fault),
}

/// Files that were joined end to end bring their byte-order marks along.
pub fn is_space(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{200b}')
}

/// A word processor curls them.
fn is_quote(letter: char) -> bool {
    matches!(letter, '"' | '“' | '”' | '„')
}

/// The longest start of a text whose letters pass a test, and the rest.
pub fn span(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|letter| !test(letter)).unwrap_or(text.len()))
}

/// A tag's name, and what follows the quote that opens its value.
fn tag_start(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?.trim_start();
    let (name, rest) = span(inside, |letter| letter.is_alphanumeric() || "_-".contains(letter));
    Some((name, rest.trim_start().strip_prefix(is_quote)?)).filter(|_| !name.is_empty())
}

pub fn starts_with_tag(text: &str) -> bool {
    text.lines().any(|line| tag_start(line.trim_start_matches(is_space)).is_some())
}

/// A tag ends with the first quote before a bracket, so an unescaped one inside does no harm.
fn tag(text: &str) -> Option<(Token<'_>, &str)> {
    let (name, rest) = tag_start(text)?;
    let is_straight = text[..text.len() - rest.len()].ends_with('"');
    let is_end = |letter| letter == '"' || !is_straight && is_quote(letter);
    let (mut value, mut letters) = (String::new(), rest.chars());
    loop {
        match letters.next().filter(|letter| !matches!(letter, '\n' | '\r'))? {
            '\\' if letters.as_str().starts_with(['\\', '"']) => {
                value.extend(letters.next());
            }
            letter if is_end(letter) => match letters.as_str().trim_start().strip_prefix(']') {
                Some(rest) => return Some((Token::Tag(name, value), rest)),
                None => value.push(letter),
            },
            letter => value.push(letter),
        }
    }
}

pub fn is_result(word: &str) -> bool {
    let is_count = |text: &str| text.parse::<u8>().is_ok();
    let homes = word.split_once(['-', '–']);
    matches!(word, "*" | "1/2-1/2") || homes.is_some_and(|(a, b)| is_count(a) && is_count(b))
}

/// The token with which a text starts, and the rest.
fn token(text: &str) -> (Token<'_>, &str) {
    let (digits, after_digits) = span(text, |letter| letter.is_ascii_digit());
    let (dots, after_dots) = span(after_digits, |letter| ".…".contains(letter));
    if let (Ok(number), false) = (digits.parse::<u16>(), dots.is_empty()) {
        return (Token::Number(&text[..digits.len() + dots.len()], number.into()), after_dots);
    }
    let (word, after_word) = span(text, |letter| !is_space(letter) && !"[{()".contains(letter));
    let unclosed = || {
        let (line, rest) = span(text, |letter| !matches!(letter, '\n' | '\r'));
        (Token::Bad(Fault::Unclosed(excerpt(line))), rest)
    };
    match text.chars().next() {
        Some('[') => tag(text).unwrap_or_else(unclosed),
        Some('{') => match text[1..].split_once('}') {
            Some((comment, rest)) => (Token::Comment(comment), rest),
            None => (unclosed().0, ""),
        },
        Some('(') => (Token::Open, &text[1..]),
        Some(')') => (Token::Close, &text[1..]),
        _ if is_result(word) => (Token::Result(word), after_word),
        _ if boards::starts_one(word) => {
            let (board, rest) = boards::split_off(text, word);
            (Token::Board(board), rest)
        }
        _ => (Token::Word(word), after_word),
    }
}

/// Each token, and where in the text it starts.
pub fn tokens(text: &str) -> impl Iterator<Item = (usize, Token<'_>)> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let start = Some(rest.trim_start_matches(is_space)).filter(|start| !start.is_empty())?;
        let (token, after) = token(start);
        rest = after;
        Some((text.len() - start.len(), token))
    })
}

pub fn starts_a_record(text: &str) -> bool {
    matches!(tokens(text).next(), Some((_, Token::Tag(..) | Token::Board(_) | Token::Number(..))))
}

pub fn is_only_for_oware(text: &str) -> bool {
    tokens(text).any(|(_, token)| match token {
        Token::Word(word) => is_squares(word),
        token => matches!(token, Token::Tag(..) | Token::Board(_)),
    })
}

/// How far a game's text has got.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Stage {
    Tags,
    Board,
    Moves,
    Ended,
}

/// A game ends with its result, or where the tags, the board or the first move of another come.
pub fn games(text: &str) -> Vec<&str> {
    let (mut starts, mut stage, mut depth) = (vec![0], Stage::Tags, 0);
    let mut has_second = false;
    for (at, token) in tokens(text) {
        let (is_new, reached) = match token {
            Token::Tag(..) => (stage > Stage::Tags, Stage::Tags),
            Token::Board(_) => (stage > Stage::Tags, Stage::Board),
            Token::Number(_, 1) if depth == 0 && has_second => (true, Stage::Moves),
            Token::Number(..) | Token::Word(_) => (stage == Stage::Ended, Stage::Moves),
            Token::Result(_) if depth == 0 => (false, Stage::Ended),
            _ => (false, stage),
        };
        if is_new {
            starts.push(at);
            (depth, has_second) = (0, false);
        }
        match token {
            Token::Open => depth += 1,
            Token::Close => depth -= 1,
            Token::Number(_, 2) if depth == 0 => has_second = true,
            _ => {}
        }
        stage = reached;
    }
    starts.push(text.len());
    starts.windows(2).map(|pair| &text[pair[0]..pair[1]]).collect()
}
