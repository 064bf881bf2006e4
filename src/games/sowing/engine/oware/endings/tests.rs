use super::*;
use crate::games::sowing::engine::rank::next_rows;
use std::collections::HashMap;

const STONES: i32 = 6;

fn boards(stones: i32) -> impl Iterator<Item = Board> {
    let rows = std::iter::successors(Some([0, (stones as u64) << 40]), |&rows| next_rows(rows));
    rows.map(|[mine, theirs]| Board { mine, theirs })
}

fn built() -> Endings {
    let mut endings = Endings::new(Endings::bytes_for(STONES));
    while endings.grow(i32::MAX) {}
    assert_eq!(endings.stones(), STONES);
    endings
}

#[test]
fn boards_are_listed_in_the_order_of_their_ranks_and_found_by_them() {
    let ranks = Ranks::new();
    let all = (0..=STONES).flat_map(boards);
    let mut count = 0;
    for (rank, board) in (0..).zip(all) {
        assert_eq!(ranks.of(board.mine, board.theirs), rank);
        assert_eq!(ranks.rows(rank, board.stones()), [board.mine, board.theirs]);
        count += 1;
    }
    assert_eq!(count, ranks.below(STONES + 1));
}

#[test]
fn moves_taken_back_are_exactly_those_that_capture_nothing() {
    // With twelve stones a heap goes round the board.
    for stones in [1, 5, 12] {
        let mut moves = 0i64;
        for board in boards(stones) {
            let is_quiet = |next: &Board| next.lead() == 0;
            moves += (0..6).filter_map(|pit| board.after(pit)).filter(is_quiet).count() as i64;
            board.each_before(|before| {
                assert!((0..6).any(|pit| before.after(pit) == Some(board)), "{before:?}");
                moves -= 1;
            });
        }
        assert_eq!(moves, 0, "{stones}");
    }
}

/// Each board's margins for the mover and the waiter, by looking one move further again and again.
fn by_iteration(floor: fn(i32) -> i32) -> HashMap<[u64; 2], [i32; 2]> {
    let mut known = HashMap::new();
    for stones in 0..=STONES {
        known.extend(boards(stones).map(|board| ([board.mine, board.theirs], [floor(stones); 2])));
        let mut is_changed = true;
        while std::mem::take(&mut is_changed) {
            for board in boards(stones) {
                let after = |next: Board| {
                    let [mover, waiter] = known[&[next.mine, next.theirs << 16 >> 16]];
                    [waiter - next.lead(), mover + next.lead()]
                };
                let margins = (0..6).filter_map(|pit| board.after(pit)).map(after);
                let best = margins.reduce(|a, b| [a[0].max(b[0]), a[1].min(b[1])]);
                let best = best.unwrap_or([board.swept(), -board.swept()]);
                is_changed |= known.insert([board.mine, board.theirs], best) != Some(best);
            }
        }
    }
    known
}

#[test]
fn both_tables_equal_those_of_a_plain_iteration() {
    let endings = built();
    let floors: [fn(i32) -> i32; 2] = [|stones| -stones, |_| 0];
    for (table, floor) in [&endings.proofs, &endings.estimates].into_iter().zip(floors) {
        for ([mine, theirs], margins) in by_iteration(floor) {
            let board = Board { mine, theirs };
            let Claims { mover, waiter } = table.claims(board, board.stones(), &endings.ranks);
            assert_eq!([mover.margin(), waiter.margin()], margins, "{board:x?}");
        }
    }
}

#[test]
fn twelve_stones_fit_in_32_megabytes_and_no_table_outgrows_its_room() {
    assert_eq!(Endings::new(32 << 20).most, 12);
    assert_eq!(Endings::new(Endings::bytes_for(12) - 1).most, 11);
    assert_eq!(Endings::new(0).most, 0);
}
