"""Turns rustdoc's JSON into Rust that compiles only while every public item is as it was.

Usage: rust_api.py target/doc/CRATE.json > released/VERSION/NAME.rs
"""

import json
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

Node = dict[str, Any]

FORMAT_VERSION = 57
# The compiler's own traits, which stable Rust can't name.
UNSTABLE_TRAITS = {"Freeze", "StructuralPartialEq", "TrivialClone", "UnsafeUnpin"}
PRELUDE = """Box Clone Copy Default Eq Fn FnMut From FromIterator IntoIterator Iterator Option Ord
    PartialEq PartialOrd Send String Sync TryFrom Unpin Vec"""
# Rustdoc gives the module in which an item is defined, which may be private.
REEXPORTS = {
    "std::iter::traits::exact_size::ExactSizeIterator": "ExactSizeIterator",
    "std::iter::traits::double_ended::DoubleEndedIterator": "DoubleEndedIterator",
    "std::panic::unwind_safe::RefUnwindSafe": "std::panic::RefUnwindSafe",
    "std::panic::unwind_safe::UnwindSafe": "std::panic::UnwindSafe",
    "std::str::traits::FromStr": "std::str::FromStr",
    "std::ops::range::Range": "std::ops::Range",
    "std::ops::range::RangeInclusive": "std::ops::RangeInclusive",
    "std::ops::range::RangeBounds": "std::ops::RangeBounds",
    "std::collections::btree::map::BTreeMap": "std::collections::BTreeMap",
    "num_bigint::biguint::BigUint": "num_bigint::BigUint",
}
# A generic type is used with this as its argument.
SAMPLE = "format::Draft"
HEADER = """// Every public item of the release, as a caller may use it. Made by rust_api.py.

use CRATE::*;

macro_rules! implements {
    ($type:ty: $($bounds:tt)+) => {
        const _: () = { const fn check<'a, T: $($bounds)+>() {} check::<$type>() };
    };
}
"""


def variant(node: Node) -> tuple[str, Any]:
    """The tag and the content of one of rustdoc's enums."""
    return next(iter(node.items()))


class Crate:
    """The public items, by the paths that a caller writes."""

    def __init__(self, document: Node) -> None:
        self.document = document
        self.items = sorted(self.walk(self.item(document["root"]), ""), key=lambda pair: pair[0])
        self.names = {item["id"]: path for path, item in self.items}

    def item(self, number: int) -> Node:
        return dict(self.document["index"][str(number)])

    def walk(self, module: Node, prefix: str) -> Iterator[tuple[str, Node]]:
        for item in map(self.item, module["inner"]["module"]["items"]):
            name = item["name"]
            if use := item["inner"].get("use"):
                name = use["name"]
                item = self.item(use["id"])
            if "module" not in item["inner"]:
                yield prefix + name, item
            elif not item["inner"]["module"]["is_stripped"]:
                yield from self.walk(item, f"{prefix}{name}::")

    def name(self, number: int) -> str:
        if number in self.names:
            return self.names[number]
        first, *rest = self.document["paths"][str(number)]["path"]
        path = "::".join(["std" if first in ("core", "alloc") else first, *rest])
        return rest[-1] if rest[-1] in PRELUDE.split() else REEXPORTS.get(path, path)


class Speller:
    """Writes types, given what `Self`, an elided lifetime and a type parameter stand for."""

    def __init__(
        self, crate: Crate, owner: str = "", elided: str = "'_", generic: str = SAMPLE
    ) -> None:
        self.crate = crate
        self.owner = owner
        self.elided = elided
        self.generic = generic

    def lifetime(self, name: str | None) -> str:
        return self.elided if name in (None, "'_") else str(name)

    def types(self, nodes: list[Node]) -> str:
        return ", ".join(map(self.type, nodes))

    def type(self, node: Node) -> str:
        match variant(node):
            case "generic", "Self":
                return self.owner
            case "generic", name:
                return self.generic or str(name)
            case "primitive", name:
                return str(name)
            case "resolved_path", path:
                return self.path(path)
            case "tuple", parts:
                return f"({self.types(parts)})"
            case "slice", element:
                return f"[{self.type(element)}]"
            case "array", array:
                return f"[{self.type(array['type'])}; {array['len']}]"
            case "borrowed_ref", reference:
                lifetime = f"{self.lifetime(reference['lifetime'])} ".replace("'_ ", "")
                mutable = "mut " if reference["is_mutable"] else ""
                return f"&{lifetime}{mutable}{self.type(reference['type'])}"
            case "impl_trait", bounds:
                return "impl " + " + ".join(map(self.bound, bounds))
            case "dyn_trait", dynamic:
                return f"(dyn {' + '.join(self.path(one['trait']) for one in dynamic['traits'])})"
        raise NotImplementedError(node)

    def bound(self, node: Node) -> str:
        match variant(node):
            case "trait_bound", bound:
                return self.path(bound["trait"])
            case "outlives", lifetime:
                return self.lifetime(lifetime)
            case "use", captured:
                return f"use<{', '.join(self.lifetime(variant(one)[1]) for one in captured)}>"
        raise NotImplementedError(node)

    def argument(self, node: Node) -> str:
        kind, inner = variant(node)
        return self.lifetime(inner) if kind == "lifetime" else self.type(inner)

    def path(self, node: Node, associated: tuple[str, ...] = ()) -> str:
        name = self.crate.name(node["id"])
        arguments: list[str] = []
        match node["args"] and variant(node["args"]):
            case "parenthesized", call:
                output = f" -> {self.type(call['output'])}" if call["output"] else ""
                return f"{name}({self.types(call['inputs'])}){output}"
            case "angle_bracketed", given:
                arguments += map(self.argument, given["args"])
                for constraint in given["constraints"]:
                    value = self.type(constraint["binding"]["equality"]["type"])
                    arguments.append(f"{constraint['name']} = {value}")
        arguments += associated
        return f"{name}<{', '.join(arguments)}>" if arguments else name


