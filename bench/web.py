"""The web page: its solver beside the native one, its size, and how smoothly it runs."""

import json
import subprocess
from collections.abc import Iterator
from statistics import mean, median
from typing import Any

import ours
from puzzles import ROOT, stored
from report import duration, table


def in_node(what: str) -> Any:  # noqa: ANN401
    command = ["node", "tests/measure.js", what]
    return json.loads(subprocess.check_output(command, cwd=ROOT / "web"))


def measure() -> Iterator[str]:
    subprocess.run([ROOT / "web" / "build"], check=True)
    puzzles = stored("standard") * 20
    pairs = [
        (in_node("solver"), mean(a["seconds"] for a in ours.batch(puzzles).answers))
        for _ in range(7)
    ]
    wasm, native = (median(side) for side in zip(*pairs, strict=True))
    ratio, page = median(a / b for a, b in pairs), in_node("page")
    rows = [
        (
            "`standard` in WebAssembly, against native",
            f"{ratio:.2f} times as long ({duration(wasm)} against {duration(native)} a puzzle)",
        ),
        ("The first view, with gzip", f"{page['bytes'] / 1000:.0f} kB"),
        (
            "Between frames, while ten sets of 300 stars on 100x100 are solved",
            f"median {duration(page['usualGap'])}; longest {duration(page['longestGap'])}",
        ),
    ]
    yield table(["Measure", "Result"], rows)
