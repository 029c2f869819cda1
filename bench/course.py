"""How long the whole default workbook takes to make."""

import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import ours
import peers
from report import duration, table

SEEDS = range(1, 6)


def measure() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        book = str(Path(folder) / "book.pdf")
        runs = [ours.timed("course", "--seed", str(seed), "--output", book) for seed in SEEDS]
    rows = [
        (name, f"{duration(seconds)}, {seconds / peers.yardstick():.0f} T", "100 T")
        for name, seconds in [("The median seed", median(runs)), ("The slowest", max(runs))]
    ]
    yield table(["`exchequer course`", "Time", "Target"], rows)