def lifetimes(generics: Node) -> list[str]:
    return [one["name"] for one in generics["params"] if "lifetime" in one["kind"]]


def gate(item: Node) -> str:
    is_gated = item["span"]["filename"].endswith("/render.rs")
    return '#[cfg(feature = "render")] ' if is_gated else ""


def function(
    crate: Crate, path: str, item: Node, owner: str = "", outer: Sequence[str] = ()
) -> str:
    """A function of the same signature, which calls the real one."""
    inner = item["inner"]["function"]
    inputs = inner["sig"]["inputs"]
    output = inner["sig"]["output"]
    speller = Speller(crate, owner)
    names = [f"x{number}" for number in range(len(inputs))]
    types = [speller.type(node) for _, node in inputs]
    declared = [*outer, *lifetimes(inner["generics"])]
    result = speller.type(output) if output else "()"
    if inputs and inputs[0][0] == "self" and types[0].startswith("&") and output:
        borrowing = Speller(crate, owner, "'s")
        if borrowing.type(output) != result:
            declared.append("'s")
            types[0] = borrowing.type(inputs[0][1])
            result = borrowing.type(output)
    const = "const " if inner["header"]["is_const"] else ""
    declared.sort(key=lambda name: not name.startswith("'"))
    generics = f"<{', '.join(declared)}>" if declared else ""
    parameters = ", ".join(map("{}: {}".format, names, types))
    signature = f"{const}fn call_{path.replace('::', '_')}{generics}({parameters}) -> {result}"
    return f"{gate(item)}{signature} {{ {path}({', '.join(names)}) }}"


def implementations(crate: Crate, path: str, numbers: list[int]) -> Iterator[str]:
    traits: dict[str, list[str]] = {}
    for block in map(crate.item, numbers):
        inner = block["inner"]["impl"]
        if inner["blanket_impl"] or inner["is_negative"]:
            continue
        owner = Speller(crate).type(inner["for"])
        speller = Speller(crate, owner)
        members = [crate.item(number) for number in inner["items"]]
        if inner["trait"] is None:
            for member in members:
                name = f"{path}::{member['name']}"
                if constant := member["inner"].get("assoc_const"):
                    yield f"const _: {speller.type(constant['type'])} = {name};"
                else:
                    outer = lifetimes(inner["generics"])
                    yield function(crate, name, member, owner, outer)
        elif inner["trait"]["path"] == "Viewed":
            traits.setdefault(owner.replace("'a", "'_"), []).append("Solvable")
        elif inner["trait"]["path"] not in UNSTABLE_TRAITS:
            associated = tuple(
                f"{member['name']} = {speller.type(member['inner']['assoc_type']['type'])}"
                for member in members
                if "assoc_type" in member["inner"]
            )
            bound = Speller(crate, owner, "'a").path(inner["trait"], associated)
            traits.setdefault(owner.replace("'a", "'_"), []).append(bound)
    for owner, bounds in traits.items():
        yield f"implements!({owner}: {' + '.join(sorted(bounds))});"


