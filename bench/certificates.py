"""What certificates cost to make and check, how large they are, and how far they reach."""

import json
from collections.abc import Iterator
from statistics import median

import ours
import peers
from puzzles import Puzzle, stored
from report import duration, table

RUNS = 3


def size(answer: ours.Answer) -> int:
    return len(json.dumps(answer["certificate"], separators=(",", ":")))


def cost(puzzles: list[Puzzle]) -> tuple[float, float, float]:
    """The seconds to solve them, the seconds more to certify and check them, and the median size.

    The program puts each certificate to the checker before it writes it.
    """
    plain = min(ours.batch(puzzles).seconds for _ in range(RUNS))
    runs = [ours.batch(puzzles, "--certificate") for _ in range(RUNS)]
    return plain, min(run.seconds for run in runs) - plain, median(map(size, runs[0].answers))


def measure() -> Iterator[str]:
    standard = stored("standard") * 10
    _, extra, middle = cost(standard)
    each = extra / len(standard)
    share = f"{duration(each)}, T/{peers.yardstick() / each:,.0f}"
    rows = [
        ("`standard`: certifying and checking, a puzzle", share, "T/100"),
        ("`standard`: the median certificate", f"{middle:,.0f} bytes", "1 kB"),
    ]

    large = stored("large")
    plain, extra, middle = cost([puzzle for puzzle in large if len(puzzle["treasures"]) <= 300])
    ratio = f"{extra / plain:.1f} times the solve"
    rows.append(("`large` up to 300 treasures: certifying and checking", ratio, "5 times"))
    rows.append(("`large` up to 300 treasures: the median certificate", f"{middle:,.0f} bytes", ""))

    mazes = ours.batch(stored("mazes"), "--certificate", "--time-limit", "1", threads=2).answers
    certified = sum("certificate" in answer for answer in mazes)
    rows.append(("`mazes` certified, with `--time-limit 1`", f"{certified} of {len(mazes)}", ""))

    for puzzle in (puzzle for puzzle in large if len(puzzle["treasures"]) == 1000):
        answer = ours.batch([puzzle], "--certificate", "--time-limit", "3").answers[0]
        bound = answer["certificate"]["lower_bound"]
        figure = f"at least {bound:,} moves, for a route of {answer['moves']:,}"
        rows.append((f"`{puzzle['id']}`, with `--time-limit 3`", figure, ""))
    yield table(["Measure", "Result", "Target"], rows)
