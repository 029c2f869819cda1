"""Runs the benchmark's sections. Start it with bench/run."""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from statistics import median

import binding
import boards
import census
import certificates
import climb
import course
import exercises
import large
import mates
import ours
import routes
import web
from puzzles import fresh_8x8
from report import duration, publish, table


def cargo_bench(title: str) -> str:
    command = ["cargo", "bench", "--quiet", "--package", "exchequer", "--bench", title]
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout.strip()


def tours() -> Iterator[str]:
    yield cargo_bench("tours")
    rows = []
    for board, kind, mib in [
        ("6x6", "open", 900),
        ("6x12", "closed", 900),
        ("7x8", "closed", 2000),
    ]:
        command = [
            ours.PROGRAM,
            "tour",
            "--count",
            "--json",
            "--memory",
            str(mib),
            "--board",
            board,
        ]
        began = time.perf_counter()
        done = subprocess.run(command + ["--closed"] * (kind == "closed"), capture_output=True)
        count = f"{int(json.loads(done.stdout)['tours']):,}" if done.stdout else "needs more memory"
        rows.append(
            (f"{board}, {kind}", count, f"{mib} MiB", duration(time.perf_counter() - began))
        )
    yield table(["Board", "Tours", "`--memory`", "Time"], rows)


def coins() -> Iterator[str]:
    yield cargo_bench("coins")
    peak, _ = ours.peak_mib(["coins", "read", "--raw", "-"], [bytes(range(256)) * 4096] * 512, 0)
    yield f"`--raw` reads the largest board, 512 MiB, in {peak:.1f} MiB of memory."


def batch() -> Iterator[str]:
    piece = ours.lines(fresh_8x8(50_000, symmetric=False, seed=2))
    rows = []
    for copies in (2, 20):
        peak, _ = ours.peak_mib(["batch", "--threads", "2"], [piece] * copies, 50_000 * copies)
        rows.append((f"Peak memory, {50_000 * copies:,} puzzles, two threads", f"{peak:.1f} MiB"))
    with tempfile.NamedTemporaryFile() as source:
        source.writelines([piece] * 4)
        source.flush()
        pairs = [[ours.timed("batch", source.name, "--threads", n) for n in "12"] for _ in range(9)]
    rows.append(("Two threads against one", f"{median(a / b for a, b in pairs):.2f} times as fast"))
    rows.append(("Puzzles a second, two threads", f"{200_000 / median(b for _, b in pairs):,.0f}"))
    yield table(["Measure", "Result"], rows)


SECTIONS = {
    "routes": routes.measure,
    "coins": coins,
    "exercises": exercises.measure,
    "mates": mates.measure,
    "course": course.measure,
    "large": large.measure,
    "boards": boards.measure,
    "climb": climb.measure,
    "certificates": certificates.measure,
    "batch": batch,
    "census": census.measure,
    "tours": tours,
    "web": web.measure,
    "python": binding.measure,
}

if __name__ == "__main__":
    chosen = sys.argv[1:] or list(SECTIONS)
    if not set(chosen) <= set(SECTIONS):
        sys.exit(f"usage: bench/run {' '.join(f'[{section}]' for section in SECTIONS)}")
    for section in chosen:
        publish(section, SECTIONS[section]())
