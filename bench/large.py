"""Hundreds and thousands of treasures, beside one run of LKH."""

import json
from collections.abc import Iterator

import ours
import peers
from puzzles import Puzzle, fresh_large, stored
from report import duration, table

SIZES = [(20, 100), (50, 100), (50, 200), (100, 300), (1000, 100)]


def gap(answer: ours.Answer, length: int) -> str:
    return f"{100 * (length - answer['lower_bound']) / length:.2f}%"


def measure() -> Iterator[str]:
    large = stored("large")
    families = {"`large`": [puzzle for puzzle in large if len(puzzle["treasures"]) <= 300]}
    for kind in ("random", "closed", "clustered", "holed"):
        families[f"fresh, {kind}"] = [
            fresh_large(kind, *size, seed) for size in SIZES for seed in (1, 2)
        ]
    head = [
        "100 to 300 treasures",
        "Proven",
        "Our total",
        "Our slowest",
        "LKH's total",
        "Ratio",
        "LKH optimal",
    ]
    yield table(head, ([title, *proofs(puzzles)] for title, puzzles in families.items()))

    fresh = [fresh_large("random", 200, 1000, seed) for seed in range(1, 8)]
    fresh += [fresh_large(kind, 200, 1000, 1) for kind in ("closed", "clustered", "holed")]
    head = [
        "1,000 treasures",
        "LKH's time",
        "LKH's route",
        "Our time",
        "Our route",
        "Our bound",
        "Bound below LKH",
    ]
    yield table(head, map(race, fresh))

    answers = ours.batch(large, "--time-limit", "5", threads=2).answers
    proven = sum(answer["status"] == "optimal" for answer in answers)
    best = [puzzle["expect"].get("moves") or puzzle["expect"]["best"] for puzzle in large]
    excess = max(answer["moves"] / known - 1 for answer, known in zip(answers, best, strict=True))
    figure = f"{proven} of {len(large)} proven; at most {100 * excess:.2f}% above the best known"
    checks = [("`large`, with `--time-limit 5 --threads 2`", figure)]

    huge = ours.lines([fresh_large("random", 1000, 10_000, 1)])
    peak, line = ours.peak_mib(["batch", "--threads", "1", "--time-limit", "59"], [huge], 1)
    answer = json.loads(line)
    figure = f"{answer['moves']:,} moves, {gap(answer, answer['moves'])} above the bound"
    checks.append(
        (
            "10,000 treasures on 1000x1000",
            f"{figure}, in {duration(answer['seconds'])} and {peak:.0f} MiB",
        )
    )
    yield table(["Measure", "Result"], checks)


def proofs(puzzles: list[Puzzle]) -> list[str]:
    pairs = [(ours.batch([puzzle]), peers.lkh(puzzle)) for puzzle in puzzles]
    mine, theirs = sum(run.seconds for run, _ in pairs), sum(guess.seconds for _, guess in pairs)
    if any(guess.moves < run.answers[0]["lower_bound"] for run, guess in pairs):
        raise RuntimeError("LKH beat one of our bounds")
    proven = sum(run.answers[0]["status"] == "optimal" for run, _ in pairs)
    matched = sum(guess.moves == run.answers[0]["lower_bound"] for run, guess in pairs)
    slowest = max(run.seconds for run, _ in pairs)
    totals = [duration(mine), duration(slowest), duration(theirs), f"1/{theirs / mine:.1f}"]
    return [f"{proven} of {len(pairs)}", *totals, f"{matched} of {len(pairs)}"]


def race(puzzle: Puzzle) -> list[object]:
    """We get as long as LKH took."""
    guess = peers.lkh(puzzle)
    run = ours.batch([puzzle], "--time-limit", str(guess.seconds))
    answer = run.answers[0]
    mine = [duration(run.seconds), answer["moves"], answer["lower_bound"], gap(answer, guess.moves)]
    return [puzzle["id"], duration(guess.seconds), guess.moves, *mine]
