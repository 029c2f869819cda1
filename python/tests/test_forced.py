"""Forced goals, replayed by python-chess."""

import json
import pickle
from pathlib import Path

import chess
import pytest

import exchequer

CASES = (Path(__file__).parents[2] / "cases" / "forced.jsonl").read_text().splitlines()


def reaches_goal(case, sans):
    """Plays legal moves, each named as python-chess names it, and follows the marked piece."""
    board = chess.Board(case["fen"])
    marks = [chess.parse_square(square) for square in case.get("treasures", [])]
    for san in sans:
        move = board.parse_san(san)
        assert board.san_and_push(move) == san
        is_taken = move.to_square in marks
        marks = [move.to_square if mark == move.from_square else mark for mark in marks]
    return is_taken or board.is_checkmate()


@pytest.mark.parametrize("line", CASES, ids=lambda line: json.loads(line)["id"])
def test_every_line_replays(line):
    case = json.loads(line)
    expect = case.pop("expect")
    answer = exchequer.route(case)
    assert (answer.moves, answer.keys) == (expect["moves"], expect["keys"])
    assert str(pickle.loads(pickle.dumps(answer))) == str(answer)

    lines = list(exchequer.all_routes(case))
    assert [main.uci[0] for main in lines] == answer.keys
    for main in lines:
        assert len(main.san) == 2 * answer.moves - 1
        assert reaches_goal(case, main.san)
        board = chess.Board(case["fen"])
        assert [board.push_san(san).uci() for san in main.san] == main.uci

        board = chess.Board(case["fen"])
        board.push_uci(main.uci[0])
        defences = {board.san(move) for move in board.legal_moves}
        assert set(main.variations) == (defences if answer.moves > 1 else set())
        for variation in main.variations.items():
            assert reaches_goal(case, [main.san[0], *variation]) or answer.moves > 2


def test_a_count_leaves_the_answer_as_it_is():
    answer = exchequer.route("kbK5/pp6/1P6/8/8/8/8/R7", goal="mate", forced=True, count=True)
    assert (answer.moves, answer.routes, answer.count_error) == (2, None, None)
    with pytest.raises(ValueError, match="no count of routes"):
        exchequer.count(answer.puzzle)
