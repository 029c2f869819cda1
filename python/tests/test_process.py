"""Threads, Ctrl-C, and the installed program."""

import json
import random
import signal
import subprocess
import sys
import sysconfig
import threading
from pathlib import Path

import pytest

import exchequer

RNG = random.Random(1)
NAMES = [
    f"{a}{b}{rank}"
    for a in "abcdefgh"
    for b in "abcdefghijklmnopqrstuvwxyz"
    for rank in range(1, 250)
]
# Far too many to prove, so that only a limit or Ctrl-C ends a search.
ENDLESS = {"board": "250x250", "treasures": RNG.sample(NAMES, 4000)}


@pytest.mark.parametrize(
    "search",
    [
        lambda: exchequer.route(ENDLESS, time_limit=None),
        lambda: exchequer.route(ENDLESS, time_limit=None, threads=2),
        lambda: exchequer.batch([["e6"], ENDLESS, ENDLESS], time_limit=None, threads=2),
        lambda: exchequer.generate(10**9),
        lambda: sum(1 for _ in exchequer.all_routes(["h1", "a8"] * 20, ordered=True)),
    ],
)
def test_ctrl_c_from_another_thread_stops_a_search(search):
    # The timer's thread needs the GIL, so this also shows that the search lets go of it.
    threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        search()
    assert exchequer.route(["e6"]).moves == 2


def test_the_time_limit_gives_an_honest_answer():
    answer = exchequer.route(ENDLESS, time_limit=2)
    assert answer.status == "unknown" or (
        answer.status == "feasible" and answer.lower_bound < answer.moves
    )


def test_the_program_is_installed():
    program = Path(sysconfig.get_path("scripts")) / "exchequer"
    assert json.loads(subprocess.check_output([program, "route", "e6", "--json"]))["moves"] == 2
    assert exchequer.__version__ in subprocess.check_output([program, "--version"], text=True)
    refused = subprocess.run(
        [sys.executable, "-m", "exchequer", "route", "e9"], capture_output=True
    )
    assert refused.returncode == 2 and b"off the 8x8 board" in refused.stderr


def test_neither_numpy_nor_python_chess_is_needed():
    script = (
        "import sys; sys.modules.update(numpy=None, chess=None); import exchequer as e; "
        "print(e.route('e6').moves, e.coins.solve('0' * 64, 5))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "2 True\n"
