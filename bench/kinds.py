"""Seeded families of fresh puzzles that are not a knight's on an open board."""

import random

from puzzles import Puzzle, Square, name


def squares(side: int) -> list[Square]:
    return [(x, y) for x in range(side) for y in range(side)]


def scattered(rng: random.Random, side: int, count: int) -> list[Square]:
    """Distinct squares, none of them the top left one."""
    numbers = rng.sample(range(1, side * side), count)
    return [(number % side, side - 1 - number // side) for number in numbers]


def from_the_corner(title: str, piece: str, side: int, treasures: list[Square]) -> Puzzle:
    return {
        "id": title,
        "board": f"{side}x{side}",
        "piece": piece,
        "start": name((0, side - 1)),
        "treasures": list(map(name, treasures)),
    }


def maze(piece: str, side: int, end: str, share: float, seed: int) -> Puzzle:
    """A depth-first maze with a fifth of its walls opened, and treasures on a share of it."""
    title = f"maze-{piece}-{side}-{end}-{share}-{seed}"
    rng = random.Random(title)
    floor, trail = {(0, side - 1)}, [(0, side - 1)]
    while trail:
        x, y = trail[-1]
        rooms = [(x + 2, y), (x - 2, y), (x, y + 2), (x, y - 2)]
        rooms = [at for at in rooms if min(at) >= 0 and max(at) < side and at not in floor]
        if rooms:
            trail.append(room := rng.choice(rooms))
            floor |= {room, ((x + room[0]) // 2, (y + room[1]) // 2)}
        else:
            trail.pop()
    floor |= {at for at in squares(side) if sum(at) % 2 and rng.random() < 0.2}
    treasures = [at for at in sorted(floor - {(0, side - 1)}) if rng.random() < share]
    blocked = [name(at) for at in squares(side) if at not in floor]
    return from_the_corner(title, piece, side, treasures) | {"blocked": blocked, "end": end}


def solid(piece: str, side: int, treasures: int, seed: int) -> Puzzle:
    title = f"solid-{piece}-{side}-{treasures}-{seed}"
    stars = scattered(random.Random(title), side, treasures)
    return from_the_corner(title, piece, side, stars) | {"solid": True}


def wide(piece: str, side: int, treasures: int, holes: int, seed: int) -> Puzzle:
    """A slider among holes. A bishop keeps only the treasures on its own colour, about half."""
    title = f"{piece}-{side}-{treasures}-{holes}-{seed}"
    drawn = scattered(random.Random(title), side, treasures + holes)
    stars = [at for at in drawn[holes:] if piece != "bishop" or sum(at) % 2 != side % 2]
    return from_the_corner(title, piece, side, stars) | {"blocked": list(map(name, drawn[:holes]))}


def team(men: str, treasures: int, seed: int) -> Puzzle:
    """White men side by side from b1, and stars on the other ranks."""
    title = f"team-{men}-{treasures}-{seed}"
    stars = random.Random(title).sample([at for at in squares(8) if at[1] > 0], treasures)
    fen = f"8/8/8/8/8/8/8/1{men}{7 - len(men)}"
    return {"id": title, "fen": fen, "treasures": list(map(name, stars))}


def holed_tour(side: int, seed: int) -> Puzzle:
    """As many holes as files, half on each colour, and none where it would cut off a corner."""
    title = f"holes-{side}-{seed}"
    rng = random.Random(title)
    clear = [at for at in squares(side) if any(3 < part < side - 4 for part in at)]
    colours = [[at for at in clear if sum(at) % 2 == colour] for colour in (0, 1)]
    blocked = [name(at) for colour in colours for at in rng.sample(colour, side // 2)]
    return {"id": title, "board": f"{side}x{side}", "piece": "knight", "blocked": blocked}


def leaper_tour(short: int, long: int) -> Puzzle:
    """A square board whose side is twice the sum of the leap."""
    side = 2 * (short + long)
    return {"id": f"leaper-{short}-{long}", "board": f"{side}x{side}", "piece": f"{short},{long}"}


def one_colour(treasures: int) -> Puzzle:
    """The most central squares of a colour. They are all an even distance apart, so ties abound."""
    light = [at for at in squares(8) if sum(at) % 2]
    light.sort(key=lambda at: abs(at[0] - 3.5) + abs(at[1] - 3.5))
    return {"start": "a1", "treasures": list(map(name, light[:treasures]))}


def rook(treasures: int, seed: int) -> Puzzle:
    title = f"rook-{treasures}-{seed}"
    return from_the_corner(title, "rook", 8, scattered(random.Random(title), 8, treasures))
