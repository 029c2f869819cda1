import json
import pickle
from pathlib import Path
from xml.etree import ElementTree

import chess
import pytest

import exchequer
from exchequer import Puzzle

SIX = ["a2", "b1", "b2", "b3", "c4", "e6"]
CASES = Path(__file__).parents[2] / "cases"


@pytest.mark.parametrize("name", ["standard", "variants", "options", "counting", "exercises"])
def test_the_stored_cases_as_keywords_and_as_a_batch(name):
    cases = [json.loads(line) for line in (CASES / f"{name}.jsonl").read_text().splitlines()]
    expected = [case.pop("expect") for case in cases]
    counts = name in ("counting", "exercises")
    answers = exchequer.batch(cases, count=counts, threads=3)
    for case, expect, batched in zip(cases, expected, answers, strict=True):
        answer = exchequer.route(**case)
        assert answer.id == batched.id == case["id"]
        assert answer.moves == answer.lower_bound == batched.moves == expect.get("moves")
        if answer.moves is None:
            assert answer.status == "unreachable" and answer.reason
            continue
        assert exchequer.check(answer.route or answer.san, case).valid
        if counts:
            assert (batched.routes, batched.orders) == (int(expect["routes"]), expect.get("orders"))


@pytest.mark.parametrize(
    "source",
    [
        SIX,
        tuple(square.upper() for square in SIX),
        (square for square in SIX),
        " ".join(SIX),
        {"Treasures": SIX, "start": "a8"},
        json.dumps({"treasures": SIX}),
        f"index.html#v=1&treasures={','.join(SIX)}",
        "\ufeffN.......\r\n........\r\n....x...\r\n........\r\n..x.....\r\n.x......\r\nxx......\r\n.x......\r\n\r\n",  # noqa: E501
        chess.SquareSet(map(chess.parse_square, SIX)),
        Puzzle(SIX),
    ],
)
def test_a_puzzle_in_any_form(source):
    answer = exchequer.route(source)
    assert (answer.status, answer.moves, sorted(answer.order)) == ("optimal", 11, SIX)


def test_a_puzzle_has_its_keys_as_attributes():
    puzzle = {
        "board": "9x7",
        "piece": "rook",
        "start": "a1",
        "treasures": ["e6"],
        "blocked": ["b2"],
        "end": "h1",
        "solid": True,
        "ordered": False,
    }
    exercise = {"fen": "7k/8/8/8/8/8/8/R7", "goal": "check", "safety": "strict", "piece": None}
    for keys in (puzzle, exercise):
        assert {key: getattr(Puzzle(keys), key) for key in keys} == keys


def test_keywords_override_the_source():
    assert exchequer.route(Puzzle(["e6"]), start="c7").moves == 1
    assert exchequer.route("S.*", legend="S=rook,*=treasure", end="start").moves == 2


def test_a_python_chess_board_goes_in_and_its_moves_come_back():
    board = chess.Board("6k1/5ppp/8/8/8/8/P7/R3K3 w - - 0 1")
    answer = exchequer.route(board, goal="mate")
    assert answer.puzzle == Puzzle(fen=board, goal="mate") == Puzzle(board=board, goal="mate")
    assert exchequer.check(map(chess.Move.from_uci, answer.uci), board, goal="mate")
    for san in answer.san:
        board.turn = chess.WHITE
        board.push_san(san)
    assert board.is_checkmate() and answer.route is None


def test_counts_lists_and_lots_agree():
    routes = {tuple(answer.route) for answer in exchequer.all_routes(SIX)}
    counts = exchequer.count(SIX)
    assert (len(routes), counts.routes, counts.orders) == (4, 4, 1)
    assert {tuple(exchequer.random_route(SIX, seed=seed).route) for seed in range(60)} == routes
    assert exchequer.random_route(["b2"], board="3x3").status == "unreachable"
    assert exchequer.count(["h1", "a8"] * 1500, ordered=True).routes == 108**3000


