//! The choices for a new game. Every way of starting one uses them as they were last made against
//! that kind of opponent.

use super::rule_keys::{self, game_of};
use crate::link::{Level, Link, MatchScore, Opponent, Query, Seating, Writer};
use crate::random::Random;
use crate::rules::Side;
use crate::rules::sowing::{Board, Cell, MAX_STONES, Pie, Ruleset, SowingGame, USUAL_STONES};
use crate::session::matches::Matches;
use crate::session::store::Store;
use crate::session::{Outline, rematch_name};
use std::ops::RangeInclusive;

pub const HEAD_START: RangeInclusive<u8> = 1..=12;

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub rules: Ruleset,
    pub seating: Seating,
    /// The computer's level, kept while people are played.
    pub level: Level,
    pub stones: u8,
    /// None to flip the coin.
    pub starter: Option<Side>,
    /// Who begins with stones at home, and how many.
    pub head_start: Option<(Side, u8)>,
    pub is_random: bool,
    pub pie: bool,
}

/// A row with the usual total, unevenly, and a stone at least in each pit.
fn random_row(pits: usize, stones: u8, random: &mut impl Random) -> Vec<u8> {
    loop {
        let mut row = vec![1; pits];
        for _ in pits..pits * usize::from(stones) {
            row[random.below(pits)] += 1;
        }
        if row != vec![stones; pits] {
            return row;
        }
    }
}

fn level_setting(rules: Ruleset) -> &'static str {
    match rules {
        Ruleset::Mancala(_) => "level",
        Ruleset::Oware => "oware-level",
    }
}

fn kind_of(with: Opponent) -> &'static str {
    match with {
        Opponent::Computer(_) => "computer",
        Opponent::Friend => "friend",
        Opponent::Message => "message",
    }
}

fn setting_against(rules: Ruleset, with: Opponent) -> String {
    format!("{}-{}", game_of(rules), kind_of(with))
}

impl Setup {
    fn usual(rules: Ruleset) -> Self {
        Self {
            rules,
            seating: Seating::default(),
            level: Level::Easy,
            stones: USUAL_STONES,
            starter: None,
            head_start: None,
            is_random: false,
            pie: false,
        }
    }

    /// Before any choice is made. A newcomer meets the beginner.
    fn unchosen(rules: Ruleset, store: &Store) -> Self {
        let level = if store.is_new_to(game_of(rules)) { Level::Beginner } else { Level::Easy };
        Self { level, ..Self::usual(rule_keys::usual(rules)) }
    }

    /// For the game that has these rules, which are not remembered unless they were chosen.
    pub fn remembered(rules: Ruleset, store: &Store) -> Self {
        let level = store.setting(level_setting(rules)).and_then(|name| name.parse().ok());
        let setup = store.setting(game_of(rules)).and_then(|text| Self::read(&text));
        let unchosen = Self::unchosen(rules, store);
        let stated = setup.as_ref().and_then(|setup| setup.seating.level());
        Self { level: level.or(stated).unwrap_or(unchosen.level), ..setup.unwrap_or(unchosen) }
    }

    pub fn remember(&self, store: &Store) {
        let text = self.text();
        store.set_setting(game_of(self.rules), &text);
        store.set_setting(&setting_against(self.rules, self.seating.with), &text);
        self.remember_level(store);
    }

    pub fn remember_level(&self, store: &Store) {
        if let Some(level) = self.seating.level() {
            store.set_setting(level_setting(self.rules), level.into_str());
        }
    }

    /// All but the level, in the form of a link.
    pub fn text(&self) -> String {
        let mut writer = Writer::new(game_of(self.rules));
        rule_keys::write(self.rules, &mut writer);
        writer.key("stones", &self.stones);
        writer.flag("pie", self.pie);
        self.seating.write(&mut writer);
        writer.optional("starter", self.starter.map(|side| side.into_str()));
        writer.optional("ahead", self.head_start.map(|(side, _)| side.into_str()));
        writer.optional("by", self.head_start.map(|(_, stones)| stones));
        writer.flag("random", self.is_random);
        writer.finish()
    }

    pub fn read(text: &str) -> Option<Self> {
        let query = Query::read(text).ok()?;
        let rules = rule_keys::read(&query).ok()?;
        Some(Self {
            seating: Seating::read(&query).ok()?,
            stones: query.number("stones", rules.stones_a_pit()).ok()??,
            starter: query.named("starter").ok()?,
            head_start: query.named("ahead").ok()?.zip(query.number("by", HEAD_START).ok()?),
            is_random: query.flag("random").ok()?,
            pie: query.flag("pie").ok()?,
            ..Self::usual(rules)
        })
    }

    /// These choices, but for what a game on the table has otherwise.
    pub fn like(self, link: &Link<SowingGame>) -> Self {
        let (start, mut seating) = (link.line.start(), link.seating.clone());
        if seating.own_side() == Some(Side::North) {
            seating.names.reverse();
        }
        Self {
            level: seating.level().unwrap_or(self.level),
            seating: Seating {
                game: None,
                from: None,
                score: MatchScore::default(),
                series: None,
                ..seating
            },
            pie: start.pie() != Pie::Off,
            ..self
        }
        .on_board_of(start)
    }

