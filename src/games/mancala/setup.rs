//! The choices for a new game. Every way of starting one uses the same, as they were last made.

use crate::link::{Level, Link, Linked, MatchScore, Opponent, Query, Seating, Writer};
use crate::random::Random;
use crate::rules::mancala::{Mancala, Pie, Position, Rules, STONES_A_PIT, Side, USUAL_STONES};
use crate::session::store::Store;
use std::ops::RangeInclusive;

pub const HEAD_START: RangeInclusive<u8> = 1..=12;

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    /// Its names are kept while the computer is played, for the next game between people.
    pub seating: Seating,
    /// The computer's level, kept while people are played.
    pub level: Level,
    pub rules: Rules,
    pub stones: u8,
    /// None to flip the coin.
    pub starter: Option<Side>,
    /// Who begins with stones at home, and how many.
    pub head_start: Option<(Side, u8)>,
    pub is_random: bool,
    pub pie: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            seating: Seating::default(),
            level: Level::Easy,
            rules: Rules::Printed,
            stones: USUAL_STONES,
            starter: None,
            head_start: None,
            is_random: false,
            pie: false,
        }
    }
}

/// A row of six pits with the usual total, unevenly, and a stone at least in each.
fn random_row(stones: u8, random: &mut impl Random) -> [u8; 6] {
    loop {
        let mut row = [1; 6];
        (6..stones * 6).for_each(|_| row[random.below(6)] += 1);
        if row != [stones; 6] {
            return row;
        }
    }
}

fn setting_against(with: Opponent) -> &'static str {
    match with {
        Opponent::Computer(_) => "mancala-computer",
        Opponent::Friend => "mancala-friend",
        Opponent::Message => "mancala-message",
    }
}

impl Setup {
    pub fn remembered(store: &Store) -> Self {
        let level = store.setting("level").and_then(|name| name.parse().ok());
        let setup = store.setting("mancala").and_then(|text| Self::read(&text)).unwrap_or_default();
        Self { level: level.unwrap_or(setup.level), ..setup }
    }

    pub fn remember(&self, store: &Store) {
        let mut writer = Writer::new(Mancala::NAME);
        writer.key("rules", &self.rules.into_str());
        writer.key("stones", &self.stones);
        writer.flag("pie", self.pie);
        self.seating.write(&mut writer);
        writer.optional("starter", self.starter.map(|side| side.into_str()));
        writer.optional("ahead", self.head_start.map(|(side, _)| side.into_str()));
        writer.optional("by", self.head_start.map(|(_, stones)| stones));
        writer.flag("random", self.is_random);
        let text = writer.finish();
        store.set_setting("mancala", &text);
        store.set_setting(setting_against(self.seating.with), &text);
        store.set_setting("level", self.level.into_str());
    }

    fn read(text: &str) -> Option<Self> {
        let query = Query::read(text).ok()?;
        Some(Self {
            seating: Seating::read(&query).ok()?,
            rules: query.named("rules").ok()??,
            stones: query.number("stones", STONES_A_PIT).ok()??,
            starter: query.named("starter").ok()?,
            head_start: query.named("ahead").ok()?.zip(query.number("by", HEAD_START).ok()?),
            is_random: query.flag("random").ok()?,
            pie: query.flag("pie").ok()?,
            ..Self::default()
        })
    }

    /// These choices, but for what a game on the table has otherwise.
    pub fn like(self, link: &Link<Mancala>) -> Self {
        let (start, mut seating) = (link.line.start(), link.seating.clone());
        if seating.own_side() == Some(Side::North) {
            seating.names.reverse();
        }
        if seating.level().is_some() {
            seating.names = self.seating.names;
        }
        Self {
            level: seating.level().unwrap_or(self.level),
            seating: Seating { game: None, from: None, score: MatchScore::default(), ..seating },
            rules: start.position().rules(),
            stones: start.position().opening_stones().unwrap_or(self.stones),
            pie: start.pie() != Pie::Off,
            ..self
        }
    }

    /// The same board against another kind of opponent. The names, and whatever evens the game
    /// up, belong to the players, so they are as they last were against that kind.
    pub fn against(mut self, with: Opponent, store: &Store) -> Self {
        if setting_against(with) != setting_against(self.seating.with) {
            let last = store.setting(setting_against(with)).and_then(|text| Self::read(&text));
            if let Some(last) = last.as_ref().filter(|_| with.level().is_none()) {
                self.seating.names.clone_from(&last.seating.names);
            }
            let Self { head_start, starter, pie, .. } = last.unwrap_or_default();
            self = Self { head_start, starter, pie, ..self };
        }
        self.seating.with = with;
        self
    }

    fn cells(&self, random: &mut impl Random) -> [u8; 14] {
        let row = if self.is_random { random_row(self.stones, random) } else { [self.stones; 6] };
        let mut cells = std::array::from_fn(|cell| row.get(cell % 7).copied().unwrap_or(0));
        if let Some((side, stones)) =
            self.head_start.filter(|_| Self::has_room_for_head_start(self.stones))
        {
            cells[side.home().index()] = stones;
        }
        cells
    }

    pub fn has_room_for_head_start(stones: u8) -> bool {
        stones < *STONES_A_PIT.end()
    }

    /// A new game. `fresh_id` names it if it is by message.
    pub fn game(&self, random: &mut impl Random, fresh_id: String) -> Link<Mancala> {
        let first = self.starter.or_else(|| random.pick(&Side::BOTH)).unwrap_or(Side::South);
        let position = Position::new(self.rules, self.cells(random), first);
        let position = position.expect("the stones and the head start are within their ranges");
        // A swap would hand the head start to the other player.
        let pie = self.pie && self.head_start.is_none();
        Link::new(Mancala::with_pie(position, pie), self.seats(fresh_id))
    }