def fields(crate: Crate, path: str, owner: str, item: Node) -> Iterator[str]:
    """Reads each public field of a struct or a variant, and builds it if a caller can."""
    kind = variant(item["inner"])[1]["kind"]
    shape, content = ("unit", []) if isinstance(kind, str) else variant(kind)
    numbers = content["fields"] if isinstance(content, dict) else content
    public = [crate.item(number) for number in numbers if number is not None]
    is_whole = None not in numbers and not (isinstance(content, dict) and has_hidden(content))
    speller = Speller(crate, owner)
    types = [speller.type(field["inner"]["struct_field"]) for field in public]
    types = [re.sub(r"'\w+", "'static", spelt) for spelt in types]
    label = path.replace("::", "_")
    for field, spelt in zip(public, types, strict=True):
        pattern = f"{path} {{ {field['name']}: field, .. }}"
        body = f"match x {{ {pattern} => field, _ => panic!() }}"
        yield f"fn field_{label}_{field['name']}(x: {owner}) -> {spelt} {{ {body} }}"
    if not is_whole or "non_exhaustive" in item["attrs"]:
        if "variant" in item["inner"]:
            yield f"fn is_{label}(x: {owner}) -> bool {{ matches!(x, {path} {{ .. }}) }}"
    elif shape == "unit":
        yield f"const _: {owner} = {path};"
    elif shape == "tuple":
        yield f"const _: fn({', '.join(types)}) -> {owner} = {path};"
    else:
        names = [field["name"] for field in public]
        parameters = ", ".join(map("{}: {}".format, names, types))
        yield f"fn make_{label}({parameters}) -> {owner} {{ {path} {{ {', '.join(names)} }} }}"


def has_hidden(content: Node) -> bool:
    return bool(content["has_stripped_fields"])


def instance(path: str, item: Node) -> str:
    """A struct or an enum, with an argument for each of its parameters."""
    parameters = variant(item["inner"])[1]["generics"]["params"]
    arguments = ["'static" if "lifetime" in one["kind"] else SAMPLE for one in parameters]
    return f"{path}<{', '.join(arguments)}>" if arguments else path


def trait_members(crate: Crate, path: str, numbers: list[int]) -> Iterator[str]:
    for member in map(crate.item, numbers):
        name = f"{path}::{member['name']}"
        if constant := member["inner"].get("assoc_const"):
            signature = f"fn get_{name.replace('::', '_')}<T: {path}>()"
            result = Speller(crate, "T").type(constant["type"])
            yield f"{signature} -> {result} {{ T::{member['name']} }}"
        else:
            yield function(crate, name, member, "T", [f"T: {path}"])


def variants(crate: Crate, path: str, item: Node) -> Iterator[str]:
    members = [crate.item(number) for number in item["inner"]["enum"]["variants"]]
    for member in members:
        yield from fields(crate, f"{path}::{member['name']}", instance(path, item), member)
    if all(member["inner"]["variant"]["kind"] == "plain" for member in members):
        casts = (f"{path}::{one['name']} as u8 == {n}" for n, one in enumerate(members))
        yield f"const _: () = assert!({' && '.join(casts)});"
    if "non_exhaustive" not in item["attrs"]:
        arms = " | ".join(f"{path}::{member['name']} {{ .. }}" for member in members)
        yield f"fn match_{path.replace('::', '_')}(x: {path}) {{ match x {{ {arms} => {{}} }} }}"


def uses(crate: Crate, path: str, item: Node) -> Iterator[str]:
    kind, inner = variant(item["inner"])
    match kind:
        case "function":
            yield function(crate, path, item)
        case "struct":
            yield from fields(crate, path, instance(path, item), item)
            yield from implementations(crate, path, inner["impls"])
        case "enum":
            yield from variants(crate, path, item)
            yield from implementations(crate, path, inner["impls"])
        case "constant":
            yield f"const _: {Speller(crate).type(inner['type'])} = {path};"
        case "trait":
            yield f"fn bound_{path.replace('::', '_')}<T: {path}>() {{}}"
            yield from trait_members(crate, path, inner["items"])
        case "type_alias":
            names = ", ".join(one["name"] for one in inner["generics"]["params"])
            meaning = Speller(crate, generic="").type(inner["type"])
            yield f"fn alias_{path}<{names}>(x: {path}<{names}>) -> {meaning} {{ x }}"
        case _:
            raise NotImplementedError(f"{path} is a {kind}")


def main() -> None:
    document = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
    if document["format_version"] != FORMAT_VERSION:
        sys.exit(f"error: this reads version {FORMAT_VERSION} of rustdoc's JSON (Rust 1.95)")
    crate = Crate(document)
    print(HEADER.replace("CRATE", crate.item(document["root"])["name"]), end="")
    for path, item in crate.items:
        print("", *uses(crate, path, item), sep="\n")


if __name__ == "__main__":
    main()
