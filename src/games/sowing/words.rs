//! A game on the wooden board, in words.

use super::Value;
use super::Valued;
use super::coach::parting::{Cause, Event, Parting};
use super::coach::tips::{Reason, reason};
use super::link::{BadBoard, BadSetup};
use super::notation::letter;
use super::rule_keys;
use crate::link::Link;
use crate::rules::Side;
use crate::rules::sowing::SowingGame;
use crate::rules::sowing::{
    Cell, HouseRules, MAX_STONES, Move, Pie, Refusal, Remark, Report, Ruleset, Sowing,
};
use crate::rules::{Line, Status};
use crate::words::{PlayerNames, Worded, WordedGame, sentences, t, tags};

/// A longer line is only played out.
const NAMED_TURNS: usize = 4;

impl Worded for Refusal {
    fn words(&self) -> String {
        match self {
            Self::Over => t!("game-over"),
            Self::Empty(pit) => t!("pit-is-empty", pit = pit.to_string()),
            Self::NoSwap => t!("no-swap"),
            Self::MustFeed(pit) => t!("must-feed", pit = pit.to_string()),
        }
    }
}

impl Worded for Remark {
    fn words(&self) -> String {
        match self {
            Self::Spared => t!("remark-spared"),
            Self::Enough(count) => t!("remark-enough", count = *count),
            Self::Unfed => t!("remark-unfed"),
            Self::Repeated => t!("remark-repeated"),
        }
    }
}

impl Worded for BadBoard {
    fn words(&self) -> String {
        match self {
            Self::Length { found, needed } => {
                t!("board-length", count = *found, needed = *needed, pits = *needed - 2)
            }
            Self::NotANumber(found) => t!("board-not-a-number", found = *found),
            Self::TooMany => t!("board-too-many", most = MAX_STONES),
        }
    }
}

impl Worded for BadSetup {
    fn words(&self) -> String {
        match self {
            Self::BoardAndStones => t!("link-board-and-stones"),
            Self::Board(why) => t!("link-bad-board", why = why.words()),
        }
    }
}

impl WordedGame for SowingGame {
    fn move_form() -> String {
        t!("sowing-move-form")
    }
}

/// A named set's name, or "House rules".
pub fn house_title(house: HouseRules) -> String {
    match rule_keys::nearest(house) {
        (preset, differences) if differences.is_empty() => {
            t!("mancala-rules", rules = preset.into_str())
        }
        _ => t!("house-rules"),
    }
}

/// "Kalah · 7 pits · Clockwise".
pub fn house_in_short(house: HouseRules) -> String {
    let (preset, differences) = rule_keys::nearest(house);
    let difference = |(key, value): (&str, String)| match key {
        "pits" => t!("house-pits", pits = value),
        _ => t!("house-difference", choice = format!("{key}-{value}")),
    };
    tags(
        [house_title(preset.rules())]
            .into_iter()
            .chain(differences.into_iter().map(difference))
            .map(Some),
    )
}

/// What sets these rules apart.
pub fn house_about(house: HouseRules) -> String {
    match house.preset().filter(|preset| preset.rules() == house) {
        Some(preset) => t!("mancala-rules.about", rules = preset.into_str()),
        None => house_in_short(house),
    }
}

/// What the stones alone do not explain about a line's last move.
pub fn remark(line: &Line<SowingGame>) -> Option<String> {
    Some(line.steps().last()?.report.sowing()?.remark?.words())
}

/// "South's pit 3".
pub fn cell(names: &PlayerNames, cell: Cell) -> String {
    match cell.pit() {
        Some(pit) => t!(names.who(cell.owner()) => "whose-pit", pit = pit.to_string()),
        None => t!(names.who(cell.owner()) => "whose-home"),
    }
}

/// The homes of `first` and their opponent at the end. A game that was won by capturing enough
/// goes by the captures, since the loser may then sweep up a full row.
pub fn final_score(line: &Line<SowingGame>, first: Side) -> [u8; 2] {
    let last = line.steps().last().and_then(|step| step.report.sowing());
    let cut_short = last.filter(|sowing| matches!(sowing.remark, Some(Remark::Enough(_))));
    let swept = cut_short.and_then(|sowing| sowing.swept).unwrap_or_default();
    [first, first.other()].map(|side| line.end().board().home(side) - swept[side as usize])
}

