import networkx as nx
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
