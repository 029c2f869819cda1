"""A hill-climb that mutates puzzles toward our slowest time, to find what tuning has missed."""

import os
import random
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import ours
import peers
from kinds import squares as squares_of
from puzzles import Puzzle, Square, name, square
from report import duration, table

PIECES = ["knight", "king", "rook", "bishop", "queen", "camel", "zebra", "giraffe", "wazir", "ferz"]
MAZE_SIDE = 13
#: How long each kind of puzzle is climbed for.
SECONDS = float(os.environ.get("CLIMB_SECONDS", "10"))
#: The slowest puzzles that are kept, and the mutants that are made of them in a round.
KEPT = 6
BROOD = 48
#: A puzzle that takes this long has made its point.
TIME_LIMIT = "2"

Mutation = Callable[[Puzzle, random.Random], Puzzle]


def with_new_end(puzzle: Puzzle, rng: random.Random, free: list[Square]) -> Puzzle:
    return puzzle | {"end": rng.choice(["any", "start", name(rng.choice(free))])}


def first_open(piece: str, rng: random.Random) -> Puzzle:
    """Treasures on 8x8. Some pieces keep to one colour, so theirs are all on the start's."""
    start = rng.choice(squares_of(8))
    free = squares_for(piece, start)
    treasures = rng.sample(free, rng.randint(len(free) // 3, len(free) * 3 // 4))
    puzzle = {"piece": piece, "start": name(start), "treasures": sorted(map(name, treasures))}
    return with_new_end(puzzle, rng, free)


def squares_for(piece: str, start: Square) -> list[Square]:
    keeps_colour = piece in ("bishop", "camel", "ferz")
    return [at for at in squares_of(8) if not keeps_colour or sum(at) % 2 == sum(start) % 2]


def mutate_open(puzzle: Puzzle, rng: random.Random) -> Puzzle:
    free = squares_for(puzzle["piece"], square(puzzle["start"]))
    match rng.randrange(8):
        case 0:
            return puzzle | {"start": name(rng.choice(free))}
        case 1:
            return with_new_end(puzzle, rng, free)
    toggled = map(name, rng.sample(free, rng.randint(1, 3)))
    return puzzle | {"treasures": sorted(set(puzzle["treasures"]).symmetric_difference(toggled))}


def first_maze(piece: str, rng: random.Random) -> Puzzle:
    """Pillars on a lattice with some walls between them, and a treasure on every other square."""
    squares = squares_of(MAZE_SIDE)
    pillars = [(x, y) for x, y in squares if x % 2 and y % 2]
    walls = [(x, y) for x, y in squares if (x + y) % 2 and rng.random() < 0.2]
    free = sorted(set(squares).difference(pillars, walls))
    return {
        "board": f"{MAZE_SIDE}x{MAZE_SIDE}",
        "piece": piece,
        "start": "a1",
        "treasures": sorted(map(name, free)),
        "blocked": sorted(map(name, pillars + walls)),
    }


def mutate_maze(puzzle: Puzzle, rng: random.Random) -> Puzzle:
    if rng.randrange(8) == 0:
        return with_new_end(puzzle, rng, list(map(square, puzzle["treasures"])))
    treasures, blocked = set(puzzle["treasures"]), set(puzzle["blocked"])
    for at in map(name, rng.sample(squares_of(MAZE_SIDE), rng.randint(1, 3))):
        if at not in (puzzle["start"], puzzle.get("end")):
            treasures.discard(at)
            blocked.discard(at)
            rng.choice([treasures, blocked, set()]).add(at)
    return puzzle | {"treasures": sorted(treasures), "blocked": sorted(blocked)}


def timed(puzzles: list[Puzzle], runs: int) -> list[tuple[float, Puzzle]]:
    """Each puzzle that has a route, with its least time."""
    answers = ours.batch(puzzles * runs, "--time-limit", TIME_LIMIT).answers
    return [
        (min(answer["seconds"] for answer in answers[at :: len(puzzles)]), puzzle)
        for at, puzzle in enumerate(puzzles)
        if "moves" in answers[at]
    ]


def slowest(entries: list[tuple[float, Puzzle]]) -> list[tuple[float, Puzzle]]:
    return sorted(entries, key=lambda entry: -entry[0])[:KEPT]


def climb(first: list[Puzzle], mutate: Mutation, rng: random.Random) -> tuple[float, Puzzle]:
    """The slowest puzzle found. A time counts only once it has been repeated."""
    kept: list[tuple[float, Puzzle]] = []
    brood = first
    deadline = time.perf_counter() + SECONDS
    while time.perf_counter() < deadline:
        known = [puzzle for _, puzzle in kept]
        least = kept[-1][0] if len(kept) == KEPT else 0.0
        tried = slowest(timed([puzzle for puzzle in brood if puzzle not in known], 1))
        kept = slowest(kept + timed([puzzle for took, puzzle in tried if took > least], 2))
        brood = [mutate(rng.choice(kept)[1], rng) for _ in range(BROOD)]
    return timed([kept[0][1]], 5)[0]


def measure() -> Iterator[str]:
    """The puzzles found are left in target/climbed.jsonl."""
    rng = random.Random(os.environ.get("CLIMB_SEED", "1"))
    found = {}
    for piece in PIECES:
        first = [first_open(piece, rng) for _ in range(2000)]
        found[f"{piece}, 8x8"] = climb(first, mutate_open, rng)
    for piece in ("wazir", "king"):
        first = [first_maze(piece, rng) for _ in range(BROOD)]
        found[f"{piece}, {MAZE_SIDE}x{MAZE_SIDE} maze"] = climb(first, mutate_maze, rng)
    climbed = Path(ours.PROGRAM).parent.parent / "climbed.jsonl"
    climbed.write_bytes(ours.lines(puzzle | {"id": kind} for kind, (_, puzzle) in found.items()))
    t = peers.yardstick()
    rows = [
        (kind, len(puzzle["treasures"]), duration(took), f"{took / t:.3f} T")
        for kind, (took, puzzle) in found.items()
    ]
    yield table(["Climbed", "Treasures", "Slowest found", "Against CP-SAT's mean"], rows)