/// Why only some pits can be played, or why the last move was what it was.
fn feeding(names: &PlayerNames, line: &Line<SowingGame>) -> Option<String> {
    let hungry = |game: &SowingGame| {
        let other = game.board().turn()?.other();
        (game.board().row(other) == 0).then_some(other)
    };
    match hungry(line.end()) {
        Some(side) => Some(t!(names.who(side) => "needs-feeding")),
        None => {
            Some(t!(names.who(hungry(line.position(line.length().checked_sub(1)?))?) => "was-fed"))
        }
    }
}

/// "Your turn", or the result.
pub fn state(names: &PlayerNames, link: &Link<SowingGame>) -> String {
    let position = link.line.end().board();
    match (link.status(), link.resigned) {
        (Status::ToMove(seat), _) => t!(names.who(seat.side()) => "whose-turn"),
        (_, Some(side)) => t!(names.who(side) => "resigned"),
        _ if link.is_solved_early() => t!("puzzle-solved", helped = false),
        (Status::Over(outcome), None) => match outcome.winner() {
            Some(side) => {
                let [won, lost] = final_score(&link.line, side);
                t!(names.who(side) => "wins-to", won = won, lost = lost)
            }
            None => t!("draw-each", each = position.home(Side::South)),
        },
    }
}

/// What a line's last move did. The other player's extra turns may have gone by unseen, so all of
/// their turn is told.
pub fn last_move(names: &PlayerNames, line: &Line<SowingGame>) -> Option<String> {
    let step = line.steps().last()?;
    let who = names.who(step.mover.side());
    let Report::Sown(sowing) = &step.report else { return Some(t!(who => "swapped")) };
    let first = if names.reader() == Some(sowing.mover.other()) {
        line.last_turn()
    } else {
        line.length() - 1
    };
    let pits = line.moves().skip(first).map(|choice| choice.to_string());
    let pits = pits.reduce(|before, next| t!("then", before = before, next = next))?;
    Some(t!(who => "played", pits = pits, captured = sowing.captured))
}

/// What the last move did, and what comes next.
pub fn outcome(names: &PlayerNames, link: &Link<SowingGame>) -> String {
    let as_sentence = |state| t!("sentence", words = state);
    if link.resigned.is_some() {
        return as_sentence(state(names, link));
    }
    let rules = link.line.start().rules();
    let sowing = link.line.steps().last().and_then(|step| step.report.sowing());
    let swept = |side: Side| {
        let count = sowing?.swept?[side as usize];
        (count > 0).then(
            || t!(names.who(side) => "takes-the-rest", count = count, seeds = rules.has_seeds()),
        )
    };
    let next = match (sowing, link.line.end().board().turn()) {
        _ if link.is_solved_early() => t!("daily-solved"),
        (Some(Sowing { extra_turn: true, .. }), _) => t!("extra-turn"),
        (_, Some(side)) if link.line.end().pie() == Pie::Offered => {
            t!(names.who(side) => "may-swap")
        }
        _ => as_sentence(state(names, link)),
    };
    let (played, next) = (last_move(names, &link.line), Some(next));
    match remark(&link.line).or_else(|| feeding(names, &link.line)) {
        // There is no room for all of it, and the plates show what was swept.
        Some(remark) => sentences([played, Some(remark), next]),
        None => sentences([played, swept(Side::South), swept(Side::North), next]),
    }
}

/// What a move would do.
pub fn preview(names: &PlayerNames, sowing: &Sowing) -> String {
    let who = names.who(sowing.last.owner());
    match sowing.last.pit() {
        Some(pit) => t!(who => "ends-in-pit", pit = pit.to_string(), gain = gain(sowing)),
        None => t!(who => "ends-in-home", gain = gain(sowing)),
    }
}

/// What a move earns, in a few words.
pub fn gain(sowing: &Sowing) -> String {
    let count = sowing.earned;
    match sowing {
        Sowing { swept: Some(_), .. } => t!("gain-and-end", count = count),
        Sowing { extra_turn: true, .. } => t!("gain-and-turn", count = count),
        Sowing { captured: 1.., .. } => t!("gain-by-capture", count = count),
        _ => format!("+{count}"),
    }
}

