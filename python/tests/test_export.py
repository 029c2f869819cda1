"""Exports and Lichess's rows, against python-chess."""

import io
import json
import random
from pathlib import Path

import chess
import chess.pgn
import pytest

import exchequer

CASES = Path(__file__).parents[2] / "cases"
ROWS = [
    "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags",
    "one,r5k1/5ppp/8/8/8/8/5PPP/3R2K1 b - - 0 1,a8a2 d1d8,600,80,90,10,mate mateIn1,,",
    "fork,r3k3/7p/8/3N4/8/8/8/4K3 b - - 0 1,h7h6 d5c7 e8d7 c7a8,900,80,90,10,fork,,",
    "two,3r2k1/3r1ppp/8/8/8/7P/5PPQ/2R3BK w - - 0 1,c1c2 d7d1,700,80,90,10,short,,",
]


def cases(name):
    """The cases of a set that have a solution."""
    every = map(json.loads, (CASES / f"{name}.jsonl").read_text().splitlines())
    return [case for case in every if "unreachable" not in case.pop("expect")]


def games(puzzles):
    text = io.StringIO(exchequer.export(puzzles, "pgn"))
    found = list(iter(lambda: chess.pgn.read_game(text), None))
    assert not any(game.errors for game in found)
    return found


def ends(node):
    """The board at the end of every line, each of whose moves must be legal."""
    if not node.variations:
        yield node.board()
    for child in node.variations:
        assert not child.move or node.board().is_legal(child.move)
        yield from ends(child)


def test_a_series_is_replayed_between_null_moves():
    puzzles = cases("rules") + cases("exercises")[:20]
    for puzzle, game in zip(puzzles, games(puzzles), strict=True):
        assert game.headers["Event"] == puzzle["id"]
        (end,) = ends(game)
        played = [node for node in game.mainline() if node.move]
        answer = exchequer.route(puzzle)
        assert " ".join(answer.san[-1:]) in game.comment
        if "treasures" not in puzzle:
            assert [node.san() for node in played] == list(answer.san)
            assert end.is_checkmate() or puzzle.get("goal") != "mate"
            assert end.is_stalemate() or puzzle.get("goal") != "stalemate"


def test_a_forced_mate_has_every_defence_to_its_key():
    puzzles = [case for case in cases("forced") if case.get("goal") == "mate"][:12]
    for game in games(puzzles):
        assert all(board.is_checkmate() for board in ends(game))
        key = game.variations[0]
        assert {node.move for node in key.variations} == set(key.board().legal_moves)


def test_a_treasure_puzzle_is_a_game_with_circles():
    title = 'a "b" \\ }\n[FEN "x"]'
    (game,) = games([{"treasures": ["e6", "b3"], "blocked": ["a1"], "title": title}])
    assert [move.uci() for move in game.mainline_moves() if move][-1] == "c5b3"
    assert {chess.square_name(ring.head) for ring in game.arrows()} == {"e6", "b3", "a1"}
    assert game.board().board_fen() == "N7/8/8/8/8/8/8/8"


def test_the_other_formats_hold_the_same_puzzle():
    puzzles = [exchequer.Puzzle(case) for case in cases("rules") + cases("forced")]
    for form in ["json", "link"]:
        lines = exchequer.export(puzzles, form).splitlines()
        assert [exchequer.Puzzle(line) for line in lines] == puzzles
    for puzzle, fen in zip(puzzles, exchequer.export(puzzles, "fen").splitlines(), strict=True):
        assert chess.Board(fen).fen().startswith(puzzle.fen)
    assert exchequer.route(exchequer.export([["e6", "b3"]], "fen")).moves == 4
    with pytest.raises(ValueError, match="puzzle 1: only a chess piece"):
        exchequer.export([{"piece": "camel", "treasures": ["b5"]}], "pgn")


def test_a_row_is_the_position_after_its_first_move():
    rng = random.Random(1)
    found = 0
    while found < 10:
        board = chess.Board()
        while not board.is_game_over() and board.ply() < 200:
            board.push(rng.choice(list(board.legal_moves)))
        if not board.is_checkmate():
            continue
        found += 1
        whole = " ".join(move.uci() for move in board.move_stack[board.ply() % 2 :])
        first = board.root()
        for move in board.move_stack[: board.ply() % 2]:
            first.push(move)
        mate, reply = board.pop(), board.pop()
        puzzle = exchequer.Puzzle(f"x,{board.fen()},{reply} {mate},1500")
        board.push(reply)
        assert puzzle.fen.split()[:4] == board.fen().split()[:4]
        assert (puzzle.goal, puzzle.forced, puzzle.within) == ("mate", True, 1)
        if len(whole.split()) <= 100:
            assert exchequer.Puzzle(f"x,{first.fen()},{whole}").within == len(whole.split()) // 2


def test_a_row_that_is_no_mate_is_skipped():
    with pytest.warns(UserWarning, match="is no forced mate") as told:
        (game,) = games(ROWS)
    assert (game.headers["Event"], game.next().san(), len(told)) == ("one", "Rd8#", 2)
