"""The moves between a puzzle's stops, which the peers are given ready made."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from puzzles import Puzzle, Square, square

LEAPERS = {"knight": [(1, 2)], "king": [(0, 1), (1, 1)], "wazir": [(0, 1)], "ferz": [(1, 1)]}
LEAPERS |= {"camel": [(1, 3)], "zebra": [(2, 3)], "giraffe": [(1, 4)]}
SLIDERS = {"rook": [(1, 0), (0, 1)], "bishop": [(1, 1), (1, -1)]}
SLIDERS["queen"] = SLIDERS["rook"] + SLIDERS["bishop"]


def leaps(piece: str) -> list[Square]:
    """The moves of a named leaper, or of one such as `2,5`."""
    first, _, second = piece.partition(",")
    shapes = LEAPERS.get(piece) or [(int(first), int(second))]
    turned = [way for a, b in shapes for way in ((a, b), (b, a))]
    return sorted({(x * i, y * j) for x, y in turned for i in (-1, 1) for j in (-1, 1)})


@cache
def leaps_from(
    start: Square, piece: str, size: Square, blocked: tuple[Square, ...]
) -> NDArray[np.int16]:
    """A leaper's distance to every square, by breadth-first search on a board with a margin."""
    margin = max(map(max, leaps(piece)))
    stride = size[1] + 2 * margin
    moves = np.zeros((size[0] + 2 * margin, stride), dtype=np.int16)
    board = moves[margin:-margin, margin:-margin]
    board[:] = -1
    for x, y in blocked:
        board[x, y] = 0
    flat, offsets = moves.reshape(-1), np.array([x * stride + y for x, y in leaps(piece)])
    frontier, level = np.array([(start[0] + margin) * stride + start[1] + margin]), 0
    while frontier.size:
        flat[frontier] = level
        reached = (frontier[:, None] + offsets).reshape(-1)
        frontier, level = np.unique(reached[flat[reached] < 0]), level + 1
    return board


def slides(
    stops: list[Square], piece: str, size: Square, blocked: tuple[Square, ...]
) -> list[list[int]]:
    """A slider's distances, by breadth-first search over the runs of free squares in each line."""
    xs, ys = np.indices(size)
    free = np.ones(size, dtype=bool)
    for hole in blocked:
        free[hole] = False
    runs, total = [], 0
    for dx, dy in SLIDERS[piece]:
        line = xs * dy - ys * dx
        line -= line.min()
        place = line * max(size) + (xs if dx else ys)
        runs.append(total + line + np.searchsorted(np.sort(place[~free]), place))
        total = int(runs[-1].max()) + 1
    crosses = np.zeros((total, total), dtype=np.float32)
    holds = np.zeros((len(stops), total), dtype=np.float32)
    for run in runs:
        holds[np.arange(len(stops)), [run[stop] for stop in stops]] = 1
        for other in runs:
            crosses[run[free], other[free]] = 1
    rows, reached, level = np.eye(len(stops), dtype=int) - 1, holds, 1
    while True:
        rows[(rows < 0) & (reached @ holds.T > 0)] = level
        further = (reached @ crosses > 0).astype(np.float32)
        if rows.min() == 0 or np.array_equal(further, reached):
            return [list(map(int, row)) for row in rows]
        reached, level = further, level + 1


def board_of(puzzle: Puzzle) -> tuple[Square, tuple[Square, ...]]:
    """The files and ranks, and the blocked squares."""
    files, ranks = map(int, puzzle.get("board", "8x8").split("x"))
    return (files, ranks), tuple(map(square, puzzle.get("blocked", [])))


def matrix(puzzle: Puzzle) -> tuple[list[list[int]], int | None]:
    """The distances between the start, the treasures and the end; and the end's index, if any."""
    piece, (size, blocked) = puzzle.get("piece", "knight"), board_of(puzzle)
    end = {"any": None, "start": puzzle["start"]}.get(puzzle.get("end", "any"), puzzle.get("end"))
    names = list(dict.fromkeys([puzzle["start"], *puzzle["treasures"], end or puzzle["start"]]))
    stops = [square(name) for name in names]
    if piece in SLIDERS:
        rows = slides(stops, piece, size, blocked)
    else:
        xs, ys = np.array(stops).T
        rows = [leaps_from(stop, piece, size, blocked)[xs, ys].tolist() for stop in stops]
    if size[0] > 8:
        leaps_from.cache_clear()
    return rows, None if end is None else names.index(end)
