//! A main line with side lines, as a link and as a note on the device.

use super::store::Store;
use crate::link::{BadLink, Expected, Link, LinkError, Linked, MAX_LENGTH, Query, View, spell};
use crate::rules::Line;

/// Room in a link for the site's own address.
const LONGEST: usize = MAX_LENGTH - 400;

/// Every line runs from the start, and none is part of another. The first is the main line.
#[derive(Clone, Debug, PartialEq)]
pub struct Study<G: Linked> {
    lines: Vec<Line<G>>,
}

/// A position of a study: after `count` moves of one of its lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub count: usize,
}

/// A link could not hold another move.
#[derive(Debug, PartialEq, Eq)]
pub struct Full;

fn shared<G: Linked>(a: &Line<G>, b: &Line<G>) -> usize {
    a.moves().zip(b.moves()).take_while(|(a, b)| a == b).count()
}

/// "2.41": a number, and what follows its dot.
fn numbered(text: &str) -> Option<(usize, &str)> {
    let (number, rest) = text.split_once('.')?;
    Some((number.parse().ok()?, rest))
}

fn play_spelt<G: Linked>(line: &mut Line<G>, mut text: &str) -> Option<()> {
    while !text.is_empty() {
        let spelt = |choice: G::Move| Some((choice, text.strip_prefix(&choice.to_string())?));
        let (choice, rest) = line.end().legal().into_iter().find_map(spelt)?;
        line.push(choice).ok()?;
        text = rest;
    }
    Some(())
}

impl<G: Linked> Study<G> {
    pub fn new(main: Line<G>) -> Self {
        Self { lines: vec![main] }
    }

    /// The study in a link, and the place that the link shows.
    pub fn read(query: &Query) -> Result<(Self, Place), BadLink<G>> {
        let mut study = Self::new(Link::<G>::from_query(query)?.line);
        let mut before = study.lines[0].clone();
        for (text, number) in query.word("lines")?.iter().flat_map(|all| all.split('-')).zip(1..) {
            let bad = LinkError::SideLine(number);
            let (count, moves) =
                numbered(text).filter(|it| it.0 <= before.length()).ok_or(bad.clone())?;
            before = before.up_to(count);
            play_spelt(&mut before, moves).ok_or(bad)?;
            study.take_in(&before);
        }
        let place = query.parsed("at", Expected::Place, |text| {
            let (line, count) =
                numbered(text).and_then(|(line, count)| Some((line, count.parse().ok()?)))?;
            (count <= study.lines.get(line)?.length()).then_some(Place { line, count })
        })?;
        let place = place.unwrap_or(study.end());
        Ok((study, place))
    }

    pub fn address(&self, place: Place) -> String {
        let mut address = View::Analysis.of(&Link::plain(self.lines[0].clone()));
        for (pair, index) in self.lines.windows(2).zip(0..) {
            let count = shared(&pair[0], &pair[1]);
            let lead = if index == 0 { "&lines=" } else { "-" };
            address += &format!("{lead}{count}.{}", spell(pair[1].moves().skip(count)));
        }
        if place != self.end() {
            address += &format!("&at={}.{}", place.line, place.count);
        }
        address
    }

    pub fn lines(&self) -> &[Line<G>] {
        &self.lines
    }

    /// The end of the main line.
    pub fn end(&self) -> Place {
        Place { line: 0, count: self.lines[0].length() }
    }

    /// The moves that lead to a place.
    pub fn path(&self, place: Place) -> Line<G> {
        self.lines[place.line].up_to(place.count)
    }

    /// Where these moves lead, on the first line that has them.
    pub fn find(&self, path: &Line<G>) -> Option<Place> {
        let line = self.lines.iter().position(|line| line.continues(path))?;
        Some(Place { line, count: path.length() })
    }

    /// How many of a line's moves an earlier line has too.
    pub fn fork(&self, line: usize) -> usize {
        line.checked_sub(1).map_or(0, |before| shared(&self.lines[before], &self.lines[line]))
    }

    /// A new line follows all those that share as many moves with it, so each stands by its kin.
    fn take_in(&mut self, path: &Line<G>) {
        if self.find(path).is_some() {
            return;
        }
        let kinship = self.lines.iter().map(|line| shared(line, path)).enumerate();
        let (index, count) = kinship.max_by_key(|&(_, count)| count).unwrap_or_default();
        if count == self.lines[index].length() {
            self.lines[index] = path.clone();
        } else {
            self.lines.insert(index + 1, path.clone());
        }
    }

    /// Keeps these moves, which must be from the same start.
    pub fn add(&mut self, path: &Line<G>) -> Result<(), Full> {
        let mut larger = self.clone();
        larger.take_in(path);
        if larger != *self && larger.address(larger.end()).len() > LONGEST {
            return Err(Full);
        }
        *self = larger;
        Ok(())
    }

    fn rebuilt<'a>(main: Line<G>, others: impl Iterator<Item = &'a Line<G>>) -> Self {
        let mut study = Self::new(main);
        others.for_each(|line| study.take_in(line));
        study
    }

    /// Makes a line the main one.
    pub fn promote(&mut self, line: usize) {
        *self = Self::rebuilt(self.lines[line].clone(), self.lines.iter());
    }

    /// Removes the move that leads to a place, and all that follows it.
    pub fn cut(&mut self, place: Place) {
        let (path, before) =
            (self.path(place), self.lines[place.line].up_to(place.count.saturating_sub(1)));
        let kept = self.lines.iter().map(|line| if line.continues(&path) { &before } else { line });
        *self = Self::rebuilt(before.up_to(0), kept);
    }

    fn holds(&self, other: &Self) -> bool {
        other.lines.iter().all(|line| self.find(line).is_some())
    }
}

/// A study that the device keeps.
#[derive(Clone, Debug, PartialEq)]
pub struct Saved<G: Linked> {
    pub time: u64,
    pub study: Study<G>,
}

/// A study is named after what it holds, so two devices never give one name to two studies.
fn note_name<G: Linked>(study: &Study<G>) -> String {
    let hash = super::outline::fingerprint(&study.address(study.end()));
    format!("study:{}:{hash:x}", study.lines[0].start().name())
}

impl Store {
    /// The latest first.
    pub fn studies<G: Linked>(&self, game: &str) -> Vec<Saved<G>> {
        let read = |(time, address): (u64, String)| {
            Some(Saved { time, study: Study::read(&Query::read(&address).ok()?).ok()?.0 })
        };
        let notes = self.timed_notes(&format!("study:{game}:")).into_iter().rev();
        notes.filter_map(|note| read((note.time, note.value))).collect()
    }

    pub fn has_study<G: Linked>(&self, study: &Study<G>) -> bool {
        self.note(&note_name(study)).is_some()
    }

    /// It takes the place of the study that it `grew_from`, if it still holds all of that.
    pub fn save_study<G: Linked>(
        &self,
        Saved { time, study }: &Saved<G>,
        grew_from: Option<&Study<G>>,
    ) {
        self.set_note(&note_name(study), &format!("{time} {}", study.address(study.end())));
        if let Some(earlier) =
            grew_from.filter(|&it| it != study && study.holds(it) && self.is_saving())
        {
            self.remove_study(earlier);
        }
    }

    pub fn remove_study<G: Linked>(&self, study: &Study<G>) {
        self.remove_note(&note_name(study));
    }
}
