//! Which of a file's notes, and of what it has set aside, a device takes.

use super::{Count, Imported};
use crate::session::practice::{TIMED, time_of};
use crate::session::progress::solve_rank;
use crate::session::store::{ASIDE, NOTE, Store, encode};
use std::collections::{HashMap, HashSet};

/// A key and its new value.
pub type Write = (String, String);

pub fn merge(store: &Store, file: Vec<(String, String)>, imported: &mut Imported) -> Vec<Write> {
    let (mut held, mut writes): (HashMap<_, _>, _) =
        (store.notes("").into_iter().collect(), vec![]);
    for (name, value) in file {
        let (kind, rest) = name.split_once(':').unwrap_or_default();
        let count = match kind {
            "daily" | "solved" => &mut imported.puzzles,
            "setting" => &mut imported.settings,
            _ => &mut imported.others,
        };
        let is_better = |own: &str| match kind {
            "daily" => solve_rank(rest, &value) > solve_rank(rest, own),
            _ if TIMED.contains(&kind) => time_of(&value)
                .is_some_and(|time| (time, &*value) < (time_of(own).unwrap_or(u64::MAX), own)),
            _ => false,
        };
        match held.get(&name) {
            Some(own) if *own == value => count.skipped += 1,
            Some(own) if !is_better(own) => {
                count.kept += 1;
                if kind == "setting" {
                    imported.other_settings.push((name, value));
                }
            }
            _ => {
                count.taken += 1;
                writes.push((format!("{NOTE}{name}"), encode(&value)));
                held.insert(name, value);
            }
        }
    }
    writes
}

pub fn merge_aside(store: &Store, file: Vec<(String, String)>, count: &mut Count) -> Vec<Write> {
    let held: HashMap<String, String> = store.aside().into_iter().collect();
    let texts: HashSet<&String> = held.values().collect();
    let mut names: HashSet<String> = held.keys().cloned().collect();
    let (mut writes, mut number) = (Vec::new(), 0);
    for (name, text) in file {
        if texts.contains(&text) {
            count.skipped += 1;
            continue;
        }
        let mut free = name.clone();
        while !names.insert(free.clone()) {
            number += 1;
            free = format!("{name}-{number}");
        }
        count.taken += 1;
        writes.push((format!("{ASIDE}{free}"), text));
    }
    writes
}
