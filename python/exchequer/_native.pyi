from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, Protocol, TypeAlias, TypedDict, final

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray
from typing_extensions import Self, Unpack

__all__ = [
    "Answer",
    "Census",
    "Counts",
    "Cube",
    "Distances",
    "Explanation",
    "Graph",
    "Puzzle",
    "RouteExplanation",
    "Routes",
    "Stopped",
    "Tour",
    "VERSION",
    "TourVerdict",
    "Unique",
    "Verdict",
    "Verification",
    "all_routes",
    "batch",
    "census",
    "certify",
    "check",
    "check_board",
    "choose_many",
    "check_tour",
    "count",
    "course",
    "count_tours",
    "cube",
    "distance",
    "distances",
    "explain",
    "explain_route",
    "flip",
    "export",
    "generate",
    "grade",
    "graph",
    "handout",
    "prisoner1",
    "prisoner2",
    "random_route",
    "read_many",
    "route",
    "run_program",
    "sheet",
    "solve",
    "tour",
    "unique",
    "verify",
]

class _ChessBoard(Protocol):
    def board_fen(self) -> str: ...

_Square: TypeAlias = str | int | Sequence[int]
# A name or, with coords, a tuple. It is Any so that code which expects a name still checks.
_Shown: TypeAlias = str | Any
_Squares: TypeAlias = str | Iterable[_Square]
_Source: TypeAlias = Puzzle | _Squares | Mapping[str, Any] | _ChessBoard
_Goal: TypeAlias = Literal["collect", "check", "mate", "stalemate", "capture", "escape"]
_Safety: TypeAlias = Literal["none", "strict", "protected"]
_Language: TypeAlias = Literal["en", "es", "de", "fr", "ru"]
_Coords: TypeAlias = Literal["xy0", "xy1", "rc0", "rc1"]
_Grade: TypeAlias = Literal["easy", "medium", "hard"]
_Lesson: TypeAlias = Literal[
    "rook",
    "bishop",
    "queen",
    "king",
    "knight",
    "pawn",
    "capture",
    "safe-capture",
    "protect",
    "check",
    "escape",
    "mate-in-1",
    "fork",
    "mate-in-2",
    "planning",
]
_Turn: TypeAlias = Literal["white", "black", "either"]
_Boards: TypeAlias = NDArray[np.uint64] | NDArray[np.uint8] | NDArray[np.bool_]

class _Rules(TypedDict, total=False):
    start: _Square | None
    board: str | _ChessBoard | None
    piece: str | None
    blocked: _Squares | None
    end: _Square | None
    ordered: bool
    solid: bool
    fen: str | _ChessBoard | None
    goal: _Goal
    safety: _Safety
    orthodox: bool
    forced: bool
    within: int | None
    coords: _Coords | None
    id: object
    title: str | None
    par: int | None
    grade: _Grade | None
    lesson: _Lesson | None
    level: int | None
    legend: str

class _Keys(_Rules, total=False):
    treasures: _Squares | None

class _CensusKeys(_Rules, total=False):
    treasures: int | _Squares | None

class _Wish(TypedDict, total=False):
    lesson: _Lesson | None
    level: int | None
    treasures: int | None
    moves: int | str | None
    unique: bool
    chain: bool
    tricky: bool
    difficulty: _Grade | None
    piece: str | None
    board: str | None
    start: _Square | None
    end: _Square | None
    ordered: bool
    coords: _Coords | None
    holes: int
    solid: bool
    goal: _Goal | None
    white: str | None
    guards: int | None
    safety: _Safety | None
    forced: bool
    turn: _Turn | None

VERSION: str

class Stopped(ValueError):
    found: Sequence[Puzzle]

