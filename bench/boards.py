"""Other pieces and boards: mazes, solid stars, sliders among holes, teams, tours and counts."""

import json
import os
import subprocess
import time
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import mean

import kinds
import ours
import peers
from peers import Result
from puzzles import Puzzle
from report import duration, table

SEED = 1
# The time limits for each puzzle, in units of T.
OUR_LIMIT = 30
SOLID_LIMIT = 10
CP_SAT_LIMIT = 30

MAZES = [("wazir", "any", 1), ("wazir", "start", 1), ("king", "any", 1), ("wazir", "any", 0.6)]
MAZE_SIDES = [13, 19, 23]
SOLID = [(12, 60), (12, 143), (16, 129), (20, 60), (20, 200)]
SOLID += [(26, 60), (26, 100), (40, 128), (40, 500), (100, 1000)]
WIDE = [("rook", 2000, 300, 1000), ("rook", 500, 200, 5000), ("queen", 1000, 60, 200)]
WIDE += [("bishop", 1000, 960, 0)]
TEAMS = [("NNN", 16), ("NN", 20), ("RR", 20), ("RNB", 16), ("KN", 18), ("BB", 20)]
LEAPS = [(5, 8), (6, 11), (8, 11)]


@dataclass
class Race:
    """One puzzle. A tour that is found, or shown to be impossible, counts as proven."""

    title: str
    mine: Result
    lower_bound: int
    cp_sat: Result | None = None
    lkh: Result | None = None

    def losses(self) -> list[str]:
        """The peers that had a proof sooner, a shorter route, or as short a one sooner."""
        mine, cp_sat, lkh = self.mine, self.cp_sat, self.lkh
        winners = []
        if cp_sat and cp_sat.proven and (not mine.proven or cp_sat.seconds < mine.seconds):
            winners.append("CP-SAT")
        if lkh and (not mine.moves or (lkh.moves, lkh.seconds) < (mine.moves, mine.seconds)):
            winners.append("LKH")
        return [f"{self.title} to {winner}" for winner in winners]


def route(puzzle: Puzzle, limit: float, peer_limit: float | None = None) -> Race:
    run = ours.batch([puzzle], "--time-limit", str(limit))
    answer = run.answers[0]
    if answer["status"] == "unreachable":
        raise RuntimeError(f"{puzzle['id']} has no route")
    mine = Result(answer.get("moves", 0), run.seconds, answer["status"] == "optimal")
    race = Race(puzzle["id"], mine, answer.get("lower_bound", 0))
    if peer_limit is not None:
        race.cp_sat, race.lkh = peers.cp_sat_within(puzzle, peer_limit), peers.lkh(puzzle)
        for peer in (race.cp_sat, race.lkh):
            if 0 < peer.moves < race.lower_bound or peer.proven and 0 < mine.moves < peer.moves:
                raise RuntimeError(f"a peer disagrees with us on {puzzle['id']}")
    return race


def tour(puzzle: Puzzle, limit: float, peer_limit: float) -> Race:
    command = [ours.PROGRAM, "tour", "--closed", "--json", "--threads", "1"]
    command += ["--time-limit", str(limit), "--board", puzzle["board"], "--piece", puzzle["piece"]]
    if "blocked" in puzzle:
        command += ["--blocked", ",".join(puzzle["blocked"])]
    began = time.perf_counter()
    done = subprocess.run(command, capture_output=True)
    seconds, answer = time.perf_counter() - began, json.loads(done.stdout)
    mine = Result(len(answer.get("route", [])), seconds, answer["status"] != "unknown")
    return Race(puzzle["id"], mine, mine.moves, peers.cp_sat_tour(puzzle, peer_limit))