    /// A game from this position. Against anyone who is not here, the starter takes its next move.
    pub fn game_from(&self, position: Position, fresh_id: String) -> Link<Mancala> {
        let mover = Some(self.starter.unwrap_or(Side::South));
        let stays = self.seating.with == Opponent::Friend || position.turn() == mover;
        let position = if stays { position } else { position.turned_round() };
        Link::new(Mancala::new(position), self.seats(fresh_id))
    }

    /// The seating, without the choices that mean nothing against its opponent.
    fn seats(&self, fresh_id: String) -> Seating {
        let Seating { with, strict, ref names, hints, score, .. } = self.seating;
        let base = Seating { strict, ..Seating::against(with) };
        let people = Seating { names: names.clone(), hints: hints && !strict, ..base.clone() };
        match with {
            Opponent::Computer(_) => base,
            Opponent::Friend => {
                Seating { face_to_face: self.seating.face_to_face, score, ..people }
            }
            Opponent::Message => {
                Seating { game: Some(fresh_id), from: Some(Side::South), ..people }
            }
        }
    }
}

/// The next game of a match: the same board, with the other player starting and this game
/// counted. A position that is not even is simply played again.
pub fn rematch(link: &Link<Mancala>, fresh_id: String) -> Link<Mancala> {
    let (start, mut seating) = (link.line.start(), link.seating.clone());
    let position = start.position();
    seating.game = seating.game.and(Some(fresh_id));
    let swapped = position.turn().filter(|_| position.has_equal_rows() && link.daily.is_none());
    match swapped.and_then(|first| Position::new(position.rules(), position.cells(), first.other()))
    {
        Some(position) => {
            seating.score =
                link.status().outcome().map_or(seating.score, |end| seating.score.after(end));
            Link::new(Mancala::with_pie(position, start.pie() != Pie::Off), seating)
        }
        None => Link { seating, ..link.unplayed() },
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Seeded;
    use crate::session::memory::MemoryStorage;
    use strum::VariantArray;

    #[test]
    fn any_choices_are_remembered_and_make_the_board_that_they_promise() {
        let (store, mut random) = (MemoryStorage::default().tab(crate::games::outline), Seeded(1));
        for _ in 0..500 {
            let flag = |random: &mut Seeded| random.below(2) == 0;
            let side = |random: &mut Seeded| {
                random.pick(&[None, Some(Side::South), Some(Side::North)]).unwrap()
            };
            let setup = Setup {
                seating: Seating {
                    names: ["Ann".into(), "李雷".into()],
                    strict: flag(&mut random),
                    face_to_face: flag(&mut random),
                    ..Seating::against(random.pick(&Opponent::all()).unwrap())
                },
                level: random.pick(Level::VARIANTS).unwrap(),
                rules: random.pick(Rules::VARIANTS).unwrap(),
                stones: 3 + random.below(8) as u8,
                starter: side(&mut random),
                head_start: side(&mut random).map(|side| (side, 1 + random.below(12) as u8)),
                is_random: flag(&mut random),
                pie: flag(&mut random),
            };
            setup.remember(&store);
            assert_eq!(Setup::remembered(&store), setup);

            let position = *setup.game(&mut random, "id".into()).line.start().position();
            let row = &position.cells()[..6];
            assert!(position.has_equal_rows() && !row.contains(&0));
            assert_eq!(
                (position.row(Side::South), row != [setup.stones; 6]),
                (setup.stones * 6, setup.is_random)
            );
            assert!(setup.starter.is_none_or(|first| position.turn() == Some(first)));
            for side in Side::BOTH {
                let given = setup.head_start.filter(|&(to, _)| to == side && setup.stones < 10);
                assert_eq!(position.home(side), given.map_or(0, |(_, stones)| stones));
            }
        }
    }

    #[test]
    fn names_and_a_head_start_stay_with_their_players() {
        let store = MemoryStorage::default().tab(crate::games::outline);
        let mut family =
            Setup { head_start: Some((Side::North, 4)), pie: true, ..Setup::default() };
        family.seating.names = ["Ann".into(), "Bo".into()];
        family.remember(&store);
        assert_eq!(family.game(&mut Seeded(1), "id".into()).line.start().pie(), Pie::Off);
        for with in [Opponent::Computer(Level::Easy), Opponent::Message] {
            let mut other = Setup::remembered(&store).against(with, &store);
            assert_eq!((other.head_start, other.pie), (None, false));
            other.seating.names[1] = "Cy".into();
            other.remember(&store);
        }
        assert_eq!(Setup::remembered(&store).against(Opponent::Friend, &store), family);
    }

    #[test]
    fn the_first_releases_choices_are_still_read() {
        let store = MemoryStorage::default().tab(crate::games::outline);
        store.set_setting(
            "mancala",
            "#/mancala?rules=kalah&stones=6&first=north&strict=1&south=Ann",
        );
        let setup = Setup::remembered(&store);
        assert_eq!((setup.rules, setup.stones, setup.starter), (Rules::Kalah, 6, None));
        assert_eq!((setup.seating.strict, setup.seating.name(Side::South)), (true, "Ann"));
    }

    #[test]
    fn a_rematch_swaps_the_starter_and_keeps_the_head_start_and_the_score() {
        let board = "#/mancala?rules=printed&board=3-3-3-3-3-3-0-3-3-3-3-3-3-4";
        let link = Link::read(&format!("{board}&moves=1&match=1-0-1&resigned=south")).unwrap();
        assert_eq!(
            rematch(&link, "id".into()).to_string(),
            format!("{board}&first=north&match=1-1-1")
        );
    }
}
