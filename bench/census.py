"""What a census costs for each set, beside `batch` on the same kind of puzzle."""

import json
import random
import re
import subprocess
import time
from collections.abc import Iterator
from math import comb
from pathlib import Path

import ours
from puzzles import Puzzle, name
from report import duration, table

RUNS = 3
SINGLY = 200_000
SQUARES = [name((x, y)) for x in range(8) for y in range(8) if (x, y) != (0, 7)]


def command(treasures: int) -> list[str]:
    return ["census", "--json", "--threads", "1", "--treasures", str(treasures)]


def seconds_in_a_batch(treasures: int) -> float:
    """The time for each of many random sets, from file to file."""
    rng = random.Random(treasures)
    puzzles: list[Puzzle] = [{"treasures": rng.sample(SQUARES, treasures)} for _ in range(SINGLY)]
    return min(ours.batch(puzzles).seconds for _ in range(RUNS)) / SINGLY


def peak_mib(treasures: int) -> float:
    """Linux keeps the figure only while the process lives, so it is read until the end."""
    peak = 0
    with subprocess.Popen([ours.PROGRAM, *command(treasures)], stdout=subprocess.PIPE) as process:
        while process.poll() is None:
            status = Path(f"/proc/{process.pid}/status").read_text()
            peak = max([peak, *map(int, re.findall(r"VmHWM:\s*(\d+)", status))])
            time.sleep(0.001)
        counts = json.loads(process.communicate()[0])["counts"]
    if sum(map(int, counts.values())) != comb(len(SQUARES), treasures):
        raise RuntimeError(f"the census of {treasures} treasures missed some sets")
    return peak / 1024


def measure() -> Iterator[str]:
    rows = []
    for treasures in (6, 7, 8):
        sets = comb(len(SQUARES), treasures)
        seconds = min(ours.timed(*command(treasures)) for _ in range(RUNS))
        ratio = seconds_in_a_batch(treasures) / (seconds / sets)
        rows.append(
            (
                treasures,
                f"{sets:,}",
                duration(seconds),
                f"{ratio:,.0f} times as fast",
                f"{peak_mib(treasures):.1f} MiB",
                "20 times, in 1 GiB" if treasures == 6 else "",
            )
        )
    head = ["Treasures", "Sets", "One thread", "A set, against `batch`", "Peak memory", "Target"]
    yield table(head, rows)
