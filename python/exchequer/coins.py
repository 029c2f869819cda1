"""Two prisoners, 64 coins, and one flip that names any square.

A board is a string with 1 for heads and 0 for tails, whose length is a power of two. Coin 0 comes
first: the top left, row by row. A board names the XOR of the numbers of its heads.

With at_most_one=True a board has any length, the coins are numbered from 1, and flip 0 is no flip.
The keys are those below the largest power of two that is at most the length plus 1, and coins from
that number up are unused.
"""

from ._native import (
    Cube,
    Explanation,
    check_board,
    choose_many,
    cube,
    explain,
    flip,
    handout,
    prisoner1,
    prisoner2,
    read_many,
    solve,
)

__all__ = [
    "Cube",
    "Explanation",
    "check_board",
    "choose_many",
    "cube",
    "explain",
    "flip",
    "handout",
    "prisoner1",
    "prisoner2",
    "read_many",
    "solve",
]
