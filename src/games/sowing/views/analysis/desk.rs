//! A study on the table: every move that is played is kept, and the address bar has them all.

use crate::games::sowing::views::moves::rows;
use crate::link::Link;
use crate::rules::Line;
use crate::rules::Side;
use crate::rules::sowing::Move;
use crate::rules::sowing::SowingGame;
use crate::session::Command;
use crate::session::study::{Place, Study};
use crate::ui::context::Navigator;
use crate::ui::keys::Leap;
use crate::ui::table::{Table, TurnRow};
use crate::words::{PlayerNames, t};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Desk {
    pub table: Table<SowingGame>,
    pub study: RwSignal<Study<SowingGame>>,
    /// Its line is the one that Forward follows.
    pub place: RwSignal<Place>,
}

/// The start, and then the place after each move, line by line. The move list counts by these.
fn places(study: &Study<SowingGame>) -> Vec<Place> {
    let own = |(line, moves): (usize, &Line<SowingGame>)| {
        (study.fork(line) + 1..=moves.length()).map(move |count| Place { line, count })
    };
    let moves = study.lines().iter().enumerate().flat_map(own);
    std::iter::once(Place { line: 0, count: 0 }).chain(moves).collect()
}

impl Desk {
    pub fn new(table: Table<SowingGame>, study: Study<SowingGame>, place: Place) -> Self {
        let navigator: Navigator = expect_context();
        let desk = Self { table, study: RwSignal::new(study), place: RwSignal::new(place) };
        table.listen(move |session, _| desk.follow(&session.shown().line));
        Effect::new(move || navigator.set_address(desk.address()));
        desk
    }

    pub fn address(self) -> String {
        self.study.read().address(self.place.get())
    }

    fn follow(self, path: &Line<SowingGame>) {
        let (mut study, place) = (self.study.get(), self.place.get());
        if study.add(path).is_err() {
            self.go(place);
            return self.table.voice.refuse(t!("study-full"));
        }
        let stays = study.lines().get(place.line).is_some_and(|line| line.continues(path));
        let reached =
            if stays { Some(Place { count: path.length(), ..place }) } else { study.find(path) };
        self.place.set(reached.unwrap_or(study.end()));
        self.study.set(study);
    }

    fn go(self, place: Place) {
        let path = self.study.read().path(place);
        self.place.set(place);
        self.table.send(Command::Load(Box::new(Link::plain(path))));
    }

    /// Past the end of a line, Forward plays the `best` move.
    pub fn leap(self, leap: Leap, best: Option<Move>) {
        let place = self.place.get();
        let line = self.study.read().lines()[place.line].clone();
        match leap {
            Leap::First => self.go(Place { count: 0, ..place }),
            Leap::Back => self.go(Place { count: place.count.saturating_sub(1), ..place }),
            Leap::Forward => {
                _ = line.moves().nth(place.count).or(best).map(|choice| self.table.play(choice))
            }
            Leap::Latest => self.go(Place { count: line.length(), ..place }),
        }
    }

    /// Changes the study, and shows as much as is left of the moves that were on show.
    pub fn change(self, change: impl FnOnce(&mut Study<SowingGame>, Place)) {
        let (mut study, place) = (self.study.get(), self.place.get());
        let path = study.path(place);
        change(&mut study, place);
        let left = (0..=path.length()).rev().find_map(|count| study.find(&path.up_to(count)));
        let place = left.unwrap_or(study.end());
        self.study.set(study);
        self.go(place);
    }

    /// The place on show, as the move list counts.
    pub fn number(self) -> usize {
        let study = self.study.read();
        let first = study.find(&study.path(self.place.get()));
        places(&study).into_iter().position(|place| Some(place) == first).unwrap_or(0)
    }

    pub fn pick(self, number: usize) {
        let place = places(&self.study.read()).get(number).copied();
        place.inspect(|&place| self.go(place));
    }

    /// Each side line stands under the turn with the move that it replaces.
    pub fn rows(self, names: &PlayerNames) -> Vec<TurnRow> {
        let study = self.study.read();
        let places = places(&study);
        let mut list: Vec<TurnRow> = Vec::new();
        for (index, line) in study.lines().iter().enumerate() {
            let fork = study.fork(index);
            let number =
                |line| places.iter().position(|&place| place == Place { line, count: fork + 1 });
            let parent = study.find(&line.up_to(fork)).filter(|_| index > 0);
            let replaced = parent.and_then(|parent| number(parent.line));
            let row = list
                .iter()
                .position(|row| row.moves.iter().any(|chip| Some(chip.place) == replaced));
            let depth = row.map_or(0, |row| list[row].depth + 1);
            let below = row.map_or(0, |row| row + 1);
            let at = below + list[below..].iter().take_while(|row| row.depth >= depth).count();
            let mut own =
                rows(&line.steps()[fork..], names, Side::South, number(index).unwrap_or(0));
            own.iter_mut().for_each(|row| row.depth = depth);
            if let Some(first) = own.first_mut().filter(|_| index > 0) {
                first.name = t!("side-line-start", name = first.name);
            }
            list.splice(at..at, own);
        }
        list
    }
}
