"""What each release offered and answered, asked again. The record is in released/."""

import ast
import builtins
import inspect
import json
from inspect import Parameter
from operator import attrgetter
from pathlib import Path

import pytest

import exchequer

RELEASES = sorted(path.parent for path in Path(__file__).parents[2].glob("released/*/files"))
RULES = ["board", "piece", "start", "treasures", "blocked", "end", "ordered", "solid"]
RULES += ["fen", "goal", "safety", "orthodox", "forced", "within", "coords"]
POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
# Calls that a release refused as past its limits, with the answers that they have now.
WIDENED = {"coins.flip('01', 0)": "'11'"}

assert RELEASES


def lines(name, label):
    return [
        pytest.param(release, line, id=f"{release.name}: {line[label]}")
        for release in RELEASES
        for line in map(json.loads, (release / name).read_text(encoding="utf-8").splitlines())
    ]


def names():
    return [
        pytest.param(name, signature, id=f"{release.name}: {name}")
        for release in RELEASES
        for name, signature in json.loads((release / "python-signatures.json").read_text()).items()
    ]


def assert_takes_the_same_calls(old, new):
    """A keyword may move into or out of **keys, since the recorded calls use every one."""
    named = [one for one in old.parameters.values() if one.kind != Parameter.VAR_KEYWORD]
    positional = [one for one in new.parameters.values() if one.kind in POSITIONAL]
    for place, was in enumerate(named):
        now = positional[place] if was.kind in POSITIONAL else new.parameters.get(was.name)
        if was.kind == Parameter.POSITIONAL_OR_KEYWORD:
            assert (now.name, now.kind) == (was.name, was.kind)
        if now is not None and was.default is not Parameter.empty:
            assert now.default == was.default, was.name
    required = [one for one in named if one.default is Parameter.empty]
    for given in (required, named):
        arguments = [None for one in given if one.kind in POSITIONAL]
        new.bind(*arguments, **{one.name: None for one in given if one.kind not in POSITIONAL})


@pytest.mark.parametrize(("name", "signature"), names())
def test_a_name_is_there_with_its_signature(name, signature):
    thing = attrgetter(name)(exchequer)
    if "." not in name:
        assert name in exchequer.__all__
    if signature is not None:
        old = inspect.signature(eval(f"lambda {signature[1:-1]}: None"))
        assert_takes_the_same_calls(old, inspect.signature(thing))


@pytest.mark.parametrize(("release", "line"), lines("python-calls.jsonl", "call"))
def test_a_call_gives_or_raises_the_same(release, line):
    scope = {}
    exec("import chess, copy, numpy; from exchequer import *", scope)
    if "raises" in line and line["call"] in WIDENED:
        line = {"call": line["call"], "gives": WIDENED[line["call"]]}
    if "raises" in line:
        with pytest.raises(scope.get(line["raises"]) or getattr(builtins, line["raises"])):
            eval(line["call"], scope)
        return
    found = eval(line["call"], scope)
    promised = ast.literal_eval(line["gives"])
    if isinstance(promised, dict):
        assert {key: found[key] for key in promised} == promised
    else:
        assert repr(found) == line["gives"]


def test_a_wish_that_is_stopped_has_what_was_found():
    with pytest.raises(exchequer.Stopped) as stop:
        exchequer.generate(seed=1, treasures=2, moves=40, time_limit=0)
    assert list(stop.value.found) == []


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(
    ("release", "line"), lines("puzzles.jsonl", "file") + lines("links.jsonl", "link")
)
def test_a_stored_puzzle_means_the_same(release, line):
    text = line.get("link") or (release / "files" / line["file"]).read_bytes().decode()
    found = exchequer.Puzzle(text, legend=line.get("legend", "")).to_dict()
    for key in [*RULES, *line["means"]]:
        assert found.get(key) == line["means"].get(key), key
