"""Prints the licence files of every crate that is linked in for a target: notices.py TARGET"""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

NOTICE_NAMES = ("licen", "copying", "copyright", "notice", "unlicense", "authors")


def cargo(*arguments: str) -> str:
    return subprocess.run(["cargo", *arguments, "--locked"], check=True, stdout=subprocess.PIPE, text=True).stdout


def linked_crates(target: str) -> list[dict[str, Any]]:
    tree = cargo("tree", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    crates = json.loads(cargo("metadata", "--format-version", "1"))["packages"]
    return [crate for crate in crates if crate["source"] and (crate["name"], f"v{crate['version']}") in linked]


def notices_of(crate: dict[str, Any]) -> list[str]:
    paths = sorted(Path(crate["manifest_path"]).parent.rglob("*"))
    files = [path for path in paths if path.name.lower().startswith(NOTICE_NAMES) and path.is_file() and path.suffix != ".rs"]
    if files:
        return [path.read_text(encoding="utf-8").strip() for path in files]
    # A few crates name their licence and ship no copy of it. Ours has the MIT licence's text.
    if "MIT" not in crate["license"] or "AND" in crate["license"]:
        sys.exit(f"{crate['name']} ships no licence file, and cannot be taken under the MIT licence alone.")
    authors = "; ".join(crate["authors"]) or f"the authors of {crate['repository']}"
    _, start, terms = Path("LICENSE").read_text(encoding="utf-8").partition("Permission is hereby granted")
    return [f"MIT License\n\nCopyright (c) {authors}\n\n{start}{terms}".strip()]


crates_by_notice: dict[str, list[str]] = {}
for crate in linked_crates(sys.argv[1]):
    for notice in notices_of(crate):
        crates_by_notice.setdefault(notice, []).append(f"{crate['name']} {crate['version']} ({crate['license']})")

print("The Rust crates in this program, with their licences and notices.")
for notice, names in crates_by_notice.items():
    print("", "=" * 80, *names, "-" * 80, notice, sep="\n")
