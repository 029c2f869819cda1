import random
import subprocess
import sys
from functools import reduce
from operator import xor

import numpy as np
import pytest

from exchequer import coins


def plain_reading(s):
    return reduce(xor, (at for at, coin in enumerate(s) if coin == "1"), 0)


def test_the_five_functions_match_a_plain_xor():
    rng = random.Random(1)
    for _ in range(500):
        s, x = f"{rng.getrandbits(64):064b}", rng.randrange(64)
        assert coins.check_board(s) == f"{plain_reading(s):06b}"
        n = coins.prisoner1(s, x)
        t = coins.flip(s, n)
        assert [at for at in range(64) if s[at] != t[at]] == [n]
        assert coins.prisoner2(t) == plain_reading(t) == x
        assert coins.solve(s, x) is True
        assert coins.prisoner2(f"\ufeff {t}\r\n") == x


@pytest.mark.parametrize("bits", range(1, 11))
def test_any_power_of_two_will_do(bits):
    rng = random.Random(bits)
    s, x = "".join(rng.choices("01", k=2**bits)), rng.randrange(2**bits)
    assert coins.check_board(s) == f"{plain_reading(s):0{bits}b}"
    t = coins.flip(s, coins.prisoner1(s, x))
    assert coins.prisoner2(t) == plain_reading(t) == x
    assert coins.solve(s, x) is True


def test_at_most_one_flip_takes_any_count():
    rng = random.Random(2)
    for count in range(1, 70):
        bits = (count + 1).bit_length() - 1
        s, x = "".join(rng.choices("01", k=count)), rng.randrange(2**bits)
        reading = plain_reading(f"0{s}"[: 2**bits])
        assert coins.check_board(s, at_most_one=True) == f"{reading:0{bits}b}"
        n = coins.prisoner1(s, x, at_most_one=True)
        t = coins.flip(s, n, at_most_one=True)
        assert [at + 1 for at in range(count) if s[at] != t[at]] == ([n] if n else [])
        assert coins.prisoner2(t, at_most_one=True) == x
        assert coins.solve(s, x, at_most_one=True) is True
    assert "it was coin 5" in repr(coins.explain("HHHTHTT", 0, at_most_one=True))
    with pytest.raises(ValueError, match="at_most_one"):
        coins.prisoner2("HHHTHTT")


def test_three_coins_work_only_with_at_most_one_flip():
    strict, lenient = coins.cube(3), coins.cube(3, at_most_one=True)
    assert (strict.works, lenient.works) == (False, True)
    assert ("THT", 2) in strict.judge(strict.colouring)
    assert lenient.judge(lenient.colouring) == []
    assert lenient.colouring == [coins.prisoner2(s, at_most_one=True) for s in lenient.boards]
    assert lenient.edges[0] == ("TTT", "HTT", 1)
    assert strict.svg().startswith("<svg")
    with pytest.raises(ValueError):
        strict.judge([0] * 7)


def test_a_handout_depends_on_its_seed():
    first, again, other = (coins.handout(size=16, number=2, seed=seed) for seed in (1, 1, 2))
    assert first.startswith(b"%PDF")
    assert first == again != other
    with pytest.raises(ValueError, match="at_most_one"):
        coins.handout(size=[4, 7])


@pytest.mark.parametrize(
    ("s", "n"),
    [
        ("0" * 63, 0),
        ("0" * 16, 16),
        ("2" * 64, 0),
        ("", 0),
        ("0" * 64, 64),
        ("0" * 64, -1),
        ("0" * 64, 2**70),
    ],
)
def test_a_bad_board_or_number_is_a_value_error(s, n):
    for function in (coins.flip, coins.prisoner1, coins.solve):
        with pytest.raises(ValueError):
            function(s, n)


def test_arrays_of_any_layout_match_the_strings():
    rng = np.random.default_rng(1)
    words, keys = rng.integers(2**64, size=(6, 50), dtype=np.uint64), rng.integers(64, size=(6, 50))
    expected = np.vectorize(lambda word: plain_reading(f"{word:064b}"[::-1]))(words)
    rows = np.unpackbits(words.view(np.uint8), bitorder="little").reshape(6, 50, 64)
    for boards in (words, rows, rows.astype(bool), np.asfortranarray(words)):
        assert np.array_equal(coins.read_many(boards), expected)
        assert np.array_equal(coins.read_many(boards[::-2, 1::3]), expected[::-2, 1::3])
        assert np.array_equal(coins.choose_many(boards, keys), expected ^ keys)
        assert np.array_equal(coins.choose_many(boards, 9), expected ^ 9)


@pytest.mark.skipif(sys.platform != "linux", reason="it reads the peak memory from /proc")
@pytest.mark.parametrize("view", ["boards", "boards[::2]"])
def test_an_array_is_not_copied(view):
    script = f"""
import re, numpy
from exchequer import coins
peak = lambda: int(re.findall(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[0]) * 1024
boards = numpy.full(2 * 10**7, 1 << 5, numpy.uint64)
before = peak()
assert coins.read_many({view})[-1] == 5
print((peak() - before) / {view}.nbytes)
"""
    # The readings take an eighth of what the boards do.
    assert float(subprocess.check_output([sys.executable, "-c", script])) < 0.5


def test_a_bad_array_is_refused():
    words = np.zeros(3, np.uint64)
    for boards in ([1, 2], np.zeros(3), words.astype(">u8")):
        with pytest.raises(TypeError):
            coins.read_many(boards)
    unaligned = np.frombuffer(bytes(17), np.uint64, offset=1)
    for boards in (np.zeros(63, np.uint8), np.full(64, 2, np.uint8), unaligned):
        with pytest.raises(ValueError):
            coins.read_many(boards)
    for keys in (64, -1, [1, 2]):
        with pytest.raises(ValueError):
            coins.choose_many(words, keys)
