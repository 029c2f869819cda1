"""Two prisoners, 64 coins, and one flip that names any square.

A board is a string of 64 characters, with 1 for heads and 0 for tails. Coin 0 comes first: the top
left, row by row. A board names the XOR of the numbers of its heads.
"""

from ._native import (
    Explanation,
    check_board,
    choose_many,
    explain,
    flip,
    prisoner1,
    prisoner2,
    read_many,
    solve,
)

__all__ = [
    "Explanation",
    "check_board",
    "choose_many",
    "explain",
    "flip",
    "prisoner1",
    "prisoner2",
    "read_many",
    "solve",
]