    /// These choices, with a game's rules and stones.
    pub fn on_board_of(self, start: &SowingGame) -> Self {
        let stones = start.opening_stones().unwrap_or(self.stones);
        let most = *start.rules().stones_a_pit().end();
        Self { rules: start.rules(), stones: stones.min(most), ..self }
    }

    /// The choices that were last made against this kind of opponent.
    pub fn against(rules: Ruleset, with: Opponent, store: &Store) -> Self {
        let latest = Self::remembered(rules, store);
        let own = store.setting(&setting_against(rules, with)).and_then(|text| Self::read(&text));
        let is_same_kind = kind_of(latest.seating.with) == kind_of(with);
        let usual = || Self::unchosen(rules, store);
        let mut setup = own.or(is_same_kind.then(|| latest.clone())).unwrap_or_else(usual);
        setup.level = with.level().unwrap_or(latest.level);
        setup.seating.with = with;
        setup
    }

    /// The head start, if the rules have one and the board has room for it.
    pub fn fitting_head_start(&self) -> Option<(Side, u8)> {
        let room = MAX_STONES.saturating_sub(2 * self.rules.size().pits_a_side() * self.stones);
        self.head_start.filter(|&(_, stones)| self.rules.sows_into_homes() && stones <= room)
    }

    fn board(&self, first: Side, random: &mut impl Random) -> Option<Board> {
        let size = self.rules.size();
        let pits = size.pits().count();
        let row = if self.is_random {
            random_row(pits, self.stones, random)
        } else {
            vec![self.stones; pits]
        };
        Board::filled(size, first, |cell: Cell| match (cell.pit(), self.fitting_head_start()) {
            (Some(pit), _) => row[pit.index()],
            (None, Some((side, stones))) if side == cell.owner() => stones,
            (None, _) => 0,
        })
    }

    /// A new game. `fresh_id` names it if it is by message.
    pub fn game(&self, random: &mut impl Random, fresh_id: String) -> Link<SowingGame> {
        let first = self.starter.or_else(|| random.pick(&Side::BOTH)).unwrap_or(Side::South);
        let board = self.board(first, random);
        let board = board.expect("the stones and the head start are within their ranges");
        // A swap would hand the head start to the other player.
        let pie = self.pie && self.head_start.is_none();
        Link::new(SowingGame::new(self.rules, board).with_pie(pie), self.seats(fresh_id))
    }

    /// A game from this position. Against anyone who is not here, the starter takes its next move.
    pub fn game_from(&self, game: &SowingGame, fresh_id: String) -> Link<SowingGame> {
        let (board, mover) = (game.board(), Some(self.starter.unwrap_or(Side::South)));
        let stays = self.seating.with == Opponent::Friend || board.turn() == mover;
        Link::new(
            game.restarted_on(if stays { board } else { board.turned_round() }),
            Seating { best_of: None, ..self.seats(fresh_id) },
        )
    }

    /// The seating, without the choices that mean nothing against its opponent.
    fn seats(&self, fresh_id: String) -> Seating {
        let Seating { with, strict, ref names, hints, best_of, .. } = self.seating;
        let base = Seating { strict, best_of, ..Seating::against(with) };
        let people = Seating { names: names.clone(), hints: hints && !strict, ..base.clone() };
        match with {
            Opponent::Computer(_) => base,
            Opponent::Friend => Seating { face_to_face: self.seating.face_to_face, ..people },
            Opponent::Message => {
                Seating { game: Some(fresh_id), from: Some(Side::South), ..people }
            }
        }
    }
}

/// The game after this one: the same board, with the other player starting and with `seating`,
/// which has the match. A position that is not even is simply played again.
pub fn rematch(link: &Link<SowingGame>, seating: Seating) -> Link<SowingGame> {
    let (start, game) = (link.line.start(), link.seating.game.as_deref().map(rematch_name));
    let board = start.board();
    match board.turn().filter(|_| board.has_equal_rows() && link.daily.is_none()) {
        Some(first) => {
            let next = start.restarted_on(board.with_turn(first.other()));
            Link::new(next.with_pie(start.pie() != Pie::Off), Seating { game, ..seating })
        }
        None => Link { seating: Seating { game, ..link.seating.clone() }, ..link.unplayed() },
    }
}