def row(title: str, races: list[Race], t: float) -> list[str]:
    def in_t(seconds: float) -> str:
        return f"T/{t / seconds:.0f}" if 2 * seconds < t else f"{seconds / t:,.1f} T"

    def peer(results: list[Result], hits: int, word: str) -> str:
        if not results:
            return "–"
        return f"{hits} {word}; {in_t(mean(result.seconds for result in results))}"

    proven = f"{sum(race.mine.proven for race in races)} of {len(races)}"
    unproven = [race for race in races if not race.mine.proven]
    if gaps := [race.mine.moves / race.lower_bound - 1 for race in unproven if race.mine.moves]:
        proven += f"; gap up to {100 * max(gaps):.1f}%"
    if len(gaps) < len(unproven):
        proven += f"; {len(unproven) - len(gaps)} unanswered"
    seconds = [race.mine.seconds for race in races]
    cp_sat = [race.cp_sat for race in races if race.cp_sat]
    lkh = [race.lkh for race in races if race.lkh]
    matched = sum(race.lkh.moves == race.lower_bound for race in races if race.lkh)
    theirs = [
        peer(cp_sat, sum(result.proven for result in cp_sat), "proven"),
        peer(lkh, matched, "at our bound"),
    ]
    return [title, proven, in_t(mean(seconds)), in_t(max(seconds)), *theirs]


def count(title: str, puzzles: list[Puzzle], t: float) -> list[str]:
    def run(program: str) -> tuple[list[tuple[str, str]], float, float]:
        arguments = ["batch", "--count", "--threads", "1"]
        runs = [ours.peak_mib(arguments, [ours.lines([p])], 1, program) for p in puzzles]
        answers = [json.loads(line) for _, line in runs]
        counts = [(answer["routes"], answer["orders"]) for answer in answers]
        return counts, mean(answer["seconds"] for answer in answers), max(peak for peak, _ in runs)

    counts, seconds, peak = run(ours.PROGRAM)
    released = "not run"
    if program := os.environ.get("RELEASED"):
        same, before, its_peak = run(program)
        if same != counts:
            raise RuntimeError(f"the released build disagrees on {title}")
        released = f"{before / seconds:.1f} times as long; {its_peak:.0f} MiB"
    most = f"{max(int(routes) for routes, _ in counts):.2e}"
    return [title, most, f"{duration(seconds)} ({seconds / t:.1f} T)", f"{peak:.0f} MiB", released]


def measure() -> Iterator[str]:
    t = peers.yardstick()
    limit, peer_limit = OUR_LIMIT * t, CP_SAT_LIMIT * t
    mazes = [
        kinds.maze(piece, side, end, share, SEED)
        for side in MAZE_SIDES
        for piece, end, share in MAZES
    ]
    solid = [kinds.solid(piece, *size, SEED) for size in SOLID for piece in ("rook", "queen")]
    wide = [kinds.wide(*kind, SEED) for kind in WIDE]
    holed = [kinds.holed_tour(side, SEED) for side in (60, 80, 100)]
    families = {
        "Mazes": [route(puzzle, limit, peer_limit) for puzzle in mazes],
        "Solid stars": [route(puzzle, SOLID_LIMIT * t) for puzzle in solid],
        "Sliders on wide boards": [route(puzzle, limit, peer_limit) for puzzle in wide],
        "A queen and a hole on 8192x8192": [route(kinds.wide("queen", 8192, 3, 1, SEED), limit)],
        "Teams": [route(kinds.team(*kind, SEED), limit) for kind in TEAMS],
        "Tours with holes": [tour(puzzle, limit, peer_limit) for puzzle in holed],
        "Long leapers' tours": [tour(kinds.leaper_tour(*to), limit, peer_limit) for to in LEAPS],
    }
    yield f"T, CP-SAT's mean on `standard`, is {duration(t)}."
    head = ["Kind", "Proven", "Our mean", "Our slowest", "CP-SAT's mean", "LKH's mean"]
    yield table(head, (row(title, races, t) for title, races in families.items()))
    losses = [loss for races in families.values() for race in races for loss in race.losses()]
    yield f"Losses: {'; '.join(losses) or 'none'}."

    counts = {
        "A knight, 24 treasures on one colour": [kinds.one_colour(24)],
        "A rook, 25 treasures (mean of 3)": [kinds.rook(25, SEED + more) for more in range(3)],
    }
    head = ["`--count`", "Most routes", "Our time", "Our memory", "The released build"]
    yield table(head, (count(title, puzzles, t) for title, puzzles in counts.items()))
