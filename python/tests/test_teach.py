import pytest

import exchequer


def test_generated_puzzles_meet_the_wish_and_repeat():
    puzzles = exchequer.generate(5, treasures=6, moves=9, unique=True, seed=1)
    assert puzzles == exchequer.generate(5, treasures=6, moves=9, unique=True, seed=1)
    assert len(set(puzzles)) == 5
    for puzzle in puzzles:
        answer = exchequer.route(puzzle, count=True)
        assert (puzzle.par, answer.moves, answer.routes) == (9, 9, 1)
        assert exchequer.grade(puzzle) == puzzle.grade


def test_a_wish_that_runs_dry_keeps_what_was_found():
    with pytest.raises(exchequer.Stopped, match="mirror") as stopped:
        exchequer.generate(99, board="3x3", piece="king", treasures=1)
    assert len(stopped.value.found) == 12
    with pytest.raises(ValueError, match="6 treasures can't be taken in 5 moves"):
        exchequer.generate(treasures=6, moves=5)


def test_a_workbook_is_cut_by_lists_or_ranges_and_repeats_by_seed():
    book = exchequer.course(lesson="rook-bishop", level="1-2", seed=3)
    assert book.startswith(b"%PDF")
    assert exchequer.course(lesson=["bishop", "rook"], level=range(1, 3), seed=3) == book
    for change in [{"seed": 4}, {"language": "ru"}, {"figurines": True}, {"level": 1}]:
        same = {"lesson": "rook-bishop", "level": "1-2", "seed": 3}
        assert exchequer.course(**same | change) != book
    with pytest.raises(ValueError, match='"6" is not a level'):
        exchequer.course(level=6)


def test_a_sheet_takes_titles_a_language_and_homework():
    plain = exchequer.sheet(["e6"])
    assert exchequer.sheet([{"treasures": ["e6"], "title": "Hop"}]) != plain
    for change in [{"language": "de"}, {"figurines": True}, {"homework": "https://example.org/"}]:
        assert exchequer.sheet(["e6"], **change) != plain
    with pytest.warns(UserWarning, match="68CB"):
        exchequer.sheet([{"treasures": ["e6"], "title": "棋"}])


def test_a_sheet_is_a_pdf_or_says_what_is_wrong():
    assert exchequer.sheet(exchequer.generate(2), title="Ход конём").startswith(b"%PDF")
    with pytest.raises(ValueError, match="puzzle 2: there is no route"):
        exchequer.sheet([["e6"], {"board": "3x3", "treasures": ["b2"]}])
    with pytest.raises(ValueError, match="no puzzle"):
        exchequer.sheet([])


def test_contest_tests_are_generated_with_their_answers():
    keys = dict(board="50x50", coords="rc0", start=(0, 0), end=(49, 49), ordered=True)
    for puzzle in exchequer.generate(3, seed=1, treasures=8, **keys):
        assert (puzzle.start, puzzle.end, puzzle.ordered) == ((0, 0), (49, 49), True)
        assert exchequer.route(puzzle).moves == puzzle.par
    [puzzle] = exchequer.generate(seed=1, start="any", end="start", moves=8)
    assert (puzzle.start, puzzle.end, exchequer.route(puzzle).moves) == ("any", "start", 8)
    with pytest.raises(ValueError, match="not chess exercises"):
        exchequer.generate(goal="mate", start="any")
