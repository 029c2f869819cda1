"""A slow, literal checker of well-formed certificates, which follows docs/certificates.md.

It goes on past a broken rule, so as to name them all.
"""

import re
from dataclasses import dataclass, replace
from itertools import combinations, pairwise
from math import gcd, inf

LEAPS = dict(wazir="0,1", ferz="1,1", knight="1,2", camel="1,3", giraffe="1,4", zebra="2,3")


def square(name):
    letters, rank = re.fullmatch(r"([a-z]+)(\d+)", name.lower()).groups()
    return sum((ord(it) - 96) * 26**at for at, it in enumerate(letters[::-1])), int(rank)


def apart(a, b):
    return tuple(sorted((abs(a[0] - b[0]), abs(a[1] - b[1]))))


def crosses(pair, stops):
    return (pair[0] in stops) != (pair[1] in stops)


class Puzzle:
    def __init__(self, keys):
        """With a free start, its `start` is None, and its `end` means nothing."""
        self.files, self.ranks = map(int, keys.get("board", "8x8").split("x"))
        self.piece = keys.get("piece", "knight")
        leap = LEAPS.get(self.piece, self.piece)
        self.leap = tuple(sorted(map(int, leap.split(",")))) if "," in leap else None
        self.slides = self.piece in ("rook", "bishop", "queen")
        start = keys.get("start", f"a{self.ranks}")
        self.start = None if start == "any" else square(start)
        self.treasures = [square(it) for it in keys.get("treasures", [])]
        self.holes = {square(it) for it in keys.get("blocked", [])}
        end = keys.get("end", "any")
        self.end = None if end == "any" else self.start if end == "start" else square(end)
        self.ordered, self.solid = keys.get("ordered"), keys.get("solid")
        once = dict.fromkeys(self.treasures)
        self.treasure_stops = [it for it in once if it not in (self.start, self.end)]

    def is_free(self, it):
        return 1 <= it[0] <= self.files and 1 <= it[1] <= self.ranks and it not in self.holes

    def joins(self, a, b):
        u, v = apart(a, b)
        if self.leap:
            return (u, v) == self.leap
        by_piece = {"king": v == 1, "rook": u == 0, "bishop": u == v, "queen": u in (0, v)}
        return v > 0 and by_piece[self.piece]

    def moves_from(self, a):
        parts = {sign * it for it in self.leap or (0, 1) for sign in (1, -1)}
        for x, y in ((x, y) for x in parts for y in parts if self.joins((0, 0), (x, y))):
            b = a
            while self.is_free(b := (b[0] + x, b[1] + y)):
                yield b
                if not self.slides:
                    break

    def colour(self, a, b):
        g = gcd(*self.leap)
        (x, x_left), (y, y_left) = (divmod(it, g) for it in apart(a, b))
        if x_left or y_left:
            return None
        if sum(self.leap) // g % 2:
            return (x + y) % 2
        return x % 2 if x % 2 == y % 2 else None

    def floor(self, a, b):
        u, v = apart(a, b)
        if self.piece == "king":
            return v
        if self.slides:
            return inf if self.piece == "bishop" and (u + v) % 2 else 2 - self.joins(a, b)
        (p, q), colour = self.leap, self.colour(a, b)
        least = max(-(-v // q), -(-(u + v) // (p + q)))
        return inf if colour is None else least + (least % 2 != colour)

    def distances(self, a, radius):
        found, layer, depth = {a: 0}, {a}, 0
        while layer and depth < radius:
            depth += 1
            layer = {b for it in layer for b in self.moves_from(it) if b not in found}
            found.update(dict.fromkeys(layer, depth))
        return lambda b: found.get(b, max(radius + 1, self.floor(a, b)) if layer else inf)


def anchored(keys):
    """The keys of the puzzle that a proof speaks of, and whether it is loose."""
    if keys.get("start") != "any":
        return keys, False
    treasures, end = keys.get("treasures", []), keys.get("end", "any")
    if end not in ("any", "start") and not (keys.get("ordered") and treasures):
        return keys | {"start": end, "end": "any"}, False
    if not treasures:
        return keys | {"start": "a1", "end": "any"}, False
    return keys | {"start": treasures[0]}, end == "any" and not keys.get("ordered")


@dataclass(frozen=True)
class State:
    live: set
    taken: set
    marks: dict
    parity: int | None


class Checker:
    def __init__(self, certificate):
        self.broken = set()
        keys, self.is_loose = anchored(certificate["puzzle"])
        self.puzzle, self.proof = Puzzle(keys), certificate["proof"]
        self.claim = certificate.get("lower_bound")
        if "route" in certificate:
            self.route(certificate["puzzle"], certificate["route"], certificate["moves"])
        if self.claim is None:
            self.no_route(square(self.proof["unreachable"]))
        elif "tree" in self.proof:
            self.tree()
        else:
            self.legs()

    def rule(self, name, holds):
        if not holds:
            self.broken.add(name)

    def distances(self, a):
        return self.puzzle.distances(a, self.proof.get("radius", 0))

    def route(self, keys, names, moves):
        if keys.get("start") == "any" and names:
            keys = keys | {"start": names[0]}
        puzzle, route = Puzzle(keys), [square(it) for it in names]
        self.rule("start", route[:1] == [puzzle.start])
        self.rule("moves", len(route) == moves + 1)
        self.rule("free", all(map(puzzle.is_free, route)))
        for made, (a, b) in enumerate(pairwise(route), 1):
            self.rule("move", puzzle.joins(a, b))
            length = apart(a, b)[1] if puzzle.slides else 0
            for k in range(1, length):
                over = tuple(a[axis] + (b[axis] - a[axis]) * k // length for axis in (0, 1))
                self.rule("hole", over not in puzzle.holes)
                is_there = over in puzzle.treasures and over not in route[:made]
                self.rule("solid", not (puzzle.solid and is_there))
        self.rule("collect", set(puzzle.treasures) <= set(route))
        rest = route
        for treasure in puzzle.treasures if puzzle.ordered else []:
            self.rule("order", treasure in rest)
            rest = rest[rest.index(treasure) :] if treasure in rest else []
        self.rule("end", puzzle.end is None or route[-1:] == [puzzle.end])

    def no_route(self, it):
        start = self.puzzle.start
        self.rule("wanted", it in [*self.puzzle.treasures, self.puzzle.end])
        self.rule("cut-off", inf in (self.distances(it)(start), self.distances(start)(it)))

    def legs(self):
        puzzle = self.puzzle
        self.rule("one-order", puzzle.ordered or len(puzzle.treasure_stops) <= 1)
        between = puzzle.treasures if puzzle.ordered else puzzle.treasure_stops
        visits = [puzzle.start, *between] + [puzzle.end] * (puzzle.end is not None)
        self.rule("legs", sum(self.distances(a)(b) for a, b in pairwise(visits)) >= self.claim)

    def tree(self):
        puzzle = self.puzzle
        is_open = puzzle.end != puzzle.start
        self.stops = [puzzle.start, *puzzle.treasure_stops] + [puzzle.end] * is_open
        if self.is_loose:
            is_open, self.stops = False, [None, *self.stops[:-1]]
        n = len(self.stops)
        self.rule("three-stops", n >= 3)
        for stops in self.proof.get("sets", []):
            self.rule("set", all(a < b for a, b in pairwise([*stops, n])))
        rows = [it and self.distances(it) for it in self.stops[:-1]]
        self.cost = {
            (a, b): rows[a](self.stops[b]) if self.stops[a] and self.stops[b] else 0
            for a, b in combinations(range(n), 2)
        }
        taken = {(0, n - 1)} if is_open else set()
        self.cost.update(dict.fromkeys(taken, 0))
        live = {pair for pair, cost in self.cost.items() if cost < inf}
        parity = puzzle.colour(puzzle.start, puzzle.end) if puzzle.leap and puzzle.end else None
        self.node(self.proof["tree"], State(live, taken, {}, parity))

    def proper(self, index):
        stops = self.proof["sets"][index]
        self.rule("proper", 0 < len(stops) < len(self.stops))
        return stops

    def set_inequality(self, index, weight, state):
        stops, mark = self.proper(index), state.marks.get(index)
        self.rule("set-weight", weight >= 0 or mark == "twice")
        return lambda pair: crosses(pair, stops), 4 if mark == "more" else 2

    def cut_inequality(self, index, weight):
        cut = self.proof["cuts"][index]
        handle = self.proof["sets"][cut["handle"]]
        teeth = [self.proper(it) for it in cut.get("teeth", [])]
        flipped = [tuple(it) for it in cut.get("flipped", [])]

        def is_odd(pair):
            return (crosses(pair, handle) + sum(set(pair) <= set(it) for it in teeth)) % 2

        def coefficient(pair):
            crossed = sum(crosses(pair, it) for it in teeth)
            return crossed + 2 * is_odd(pair) - 4 * flipped.count(pair)

        self.rule("cut-weight", weight >= 0)
        self.rule("cut-odd", (len(flipped) + len(teeth) + sum(map(len, teeth))) % 2)
        self.rule("flip-once", len({(a, b) for a, b in flipped if a < b}) == len(flipped))
        self.rule("flip-odd", all(max(it) < len(self.stops) and is_odd(it) for it in flipped))
        return coefficient, 2 + 2 * len(teeth) - 2 * len(flipped)

    def step(self, step, state):
        """The state that it leaves, or None if it closes the node."""
        tolls, scale = step["tolls"], step.get("scale", 1)
        self.rule("tolls", len(tolls) == len(self.stops))
        terms = [(w, *self.set_inequality(at, w, state)) for at, w in step.get("sets", [])]
        terms += [(w, *self.cut_inequality(at, w)) for at, w in step.get("cuts", [])]
        reduced = {(a, b): scale * self.cost[a, b] - tolls[a] - tolls[b] for a, b in state.live}
        bound = 2 * sum(tolls)
        for weight, coefficient, right_side in terms:
            bound += weight * right_side
            reduced = {it: cost - weight * coefficient(it) for it, cost in reduced.items()}
        bound += sum(cost if it in state.taken else min(0, cost) for it, cost in reduced.items())
        target = self.claim - (1 if state.parity in (None, (self.claim - 1) % 2) else 2)
        slack = scale * target - bound
        if slack < 0:
            return None
        live = state.taken | {it for it, cost in reduced.items() if cost <= slack}
        taken = state.taken | {it for it, cost in reduced.items() if -cost > slack}
        return replace(state, live=live, taken=taken)

    def node(self, node, state):
        for step in node.get("steps", []):
            if (state := self.step(step, state)) is None:
                return
        self.rule("closed", "set" in node or "even" in node)
        if "set" in node:
            self.branch_on_set(node, state)
        elif "even" in node:
            self.branch_on_parity(node, state)

    def branch_on_set(self, node, state):
        stops = self.proper(node["set"])
        pair = {tuple(stops)} if len(stops) == 2 else set()
        if pair <= state.live:
            marks = state.marks | {node["set"]: "twice"}
            self.node(node["twice"], replace(state, marks=marks, taken=state.taken | pair))
        if not pair & state.taken:
            marks = state.marks | {node["set"]: "more"}
            self.node(node["more"], replace(state, marks=marks, live=state.live - pair))

    def branch_on_parity(self, node, state):
        puzzle, last = self.puzzle, len(self.stops) - 1
        self.rule("parity", puzzle.leap and puzzle.end is None and not self.is_loose)
        ends = range(1, last) if puzzle.leap else []
        for parity, child in enumerate([node["even"], node["odd"]]):
            gone = {(a, last) for a in ends if puzzle.colour(puzzle.start, self.stops[a]) != parity}
            self.node(child, State(state.live - gone, state.taken - gone, state.marks, parity))


def broken_rules(certificate):
    return Checker(certificate).broken