/// The whole position, for a screen reader.
pub fn read_out(names: &PlayerNames, link: &Link<SowingGame>) -> String {
    let position = link.line.end().board();
    let row = |side: Side| {
        let pits = position.size().pits().map(|pit| position.stones(side.cell(pit)).to_string());
        let pits = pits.collect::<Vec<_>>().join(", ");
        Some(t!(names.who(side) => "row-read-out", pits = pits, home = position.home(side)))
    };
    let near = names.reader().unwrap_or(Side::South);
    sentences([row(near), row(near.other()), Some(t!("sentence", words = state(names, link)))])
}

/// What a value for `mover` means, and whether it is certain.
pub fn verdict(names: &PlayerNames, rules: Ruleset, mover: Side, value: Value) -> String {
    let seeds = rules.has_seeds();
    let leader = names.who(if value.margin > 0 { mover } else { mover.other() });
    match (value.proven, value.margin.abs()) {
        (true, 0) => t!("proved-draw"),
        (true, count) => t!(leader => "proved-win", count = count, seeds = seeds),
        (false, 0) => t!("estimated-draw"),
        (false, count) => t!(leader => "estimated-lead", count = count, seeds = seeds),
    }
}

/// The same, where the winner is proven in any case.
pub fn decided(names: &PlayerNames, rules: Ruleset, mover: Side, value: Value) -> String {
    if value.proven || value.margin == 0 {
        return verdict(names, rules, mover, value);
    }
    let name = names.name(if value.margin > 0 { mover } else { mover.other() });
    t!("proved-winner", name = name, count = value.margin.abs(), seeds = rules.has_seeds())
}

/// "pit 3", or "the swap".
pub fn move_name(choice: Move) -> String {
    choice.pit().map_or_else(|| t!("the-swap"), |pit| t!("pit", pit = pit.to_string()))
}

/// What the review and the analysis board call a move of this position: in Oware, its letter.
pub fn studied_pit(game: &SowingGame, choice: Move) -> String {
    match (game.rules(), game.board().turn(), choice) {
        (Ruleset::Oware, Some(mover), Move::Sow(pit)) => letter(mover, pit).to_string(),
        _ => choice.to_string(),
    }
}

/// "pit 3", "pit C", or "the swap".
pub fn studied_move(game: &SowingGame, choice: Move) -> String {
    choice.pit().map_or_else(|| t!("the-swap"), |_| t!("pit", pit = studied_pit(game, choice)))
}

/// The number of the move with this index. Oware's players count a move of each side as one.
pub fn move_number(rules: Ruleset, index: usize) -> usize {
    if rules == Ruleset::Oware { index / 2 + 1 } else { index + 1 }
}

pub fn hint(names: &PlayerNames, game: &SowingGame, best: Valued) -> Option<String> {
    let advice = t!("sowing-hint", choice = move_name(best.choice), why = why(game, best.choice));
    Some(sentences([
        Some(advice),
        Some(verdict(names, game.rules(), game.board().turn()?, best.value)),
    ]))
}

/// The most telling true thing about a good move.
pub fn why(game: &SowingGame, choice: Move) -> String {
    let Move::Sow(pit) = choice else { return t!("why-swap") };
    match reason(game, pit) {
        Reason::OnlyMove => t!("why-only-move"),
        Reason::Wins => t!("why-wins"),
        _ if game.pie() == Pie::FirstTurn => t!("why-level"),
        Reason::ExtraTurn => t!("why-extra-turn"),
        Reason::Captures(count) => t!("why-captures", count = count),
        Reason::BlocksCapture(count) => t!("why-blocks-capture", count = count),
        Reason::KeepsRow => t!("why-keeps-row", seeds = game.rules().has_seeds()),
        Reason::Threatens(count) => t!("why-threatens", count = count),
        Reason::SetsUpExtraTurn => t!("why-sets-up"),
        Reason::BlocksExtraTurn => t!("why-blocks-extra-turn"),
        Reason::LooksAhead => t!("why-looks-ahead"),
    }
}

