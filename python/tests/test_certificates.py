import json
import pickle
import random
import subprocess
import sys
from pathlib import Path

import pytest
from second_checker import broken_rules

import exchequer

ROOT = Path(__file__).parents[2]
TREASURES = "a2 b1 b2 b3 c4 e6"


def stored(path):
    return [json.loads(line) for line in (ROOT / path).read_text().splitlines()]


def test_a_puzzle_or_its_answer_is_certified():
    text = exchequer.certify(TREASURES)
    for certificate in (text, json.loads(text), exchequer.certify(exchequer.route(TREASURES))):
        found = pickle.loads(pickle.dumps(exchequer.verify(certificate)))
        assert found and (found.moves, found.lower_bound, found.error) == (11, 11, None)


def test_no_route_is_certified():
    answer = pickle.loads(pickle.dumps(exchequer.route(["b2"], board="3x3")))
    found = exchequer.verify(exchequer.certify(answer))
    assert found.valid and (found.moves, found.lower_bound) == (None, None)


def test_a_false_certificate_is_false_and_an_unreadable_one_raises():
    found = exchequer.verify(json.loads(exchequer.certify(TREASURES)) | {"lower_bound": 12})
    assert not found and found.lower_bound is None and '"closed"' in found.error
    with pytest.raises(ValueError, match="can't be read"):
        exchequer.verify("{")
    with pytest.raises(TypeError):
        exchequer.verify(11)


def test_what_has_no_certificate_raises():
    with pytest.raises(ValueError, match="exercises"):
        exchequer.certify("6k1/5ppp/8/8/8/8/P7/R7", goal="mate")
    with pytest.raises(ValueError, match="can't be changed"):
        exchequer.certify(exchequer.route(TREASURES), piece="king")


def test_each_false_example_breaks_its_rule_alone():
    page = (ROOT / "docs/certificates.md").read_text()
    for example in stored("crates/exchequer-verify/tests/false.jsonl"):
        assert broken_rules(example["certificate"]) == {example["rule"]}
        assert f"- **{example['rule']}**: " in page


@pytest.mark.parametrize("title", ["awkward", "hard", "hard-pieces", "options", "variants"])
def test_the_second_checker_agrees(title):
    rng = random.Random(1)
    for case in stored(f"cases/{title}.jsonl"):
        del case["expect"]
        certificate = json.loads(exchequer.certify(case))
        assert broken_rules(certificate) == set(), case["id"]
        for step in certificate["proof"].get("tree", {}).get("steps", [])[:1]:
            step["tolls"][rng.randrange(len(step["tolls"]))] += step.get("scale", 1)
            assert exchequer.verify(certificate).valid != bool(broken_rules(certificate))


def test_fresh_puzzles_are_certified():
    program = Path(sys.executable).with_name("exchequer")
    command = [sys.executable, ROOT / "scripts/certify_fresh.py", "3000", "--program", program]
    totals = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    assert "optimal" in totals and "unreachable" in totals


def test_the_second_checker_agrees_on_free_starts():
    rng = random.Random(2)
    squares = [file + rank for file in "abcdef" for rank in "123456"]
    for _ in range(200):
        rng.shuffle(squares)
        keys = {
            "board": "6x6",
            "piece": rng.choice(["knight", "knight", "king", "bishop", "queen", "camel"]),
            "start": "any",
            "treasures": squares[: rng.randrange(9)],
            "blocked": squares[30:],
            "end": rng.choice(["any", "any", "start", squares[2], squares[20]]),
            "ordered": rng.random() < 0.2,
        }
        certificate = json.loads(exchequer.certify(keys))
        assert broken_rules(certificate) == set(), keys
        if "lower_bound" in certificate:
            certificate["lower_bound"] += 1
            assert broken_rules(certificate) and not exchequer.verify(certificate), keys
