"""The same puzzles for CP-SAT and LKH. Only their solve calls are timed."""

import time
from dataclasses import dataclass
from functools import cache

import elkai
import numpy as np
from numpy.typing import NDArray
from ortools.sat.python import cp_model

from puzzles import Puzzle, Square, square

LEAPS = [(x, y) for x in (-2, -1, 1, 2) for y in (-2, -1, 1, 2) if abs(x) != abs(y)]


@dataclass
class Result:
    moves: int
    seconds: float


@cache
def distances_from(start: Square, size: Square, blocked: tuple[Square, ...]) -> NDArray[np.int16]:
    """A knight's distance to every square, by breadth-first search on a board with a margin."""
    stride = size[1] + 4
    moves = np.zeros((size[0] + 4, stride), dtype=np.int16)
    moves[2:-2, 2:-2] = -1
    for x, y in blocked:
        moves[x + 2, y + 2] = 0
    flat, offsets = moves.reshape(-1), np.array([x * stride + y for x, y in LEAPS])
    frontier, level = np.array([(start[0] + 2) * stride + start[1] + 2]), 0
    while frontier.size:
        flat[frontier] = level
        reached = (frontier[:, None] + offsets).reshape(-1)
        frontier, level = np.unique(reached[flat[reached] < 0]), level + 1
    return moves[2:-2, 2:-2]


def matrix(puzzle: Puzzle) -> tuple[list[list[int]], int | None]:
    """The distances between the start, the treasures and the end; and the end's index, if any."""
    files, ranks = map(int, puzzle.get("board", "8x8").split("x"))
    blocked = tuple(map(square, puzzle.get("blocked", [])))
    end = {"any": None, "start": puzzle["start"]}.get(puzzle.get("end", "any"), puzzle.get("end"))
    names = list(dict.fromkeys([puzzle["start"], *puzzle["treasures"], end or puzzle["start"]]))
    stops = [square(name) for name in names]
    xs, ys = np.array(stops).T
    rows = [distances_from(stop, (files, ranks), blocked)[xs, ys].tolist() for stop in stops]
    if files > 8:
        distances_from.cache_clear()
    return rows, None if end is None else names.index(end)


def cp_sat(puzzle: Puzzle) -> Result:
    """A circuit constraint, one worker and linearization level 2. The answer is proven."""
    rows, end = matrix(puzzle)
    model, arcs, costs = cp_model.CpModel(), [], []
    for a, row in enumerate(rows):
        for b, moves in enumerate(row):
            # A route that is not closed goes back to the start for nothing, from its end only.
            if a != b and (b != 0 or end in (None, 0, a)):
                arcs.append((a, b, model.new_bool_var("")))
                costs.append(0 if b == 0 and end != 0 else moves)
    model.add_circuit(arcs)
    model.minimize(cp_model.LinearExpr.weighted_sum([arc[2] for arc in arcs], costs))
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.linearization_level = 2
    began = time.perf_counter()
    status = solver.solve(model)
    seconds = time.perf_counter() - began
    if status != cp_model.OPTIMAL:
        raise RuntimeError(f"CP-SAT did not prove {puzzle['id']}")
    return Result(round(solver.objective_value), seconds)


def lkh(puzzle: Puzzle) -> Result:
    """One run, on the symmetric problem. The answer is a guess."""
    rows, end = matrix(puzzle)
    toll = 0
    if end != 0:
        # One more city joins the two ends; the toll keeps it beside the start, and a fixed end.
        toll = 2 * max(map(max, rows)) + 1
        links = [0 if stop in (0, end) else toll for stop in range(len(rows))]
        rows = [[*row, link] for row, link in zip(rows, links, strict=True)] + [[*links, 0]]
    problem = elkai.DistanceMatrix(rows)
    began = time.perf_counter()
    tour = problem.solve_tsp(runs=1)
    seconds = time.perf_counter() - began
    length = sum(rows[a][b] for a, b in zip(tour, tour[1:], strict=False))
    return Result(length - (toll if end is None else 0), seconds)
