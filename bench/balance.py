"""How often the bots win, with a good player's handicap and with none: python -m bench.balance"""

import argparse
import statistics
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from bench import print_table
from maquinita import load_game
from maquinita.kit import FLAWLESS, GOOD_PLAYER, TICKS_PER_SECOND, Handicap

MOST_SECONDS = 600
# For each level, the share of wins that it is meant to give a good player.
AIMS = {
    "yellow-submarine": {1: "40 to 60%"},
    "leuco": {1: "97%", 2: "93%", 3: "77%"},
    "cheesy-pursuit": {1: "100%", 2: "", 3: "93%", 5: "", 6: "", 8: "50%", 12: ""},
}


def seconds_to_win(name: str, level: int, handicap: Handicap, seed: int) -> float | None:
    """To reach the next level counts as a win."""
    game = load_game(name)
    play = game.start(seed, level)
    bot = game.bot(play, seed, handicap)
    assert bot is not None
    while play.status == "playing" and play.level == level and play.tick < MOST_SECONDS * TICKS_PER_SECOND:
        play.step(bot.buttons())
    return play.tick / TICKS_PER_SECOND if play.status == "won" or play.level > level else None


def main(seeds: int) -> None:
    with ProcessPoolExecutor() as pool:
        for name, aims in AIMS.items():
            rows = [["level", "aim", "good player", "median win", "no handicap", "median win"]]
            for level, aim in aims.items():
                rows.append([str(level), aim])
                for handicap in (GOOD_PLAYER, FLAWLESS):
                    games = pool.map(partial(seconds_to_win, name, level, handicap), range(seeds))
                    wins = [seconds for seconds in games if seconds is not None]
                    rows[-1] += [
                        f"{len(wins) / seeds:.1%}",
                        f"{statistics.median(wins):.1f} s" if wins else "",
                    ]
            print_table(f"{name}, seeds 0 to {seeds - 1}", rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=200, help="games for each figure")
    main(**vars(parser.parse_args()))