/// The same from a game's link alone, so that two devices in a room come to the same game.
pub fn rematch_in_room(link: &Link<SowingGame>) -> Link<SowingGame> {
    let id = link.seating.game.as_deref().unwrap_or_default();
    rematch(link, Matches::default().after(&Outline::of(link), id, true))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Seeded;
    use crate::rules::sowing::Preset;
    use crate::session::memory::MemoryStorage;
    use crate::testing::any_house;
    use strum::VariantArray;

    const PRINTED: Ruleset = Preset::Printed.ruleset();

    #[test]
    fn any_choices_are_remembered_and_make_the_board_that_they_promise() {
        let (store, mut random) = (MemoryStorage::default().tab(crate::games::outline), Seeded(1));
        for _ in 0..500 {
            let flag = |random: &mut Seeded| random.below(2) == 0;
            let side = |random: &mut Seeded| {
                random.pick(&[None, Some(Side::South), Some(Side::North)]).unwrap()
            };
            let rules = Ruleset::Mancala(any_house(&mut random));
            let pits = rules.size().pits_a_side();
            let level = random.pick(Level::VARIANTS).unwrap();
            Setup { seating: Seating::against(Opponent::Computer(level)), ..Setup::usual(rules) }
                .remember(&store);
            let with = [Opponent::Friend, Opponent::Message, Opponent::Computer(level)];
            let setup = Setup {
                rules,
                seating: Seating {
                    names: ["Ann".into(), "李雷".into()],
                    strict: flag(&mut random),
                    face_to_face: flag(&mut random),
                    ..Seating::against(random.pick(&with).unwrap())
                },
                level,
                stones: random.pick(&Vec::from_iter(rules.stones_a_pit())).unwrap(),
                starter: side(&mut random),
                head_start: side(&mut random).map(|side| (side, 1 + random.below(12) as u8)),
                is_random: flag(&mut random),
                pie: flag(&mut random),
            };
            setup.remember(&store);
            assert_eq!(Setup::remembered(PRINTED, &store), setup);

            let position = setup.game(&mut random, "id".into()).line.start().board();
            let row = &position.counts()[..pits.into()];
            assert!(position.has_equal_rows() && !row.contains(&0));
            assert_eq!(
                (position.row(Side::South), row.iter().any(|&stones| stones != setup.stones)),
                (setup.stones * pits, setup.is_random)
            );
            assert!(setup.starter.is_none_or(|first| position.turn() == Some(first)));
            for side in Side::BOTH {
                let given = setup
                    .head_start
                    .filter(|&(to, by)| to == side && 2 * pits * setup.stones + by <= 120);
                assert_eq!(position.home(side), given.map_or(0, |(_, stones)| stones));
            }
        }
    }

    #[test]
    fn choices_are_kept_for_the_kind_of_game_that_they_were_made_for() {
        let store = MemoryStorage::default().tab(crate::games::outline);
        let mut family = Setup {
            stones: 6,
            head_start: Some((Side::North, 4)),
            is_random: true,
            pie: true,
            ..Setup::usual(Preset::Kalah.ruleset())
        };
        family.seating.names = ["Ann".into(), "Bo".into()];
        family.seating.strict = true;
        family.remember(&store);
        assert_eq!(family.game(&mut Seeded(1), "id".into()).line.start().pie(), Pie::Off);
        for with in [Opponent::Computer(Level::Easy), Opponent::Message] {
            let mut other = Setup::against(PRINTED, with, &store);
            assert_eq!(other, Setup { seating: Seating::against(with), ..Setup::usual(PRINTED) });
            other.seating.names[1] = "Cy".into();
            other.remember(&store);
        }
        assert_eq!(Setup::against(PRINTED, Opponent::Friend, &store), family);
    }

    #[test]
    fn each_game_has_its_own_choices() {
        let (store, oware) = (MemoryStorage::default().tab(crate::games::outline), Ruleset::Oware);
        let mancala = Setup {
            stones: 6,
            pie: true,
            ..Setup::against(PRINTED, Opponent::Computer(Level::Hard), &store)
        };
        mancala.remember(&store);
        assert_eq!(
            Setup::remembered(oware, &store),
            Setup { level: Level::Beginner, ..Setup::usual(oware) }
        );
        store.finish_lessons("oware");
        assert_eq!(Setup::remembered(oware, &store), Setup::usual(oware));
        let chosen = Setup { starter: Some(Side::North), ..Setup::usual(oware) };
        chosen.remember(&store);
        assert_eq!(chosen.game(&mut Seeded(1), "id".into()).to_string(), "#/oware?first=north");
        assert_eq!([PRINTED, oware].map(|game| Setup::remembered(game, &store)), [mancala, chosen]);
    }

    #[test]
    fn the_first_releases_choices_are_still_read() {
        let store = MemoryStorage::default().tab(crate::games::outline);
        store.set_setting(
            "mancala",
            "#/mancala?rules=kalah&stones=6&first=north&strict=1&south=Ann",
        );
        let setup = Setup::remembered(PRINTED, &store);
        assert_eq!((setup.rules, setup.stones, setup.starter), (Preset::Kalah.ruleset(), 6, None));
        assert_eq!((setup.seating.strict, setup.seating.name(Side::South)), (true, "Ann"));
    }

    #[test]
    fn a_rematch_swaps_the_starter_and_keeps_the_head_start_and_the_score() {
        let board = "#/mancala?rules=printed&board=3-3-3-3-3-3-0-3-3-3-3-3-3-4";
        let link =
            Link::read(&format!("{board}&moves=1&match=1-0-1&series=s&resigned=south")).unwrap();
        assert_eq!(
            rematch_in_room(&link).to_string(),
            format!("{board}&first=north&match=1-1-1&series=s")
        );
    }
}
