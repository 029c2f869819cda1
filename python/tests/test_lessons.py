"""Each lesson's puzzles have one answer and need their theme, as python-chess sees it.

LESSON_PUZZLES=50 tests that many at each level, and LESSON_SEED chooses others.
"""

import os
from dataclasses import replace
from statistics import median

import chess
import pytest
from chess import BLACK, WHITE
from plain_chess import Task, after, finishes, winning_moves

import exchequer

NUMBER = int(os.environ.get("LESSON_PUZZLES", "2"))
SEED = int(os.environ.get("LESSON_SEED", "1"))
VALUES = dict(zip(chess.PIECE_TYPES, [1, 3, 3, 5, 9, 0], strict=True))


def value(board, square):
    return VALUES[board.piece_type_at(square)]


def white_squares(board):
    return chess.SquareSet(board.occupied_co[WHITE])


def first_captures(task):
    return list(task.board.generate_pseudo_legal_captures(to_mask=~task.walls))


def how_it_moves(kind):
    def theme(task, route, level):
        assert [task.board.piece_type_at(at) for at in white_squares(task.board)] == [kind]
        assert not task.takes_a_guard(route)
        if task.walls or task.guards():
            unhindered = task.cleared().shortest(len(route))
            assert unhindered != [route]
            assert level < 5 or not task.walls or len(unhindered[0]) < len(route)

    return theme


def queen(task, route, level):
    how_it_moves(chess.QUEEN)(task, route, level)
    is_straight = {
        chess.square_file(move.from_square) == chess.square_file(move.to_square)
        or chess.square_rank(move.from_square) == chess.square_rank(move.to_square)
        for move in route
    }
    assert len(is_straight) == min(len(route), 2)


def king(task, route, level):
    how_it_moves(chess.KING)(task, route, level)
    assert bool(task.guards()) == (level >= 3)


def pawn(task, route, level):
    how_it_moves(chess.PAWN)(task, route, level)
    promotions = [move.promotion for move in route if move.promotion]
    assert promotions == ([chess.QUEEN] if level == 5 else [])
    steps_twice = route[0].to_square - route[0].from_square == 16
    assert level > 3 or steps_twice == (level == 3)


def capture(task, route, level):
    assert not task.stars
    assert all(task.takes_a_guard([move]) for move in route)
    if level <= 2:
        assert task.guards().bit_count() > 2
        assert not after(task.board, route[0]).is_attacked_by(BLACK, route[0].to_square)
    assert level < 5 or len(first_captures(task)) > 1


def safe_capture(task, route, level):
    assert task.safety == "strict"
    assert replace(task, safety="none").shortest(len(route)) != [route]
    if level <= 2:
        others = [move for move in first_captures(task) if move != route[0]]
        assert others
        for move in others:
            assert after(task.board, move).is_attacked_by(BLACK, move.to_square)
            assert value(task.board, move.to_square) <= value(task.board, move.from_square)


def protect(task, route, level):
    assert task.safety == "protected"
    assert not replace(task, safety="strict").shortest(len(route))
    assert not task.takes_a_guard(route)
    for board in task.boards(route):
        for man in white_squares(board):
            assert all(value(board, by) >= value(board, man) for by in task.attackers(board, man))
    if level <= 2:
        [friend] = [man for man in white_squares(task.board) if task.attackers(task.board, man)]
        assert not task.board.is_attacked_by(WHITE, friend)
        assert after(task.board, route[0]).is_attacked_by(WHITE, friend)
        assert len(first_captures(task)) > 1


def check(task, route, level):
    assert task.goal == "check"
    assert task.board.is_valid()
    *_, end = task.boards(route)
    end.turn = BLACK
    assert not end.is_checkmate()
    assert not any(end.generate_legal_captures())
    assert level == 1 or replace(task, safety="none").shortest(len(route)) != [route]


def escape(task, route, level):
    board = task.board
    assert board.is_valid()
    assert board.is_check()
    assert list(board.legal_moves) == route
    flees = route[0].from_square == board.king(WHITE)
    takes = board.is_capture(route[0])
    assert level != 1 or (flees and not takes)
    assert level != 2 or route[0].to_square in board.checkers()
    assert level != 3 or not (flees or takes)
    if level == 5:
        lines = [chess.between(board.king(WHITE), at) | 1 << at for at in board.checkers()]
        tries = [board.generate_pseudo_legal_moves(~board.kings, line) for line in lines]
        assert any(move != route[0] for moves in tries for move in moves)