@final
class Puzzle:
    def __new__(cls, puzzle: _Source | None = None, /, **keys: Unpack[_Keys]) -> Self: ...
    @property
    def id(self) -> object: ...
    @property
    def title(self) -> str | None: ...
    @property
    def board(self) -> str: ...
    @property
    def piece(self) -> str | None: ...
    @property
    def start(self) -> _Shown | None: ...
    @property
    def treasures(self) -> list[_Shown]: ...
    @property
    def blocked(self) -> list[_Shown]: ...
    @property
    def end(self) -> _Shown: ...
    @property
    def ordered(self) -> bool: ...
    @property
    def solid(self) -> bool: ...
    @property
    def goal(self) -> _Goal: ...
    @property
    def safety(self) -> _Safety: ...
    @property
    def orthodox(self) -> bool: ...
    @property
    def forced(self) -> bool: ...
    @property
    def within(self) -> int | None: ...
    @property
    def fen(self) -> str | None: ...
    @property
    def coords(self) -> _Coords | None: ...
    @property
    def par(self) -> int | None: ...
    @property
    def grade(self) -> _Grade | None: ...
    @property
    def lesson(self) -> _Lesson | None: ...
    @property
    def level(self) -> int | None: ...
    @property
    def rules(self) -> str: ...
    def to_dict(self) -> dict[str, Any]: ...
    def link(self, title: str = "") -> str: ...
    def svg(self) -> str: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    def __getnewargs__(self) -> tuple[dict[str, Any]]: ...

@final
class Answer:
    @property
    def status(self) -> Literal["optimal", "feasible", "unreachable", "unknown", "invalid"]: ...
    @property
    def moves(self) -> int | None: ...
    @property
    def lower_bound(self) -> int | None: ...
    @property
    def order(self) -> list[_Shown] | None: ...
    @property
    def route(self) -> list[_Shown] | None: ...
    @property
    def uci(self) -> list[str] | None: ...
    @property
    def san(self) -> list[str] | None: ...
    @property
    def keys(self) -> list[str] | None: ...
    @property
    def variations(self) -> dict[str, str] | None: ...
    @property
    def reason(self) -> str | None: ...
    @property
    def routes(self) -> int | None: ...
    @property
    def orders(self) -> int | None: ...
    @property
    def count_error(self) -> str | None: ...
    @property
    def error(self) -> str | None: ...
    @property
    def id(self) -> object: ...
    @property
    def seconds(self) -> float: ...
    @property
    def puzzle(self) -> Puzzle | None: ...
    def to_dict(self) -> dict[str, Any]: ...
    def svg(self) -> str | None: ...

@final
class Counts:
    @property
    def routes(self) -> int: ...
    @property
    def orders(self) -> int | None: ...

@final
class Verdict:
    @property
    def valid(self) -> bool: ...
    @property
    def moves(self) -> int: ...
    @property
    def best(self) -> int | None: ...
    @property
    def error(self) -> str | None: ...
    @property
    def lost_at(self) -> int | None: ...
    def __bool__(self) -> bool: ...

@final
class RouteExplanation:
    @property
    def lines(self) -> list[str]: ...
    @property
    def lower_bound(self) -> int | None: ...
    @property
    def complete(self) -> bool: ...
    @property
    def certificate(self) -> str: ...
    def svg(self) -> str: ...

@final
class Verification:
    @property
    def valid(self) -> bool: ...
    @property
    def moves(self) -> int | None: ...
    @property
    def lower_bound(self) -> int | None: ...
    @property
    def error(self) -> str | None: ...
    def __bool__(self) -> bool: ...

@final
class Census:
    @property
    def sets(self) -> int: ...
    @property
    def sample(self) -> int | None: ...
    @property
    def counts(self) -> dict[int, int]: ...
    @property
    def impossible(self) -> int: ...
    @property
    def hardest(self) -> int | None: ...
    @property
    def examples(self) -> list[Puzzle]: ...
    @property
    def par(self) -> int | None: ...
    def svg(self) -> str: ...

@final
class Unique:
    @property
    def status(self) -> Literal["optimal", "feasible", "impossible"]: ...
    @property
    def puzzle(self) -> Puzzle | None: ...
    @property
    def added(self) -> list[_Shown] | None: ...
    @property
    def lower_bound(self) -> int | None: ...
    @property
    def reason(self) -> str | None: ...
    def __bool__(self) -> bool: ...