def test_a_verdict_says_where_a_route_went_wrong():
    long = exchequer.check("c7 e6 g5 f3 d2 b3", ["e6", "b3"])
    assert (long.valid, long.moves, long.best, long.lost_at) == (True, 6, 4, 3)
    illegal = exchequer.check(["c7", "e5"], ["e6"])
    assert not illegal and "a knight doesn't move that way" in illegal.error


def test_a_saved_file_is_a_batch_in_which_a_bad_line_costs_no_other(tmp_path):
    lines = '\ufeff{"id":1,"treasures":["E6"]}\r\n \r\n{"id":2,"treasures":["e9"]}\r\n c7 '
    (tmp_path / "in").write_bytes(lines.encode())
    with open(tmp_path / "in", encoding="utf-8") as file:
        answers = exchequer.batch(
            [*file, 5, {"id": 5, "board": "99999x99999", "piece": "camel", "treasures": []}]
        )
    assert [(a.id, a.moves) for a in answers] == [
        (1, 2),
        (2, None),
        (None, 1),
        (None, None),
        (5, None),
    ]
    assert answers[1].to_dict()["status"] == "invalid" and "off the 8x8" in answers[1].error


@pytest.mark.parametrize(
    ("keys", "error", "words"),
    [
        ({"treasures": ["j9"]}, ValueError, "treasure j9 is off the 8x8 board"),
        ({"treasures": ["e"]}, ValueError, "not a square"),
        ({"treasures": ["a1,b2"]}, ValueError, "not a square"),
        ({"treasures": ["a1", ""]}, ValueError, "not a square"),
        ({"treasures": [64]}, ValueError, "0 to 63"),
        ({"fen": "k7/8/8/8/8/8/8/R7"}, ValueError, "already in check"),
        ({}, ValueError, "no treasures"),
        ({"treasures": [], "time_limit": -1}, ValueError, "time_limit"),
        ({"treasures": [], "threads": -1}, ValueError, "out of range"),
        ({"treasures": [1.5]}, TypeError, "square"),
        ({"treasures": b"e6"}, TypeError, "bytes"),
        ({"treasures": [], "strat": "a1"}, TypeError, "strat"),
    ],
)
def test_bad_input_is_told_why(keys, error, words):
    with pytest.raises(error, match=words):
        exchequer.route(**keys)


def test_an_unknown_key_in_data_is_a_warning():
    with pytest.warns(UserWarning, match="hue"):
        assert exchequer.route({"treasures": ["e6"], "hue": 1}).moves == 2


def test_a_puzzle_survives_pickling_json_and_a_link():
    for puzzle in [
        Puzzle(SIX, board="9x9", blocked="d4", end="h1", id=[1]),
        *exchequer.generate(goal="check"),
    ]:
        copies = [
            pickle.loads(pickle.dumps(puzzle)),
            Puzzle(json.dumps(puzzle.to_dict())),
            eval(repr(puzzle)),
        ]
        assert {puzzle, Puzzle(puzzle.link()), *copies} == {puzzle}
        assert {(str(copy.id), copy.par) for copy in copies} == {(str(puzzle.id), puzzle.par)}


def test_a_notebook_gets_pictures():
    shown = [
        Puzzle(SIX),
        exchequer.route(SIX),
        exchequer.distances("a1"),
        exchequer.tour(),
        exchequer.coins.explain("HTTH", 2),
    ]
    pictures = [ElementTree.fromstring(thing._repr_svg_()) for thing in shown]
    assert ["11 moves" in "".join(picture.itertext()) for picture in pictures] == [0, 1, 0, 0, 0]


def test_a_free_start():
    puzzle = exchequer.Puzzle("a3 f4 d4 f7 c7 b8", start="any")
    assert puzzle.start == "any" and puzzle.link().startswith("v=2&start=any")
    answer = exchequer.route(puzzle)
    assert answer.moves == 11 and answer.route[0] == answer.order[0]
    assert sorted(answer.order) == sorted(puzzle.treasures)
    assert exchequer.Puzzle(puzzle, start="a8").start == "a8"
    assert exchequer.Puzzle([(0, 0)], start="any", coords="xy0").start == "any"
