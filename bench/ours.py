"""Running the release build as a user would, and measuring the whole process."""

import json
import re
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from puzzles import ROOT, Puzzle

PROGRAM = str(ROOT / "target" / "release" / "exchequer")
Answer = dict[str, Any]


@dataclass
class Batch:
    answers: list[Answer]
    seconds: float


def lines(puzzles: Iterable[Puzzle]) -> bytes:
    bare = ({key: p[key] for key in p if key != "expect"} for p in puzzles)
    return "".join(json.dumps(p, separators=(",", ":")) + "\n" for p in bare).encode()


def timed(*arguments: str, output: int | IO[bytes] = subprocess.DEVNULL) -> float:
    """The seconds from starting the process to its exit."""
    began = time.perf_counter()
    subprocess.run([PROGRAM, *arguments], stdout=output, stderr=subprocess.DEVNULL, check=True)
    return time.perf_counter() - began


def batch(puzzles: list[Puzzle], *flags: str, threads: int = 1) -> Batch:
    """One batch from file to file. A proven answer must match a known one."""
    with tempfile.NamedTemporaryFile() as source, tempfile.TemporaryFile() as output:
        source.write(lines(puzzles))
        source.flush()
        seconds = timed("batch", source.name, "--threads", str(threads), *flags, output=output)
        output.seek(0)
        answers = [json.loads(line) for line in output]
    for puzzle, answer in zip(puzzles, answers, strict=True):
        known = puzzle.get("expect", {}).get("moves")
        if known is not None and not answer["lower_bound"] <= known <= answer["moves"]:
            raise RuntimeError(f"wrong answer to {puzzle['id']}")
    return Batch(answers, seconds)


def least_seconds(puzzles: list[Puzzle], runs: int) -> list[float]:
    """Each puzzle's least time to a proof, since one pre-emption outweighs thousands of solves."""
    answers = batch(puzzles * runs).answers
    if any(answer["status"] != "optimal" for answer in answers):
        raise RuntimeError("an answer was not proven")
    return [min(a["seconds"] for a in answers[at :: len(puzzles)]) for at in range(len(puzzles))]


def peak_mib(
    arguments: list[str], pieces: Iterable[bytes], answers: int, program: str = PROGRAM
) -> tuple[float, bytes]:
    """The peak memory of a process fed `pieces`, and the last of the lines that it answers with.

    Linux keeps that figure only while the process lives, so its input is held open until then.
    """
    pipe = subprocess.PIPE
    with subprocess.Popen([program, *arguments], stdin=pipe, stdout=pipe, stderr=pipe) as process:
        assert process.stdin and process.stdout
        feeder = threading.Thread(target=feed, args=(process.stdin, pieces))
        feeder.start()
        last = b""
        for _ in range(answers):
            last = process.stdout.readline()
        feeder.join()
        status = Path(f"/proc/{process.pid}/status").read_text()
        process.communicate()
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024, last


def feed(stream: IO[bytes], pieces: Iterable[bytes]) -> None:
    stream.writelines(pieces)
    stream.flush()
