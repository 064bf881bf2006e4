//! Every move that has been played from one start, and the line that is being followed.

use crate::rules::{Game, Line, Step};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
struct Node<G: Game> {
    /// None for a first move.
    parent: Option<usize>,
    step: Arc<Step<G>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tree<G: Game> {
    start: G,
    nodes: Vec<Node<G>>,
    /// The nodes of the line being followed, from the first move.
    path: Vec<usize>,
}

impl<G: Game> Tree<G> {
    pub fn new(line: &Line<G>) -> Self {
        let node = |(index, step): (usize, &Arc<Step<G>>)| Node {
            parent: index.checked_sub(1),
            step: step.clone(),
        };
        let nodes = line.steps().iter().enumerate().map(node).collect();
        Self { start: line.start().clone(), nodes, path: (0..line.length()).collect() }
    }

    /// The number of moves in the line.
    pub fn length(&self) -> usize {
        self.path.len()
    }

    /// The line's move with this index.
    pub fn step(&self, index: usize) -> Option<&Arc<Step<G>>> {
        Some(&self.nodes[*self.path.get(index)?].step)
    }

    /// The line's first `count` moves.
    pub fn line(&self, count: usize) -> Line<G> {
        let steps = (0..count).map_while(|index| self.step(index).cloned());
        Line::from_steps(self.start.clone(), steps.collect())
    }

    fn node_after(&self, count: usize) -> Option<usize> {
        self.path.get(count.checked_sub(1)?).copied()
    }

    /// Every move that has been played after the line's first `count`.
    pub fn branches(&self, count: usize) -> Vec<G::Move> {
        let parent = self.node_after(count);
        let children = self.nodes.iter().filter(|node| node.parent == parent);
        children.map(|node| node.step.choice).collect()
    }

    /// Ends the line after `count` moves. The rest stay in the tree.
    pub fn cut(&mut self, count: usize) {
        self.path.truncate(count);
    }

    /// Plays a move after the line's first `count`, and ends the line with it.
    pub fn play(&mut self, count: usize, choice: G::Move) -> Result<Arc<Step<G>>, G::Refusal> {
        let parent = self.node_after(count);
        let is_same = |node: &Node<G>| node.parent == parent && node.step.choice == choice;
        let index = match self.nodes.iter().position(is_same) {
            Some(known) => known,
            None => {
                let before = parent.map_or(&self.start, |parent| &self.nodes[parent].step.after);
                self.nodes.push(Node { parent, step: Step::play(before, choice)? });
                self.nodes.len() - 1
            }
        };
        self.cut(count);
        self.path.push(index);
        Ok(self.nodes[index].step.clone())
    }
}