def planning(task, route, level):
    if level == 1:
        assert not first_captures(task)
    elif level < 5:
        assert len(first_captures(task)) > 1
    else:
        # The one route passes over a star that is nearer than the next that it takes.
        boards = [task.board, *task.boards(route)]
        takes = [at for at, move in enumerate(route, 1) if 1 << move.to_square & task.stars]
        legs = zip([0, *takes], takes, strict=False)
        any_star = replace(task, goal="capture")
        assert any(replace(any_star, board=boards[a]).shortest(b - a - 1) for a, b in legs)


def mate_in_1(board, key, quarry, level):
    assert after(board, key).is_checkmate()
    is_heavy = board.piece_type_at(key.from_square) in (chess.QUEEN, chess.ROOK)
    assert level == 5 or is_heavy == (level < 4)
    assert level < 5 or sum(map(board.gives_check, board.legal_moves)) >= 4


def fork(board, key, quarry, level):
    then = after(board, key)
    assert {then.king(BLACK), quarry} <= set(then.attacks(key.to_square))
    assert not then.is_attacked_by(BLACK, key.to_square)
    for defence in then.legal_moves:
        [finish] = finishes(then, defence, 1, quarry)
        assert finish.to_square == quarry
        end = after(after(then, defence), finish)
        is_retaken = any(end.generate_legal_captures(to_mask=1 << finish.to_square))
        assert value(board, quarry) - is_retaken * value(end, finish.to_square) >= 2


def mate_in_2(board, key, quarry, level):
    then = after(board, key)
    defences = list(then.legal_moves)
    assert defences
    assert then.is_check() == (level < 5)
    assert level > 2 or len(defences) == 1
    assert level != 4 or len(defences) > 1
    assert level != 3 or any(defence.to_square == key.to_square for defence in defences)


THEMES = {
    "rook": how_it_moves(chess.ROOK),
    "bishop": how_it_moves(chess.BISHOP),
    "queen": queen,
    "king": king,
    "knight": how_it_moves(chess.KNIGHT),
    "pawn": pawn,
    "capture": capture,
    "safe-capture": safe_capture,
    "protect": protect,
    "check": check,
    "escape": escape,
    "mate-in-1": mate_in_1,
    "fork": fork,
    "mate-in-2": mate_in_2,
    "planning": planning,
}


def judge(line):
    theme, par, level = THEMES[line["lesson"]], line["par"], line["level"]
    if not line.get("forced"):
        task = Task.of(line)
        [route] = task.shortest(par)
        assert len(route) == par
        return theme(task, route, level)
    board = chess.Board(line["fen"])
    assert board.is_valid()
    quarry = next(map(chess.parse_square, line.get("treasures", [])), None)
    [key] = winning_moves(board, par, quarry)
    if par == 2:
        assert not any(winning_moves(board, 1, quarry))
        then = after(board, key)
        assert all(len(list(finishes(then, move, 1, quarry))) == 1 for move in then.legal_moves)
    return theme(board, key, quarry, level)


@pytest.mark.parametrize("lesson", THEMES)
def test_each_level_needs_its_theme_and_is_no_easier_than_the_last(lesson):
    pars, grades = [], []
    for level in range(1, 6):
        puzzles = exchequer.generate(NUMBER, lesson=lesson, level=level, seed=SEED)
        assert len(set(puzzles)) == NUMBER
        for puzzle in puzzles:
            print(puzzle)
            assert (puzzle.lesson, puzzle.level) == (lesson, level)
            assert level > 1 or puzzle.par <= 2
            judge(puzzle.to_dict())
        pars.append(median(puzzle.par for puzzle in puzzles))
        grades.append(median(["easy", "medium", "hard"].index(it.grade) for it in puzzles))
    assert pars == sorted(pars)
    # The median grade of a handful is chance.
    assert NUMBER < 20 or grades == sorted(grades)


def routes_of(**wish):
    for puzzle in exchequer.generate(NUMBER, seed=SEED, **wish):
        task = Task.of(puzzle.to_dict())
        routes = task.shortest(puzzle.par)
        assert len(routes[0]) == puzzle.par
        yield task, routes


def test_a_wish_for_protection_needs_it():
    for task, routes in routes_of(white="RB", guards=3, safety="protected", moves="3-4"):
        assert not replace(task, safety="strict").shortest(len(routes[0]))


def test_a_star_among_guards_is_reached_by_slipping_past():
    for task, routes in routes_of(white="B", guards=4, treasures=1, moves=4):
        assert not any(map(task.takes_a_guard, routes))
        assert task.cleared().shortest(3)


def test_a_pawn_promotes_only_if_the_wish_leaves_no_other_way():
    for _, routes in routes_of(white="P", treasures=3):
        assert not any(move.promotion for route in routes for move in route)
    assert exchequer.generate(white="P", treasures=1, moves=7, seed=SEED)[0].par == 7
