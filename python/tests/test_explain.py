import pickle

import pytest

import exchequer

SIX = ["a2", "b1", "b2", "b3", "c4", "e6"]


def test_an_explanation_is_a_certificate_and_shows_itself_in_a_notebook():
    why = exchequer.explain(SIX)
    assert exchequer.verify(why.certificate).lower_bound == why.lower_bound == 11
    assert str(why).splitlines() == why.lines == exchequer.explain(exchequer.route(SIX)).lines
    html = pickle.loads(pickle.dumps(why))._repr_html_()
    assert why.svg() in html and html.count("<li>") == len(why.lines)


def test_no_route_is_explained_and_an_exercise_is_not():
    why = exchequer.explain(["a1"], piece="bishop")
    assert why.complete and why.lower_bound is None
    with pytest.raises(ValueError, match="no explanations for chess exercises"):
        exchequer.explain("8/8/8/2b1N3/p7/5r2/3r4/8")