/// "from winning by 4 to losing by 30", for the player whose move it was.
pub fn fall(before: Value, after: Value) -> String {
    let standing = |value: Value| {
        let sign = ["behind", "level", "ahead"][(value.margin.signum() + 1) as usize];
        let count = value.margin.abs();
        if value.proven {
            t!("review-proved", sign = sign, count = count)
        } else {
            t!("review-estimated", sign = sign, count = count)
        }
    };
    t!("review-fall", before = standing(before), after = standing(after))
}

/// What sets a better move apart from the one that was played.
pub fn why_better(game: &SowingGame, parting: &Parting) -> String {
    let Cause { event, is_own, played, better, turns } = match parting.cause {
        _ if parting.better.first() == Some(&Move::Swap) => return t!("why-swap"),
        _ if parting.punished.first() == Some(&Move::Swap) => return t!("better-no-swap"),
        _ if game.pie() == Pie::FirstTurn => return t!("why-level"),
        None => return t!("why-looks-ahead"),
        Some(cause) => cause,
    };
    // Each player has every other turn.
    let turns = turns.div_ceil(2);
    let (count, seeds) = (played.max(better), game.rules().has_seeds());
    let run = t!("extra-turn-count", count = count);
    match (event, is_own) {
        (Event::Capture, true) => {
            t!(
                "better-captures",
                count = count,
                seeds = seeds,
                played = played,
                better = better,
                turns = turns
            )
        }
        (Event::Capture, false) => {
            t!(
                "better-safer",
                count = count,
                seeds = seeds,
                played = played,
                better = better,
                turns = turns
            )
        }
        (Event::ExtraTurns, true) => t!("better-run", run = run, played = played, turns = turns),
        (Event::ExtraTurns, false) => t!("better-tempo", run = run, better = better, turns = turns),
        (Event::DryRow, _) => t!("better-plays-on", count = count, seeds = seeds),
        (Event::Sweep, true) => {
            t!("better-sweeps", count = count, seeds = seeds, played = played, better = better)
        }
        (Event::Sweep, false) => {
            t!("better-leaves", count = count, seeds = seeds, played = played, better = better)
        }
    }
}

/// What a wrong move leads to, without giving the right one away.
pub fn refutation(Cause { event, is_own, played, .. }: Cause) -> String {
    match (event, is_own) {
        (Event::Capture, false) => t!("refuted", count = played, seeds = false),
        (Event::ExtraTurns, false) => {
            t!("refuted.run", run = t!("extra-turn-count", count = played))
        }
        (Event::DryRow | Event::Sweep, false) => t!("refuted.sweep", count = played, seeds = false),
        (Event::Capture, true) => t!("refuted-missed"),
        (Event::ExtraTurns, true) => t!("refuted-missed.run"),
        (Event::DryRow | Event::Sweep, true) => t!("refuted-missed.sweep"),
    }
}

fn line_from(game: SowingGame, moves: &[Move]) -> Line<SowingGame> {
    let mut line = Line::new(game);
    let _ = moves.iter().try_for_each(|&choice| line.push(choice));
    line
}

/// The first few turns of these moves: "South 3 6; North 2".
pub fn line(names: &PlayerNames, game: SowingGame, moves: &[Move]) -> String {
    let mut turns: Vec<String> =
        turn_names(names, game, moves).into_iter().map(|it| it.0).collect();
    if turns.len() > NAMED_TURNS {
        turns.splice(NAMED_TURNS.., ["…".to_owned()]);
        return turns.join("; ");
    }
    t!("sentence", words = turns.join("; "))
}

/// The turns of these moves: each as "South 3 6", and how many moves it ends after.
pub fn turn_names(names: &PlayerNames, game: SowingGame, moves: &[Move]) -> Vec<(String, usize)> {
    let (line, mut count) = (line_from(game, moves), 0);
    let turns = line.steps().chunk_by(|a, b| a.mover == b.mover).map(|turn| {
        let pits = turn.iter().map(|step| match step.choice {
            Move::Swap => t!("the-swap"),
            choice => studied_pit(line.position(count), choice),
        });
        // A short turn's pits stay together when its name wraps.
        let pits = pits.collect::<Vec<_>>().join(if turn.len() > 4 { " " } else { "\u{a0}" });
        count += turn.len();
        (format!("{} {pits}", names.name(turn[0].mover.side())), count)
    });
    turns.collect()
}

