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


def test_a_sheet_is_a_pdf_or_says_what_is_wrong():
    assert exchequer.sheet(exchequer.generate(2), title="Ход конём").startswith(b"%PDF")
    with pytest.raises(ValueError, match="puzzle 2: there is no route"):
        exchequer.sheet([["e6"], {"board": "3x3", "treasures": ["b2"]}])
    with pytest.raises(ValueError, match="no puzzle"):
        exchequer.sheet([])
