//! A study's moves as a link.

use super::{Place, Study};
use crate::link::{BadLink, Expected, Link, LinkError, Linked, MAX_LENGTH, Query, View};
use crate::rules::Side;

/// Room in a link for the site's own address.
const LONGEST: usize = MAX_LENGTH - 400;

/// "2.41": a number, and what follows its dot.
fn numbered(text: &str) -> Option<(usize, &str)> {
    let (number, rest) = text.split_once('.')?;
    Some((number.parse().ok()?, rest))
}

impl<G: Linked> Study<G> {
    /// The end of each line, the main line's first.
    pub fn tips(&self) -> Vec<usize> {
        self.in_order().filter(|&node| self.node(node).children.is_empty()).collect()
    }

    /// The node after so many moves of a line, if it has them.
    fn on_line(&self, tip: usize, count: usize) -> Option<Place> {
        (count <= self.node(tip).count).then(|| self.along(Place { node: tip, tip }, count))
    }

    /// Plays one of a link's `lines`, which branches from the line `before` it.
    fn play_spelt(&mut self, before: usize, text: &str) -> Option<usize> {
        let (count, mut text) = numbered(text)?;
        let mut node = self.on_line(before, count)?.node;
        while !text.is_empty() {
            let spelt = |choice: G::Move| Some((choice, text.strip_prefix(&choice.to_string())?));
            let (choice, rest) = self.position(node).legal().into_iter().find_map(spelt)?;
            node = self.play(node, choice).ok()?;
            text = rest;
        }
        Some(node)
    }

    /// The study in a link, and the place that the link shows.
    pub fn read(query: &Query) -> Result<(Self, Place), BadLink<G>> {
        let mut study = Self::of(&Link::<G>::from_query(query)?);
        study.near = query.named("near")?.unwrap_or(study.near);
        let mut tip = study.end().tip;
        for (text, number) in query.word("lines")?.iter().flat_map(|all| all.split('-')).zip(1..) {
            tip = study.play_spelt(tip, text).ok_or(LinkError::SideLine(number))?;
        }
        let place = query.parsed("at", Expected::Place, |text| {
            let (line, count) = numbered(text)?;
            study.on_line(*study.tips().get(line)?, count.parse().ok()?)
        })?;
        let place = place.unwrap_or(study.end());
        Ok((study, place))
    }

    /// It shows the end of the main line.
    pub fn address(&self) -> String {
        let end = self.end().node;
        let mut address = View::Analysis.of(&self.link(end));
        if self.near != Side::South {
            address += &format!("&near={}", self.near.into_str());
        }
        let mut lead = "&lines=";
        let mut before = end;
        for number in self.in_order().skip(self.node(end).count + 1) {
            let node = self.node(number);
            if node.parent != before {
                address += &format!("{lead}{}.", node.count - 1);
                lead = "-";
            }
            address.extend(node.step.as_ref().map(|step| step.choice.to_string()));
            before = number;
        }
        address
    }

    /// What follows its address to show another place. `tips` are its own.
    pub fn at_key(&self, place: Place, tips: &[usize]) -> String {
        let line = tips.iter().position(|&tip| tip == place.tip).unwrap_or(0);
        if line == 0 && place.node == place.tip {
            return String::new();
        }
        format!("&at={line}.{}", self.node(place.node).count)
    }

    pub fn address_at(&self, place: Place) -> String {
        self.address() + &self.at_key(place, &self.tips())
    }

    pub fn fits_a_link(&self) -> bool {
        self.address().len() <= LONGEST
    }
}
