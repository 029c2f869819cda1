"""Certifies fresh puzzles of every kind, and has each certificate checked in another process.

It prints each puzzle that fails, and then the totals.
"""

import argparse
import json
import random
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from typing import Any

LEAPERS = ["wazir", "ferz", "camel", "zebra", "giraffe", "0,2"]
PIECES = ["knight"] * 4 + ["king", "rook", "bishop", "queen", *LEAPERS]
BATCH = 10_000


def fresh(rng: random.Random) -> dict[str, Any]:
    files, ranks = rng.randint(3, 10), rng.randint(3, 10)
    piece = rng.choice(PIECES)
    squares = [(x, y) for x in range(files) for y in range(ranks)]
    rng.shuffle(squares)
    holes = int(len(squares) * rng.choice([0, 0, 0.1, 0.25]))
    free = squares[holes:]
    if piece in ("bishop", "ferz", "camel"):
        free = [it for it in free if sum(it) % 2 == sum(free[0]) % 2]
    start, *treasures = map(name, free[: 1 + rng.randint(0, rng.choice([8, 12, 12, 24]))])
    return {
        "board": f"{files}x{ranks}",
        "piece": piece,
        "start": start,
        "treasures": treasures,
        "blocked": [name(it) for it in squares[:holes]],
        "end": rng.choice(["any", "any", "start", name(rng.choice(free))]),
        "ordered": rng.random() < 0.05,
    }


def name(square: tuple[int, int]) -> str:
    return f"{'abcdefghij'[square[0]]}{square[1] + 1}"


def outcomes(program: str, puzzles: list[str]) -> Iterator[str]:
    def run(arguments: list[str], text: str) -> str:
        command = [program, *arguments]
        return subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True).stdout

    answers = run(["batch", "--certificate"], "\n".join(puzzles))
    verdicts = run(["verify", "--json"], answers)
    for puzzle, *lines in zip(puzzles, answers.splitlines(), verdicts.splitlines(), strict=True):
        answer, verdict = map(json.loads, lines)
        claims = {answer.get("moves"), verdict.get("moves"), verdict.get("lower_bound")}
        if verdict["valid"] and len(claims) == 1:
            yield answer["status"]
        else:
            print(puzzle, lines[1])
            yield "failed"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--program", default="exchequer")
    args = parser.parse_args()
    totals: Counter[str] = Counter()
    rng = random.Random(args.seed)
    for done in range(0, args.count, BATCH):
        puzzles = [json.dumps(fresh(rng)) for _ in range(min(BATCH, args.count - done))]
        totals.update(outcomes(args.program, puzzles))
    print(", ".join(f"{count:,} {outcome}" for outcome, count in totals.most_common()))
    return int("failed" in totals)


if __name__ == "__main__":
    sys.exit(main())
