"""The same puzzles for CP-SAT and LKH. Only their solve calls are timed."""

import math
import time
from dataclasses import dataclass
from functools import cache
from statistics import mean

import elkai
from ortools.sat.python import cp_model

from distances import board_of, leaps, matrix
from puzzles import Puzzle, stored


@dataclass
class Result:
    """`moves` is 0 if nothing was found."""

    moves: int
    seconds: float
    proven: bool = False


def run_cp_sat(model: cp_model.CpModel, limit: float) -> Result:
    """One worker and linearization level 2."""
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.linearization_level = 2
    solver.parameters.max_time_in_seconds = limit
    began = time.perf_counter()
    status = solver.solve(model)
    seconds = time.perf_counter() - began
    moves = round(solver.objective_value) if status in (cp_model.OPTIMAL, cp_model.FEASIBLE) else 0
    return Result(moves, seconds, status in (cp_model.OPTIMAL, cp_model.INFEASIBLE))


def cp_sat(puzzle: Puzzle) -> Result:
    """The answer is proven."""
    result = cp_sat_within(puzzle, math.inf)
    if not (result.proven and result.moves):
        raise RuntimeError(f"CP-SAT did not prove {puzzle['id']}")
    return result


@cache
def yardstick() -> float:
    """T: CP-SAT's mean on `standard`, measured once a run."""
    return mean(cp_sat(puzzle).seconds for puzzle in stored("standard"))


def cp_sat_within(puzzle: Puzzle, limit: float) -> Result:
    """A circuit constraint on the stops."""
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
    return run_cp_sat(model, limit)


def cp_sat_tour(puzzle: Puzzle, limit: float) -> Result:
    """A closed tour, by a circuit constraint on the free squares."""
    (files, ranks), blocked = board_of(puzzle)
    free = sorted({(x, y) for x in range(files) for y in range(ranks)} - set(blocked))
    number, moves = {at: index for index, at in enumerate(free)}, leaps(puzzle["piece"])
    pairs = [((x, y), (x + dx, y + dy)) for x, y in free for dx, dy in moves]
    model = cp_model.CpModel()
    model.add_circuit(
        [(number[a], number[b], model.new_bool_var("")) for a, b in pairs if b in number]
    )
    return run_cp_sat(model, limit)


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
