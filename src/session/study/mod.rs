//! A main line with side lines and comments.

mod address;
mod saved;

use crate::link::{Link, Linked, Seating};
use crate::rules::{Line, Side, Step};
pub use saved::{SavedStudy, Source};
use std::sync::Arc;

/// The node before any move. In a study of one line, each other node's number is that of its move.
pub const START: usize = 0;

/// A position, and the move that led to it.
#[derive(Clone, Debug)]
pub struct Node<G: Linked> {
    pub parent: usize,
    /// None for the start.
    pub step: Option<Arc<Step<G>>>,
    /// The moves from the start.
    pub count: usize,
    /// The first goes on with the line, and each other starts a side line.
    pub children: Vec<usize>,
    pub comment: String,
}

#[derive(Clone, Debug)]
pub struct Study<G: Linked> {
    start: G,
    /// A node keeps its number for as long as the study is open, even once it is cut off.
    nodes: Vec<Node<G>>,
    pub name: String,
    /// South's and North's.
    pub players: [String; 2],
    /// Whose row is drawn nearer.
    pub near: Side,
    /// What a record says of its game besides: the event, the date.
    pub tags: Vec<(String, String)>,
}

/// A node on show, and the end of the line that is being followed through it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub node: usize,
    pub tip: usize,
}

/// A link could not hold another move.
#[derive(Debug, PartialEq, Eq)]
pub struct Full;

impl<G: Linked> Study<G> {
    pub fn new(main: &Line<G>) -> Self {
        let (children, comment) = Default::default();
        let mut study = Self {
            start: main.start().clone(),
            nodes: vec![Node { parent: START, step: None, count: 0, children, comment }],
            name: String::new(),
            players: Default::default(),
            near: Side::South,
            tags: Vec::new(),
        };
        main.steps().iter().fold(START, |node, step| study.attach(node, step.clone()));
        study
    }

    /// A game's moves, between its players and as it was seen.
    pub fn of(link: &Link<G>) -> Self {
        let near = link.seating.own_side().unwrap_or(Side::South);
        Self { players: link.seating.names.clone(), near, ..Self::new(&link.line) }
    }

    pub fn node(&self, node: usize) -> &Node<G> {
        &self.nodes[node]
    }

    pub fn position(&self, node: usize) -> &G {
        self.nodes[node].step.as_ref().map_or(&self.start, |step| &step.after)
    }

    /// A node, and those that go on with its line.
    pub fn line_from(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |&node| self.nodes[node].children.first().copied())
    }

    /// A node, and those before it, back to the start.
    fn way_back(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |&node| (node != START).then(|| self.nodes[node].parent))
    }

    /// The start and every move: the main line first, and each side line beside its kin.
    fn in_order(&self) -> impl Iterator<Item = usize> {
        let mut waiting = vec![START];
        std::iter::from_fn(move || {
            let node = waiting.pop()?;
            waiting.extend(self.nodes[node].children.iter().rev());
            Some(node)
        })
    }

    /// The nodes that start side lines in place of this one.
    pub fn rivals(&self, node: usize) -> &[usize] {
        match self.nodes[self.nodes[node].parent].children.split_first() {
            Some((&first, others)) if first == node => others,
            _ => &[],
        }
    }

    /// A node, on the first line through it.
    pub fn place(&self, node: usize) -> Place {
        Place { node, tip: self.line_from(node).last().unwrap_or(node) }
    }

    /// The end of the main line.
    pub fn end(&self) -> Place {
        self.place(self.place(START).tip)
    }

    /// The place after so many moves of the line that is being followed, or else its end.
    pub fn along(&self, place: Place, count: usize) -> Place {
        let node = self.way_back(place.tip).find(|&node| self.nodes[node].count <= count);
        Place { node: node.unwrap_or(START), ..place }
    }

    /// A node, on the line that is being followed if that goes through it.
    pub fn moved(&self, place: Place, node: usize) -> Place {
        let along = self.along(place, self.nodes[node].count);
        if along.node == node { Place { node, ..self.place(place.tip) } } else { self.place(node) }
    }

    /// The moves that lead to a node, between the study's players.
    pub fn link(&self, node: usize) -> Link<G> {
        let mut steps: Vec<_> =
            self.way_back(node).filter_map(|node| self.nodes[node].step.clone()).collect();
        steps.reverse();
        let seating = Seating { names: self.players.clone(), ..Seating::default() };
        Link { seating, ..Link::plain(Line::from_steps(self.start.clone(), steps)) }
    }

    fn child(&self, node: usize, choice: G::Move) -> Option<usize> {
        let is_it =
            |&child: &usize| self.nodes[child].step.as_ref().is_some_and(|it| it.choice == choice);
        self.nodes[node].children.iter().copied().find(is_it)
    }

    /// Where these moves lead.
    pub fn find(&self, path: &Line<G>) -> Option<usize> {
        path.moves().try_fold(START, |node, choice| self.child(node, choice))
    }

    fn attach(&mut self, parent: usize, step: Arc<Step<G>>) -> usize {
        if let Some(known) = self.child(parent, step.choice) {
            return known;
        }
        let (node, count) = (self.nodes.len(), self.nodes[parent].count + 1);
        let (children, comment) = Default::default();
        self.nodes.push(Node { parent, step: Some(step), count, children, comment });
        self.nodes[parent].children.push(node);
        node
    }

    /// Keeps a move, however long that makes the link.
    pub fn play(&mut self, node: usize, choice: G::Move) -> Result<usize, G::Refusal> {
        Ok(self.attach(node, Step::play(self.position(node), choice)?))
    }

    /// Adds words to what is said of a node.
    pub fn comment(&mut self, node: usize, words: &str) {
        let comment = &mut self.nodes[node].comment;
        for word in words.split_whitespace() {
            if !comment.is_empty() {
                comment.push(' ');
            }
            comment.push_str(word);
        }
    }

    /// Its name, or else its players, if it has either.
    pub fn title(&self) -> String {
        let players: Vec<&str> =
            self.players.iter().map(String::as_str).filter(|it| !it.is_empty()).collect();
        if self.name.is_empty() { players.join(" – ") } else { self.name.clone() }
    }

    pub fn has_comments(&self) -> bool {
        self.in_order().any(|node| !self.nodes[node].comment.is_empty())
    }

    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str())
    }

    /// Keeps these moves, which must be from the same start.
    pub fn add(&mut self, path: &Line<G>) -> Result<usize, Full> {
        let known = self.nodes.len();
        let node = path.steps().iter().fold(START, |node, step| self.attach(node, step.clone()));
        if node >= known && !self.fits_a_link() {
            self.cut(known);
            return Err(Full);
        }
        Ok(node)
    }

    /// Makes the line to a node the main one.
    pub fn promote(&mut self, tip: usize) {
        for node in self.way_back(tip).collect::<Vec<_>>() {
            let parent = self.nodes[node].parent;
            self.nodes[parent].children.sort_by_key(|&child| child != node);
        }
    }

    /// Removes the move that leads to a node, and all that follows it.
    pub fn cut(&mut self, node: usize) {
        let parent = self.nodes[node].parent;
        self.nodes[parent].children.retain(|&child| child != node);
    }
}

/// Two are the same whatever their nodes' numbers.
impl<G: Linked> PartialEq for Study<G> {
    fn eq(&self, other: &Self) -> bool {
        self.address() == other.address() && self.remarks() == other.remarks()
    }
}
