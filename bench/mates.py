"""Forced mates beside Stockfish and Popeye, and series mates beside Popeye."""

import json
import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

import chess
import chess.engine

import ours
from puzzles import Puzzle, stored
from report import duration, table

RUNS = 3
# Stockfish is stopped after this many seconds on one position, and charged only those.
PATIENCE = 1.0
POPEYE = os.environ.get("POPEYE")
STOCKFISH = shutil.which("stockfish") or shutil.which("stockfish", path="/usr/games")


def our_seconds(cases: list[Puzzle]) -> list[float]:
    """Each case's time, in the quickest of a few batches. Every length and key must be right."""
    runs = [ours.batch(cases).answers for _ in range(RUNS)]
    for case, answer in zip(cases, runs[0], strict=True):
        keys = sorted(answer.get("keys", []))
        if answer["status"] != "optimal" or keys != case["expect"].get("keys", keys):
            raise RuntimeError(f"wrong answer to {case['id']}")
    return min(([answer["seconds"] for answer in run] for run in runs), key=sum)


def stockfish(program: str, cases: list[Puzzle]) -> tuple[float, int]:
    """The seconds to find one key of each, given its length; and how many it did not find."""
    seconds, missed = 0.0, 0
    with chess.engine.SimpleEngine.popen_uci(program) as engine:
        engine.configure({"Threads": 1})
        for case in cases:
            board, moves = chess.Board(case["fen"]), case["expect"]["moves"]
            # A new game clears its tables, which is not timed.
            engine.analyse(chess.Board(), chess.engine.Limit(depth=1), game=case["id"])
            began = time.perf_counter()
            limit = chess.engine.Limit(mate=moves, time=PATIENCE)
            found = engine.analyse(board, limit, game=case["id"], info=chess.engine.INFO_SCORE)
            seconds += time.perf_counter() - began
            missed += found["score"].relative.mate() != moves
    return seconds, missed


def problem(board: chess.Board, stipulation: str, option: str = "") -> str:
    """A position in Popeye's language, in which White is to move and the knight is S."""
    board = board if board.turn == chess.WHITE else board.mirror()
    options = ["NoBoard", option]
    if spent := chess.SquareSet(chess.BB_CORNERS & board.rooks & ~board.castling_rights):
        options.append("NoCastling " + "".join(map(chess.square_name, spent)))
    if (passed := board.ep_square) is not None:
        steps = (passed + 8, passed, passed - 8)
        options.append("EnPassant " + "".join(map(chess.square_name, steps)))
    men = board.board_fen().translate(str.maketrans("Nn", "Ss"))
    return f"Forsyth {men}\nStipulation {stipulation}\nOption {' '.join(options)}\n"


def run_popeye(program: str, problems: list[str]) -> tuple[list[str], float]:
    """What one process prints for each problem, and its seconds."""
    text = "BeginProblem\n" + "NextProblem\n".join(problems) + "EndProblem\n"
    command = [program, "-maxmem", "256M"]
    began = time.perf_counter()
    done = subprocess.run(command, input=text, capture_output=True, text=True, check=True)
    return done.stdout.split("Time = ")[:-1], time.perf_counter() - began


def popeye(program: str, problems: list[str]) -> tuple[list[str], float]:
    """The same, less the time that it takes to start and to set up as many trivial problems."""
    trivial = problem(chess.Board("k7/8/8/8/8/8/8/K7"), "#1")
    overhead = min(run_popeye(program, [trivial] * len(problems))[1] for _ in range(RUNS))
    solutions, seconds = run_popeye(program, problems)
    return solutions, max(seconds - overhead, 0.0)


def popeye_forced(program: str, cases: list[Puzzle]) -> float:
    """The seconds to find every key of each, given its length."""
    problems = [problem(chess.Board(c["fen"]), f"#{c['expect']['moves']}") for c in cases]
    solutions, seconds = popeye(program, problems)
    for case, solved in zip(cases, solutions, strict=True):
        if solved.count("!") != len(case["expect"]["keys"]):
            raise RuntimeError(f"Popeye has other keys for {case['id']}")
    return seconds


def popeye_series(program: str, case: Puzzle) -> float:
    """The seconds to try each length in turn, up to the first solution."""
    lengths = range(1, case["expect"]["moves"] + 1)
    board = chess.Board(case["fen"].split()[0])
    problems = [problem(board, f"ser-#{n}", "Intelligent MaxSolutions 1") for n in lengths]
    solutions, seconds = popeye(program, problems)
    if ["#" in solved for solved in solutions] != [n == lengths[-1] for n in lengths]:
        raise RuntimeError(f"Popeye has another length for {case['id']}")
    return seconds


def rows(title: str, cases: list[Puzzle]) -> Iterator[tuple[str, ...]]:
    def row(peer: str, theirs: float, mine: list[float], note: str = "") -> tuple[str, ...]:
        share = f"{duration(sum(mine))} (1/{theirs / sum(mine):,.0f})"
        return f"`{title}`, {len(mine)} mates", peer, duration(theirs), share, "1/10", note

    mates = [case for case in cases if case.get("goal") == "mate"]
    if forced := [case for case in mates if case.get("forced")]:
        mine = our_seconds(forced)
        if STOCKFISH:
            theirs, missed = stockfish(STOCKFISH, forced)
            yield row("Stockfish", theirs, mine, f"it missed {missed} in {PATIENCE:.0f} s each")
        if POPEYE:
            yield row("Popeye", popeye_forced(POPEYE, forced), mine)
    if POPEYE and (series := [case for case in mates if not case.get("forced")]):
        mine = our_seconds(series)
        each = [popeye_series(POPEYE, case) for case in series]
        slower = sum(a > b for a, b in zip(mine, each, strict=True))
        yield row("Popeye", sum(each), mine, f"we are slower on {slower}")


def measure() -> Iterator[str]:
    head = ["Set", "Peer", "Its time", "Ours", "Target", "Note"]
    yield table(head, [*rows("forced", stored("forced")), *rows("series", stored("series"))])
    # Sets that can't be kept in the repository are printed, and not published.
    for path in map(Path, filter(None, os.environ.get("MORE_MATES", "").split(os.pathsep))):
        print(table(head, rows(path.stem, list(map(json.loads, path.read_text().splitlines())))))
