//! Studies as notes on the device.

use super::Study;
use crate::link::{Linked, Query};
use crate::session::outline::fingerprint;
use crate::session::practice::TimedNote;
use crate::session::store::Store;
use serde::{Deserialize, Serialize};

const NOTE: &str = "study:";

/// All of a study that its link does not hold.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Remarks {
    pub name: String,
    pub tags: Vec<(String, String)>,
    /// Each follows so many moves of the link, counting on from `moves` through `lines`.
    pub comments: Vec<(usize, String)>,
}

impl<G: Linked> Study<G> {
    pub fn remarks(&self) -> Remarks {
        let comments = self.in_order().map(|node| &self.node(node).comment).enumerate();
        let comments = comments.filter(|(_, comment)| !comment.is_empty());
        Remarks {
            name: self.name.clone(),
            tags: self.tags.clone(),
            comments: comments.map(|(number, comment)| (number, comment.clone())).collect(),
        }
    }

    pub fn with_remarks(mut self, Remarks { name, tags, comments }: Remarks) -> Self {
        let nodes: Vec<usize> = self.in_order().collect();
        for (number, comment) in comments {
            nodes.get(number).inspect(|&&node| self.comment(node, &comment));
        }
        Self { name, tags, ..self }
    }
}

/// What a page of history remembers of its study, beside the address.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Source {
    pub remarks: Remarks,
    /// The key of the saved study that it came from, or was last saved as.
    pub key: Option<String>,
}

impl Source {
    pub const DRAFT: &str = "study";
}

/// A study as the device keeps it. To list it takes no playing of its moves.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedStudy {
    /// Its game's name, and a hash of all that it holds. So two devices never give one key to two
    /// studies, and swapping backups loses neither.
    pub key: String,
    pub time: u64,
    pub address: String,
    pub remarks: Remarks,
}

impl SavedStudy {
    pub fn new<G: Linked>(study: &Study<G>, time: u64) -> Self {
        let mut saved =
            Self { key: String::new(), time, address: study.address(), remarks: study.remarks() };
        saved.key = format!("{}:{:x}", study.start.name(), fingerprint(&saved.text()));
        saved
    }

    fn read(note: TimedNote) -> Self {
        let (address, remarks) = note.value.split_once('\n').unwrap_or((&note.value, ""));
        let remarks = serde_json::from_str(remarks).unwrap_or_default();
        Self { address: address.to_owned(), key: note.name, time: note.time, remarks }
    }

    fn text(&self) -> String {
        format!("{}\n{}", self.address, serde_json::to_string(&self.remarks).unwrap_or_default())
    }

    pub fn game(&self) -> &str {
        self.key.split(':').next().unwrap_or_default()
    }

    /// The moves of its main line, and its side lines.
    pub fn size(&self) -> (usize, usize) {
        let value = |key| Query::read(&self.address).ok()?.word(key).ok()?;
        let moves = value("moves").map_or(0, |moves| moves.len());
        (moves, value("lines").map_or(0, |lines| lines.split('-').count()))
    }

    pub fn source(&self) -> Source {
        Source { remarks: self.remarks.clone(), key: Some(self.key.clone()) }
    }
}

impl Store {
    /// The latest first.
    pub fn studies(&self) -> Vec<SavedStudy> {
        self.timed_notes(NOTE).into_iter().rev().map(SavedStudy::read).collect()
    }

    pub fn has_study(&self, key: &str) -> bool {
        self.note(&format!("{NOTE}{key}")).is_some()
    }

    /// The study that it `replaces` stays if this one cannot be written.
    pub fn save_study(&self, saved: &SavedStudy, replaces: Option<&str>) {
        self.set_note(&format!("{NOTE}{}", saved.key), &format!("{} {}", saved.time, saved.text()));
        if let Some(key) = replaces.filter(|&key| key != saved.key && self.is_saving()) {
            self.remove_study(key);
        }
    }

    pub fn remove_study(&self, key: &str) {
        self.remove_note(&format!("{NOTE}{key}"));
    }
}
