//! From what the rules report to what the stones do on the board.

use crate::pieces::board::{Beat, Heaps, Tag, TagKind};
use crate::rules::sowing::SowingGame;
use crate::rules::sowing::{Event, Remark, Report, Size, Sowing};
use crate::rules::{Line, Step};

/// Where each stone lies at the end of a line.
pub fn heaps_after(line: &Line<SowingGame>) -> Heaps {
    let mut heaps = Heaps::of(&line.start().board());
    line.steps().iter().flat_map(|step| step.report.events()).for_each(|&event| heaps.apply(event));
    heaps
}

/// The stones that are about to go home: by capture, or else in the last sweep.
fn prizes(sowing: &Sowing, is_sweep: bool) -> Vec<Tag> {
    let taken = sowing.events.iter().filter_map(|&event| match event {
        Event::Capture { from, .. } if !is_sweep => Some(from),
        Event::Sweep { from, .. } if is_sweep => Some(from),
        _ => None,
    });
    taken.map(|cell| Tag::ring(cell, TagKind::Prize)).collect()
}

/// The sweep's prizes, and the empty row that has brought it on.
fn sweep_cues(sowing: &Sowing, size: Size) -> Vec<Tag> {
    let prizes = prizes(sowing, true);
    let is_dry = |side| prizes.iter().all(|prize| prize.cell.owner() != side);
    let dry = size.cells().filter(|cell| cell.pit().is_some() && is_dry(cell.owner()));
    dry.map(|cell| Tag::ring(cell, TagKind::Dry)).chain(prizes.clone()).collect()
}

pub fn beats(step: &Step<SowingGame>) -> Vec<Beat> {
    let mover = step.mover.side();
    let cue = |cues, length| Beat { mover, event: None, cues, length };
    let act = |event, length| Beat { mover, event: Some(event), cues: Vec::new(), length };
    let Report::Sown(sowing) = &step.report else {
        let swap = Tag::sign(mover.home(), TagKind::Gain, "⇄");
        return vec![cue(vec![swap], 2.5), act(Event::TurnRound, 2.0)];
    };
    let mut beats: Vec<Beat> = Vec::new();
    for &event in &sowing.events {
        match (beats.last().and_then(|beat| beat.event), event) {
            (Some(Event::Drop(_)), Event::Capture { .. }) => {
                let signs = [
                    Tag::ring(sowing.last, TagKind::Landing),
                    Tag::gain(mover.home(), sowing.captured),
                ];
                beats.push(cue([prizes(sowing, false), signs.into()].concat(), 3.0));
            }
            (Some(Event::Drop(_) | Event::Capture { .. }), Event::Sweep { .. }) => {
                beats.push(cue(sweep_cues(sowing, step.after.board().size()), 4.0));
            }
            _ => {}
        }
        let is_poured = matches!(event, Event::Capture { .. } | Event::Sweep { .. });
        beats.push(act(event, if is_poured { 1.5 } else { 1.0 }));
    }
    // The last heap that is poured needs the time to land.
    if let Some(last) = beats.last_mut().filter(|last| last.length > 1.0) {
        last.length = 3.5;
    }
    if sowing.remark == Some(Remark::Spared) {
        beats.push(cue(vec![Tag::sign(sowing.last, TagKind::Threat, "✕")], 3.0));
    }
    if sowing.extra_turn {
        beats.push(cue(vec![Tag::again(mover.home())], 2.5));
    }
    beats
}

/// The moves from `first` on, after a pause in which the eye can find the board.
pub fn beats_from(line: &Line<SowingGame>, first: usize) -> Vec<Beat> {
    let steps = &line.steps()[first..];
    let pause = steps.first().map(|step| Beat {
        mover: step.mover.side(),
        event: None,
        cues: Vec::new(),
        length: 3.0,
    });
    pause.into_iter().chain(steps.iter().flat_map(|step| beats(step))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::link::Link;
    use crate::random::Seeded;
    use crate::testing::{any_sowing_game, playout};

    #[test]
    fn every_animation_ends_on_the_true_position() {
        let mut random = Seeded(6);
        for _ in 0..200 {
            let line = playout(any_sowing_game(&mut random), &mut random);
            let mut heaps = heaps_after(&line.up_to(0));
            for step in line.steps() {
                beats(step)
                    .iter()
                    .filter_map(|beat| beat.event)
                    .for_each(|event| heaps.apply(event));
                let board = step.after.board();
                let counts = board.size().cells().map(|cell| heaps.count(cell) as u8);
                assert_eq!(counts.collect::<Vec<_>>(), board.counts());
            }
            assert_eq!(heaps, heaps_after(&line));
            let mut stones = heaps.cells.concat();
            stones.sort_unstable();
            assert!(stones.into_iter().eq(0..line.end().board().total()));
        }
    }

    #[test]
    fn a_capture_and_the_sweep_are_each_shown_before_they_happen() {
        let link = Link::read("#/mancala?board=1-0-0-0-4-4-10-0-0-0-0-6-0-23&moves=1").unwrap();
        let spell = |cue: &Tag| format!("{}{}", cue.kind.into_str(), cue.label);
        let cues: Vec<String> = beats(&link.line.steps()[0])
            .iter()
            .filter(|beat| beat.event.is_none())
            .map(|beat| beat.cues.iter().map(spell).collect::<Vec<_>>().join(" "))
            .collect();
        assert_eq!(cues, ["prize landing gain+6", "dry dry dry dry dry dry prize prize prize"]);
    }
}
