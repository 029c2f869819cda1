import pickle
from collections import Counter
from itertools import combinations

import pytest

import exchequer

CLASSIC = "a2 b1 b2 b3 c4 e6"


def test_a_census_agrees_with_solving_each_set():
    rules = {"board": "4x4", "piece": "king", "start": "b2", "end": "start", "blocked": "c3"}
    squares = [f + r for f in "abcd" for r in "1234" if f + r not in ("b2", "c3")]
    each = Counter(exchequer.route(list(s), **rules).moves for s in combinations(squares, 3))
    census = exchequer.census(3, **rules)
    assert (census.counts, census.sets, census.sample) == (each, each.total(), None)
    assert {exchequer.route(p).moves for p in census.examples} == {census.hardest} == {max(each)}
    assert exchequer.census(treasures=3, threads=1, **rules).counts == each


def test_a_census_places_a_puzzle_and_survives_pickling():
    census = pickle.loads(pickle.dumps(exchequer.census(["e6", "b3"], examples=1)))
    assert (census.par, census.sets, len(census.examples)) == (4, 63 * 62 // 2, 1)
    assert census.svg().startswith("<svg")


def test_too_many_sets_are_refused_and_a_sample_says_what_it_is():
    with pytest.raises(ValueError, match="sample"):
        exchequer.census(20)
    sample = exchequer.census(20, sample=50, seed=1)
    assert sample.sample == sum(sample.counts.values()) == 50
    assert "sample" in str(sample)


def test_holes_leave_one_route_and_keep_the_names():
    found = pickle.loads(pickle.dumps(exchequer.unique(CLASSIC, title="Six", id=3)))
    assert found
    assert (found.status, found.lower_bound, found.reason) == ("optimal", 2, None)
    assert (found.puzzle.blocked, found.puzzle.title, found.puzzle.id) == (found.added, "Six", 3)
    answer = exchequer.route(found.puzzle, count=True)
    assert (answer.moves, answer.routes) == (11, 1)


def test_where_no_holes_will_do_there_is_a_reason():
    found = exchequer.unique("a7 b8", piece="king")
    assert not found
    assert (found.status, found.puzzle, found.added) == ("impossible", None, None)
    assert "twin" in found.reason
    with pytest.raises(ValueError, match="one piece"):
        exchequer.unique("8/8/4p3/8/1R2p3/8/7p/3n4")
