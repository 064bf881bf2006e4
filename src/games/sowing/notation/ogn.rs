//! Writes a study of Oware as OGN.

use super::tokens::is_result;
use super::{boards, written_move};
use crate::rules::sowing::SowingGame;
use crate::rules::{Game, Side};
use crate::session::study::{START, Study};

pub const VARIANT_TAG: &str = "Variant";
pub const RESULT_TAG: &str = "Result";
pub const RESIGNED_TAG: &str = "Resigned";
pub const BOARD_TAG: &str = "FEN";
pub const PLAYER_TAGS: [&str; 2] = ["South", "North"];
pub const UNKNOWN: &str = "?";
const VARIANT: &str = "Oware Abapa";
const EVENT_TAGS: [&str; 4] = ["Event", "Site", "Date", "Round"];
/// What a list says of a game, beside its players.
pub const LISTED_TAGS: [&str; 3] = ["Event", "Date", RESULT_TAG];
const WIDTH: usize = 80;

/// The two homes, or else what the record said.
fn result(study: &Study<SowingGame>) -> String {
    let end = study.position(study.end().node);
    let [south, north] = Side::BOTH.map(|side| end.board().home(side));
    if end.is_over() {
        return format!("{south}-{north}");
    }
    study.tag(RESULT_TAG).unwrap_or("*").to_owned()
}

fn tags(study: &Study<SowingGame>) -> Vec<(&str, String)> {
    let mut tags = vec![(VARIANT_TAG, VARIANT.to_owned())];
    tags.extend(EVENT_TAGS.map(|name| (name, study.tag(name).unwrap_or(UNKNOWN).to_owned())));
    for (tag, name) in PLAYER_TAGS.into_iter().zip(&study.players) {
        let name = study.tag(tag).unwrap_or(if name.is_empty() { UNKNOWN } else { name });
        tags.push((tag, name.to_owned()));
    }
    tags.push((RESULT_TAG, result(study)));
    let start = study.position(START);
    if start.opening_stones().is_none() || start.board().turn() != Some(Side::South) {
        tags.push((BOARD_TAG, boards::write(start.board())));
    }
    let usual: Vec<&str> = tags.iter().map(|&(name, _)| name).collect();
    let others = study.tags.iter().filter(|(name, _)| !usual.contains(&name.as_str()));
    tags.extend(others.map(|(name, value)| (name.as_str(), value.clone())));
    tags
}

fn write_comment(comment: &str, words: &mut Vec<String>) {
    if !comment.is_empty() {
        words.extend(format!("{{ {comment} }}").split(' ').map(str::to_owned));
    }
}

fn write_line(study: &Study<SowingGame>, first: usize, words: &mut Vec<String>) {
    for number in study.line_from(first) {
        let node = study.node(number);
        let written = node.step.as_deref().map(written_move).unwrap_or_default();
        words.push(match node.count.div_ceil(2) {
            pair if node.count % 2 == 1 || number == first => format!("{pair}. {written}"),
            _ => written,
        });
        write_comment(&node.comment, words);
        for &rival in study.rivals(number) {
            words.push("(".to_owned());
            write_line(study, rival, words);
            words.push(")".to_owned());
        }
    }
}

/// The moves from a node on, with their comments and variations, as the words of a comment.
pub fn as_words(study: &Study<SowingGame>, first: usize) -> String {
    let mut words = Vec::new();
    write_line(study, first, &mut words);
    words.join(" ").replace(['{', '}'], "")
}

pub fn to_ogn(study: &Study<SowingGame>) -> String {
    let mut text = String::new();
    for (name, value) in tags(study) {
        text += &format!("[{name} \"{}\"]\n", value.replace('\\', "\\\\").replace('"', "\\\""));
    }
    let mut words = Vec::new();
    write_comment(&study.node(START).comment, &mut words);
    if let Some(&first) = study.node(START).children.first() {
        write_line(study, first, &mut words);
    }
    words.push(Some(result(study)).filter(|it| is_result(it)).unwrap_or("*".into()));
    let mut width = WIDTH;
    for word in words {
        let length = word.chars().count();
        let fits = width + length < WIDTH;
        text.push(if fits { ' ' } else { '\n' });
        width = if fits { width + 1 + length } else { length };
        text += &word;
    }
    text + "\n"
}
