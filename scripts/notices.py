"""Prints THIRD-PARTY.txt: the licences of what is in the program, the wheel and the page."""

import json
import re
import subprocess
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).parents[1]
SHIPPED = ["exchequer-cli", "exchequer-python", "exchequer-wasm"]
PERMISSIVE = {
    "0BSD",
    "Apache-2.0",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "MIT",
    "Unicode-3.0",
    "Unlicense",
    "Zlib",
}
NOTICE = re.compile(r"^\W*(Copyright\s*(\(c\)|©|\d|[A-Z])|©)(?!.*(yyyy|\[name)).*$", re.MULTILINE)


def cargo(*words: str) -> str:
    return subprocess.check_output(["cargo", *words, "--locked"], cwd=ROOT, text=True)


def licence_files(folder: Path, licence: str) -> list[Path]:
    """Where a crate gives a choice that has MIT in it, we take that one; and never the GPL."""
    files = sorted(
        f for f in folder.iterdir() if re.match("licen[cs]e|notice", f.name, re.I) and f.is_file()
    )
    files = [file for file in files if "GPL" not in file.name.upper()]
    chosen = [file for file in files if "MIT" in file.name.upper() and " AND " not in licence]
    return chosen or files


def works() -> Iterator[tuple[str, str, list[Path]]]:
    """Each work's name, its licence, and the files that state it."""
    packages = [f"--package={name}" for name in SHIPPED]
    tree = cargo("tree", *packages, "--target=all", "--edges=normal,no-proc-macro", "--prefix=none")
    used = {tuple(line.split()[:2]) for line in tree.splitlines()}
    for crate in json.loads(cargo("metadata", "--format-version=1"))["packages"]:
        if crate["source"] and (crate["name"], f"v{crate['version']}") in used:
            folder, licence = Path(crate["manifest_path"]).parent, crate["license"]
            if not all(
                PERMISSIVE & set(re.findall(r"[\w.-]+", part)) for part in licence.split(" AND ")
            ):
                raise SystemExit(f"{crate['name']} is under {licence}, which is not permissive")
            yield crate["name"], licence, licence_files(folder, licence)
    yield "Preact (the web page)", "MIT", [ROOT / "web/node_modules/preact/LICENSE"]
    yield "@fluent/bundle, by Mozilla (the web page)", "Apache-2.0", []
    yield "Arimo (the font)", "OFL-1.1", [ROOT / "crates/exchequer/fonts/OFL.txt"]


def main() -> None:
    texts: dict[str, str] = {}
    holders: dict[str, set[str]] = defaultdict(set)
    for name, licence, files in works():
        if not files:
            holders[""].add(f"{name}: {licence}")
        for text in (file.read_text(encoding="utf-8") for file in files):
            notices = "; ".join(found.group().strip() for found in NOTICE.finditer(text))
            body = re.sub(r"\n\s*\n\s*\n", "\n\n", NOTICE.sub("", text)).strip()
            # Texts that differ only in their layout or their heading are given once.
            key = re.sub(r"^(the)?mitlicense(mit)?", "", re.sub(r"\W", "", body.lower()))
            texts.setdefault(key, "\n".join(line.rstrip() for line in body.splitlines()))
            holders[key].add(f"{name}: {notices or licence}")
    texts[""] = "These name their licences, and come with no text of their own."
    print("exchequer is built with the works below. Each group is followed by its licence.")
    for key, names in holders.items():
        print("", "=" * 80, *sorted(names), "", texts[key], sep="\n")


if __name__ == "__main__":
    main()
