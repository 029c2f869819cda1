import pickle

import networkx as nx
import numpy as np
import pytest

import exchequer


def test_the_graph_and_its_distances_match_networkx():
    ground = {"board": "7x6", "piece": "knight", "blocked": ["c3", "d4"]}
    ours = exchequer.graph(**ground)
    theirs = nx.Graph(ours.edges)
    assert sorted(theirs) == sorted(ours.squares)
    assert (ours.diameter, ours.bipartite, ours.components) == (nx.diameter(theirs), True, 1)
    assert nx.is_isomorphic(theirs, nx.from_graph6_bytes(ours.export("graph6").strip().encode()))
    table = exchequer.distances("a1", **ground)
    assert table.to_dict() == nx.single_source_shortest_path_length(theirs, "a1")
    assert table["g6"] == table.table[0][6] == exchequer.distance("a1", "g6", **ground)
    assert exchequer.distance("a1", "a2", piece="bishop") is None
    assert len(exchequer.distances("a1", within=1).to_dict()) == 3


def test_tours_are_found_ruled_out_and_counted():
    tour = exchequer.tour("6x6", start="c3", closed=True)
    graph = nx.Graph(exchequer.graph("6x6").edges)
    assert len(set(tour.route)) == 36 and nx.is_path(graph, [*tour.route, "c3"])
    assert exchequer.tour("5x5", closed=True).status == "impossible"
    assert exchequer.count_tours("6x6", closed=True) == 9862
    with pytest.raises(exchequer.Stopped):
        exchequer.count_tours("7x8", closed=True, time_limit=0)


def test_a_tour_is_made_to_order():
    between = exchequer.tour("30x31", start="c3", end="z29")
    assert (between.route[0], between.route[-1]) == ("c3", "z29")
    assert exchequer.count_tours("5x5", start="a1", end="a3") == 14
    assert "one colour" in exchequer.tour(start="a1", end="h8").reason
    assert exchequer.tour(seed=1).route == exchequer.tour(seed=1).route
    assert exchequer.tour(seed=1).route != exchequer.tour(seed=2).route
    turned = exchequer.tour(closed=True, symmetric=True)
    numbers = np.loadtxt(turned.csv().splitlines(), delimiter=",")
    assert (abs(numbers - numbers[::-1, ::-1]) == 32).all()
    assert repr(pickle.loads(pickle.dumps(turned))) == repr(turned)
    assert exchequer.tour("3x3").csv() is None
    with pytest.raises(ValueError, match="8x8 needs over"):
        exchequer.count_tours("8x8", closed=True)


def test_a_tour_is_checked_in_any_form():
    tour = exchequer.tour("6x6", closed=True)
    numbers = np.loadtxt(tour.csv().splitlines(), delimiter=",", dtype=int)
    for form in (tour, tour.route, tour.csv(), repr(tour), numbers, (numbers - 1).tolist()):
        verdict = exchequer.check_tour(form)
        assert (verdict.valid, verdict.closed, verdict.error) == (True, True, None)
    assert exchequer.check_tour(exchequer.tour("5x5", coords="rc0").route, coords="rc0")
    assert exchequer.check_tour([[1, 4, 7], [6, None, 2], [3, 8, 5]], closed=True)
    broken = exchequer.check_tour([[1, 2], [2, 4]], piece="king")
    assert not broken and broken.error == "the number 2 is on both a1 and b2"
    assert pickle.loads(pickle.dumps(broken)).error == broken.error
    assert not exchequer.check_tour(tour, start="c3")


def test_a_board_may_be_drawn():
    ring = "K..\n.#.\n..."
    assert exchequer.tour(ring, closed=True).route[0] == "a3"
    assert exchequer.distances(board=ring)["c1"] == 3
    assert exchequer.distances("b1", board=ring, piece="knight")["a3"] == 1
    assert exchequer.count_tours("S.\nE.", piece="rook", legend="S=start,E=end") == 1
    with pytest.warns(UserWarning, match="ignoring the treasure on b2"):
        exchequer.tour("Kx\n..")
