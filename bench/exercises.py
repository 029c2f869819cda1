"""Chess exercises beside a breadth-first search on python-chess, and the generator."""

import json
import os
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import ours
from chess_rules import Exercise
from puzzles import Puzzle, stored
from report import duration, table

GENERATED = 2000


def beside_search(title: str, exercises: list[Puzzle]) -> tuple[str, ...]:
    theirs, batches = 0.0, []
    for exercise in exercises:
        began = time.perf_counter()
        moves = Exercise(exercise).shortest()
        theirs += time.perf_counter() - began
        if moves != exercise["expect"].get("moves"):
            raise RuntimeError(f"the search disagrees with the stored answer to {exercise['id']}")
        batches.append(ours.batch(exercises))
    solving = median(sum(answer["seconds"] for answer in batch.answers) for batch in batches)
    times = (solving, median(batch.seconds for batch in batches))
    return f"`{title}`", duration(theirs), *(f"{duration(t)} (1/{theirs / t:,.0f})" for t in times)


def generating() -> str:
    wish = ["generate", "--treasures", "6", "--seed", "1", "--number", str(GENERATED)]
    with tempfile.NamedTemporaryFile() as plain:
        ours.timed(*wish, output=plain)
        solve = ["batch", plain.name, "--count", "--threads", "1"]
        pairs = [
            (ours.timed(*wish, "--moves", "9", "--unique"), ours.timed(*solve)) for _ in range(7)
        ]
    each = median(pair[0] for pair in pairs) / GENERATED
    solves = median(made / solved for made, solved in pairs)
    return (
        f"A unique puzzle of six treasures and nine moves is generated in {duration(each)}, "
        f"the time of solving and counting {solves:.0f} puzzles of six treasures."
    )


def measure() -> Iterator[str]:
    yield table(
        ["Set", "python-chess", "Our solving", "Our whole process"],
        [beside_search("exercises", stored("exercises"))],
    )
    yield generating()
    # Sets that can't be kept in the repository are printed, and not published.
    for path in map(Path, filter(None, os.environ.get("MORE_EXERCISES", "").split(os.pathsep))):
        print(*beside_search(path.stem, list(map(json.loads, path.read_text().splitlines()))))