/// "+4" when it is proved, and "≈+4" when it is an estimate.
pub fn signed(value: Value) -> String {
    let sign = ["−", "", "+"][(value.margin.signum() + 1) as usize];
    format!("{}{sign}{}", if value.proven { "" } else { "≈" }, value.margin.abs())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_says_what_it_did() {
        for (keys, said) in [
            ("moves=3", "South played pit 3. Extra turn!"),
            ("moves=1&with=easy", "You played pit 1. Bunny's turn."),
            ("moves=31&with=link&from=north&south=Ann", "Ann played pit 3, then 1. Your turn."),
            ("pie=1&moves=1&north=Bo", "South played pit 1. Bo may swap sides, or play on."),
            ("pie=1&moves=1x&with=easy", "Bunny swapped sides. Your turn."),
            ("moves=1&resigned=north", "North resigned."),
            (
                "board=1-0-0-0-4-4-10-0-0-0-0-6-0-23&moves=1",
                "South played pit 1 and captured 6! South takes the last 9 stones home. South wins 25 to 23.",
            ),
            (
                "board=0-0-0-0-0-1-23-0-0-1-0-0-0-23&moves=6",
                "South played pit 6. North takes the last stone home. A draw, 24 each.",
            ),
        ] {
            let link = Link::<SowingGame>::read(&format!("#/mancala?{keys}")).unwrap();
            assert_eq!(outcome(&PlayerNames::of(&link.seating), &link), said);
        }
    }

    #[test]
    fn what_the_stones_do_not_explain_is_said() {
        for (keys, said) in [
            ("board=1-0-0-0-0-2-0-1-2-0-0-0-0-0&moves=6", "nothing is captured. North's turn."),
            ("board=1-0-2-0-0-3-23-2-4-1-0-1-0-11&moves=6", "reached 25. South wins 25 to 11."),
            ("moves=435326251465313216635415", "wins 25 to 2."),
            (
                "board=1-0-0-0-0-2-9-0-0-0-0-0-0-9",
                "North's row is empty, and must be fed. South's turn.",
            ),
            (
                "board=1-0-0-0-0-2-9-0-0-0-0-0-0-9&moves=6",
                "North's empty row had to be fed. North's turn.",
            ),
            ("board=0-0-0-0-0-1-9-0-1-0-0-0-0-9&moves=6", "can't be fed. North wins 11 to 9."),
            (
                "board=0-0-0-0-0-1-9-0-0-0-0-0-1-9&moves=661122334455",
                "come round again. A draw, 10 each.",
            ),
        ] {
            let link = Link::<SowingGame>::read(&format!("#/oware?{keys}")).unwrap();
            let outcome = outcome(&PlayerNames::of(&link.seating), &link);
            assert!(outcome.ends_with(said), "{outcome}");
        }
    }

    #[test]
    fn a_cost_is_told_as_a_fall() {
        let value = |margin, proven| Value { margin, proven };
        assert_eq!(fall(value(4, true), value(-30, true)), "from winning by 4 to losing by 30");
        assert_eq!(fall(value(2, false), value(0, true)), "from about 2 ahead to a draw");
    }

    #[test]
    fn an_estimate_never_reads_like_a_proof() {
        let names = PlayerNames::of(&Default::default());
        let (proof, guess) =
            (Value { margin: -4, proven: true }, Value { margin: -4, proven: false });
        assert_eq!(
            verdict(&names, Ruleset::Oware, Side::South, proof),
            "Proved: North wins by 4 seeds with best play."
        );
        assert_eq!(
            verdict(&names, Ruleset::Oware, Side::South, guess),
            "Estimate: North leads by about 4 seeds."
        );
        let winner = decided(&names, Ruleset::Oware, Side::South, guess);
        assert_eq!(winner, "Proved: North wins, by about 4 seeds.");
        assert_eq!([proof, guess].map(signed), ["−4", "≈−4"]);
    }
}
