"""Exact answers to two chessboard puzzles: treasure routes, and the prisoners' coins.

>>> import exchequer
>>> exchequer.route(["a2", "b1", "b2", "b3", "c4", "e6"], start="a8").moves
11

Bad input raises ValueError. A search releases the GIL, and Ctrl-C stops it.
"""

from . import coins
from ._native import VERSION as __version__
from ._native import (
    Answer,
    Census,
    Counts,
    Distances,
    Graph,
    Puzzle,
    RouteExplanation,
    Routes,
    Stopped,
    Tour,
    Unique,
    Verdict,
    Verification,
    all_routes,
    batch,
    census,
    certify,
    check,
    count,
    count_tours,
    course,
    distance,
    distances,
    export,
    generate,
    grade,
    graph,
    random_route,
    route,
    sheet,
    tour,
    unique,
    verify,
)
from ._native import explain_route as explain

__all__ = [
    "Answer",
    "Census",
    "Counts",
    "Distances",
    "Graph",
    "Puzzle",
    "RouteExplanation",
    "Routes",
    "Stopped",
    "Tour",
    "Unique",
    "Verdict",
    "Verification",
    "__version__",
    "all_routes",
    "batch",
    "census",
    "certify",
    "check",
    "coins",
    "count",
    "count_tours",
    "course",
    "distance",
    "distances",
    "explain",
    "export",
    "generate",
    "grade",
    "graph",
    "random_route",
    "route",
    "sheet",
    "tour",
    "unique",
    "verify",
]