@final
class Routes:
    def __iter__(self) -> Self: ...
    def __next__(self) -> Answer: ...

@final
class Distances:
    @property
    def table(self) -> list[list[int | None]]: ...
    def to_dict(self) -> dict[_Shown, int]: ...
    def __array__(
        self, dtype: DTypeLike | None = None, copy: bool | None = None
    ) -> NDArray[Any]: ...
    def svg(self) -> str: ...
    def __getitem__(self, square: _Square, /) -> int | None: ...

@final
class Graph:
    @property
    def squares(self) -> list[_Shown]: ...
    @property
    def edges(self) -> list[tuple[_Shown, _Shown]]: ...
    @property
    def components(self) -> int: ...
    @property
    def diameter(self) -> int | None: ...
    @property
    def bipartite(self) -> bool: ...
    def export(
        self, format: Literal["dot", "graphml", "graph6", "wolfram", "maxima", "pari"]
    ) -> str: ...

@final
class Tour:
    @property
    def status(self) -> Literal["found", "impossible", "unknown"]: ...
    @property
    def route(self) -> list[_Shown] | None: ...
    @property
    def reason(self) -> str | None: ...
    def svg(self) -> str: ...
    def csv(self) -> str | None: ...

@final
class TourVerdict:
    @property
    def valid(self) -> bool: ...
    @property
    def closed(self) -> bool: ...
    @property
    def symmetric(self) -> bool: ...
    @property
    def error(self) -> str | None: ...
    def __bool__(self) -> bool: ...

@final
class Cube:
    @property
    def boards(self) -> list[str]: ...
    @property
    def colouring(self) -> list[int]: ...
    @property
    def edges(self) -> list[tuple[str, str, int]]: ...
    @property
    def works(self) -> bool: ...
    def judge(self, colouring: Sequence[int]) -> list[tuple[str, int]]: ...
    def svg(self) -> str: ...

@final
class Explanation:
    @property
    def heads(self) -> list[int]: ...
    def svg(self) -> str: ...

