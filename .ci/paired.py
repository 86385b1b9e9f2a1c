"""Has the coaches of two builds play the same classic minefields, and gives their difference.

Usage: python3 .ci/paired.py RELEASED_BINARY NEW_BINARY LEVEL BOARDS
"""

import json
import math
import statistics
import subprocess
import sys

BOARDS_IN_A_BATCH = 250
# Tune on other seeds than these, or the figure is flattered.
FIRST_SEED = 20_000_000
SEED_SPACING = 1_000_000


def percent_won(binary: str, level: str, seed: int) -> float:
    call = f"simular campo-minado --classico --nivel {level} --partidas {BOARDS_IN_A_BATCH} --semente {seed} --json"
    report = json.loads(subprocess.run([binary, *call.split()], check=True, capture_output=True).stdout)
    return 100 * int(report["vitorias"]) / BOARDS_IN_A_BATCH


def mean_and_error(batches: list[float]) -> str:
    error = statistics.stdev(batches) / math.sqrt(len(batches))
    return f"{statistics.mean(batches):.2f}, standard error {error:.2f}"


def main(released: str, new: str, level: str, boards: str) -> None:
    seeds = [FIRST_SEED + batch * SEED_SPACING for batch in range(int(boards) // BOARDS_IN_A_BATCH)]
    before = [percent_won(released, level, seed) for seed in seeds]
    after = [percent_won(new, level, seed) for seed in seeds]
    print(f"released: {mean_and_error(before)}")
    print(f"new: {mean_and_error(after)}")
    print(f"difference: {mean_and_error([a - b for a, b in zip(after, before)])}")


main(*sys.argv[1:])
