//! What pasted text can stand for: a link, a board, or a game's moves in one numbering or another.

use super::link::read_board;
use super::rule_keys::{self, game_of};
use crate::link::{Link, Query, Writer};
use crate::rules::Side;
use crate::rules::sowing::{Ruleset, SowingGame, USUAL_STONES};
use crate::rules::{Game, Line};
use crate::session::Unreadable;
use crate::session::study::Study;
use crate::words::{Worded, WordedGame, game_title, t};

const NUMBERINGS: [&str; 4] = ["own", "zero", "twelve", "thirteen"];

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// How its moves were numbered. A board has none.
    pub numbering: Option<&'static str>,
    pub study: Study<SowingGame>,
}

/// Where moves that come without a link start from.
#[derive(Clone, Copy)]
pub struct Opening {
    pub stones: u8,
    pub starter: Side,
}

fn game(rules: Ruleset, address: &str) -> Result<Study<SowingGame>, Unreadable> {
    let query = Query::read(address).map_err(|why| Unreadable(why.words()))?;
    if query.path != game_of(rules) {
        return Err(Unreadable(t!("editor-other-game", game = game_title(game_of(rules)))));
    }
    Ok(Study::read(&query).map_err(|why| Unreadable(SowingGame::explain(&why)))?.0)
}

/// Each different game that an address is, under one numbering or another.
fn games(rules: Ruleset, address: &str) -> Vec<Reading> {
    let mut readings: Vec<Reading> = Vec::new();
    for numbering in NUMBERINGS {
        let study = game(rules, &address.replacen('?', &format!("?numbering={numbering}&"), 1));
        if let Some(study) = study.ok().filter(|study| readings.iter().all(|it| it.study != *study))
        {
            readings.push(Reading { numbering: Some(numbering), study });
        }
    }
    readings
}

/// At least one reading, or why there is none. On a bare board it is `to_move`'s turn.
pub fn readings(
    rules: Ruleset,
    text: &str,
    to_move: Side,
    Opening { stones, starter }: Opening,
) -> Result<Vec<Reading>, Unreadable> {
    if let Some((_, fragment)) = text.split_once('#') {
        return match (game(rules, text), games(rules, &format!("#{fragment}"))) {
            (Ok(study), _) => Ok(vec![Reading { numbering: None, study }]),
            (Err(why), found) if found.is_empty() => Err(why),
            (_, found) => Ok(found),
        };
    }
    let stones = if rules.stones_a_pit().contains(&stones) { stones } else { USUAL_STONES };
    let mut writer = Writer::new(game_of(rules));
    // With a key after them, no part of the moves can be taken for words after a link.
    writer.name("moves", text.trim());
    rule_keys::write(rules, &mut writer);
    writer.key("stones", &stones);
    writer.key("first", &starter.into_str());
    let address = writer.finish();
    let mut found = if text.trim().is_empty() { Vec::new() } else { games(rules, &address) };
    match read_board(text, rules.size(), to_move).map(|board| SowingGame::new(rules, board)) {
        Ok(start) if !start.is_over() => {
            found.insert(0, Reading { numbering: None, study: Study::new(Line::new(start)) });
        }
        _ if !found.is_empty() => {}
        Ok(_) => return Err(Unreadable(t!("editor-over"))),
        Err(why) => {
            let is_one_run =
                text.trim().len() > 3 && text.trim().chars().all(char::is_alphanumeric);
            return Err(game(rules, &address)
                .err()
                .filter(|_| is_one_run)
                .unwrap_or(Unreadable(why.words())));
        }
    }
    Ok(found)
}

impl Reading {
    pub fn main(&self) -> Link<SowingGame> {
        Link::plain(self.study.lines()[0].clone())
    }

    pub fn address(&self) -> String {
        self.study.address(self.study.end())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::link::spell;

    fn read(text: &str) -> Result<Vec<(Option<&'static str>, String)>, Unreadable> {
        let found = readings(
            crate::rules::sowing::Preset::Printed.ruleset(),
            text,
            Side::North,
            Opening { stones: 4, starter: Side::South },
        )?;
        Ok(found.iter().map(|it| (it.numbering, spell(it.main().line.moves()))).collect())
    }

    #[test]
    fn text_with_two_meanings_gives_both() {
        assert_eq!(
            read("3 1 2"),
            Ok(vec![(Some("own"), "312".into()), (Some("zero"), "423".into())])
        );
        let pits = read("3 6 11").unwrap();
        assert!(
            pits.contains(&(Some("twelve"), "365".into()))
                && pits.contains(&(Some("thirteen"), "364".into()))
        );
        assert_eq!(read("https://example.org/#/mancala?moves=3,6,11"), Ok(pits));
        let both = read("6 2 1 2 4 3 2 5 4 1 1 2").unwrap();
        assert_eq!(both, [(None, String::new()), (Some("own"), "621243254112".into())]);
    }

    #[test]
    fn text_with_one_meaning_gives_it_and_any_other_says_why() {
        assert_eq!(read("C-F-b"), Ok(vec![(Some("own"), "362".into())]));
        assert_eq!(read("[4,4,0,5,5,5,1]\n[4,4,4,4,4,4,0]"), Ok(vec![(None, String::new())]));
        assert_eq!(read("See #/mancala?moves=31 now"), Ok(vec![(None, "31".into())]));
        for (text, cause) in
            [("3366", "empty"), ("4 4 4 4 4 40", "14"), ("#/cuant", "Mancala"), ("", "14")]
        {
            assert!(read(text).unwrap_err().0.contains(cause), "{text}: {:?}", read(text));
        }
    }
}
