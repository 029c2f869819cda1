"""The benchmark's puzzles: the stored sets, and seeded families of fresh ones."""

import json
import random
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

Puzzle = dict[str, Any]
Square = tuple[int, int]

ROOT = Path(__file__).resolve().parent.parent


def square(text: str) -> Square:
    letters, digits = re.findall(r"[a-z]+|[0-9]+", text)
    file = 0
    for letter in letters:
        file = 26 * file + ord(letter) - ord("a") + 1
    return file - 1, int(digits) - 1


def name(at: Square) -> str:
    letters, file = "", at[0] + 1
    while file:
        file, digit = divmod(file - 1, 26)
        letters = chr(ord("a") + digit) + letters
    return f"{letters}{at[1] + 1}"


def stored(title: str) -> list[Puzzle]:
    lines = (ROOT / "cases" / f"{title}.jsonl").read_text().splitlines()
    return [json.loads(line) for line in lines]


def turned(at: Square, way: int) -> Square:
    """A square of the 8x8 board under one of its eight symmetries."""
    x, y = at[::-1] if way & 4 else at
    return 7 - x if way & 1 else x, 7 - y if way & 2 else y


def orientations(puzzle: Puzzle) -> list[Puzzle]:
    """The puzzle under each symmetry, with its treasures sorted so that their order changes too."""

    def view(way: int) -> Puzzle:
        def move(text: str) -> str:
            return text if text in ("any", "start") else name(turned(square(text), way))

        return puzzle | {
            "id": f"{puzzle['id']}/{way}",
            "start": move(puzzle["start"]),
            "end": move(puzzle.get("end", "any")),
            "treasures": sorted(map(move, puzzle["treasures"])),
        }

    return [view(way) for way in range(8)]


def fresh_8x8(count: int, symmetric: bool, seed: int) -> list[Puzzle]:
    """Any number of treasures, with open, closed and fixed ends mixed."""
    rng = random.Random(seed)
    board = [(x, y) for x in range(8) for y in range(8)]
    groups = [[0, 1], [0, 3], [0, 4], [0, 1, 2, 3], [0, 3, 5, 6], [0, 3, 4, 7], list(range(8))]

    def one(number: int) -> Puzzle:
        ways = rng.choice(groups) if symmetric else [0]
        size, treasures = rng.randint(4, 63), set[Square]()
        while len(treasures) < size:
            at = rng.choice(board)
            treasures.update(turned(at, way) for way in ways)
        return {
            "id": f"{'symmetric' if symmetric else 'random'}-{number}",
            "start": name(rng.choice(board)),
            "treasures": sorted(map(name, treasures)),
            "end": rng.choice(["any", "start", name(rng.choice(board))]),
        }

    return [one(number) for number in range(count)]


def fresh_large(kind: str, side: int, treasures: int, seed: int) -> Puzzle:
    """A `random`, `closed`, `clustered` (25 to a cluster) or `holed` (10% blocked) puzzle."""
    rng = random.Random(f"{kind} {side} {treasures} {seed}")

    def anywhere() -> Square:
        return rng.randrange(side), rng.randrange(side)

    centres = [anywhere() for _ in range(max(2, treasures // 25))]

    def near_a_centre() -> Square:
        x, y = rng.choice(centres)
        return round(rng.gauss(x, side / 20)), round(rng.gauss(y, side / 20))

    def distinct(draw: Callable[[], Square], count: int, avoid: Iterable[Square]) -> list[Square]:
        found: dict[Square, None] = {}
        avoided = set(avoid)
        while len(found) < count:
            at = draw()
            if at not in avoided and min(at) >= 0 and max(at) < side:
                found[at] = None
        return list(found)

    stops = distinct(near_a_centre if kind == "clustered" else anywhere, treasures + 1, [])
    puzzle: Puzzle = {
        "id": f"{kind}-{side}-{treasures}-{seed}",
        "board": f"{side}x{side}",
        "start": name(stops[0]),
        "treasures": list(map(name, stops[1:])),
    }
    if kind == "closed":
        puzzle["end"] = "start"
    if kind == "holed":
        puzzle["blocked"] = list(map(name, distinct(anywhere, side * side // 10, stops)))
    return puzzle
