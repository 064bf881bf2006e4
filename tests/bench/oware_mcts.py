"""OpenSpiel's Monte Carlo player for Oware, behind as much UCI as the benchmark speaks."""

import sys

import pyspiel

GAME = pyspiel.load_game("oware")
LETTERS = ("ABCDEF", "abcdef")


def best_move(record: str, millis: float, seed: int) -> str:
    """The letter of the pit that it plays after the moves in `record`."""
    state = GAME.new_initial_state()
    for letter in record:
        state.apply_action(LETTERS[state.current_player()].index(letter))
    evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
    bot = pyspiel.MCTSBot(
        GAME,
        evaluator,
        uct_c=2**0.5,
        max_simulations=10**9,
        max_memory_mb=256,
        solve=True,
        seed=seed,
        verbose=False,
        max_wall_clock_time=millis / 1000,
    )
    return LETTERS[state.current_player()][bot.step(state)]


def main() -> None:
    record = ""
    for number, line in enumerate(sys.stdin):
        match line.split():
            case ["uci"]:
                print("uciok", flush=True)
            case ["isready"]:
                print("readyok", flush=True)
            case ["position", "startpos", "moves", moves]:
                record = moves
            case ["go", "movetime", millis]:
                print("bestmove", best_move(record, float(millis), number), flush=True)
            case ["quit"]:
                return


if __name__ == "__main__":
    main()
