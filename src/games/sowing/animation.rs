//! From what the rules report to what the stones do on the board.

use crate::pieces::board::{Beat, Heaps};
use crate::rules::sowing::SowingGame;
use crate::rules::sowing::{Event, Remark, Report};
use crate::rules::{Line, Step};
use crate::words::t;

/// Where each stone lies at the end of a line.
pub fn heaps_after(line: &Line<SowingGame>) -> Heaps {
    let mut heaps = Heaps::of(&line.start().board());
    line.steps().iter().flat_map(|step| step.report.events()).for_each(|&event| heaps.apply(event));
    heaps
}

pub fn beats(step: &Step<SowingGame>) -> Vec<Beat> {
    let mover = step.mover.side();
    let say = |cell, words| Beat { mover, event: None, caption: Some((cell, words)), length: 2.5 };
    let act = |event, length| Beat { mover, event: Some(event), caption: None, length };
    let Report::Sown(sowing) = &step.report else {
        return vec![say(mover.home(), t!("caption-swap")), act(Event::TurnRound, 2.0)];
    };
    let mut beats: Vec<Beat> = Vec::new();
    for &event in &sowing.events {
        match (beats.last().and_then(|beat| beat.event), event) {
            (Some(Event::Drop(_)), Event::Capture { from, .. }) => {
                beats.push(say(from, t!("caption-capture", count = sowing.captured)));
            }
            (Some(Event::Drop(_) | Event::Capture { .. }), Event::Sweep { from, .. }) => {
                beats.push(say(from, t!("caption-sweep")));
            }
            _ => {}
        }
        beats.push(act(event, if matches!(event, Event::Capture { .. }) { 1.5 } else { 1.0 }));
    }
    if sowing.remark == Some(Remark::Spared) {
        beats.push(say(sowing.last, t!("caption-spared")));
    }
    if sowing.extra_turn {
        beats.push(say(mover.home(), t!("extra-turn")));
    }
    beats
}

/// The moves from `first` on, after a pause in which the eye can find the board.
pub fn beats_from(line: &Line<SowingGame>, first: usize) -> Vec<Beat> {
    let steps = &line.steps()[first..];
    let pause = steps.first().map(|step| Beat {
        mover: step.mover.side(),
        event: None,
        caption: None,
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
    fn a_capture_and_the_sweep_each_get_a_caption() {
        let link = Link::read("#/mancala?board=1-0-0-0-4-4-10-0-0-0-0-6-0-23&moves=1").unwrap();
        let beats = beats(&link.line.steps()[0]);
        let captions: Vec<String> =
            beats.into_iter().filter_map(|beat| Some(beat.caption?.1)).collect();
        assert_eq!(captions, ["Capture 6!", "Last stones go home"]);
    }
}
