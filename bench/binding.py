"""What a call from Python adds to the solver's own time."""

import time
from collections.abc import Iterator
from statistics import median

import exchequer
import ours
from puzzles import stored
from report import duration, table

REPEATS = 20


def measure() -> Iterator[str]:
    puzzles = stored("standard") * REPEATS
    calls = [(puzzle["treasures"], puzzle["start"]) for puzzle in puzzles]
    rounds = []
    for _ in range(101):
        began = time.perf_counter()
        for treasures, start in calls:
            _moves = exchequer.route(treasures, start=start).moves
        called = time.perf_counter() - began
        rounds.append((called, sum(answer["seconds"] for answer in ours.batch(puzzles).answers)))
    times = (duration(median(side) / len(calls)) for side in zip(*rounds, strict=True))
    added = median(a / b for a, b in rounds) - 1
    yield table(
        ["`route(…).moves` on `standard`", "The solver alone", "Added"],
        [(*times, f"{added:.0%}")],
    )
