"""Asks a release every question in its folder, and writes the answers beside them.

Usage, with the release's wheel installed and its program on the path: answers.py released/VERSION
"""

import inspect
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

import exchequer

Line = dict[str, Any]

# Wording and timing are not promised.
ALWAYS_FREE = {"seconds", "error", "help", "reason", "count_error", "checked"}
ALWAYS_FREE |= {"explanation", "explanation_error", "certificate_error"}
# Nor is which proof is found, or which of the hardest sets are shown.
ALWAYS_FREE |= {"certificate", "examples"}
# Nor is the choice among equals, which is no choice when the count beside it is 1.
COUNTED_BY = {"route": "routes", "uci": "routes", "san": "routes", "order": "orders"}
# What a class offers beyond its plain names, unless it is only `object`'s.
PROTOCOLS = {"__bool__", "__eq__", "__getitem__", "__hash__", "__iter__", "__next__"}
PROTOCOLS |= {"__array__", "_repr_html_", "_repr_svg_"}


def shape(value: object) -> object:
    """What stands for a value of which only the type is promised."""
    match value:
        case str():
            return "<string>"
        case bool() | None:
            return value
        case int() | float():
            return "<number>"
        case list() if all(isinstance(one, str) for one in value):
            return "<strings>"
        case list():
            return "<list>"
        case dict():
            return {}
    raise NotImplementedError(value)


def promised(answer: object, free: list[str]) -> object:
    if not isinstance(answer, dict):
        return answer
    choices = {key for key, count in COUNTED_BY.items() if answer.get(count) != "1"}
    loose = ALWAYS_FREE | choices | set(free)
    return {key: shape(value) if key in loose else value for key, value in answer.items()}


def run(folder: Path, words: list[str], text: str = "") -> subprocess.CompletedProcess[bytes]:
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copytree(folder / "files", scratch, dirs_exist_ok=True)
        command = ["exchequer", *words]
        return subprocess.run(command, cwd=scratch, input=text.encode(), capture_output=True)


def command(folder: Path, line: Line) -> Line:
    words = [word.replace("_", " ") for word in line["run"].split(" ")]
    done = run(folder, words, line.get("input", ""))
    answer: Line = {"status": done.returncode}
    if done.stdout.startswith((b"{", b'"')):
        values = list(map(json.loads, done.stdout.splitlines()))
        if "only" in line:
            values = [{key: value[key] for key in line["only"]} for value in values]
        answer["json"] = [promised(value, line.get("free", [])) for value in values]
    return answer


def meaning(folder: Path, text: str, legend: str) -> Line:
    flags = ["--legend", legend] if legend else []
    done = run(folder, ["route", "--json", "--count", "--file", "-", *flags], text)
    return {
        "means": exchequer.Puzzle(text, legend=legend).to_dict(),
        "answer": promised(json.loads(done.stdout), []),
    }


def puzzle(folder: Path, line: Line) -> Line:
    text = (folder / "files" / line["file"]).read_bytes().decode()
    return meaning(folder, text, line.get("legend", ""))


def link(folder: Path, line: Line) -> Line:
    return meaning(folder, line["link"], "")


def call(_folder: Path, line: Line) -> Line:
    names: dict[str, Any] = {}
    exec("import chess, copy, numpy; from exchequer import *", names)
    try:
        return {"gives": repr(eval(line["call"], names))}
    except (ValueError, TypeError) as error:
        return {"raises": type(error).__name__}


def signature(thing: object) -> str | None:
    return str(inspect.signature(thing)) if callable(thing) else None


def signatures(module: ModuleType, prefix: str) -> Iterator[tuple[str, str | None]]:
    """Each public name, with its signature if users call it."""
    for name in module.__all__:
        thing = getattr(module, name)
        if inspect.ismodule(thing):
            yield from signatures(thing, f"{name}.")
        elif inspect.isclass(thing):
            yield prefix + name, signature(thing) if thing.__text_signature__ else None
            for member, value in sorted(vars(thing).items()):
                if member in PROTOCOLS or not member.startswith("_"):
                    yield f"{prefix}{name}.{member}", signature(value)
        else:
            yield prefix + name, signature(thing)


def unasked_flags(folder: Path, asked: list[list[str]], path: list[str]) -> Iterator[str]:
    """The flags in the help of a command, and of those below it, that no question uses."""
    text = run(folder, [*path, "--help"]).stdout.decode()
    used = {word for words in asked if words[: len(path)] == path for word in words}
    for flags in re.findall(r"^ +(?:(-\w), )?(--[\w-]+)", text, re.MULTILINE):
        yield from (" ".join([*path, flag]) for flag in flags if flag and flag not in used)
    commands = text.partition("Commands:\n")[2].partition("\n\n")[0]
    for name in re.findall(r"^  (\w+)", commands, re.MULTILINE):
        if name != "help":
            yield from unasked_flags(folder, asked, [*path, name])


def fill(path: Path, ask: Callable[[Path, Line], Line]) -> list[Line]:
    lines = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    for line in lines:
        for stale in ("status", "json", "gives", "raises"):
            line.pop(stale, None)
        line.update(ask(path.parent, line))
    text = "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines)
    path.write_text(text, encoding="utf-8")
    return lines


def main() -> None:
    folder = Path(sys.argv[1])
    commands = fill(folder / "commands.jsonl", command)
    asked = [line["run"].split(" ") for line in commands if line["status"] != 2]
    if unasked := list(unasked_flags(folder, asked, [])):
        sys.exit(f"error: commands.jsonl never uses: {', '.join(unasked)}")
    fill(folder / "puzzles.jsonl", puzzle)
    fill(folder / "links.jsonl", link)
    fill(folder / "python-calls.jsonl", call)
    names = json.dumps(dict(signatures(exchequer, "")), indent=2)
    (folder / "python-signatures.json").write_text(names + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
