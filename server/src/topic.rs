//! The topics of live play: `pegs-and-pits/ROOM/SPEAKER`.

const ROOT: &str = "pegs-and-pits";
const LONGEST_NAME: usize = 64;

/// Whether this can name a room or a speaker, and so a file.
pub fn is_name(text: &str) -> bool {
    let is_plain = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
    (1..=LONGEST_NAME).contains(&text.len()) && text.bytes().all(is_plain)
}

/// A topic's room, and whatever follows it.
fn split(text: &str) -> Option<(&str, &str)> {
    let (room, rest) = text.strip_prefix(ROOT)?.strip_prefix('/')?.split_once('/')?;
    is_name(room).then_some((room, rest))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Topic<'a> {
    pub room: &'a str,
    pub speaker: &'a str,
}

impl<'a> Topic<'a> {
    pub fn read(text: &'a str) -> Option<Self> {
        let (room, speaker) = split(text)?;
        is_name(speaker).then_some(Self { room, speaker })
    }

    pub fn name(self) -> String {
        format!("{ROOT}/{}/{}", self.room, self.speaker)
    }
}

/// The room of a filter that matches all of one room, and nothing else.
pub fn room_of_filter(filter: &str) -> Option<&str> {
    let (room, rest) = split(filter)?;
    (rest == "+").then_some(room)
}