def route(
    puzzle: _Source | None = None,
    /,
    *,
    count: bool = False,
    time_limit: float | None = 60.0,
    threads: int = 1,
    **keys: Unpack[_Keys],
) -> Answer: ...
def batch(
    puzzles: Iterable[_Source],
    /,
    *,
    count: bool = False,
    time_limit: float | None = 60.0,
    threads: int | None = None,
) -> list[Answer]: ...
def count(
    puzzle: _Source | None = None, /, *, time_limit: float | None = 600.0, **keys: Unpack[_Keys]
) -> Counts: ...
def random_route(
    puzzle: _Source | None = None,
    /,
    *,
    seed: int | None = None,
    time_limit: float | None = 600.0,
    **keys: Unpack[_Keys],
) -> Answer: ...
def certify(
    puzzle: Answer | _Source | None = None,
    /,
    *,
    time_limit: float | None = 60.0,
    **keys: Unpack[_Keys],
) -> str: ...
def explain_route(
    puzzle: Answer | _Source | None = None,
    /,
    *,
    time_limit: float | None = 60.0,
    **keys: Unpack[_Keys],
) -> RouteExplanation: ...
def verify(certificate: str | Mapping[str, Any], /) -> Verification: ...
def all_routes(puzzle: _Source | None = None, /, **keys: Unpack[_Keys]) -> Routes: ...
def check(
    moves: str | Iterable[object],
    puzzle: _Source | None = None,
    /,
    *,
    language: _Language = "en",
    time_limit: float | None = 60.0,
    **keys: Unpack[_Keys],
) -> Verdict: ...
def distance(
    start: _Square,
    end: _Square,
    *,
    board: str = "8x8",
    piece: str = "knight",
    blocked: _Squares | None = None,
    coords: _Coords | None = None,
) -> int | None: ...
def distances(
    start: _Square | None = None,
    *,
    board: str = "8x8",
    piece: str = "knight",
    blocked: _Squares | None = None,
    coords: _Coords | None = None,
    legend: str | None = None,
    within: int | None = None,
) -> Distances: ...
def graph(
    board: str = "8x8",
    *,
    piece: str = "knight",
    blocked: _Squares | None = None,
    coords: _Coords | None = None,
) -> Graph: ...
def tour(
    board: str = "8x8",
    *,
    piece: str = "knight",
    blocked: _Squares | None = None,
    coords: _Coords | None = None,
    legend: str | None = None,
    start: _Square | None = None,
    end: _Square | None = None,
    closed: bool = False,
    symmetric: bool = False,
    seed: int | None = None,
    time_limit: float | None = 60.0,
) -> Tour: ...
def count_tours(
    board: str,
    *,
    piece: str = "knight",
    blocked: _Squares | None = None,
    coords: _Coords | None = None,
    legend: str | None = None,
    start: _Square | None = None,
    end: _Square | None = None,
    closed: bool = False,
    time_limit: float | None = 600.0,
) -> int: ...
def check_tour(
    tour: str | Tour | Iterable[_Square] | Iterable[Iterable[float | None]],
    /,
    *,
    board: str | None = None,
    piece: str | None = None,
    blocked: _Squares | None = None,
    coords: _Coords | None = None,
    legend: str | None = None,
    start: _Square | None = None,
    end: _Square | None = None,
    closed: bool = False,
    symmetric: bool = False,
) -> TourVerdict: ...
def generate(
    number: int = 1,
    *,
    seed: int | None = None,
    time_limit: float | None = 60.0,
    **wish: Unpack[_Wish],
) -> list[Puzzle]: ...
def census(
    puzzle: int | _Source | None = None,
    /,
    *,
    sample: int | None = None,
    seed: int | None = None,
    examples: int = 10,
    time_limit: float | None = 600.0,
    threads: int | None = None,
    **keys: Unpack[_CensusKeys],
) -> Census: ...
def unique(
    puzzle: _Source | None = None, /, *, time_limit: float | None = 60.0, **keys: Unpack[_Keys]
) -> Unique: ...
def grade(
    puzzle: _Source | None = None, /, *, time_limit: float | None = 60.0, **keys: Unpack[_Keys]
) -> _Grade | None: ...
def sheet(
    puzzles: Iterable[_Source],
    /,
    *,
    title: str = "Chess puzzles",
    paper: str = "A4",
    per_page: int = 6,
    language: str = "en",
    figurines: bool = False,
    homework: str | None = None,
    time_limit: float | None = 60.0,
) -> bytes: ...
def course(
    *,
    lesson: str | Iterable[str] | None = None,
    level: int | str | Iterable[int] | None = None,
    puzzles: int = 2,
    seed: int | None = None,
    title: str | None = None,
    paper: str = "A4",
    language: str = "en",
    figurines: bool = False,
    time_limit: float | None = 60.0,
) -> bytes: ...
def export(
    puzzles: Iterable[_Source],
    /,
    to: Literal["pgn", "fen", "json", "link"],
    *,
    time_limit: float | None = 60.0,
) -> str: ...
def flip(s: str, n: int, *, at_most_one: bool = False) -> str: ...
def check_board(s: str, *, at_most_one: bool = False) -> str: ...
def prisoner1(s: str, x: int, *, at_most_one: bool = False) -> int: ...
def prisoner2(t: str, *, at_most_one: bool = False) -> int: ...
def solve(s: str, x: int, *, at_most_one: bool = False) -> bool: ...
def explain(s: str, x: int | None = None, *, at_most_one: bool = False) -> Explanation: ...
def cube(n: int, *, at_most_one: bool = False) -> Cube: ...
def handout(
    *,
    size: int | Iterable[int] | None = None,
    number: int = 9,
    at_most_one: bool = False,
    seed: int | None = None,
    title: str | None = None,
    paper: str = "A4",
    language: str = "en",
) -> bytes: ...
def read_many(boards: _Boards) -> NDArray[np.uint8]: ...
def choose_many(boards: _Boards, keys: ArrayLike) -> NDArray[np.uint8]: ...
def run_program(arguments: Sequence[str]) -> int: ...
