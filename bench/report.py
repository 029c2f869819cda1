"""Writing figures into docs/performance.md."""

import platform
import re
import subprocess
from collections.abc import Iterable, Sequence
from pathlib import Path

from puzzles import ROOT

PAGE = ROOT / "docs" / "performance.md"


def duration(seconds: float) -> str:
    unit, size = next(
        u for u in [("s", 1), ("ms", 1e-3), ("µs", 1e-6)] if seconds >= u[1] or u[0] == "µs"
    )
    value = seconds / size
    return f"{value:.{0 if value >= 100 else 1 if value >= 10 else 2}f} {unit}"


def table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    every = [head, ["---"] * len(head), *rows]
    return "\n".join("| " + " | ".join(map(str, row)) + " |" for row in every)


def machine() -> str:
    info = Path("/proc/cpuinfo").read_text()
    names = re.findall(r"model name\s*: (.*)", info) or [platform.machine()]
    rustc = subprocess.run(["rustc", "--version"], capture_output=True, text=True, check=True)
    levels = {"avx512_vbmi2": ", AVX-512", "avx2": ", AVX2"}
    vectors = next((name for flag, name in levels.items() if f" {flag} " in info), "")
    version = rustc.stdout.split()[1]
    return f"Measured on {names[0]} ({len(names)} cores{vectors}), Linux, Rust {version}."


def publish(section: str, parts: Iterable[str]) -> None:
    """Prints the parts, and puts them between the section's markers."""
    text = "\n\n".join([*parts, machine()])
    print(text, end="\n\n", flush=True)
    before, begin, rest = PAGE.read_text().partition(f"<!-- {section} -->\n")
    _, end, after = rest.partition(f"<!-- /{section} -->")
    PAGE.write_text(f"{before}{begin}{text}\n{end}{after}")
