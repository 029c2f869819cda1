"""The 8x8 board, beside CP-SAT and LKH."""

from collections.abc import Iterator
from statistics import mean, median

import matplotlib.pyplot as plt

import ours
import peers
from puzzles import ROOT, Puzzle, fresh_8x8, orientations, stored
from report import duration, table

REPEATS = 20
FRESH = 20_000


def cp_sat_seconds(puzzles: list[Puzzle]) -> list[float]:
    results = [peers.cp_sat(puzzle) for puzzle in puzzles]
    if [result.moves for result in results] != [puzzle["expect"]["moves"] for puzzle in puzzles]:
        raise RuntimeError("CP-SAT disagrees with the stored answers")
    return [result.seconds for result in results]


def measure() -> Iterator[str]:
    sets = {title: stored(title) for title in ("standard", "awkward")}
    cp_sat, checks = {}, []
    for title, puzzles in sets.items():
        # Ours runs between stretches of the peer's, so that both meet the same noise.
        cp_sat[title], processes = list[float](), []
        for start in range(0, len(puzzles), 10):
            cp_sat[title] += cp_sat_seconds(puzzles[start : start + 10])
            processes.append(ours.batch(puzzles * REPEATS).seconds)
        each, theirs = median(processes) / REPEATS / len(puzzles), mean(cp_sat[title])
        figure = (
            f"{theirs / each:,.0f} times ({duration(each)} against {duration(theirs)} a puzzle)"
        )
        checks.append((f"`{title}`: our whole process against CP-SAT's solve calls", figure))
    yield by_size(sets["standard"], cp_sat["standard"])

    t = mean(cp_sat["standard"])

    def share(seconds: float) -> str:
        return f"{duration(seconds)} (T/{t / seconds:,.0f})"

    for title, puzzles in sets.items():
        checks.append(
            (f"`{title}`: slowest puzzle", share(max(ours.least_seconds(puzzles, REPEATS))))
        )
    for kind in ("random", "symmetric"):
        times = ours.least_seconds(fresh_8x8(FRESH, kind == "symmetric", seed=1), 3)
        figure = f"{sum(time > t / 100 for time in times)} over T/100; slowest {share(max(times))}"
        checks.append((f"{FRESH:,} fresh {kind} puzzles", figure))
    for title in ("hard", "hard-pieces"):
        hard = ours.least_seconds([view for p in stored(title) for view in orientations(p)], 5)
        figure = f"median {share(median(hard))}; slowest {share(max(hard))}"
        checks.append((f"`{title}`, in all eight orientations", figure))

    everything = [*sets["standard"], *sets["awkward"], *stored("hard")] * REPEATS
    peak, _ = ours.peak_mib(["batch", "--threads", "1"], [ours.lines(everything)], len(everything))
    checks.append(("Peak memory on those three sets", f"{peak:.1f} MiB"))
    six = ["route", "a2", "b1", "b2", "b3", "c4", "e6"]
    ratio = median(ours.timed(*six) / ours.timed("--version") for _ in range(300))
    checks.append(("`route` on six treasures, against `--version`", f"{ratio:.2f} times as long"))
    yield f"T, CP-SAT's mean on `standard`, is {duration(t)}."
    yield table(["Measure", "Result"], checks)


def by_size(puzzles: list[Puzzle], cp_sat: list[float]) -> str:
    lkh = [peers.lkh(puzzle) for puzzle in puzzles]
    answers = ours.batch(puzzles * REPEATS).answers
    series = {
        "exchequer (proven)": [
            median(a["seconds"] for a in answers[at :: len(puzzles)]) for at in range(len(puzzles))
        ],
        "CP-SAT (proven)": cp_sat,
        "LKH (unproven)": [result.seconds for result in lkh],
    }
    sizes = sorted({len(puzzle["treasures"]) for puzzle in puzzles})
    groups = [[at for at, p in enumerate(puzzles) if len(p["treasures"]) == size] for size in sizes]
    means = {
        label: [mean(times[at] for at in group) for group in groups]
        for label, times in series.items()
    }
    plot(sizes, means)
    rows = [
        [size, *(duration(column[row]) for column in means.values())]
        for row, size in enumerate(sizes)
    ]
    return table(["Treasures", *means], rows)


def plot(sizes: list[int], means: dict[str, list[float]]) -> None:
    plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "exchequer"})
    figure, axes = plt.subplots(figsize=(7.5, 4), layout="constrained")
    for label, seconds in means.items():
        axes.plot(sizes, seconds, marker="o", label=label)
    axes.set(yscale="log", xlabel="treasures on 8x8", ylabel="mean time a puzzle")
    ticks = [10.0**power for power in range(-6, 1)]
    axes.set_yticks(ticks, ["1 µs", "10 µs", "100 µs", "1 ms", "10 ms", "100 ms", "1 s"])
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.25)
    axes.legend(frameon=False, loc="center right")
    figure.savefig(ROOT / "docs" / "images" / "speed.svg", metadata={"Date": None})
