"""Usage: headers.py RELEASED_INCLUDE INSTALLED_INCLUDE

Checks that each released header still gives its includer every public
declaration that it gave, with the same type, and every released header that
it brought in. Clang reads both sides.
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

SCOPES = ("NamespaceDecl", "CXXRecordDecl", "EnumDecl")
TEMPLATES = ("ClassTemplateDecl", "FunctionTemplateDecl")
ORDERED = ("FieldDecl", "EnumConstantDecl")


def clang(folder: Path, headers: list[str], *flags: str) -> str:
    source = "".join(f'#include "{header}"\n' for header in headers)
    command = ["clang++", "-std=c++20", "-I.", *flags, "-x", "c++", "-"]
    return subprocess.check_output(command, cwd=folder, input=source, text=True)


def included(folder: Path, header: str) -> set[Path]:
    words = clang(folder, [header], "-MM").split()
    return {Path(word) for word in words if word.endswith(".hpp")}


def walk(nodes: list[Any], scope: str, public: bool) -> Iterator[tuple[str, Path]]:
    """Each public declaration in words, with its file. Members of aggregates
    and enumerations are numbered, since programs rely on their order."""
    place = 0
    for node in nodes:
        kind, name = node["kind"], node.get("name", "")
        if kind == "AccessSpecDecl":
            public = node["access"] == "public"
        if not public or not name or name == "detail" or node.get("isImplicit"):
            continue
        if kind in TEMPLATES:
            pattern = [n for n in node["inner"] if n.get("name") == name]
            yield from walk(pattern[:1], scope, True)
            continue
        inner = node.get("inner", [])
        if kind in SCOPES:
            is_open = node.get("tagUsed") != "class"
            yield from walk(inner, f"{scope}{name}::", is_open)
        if kind == "NamespaceDecl":
            continue
        types = node.get("type", {})
        words = f"{scope}{name} {types.get('desugaredQualType', types.get('qualType', ''))}"
        file = Path(node["loc"]["path"])
        if kind in ORDERED:
            place += 1
            words += f", in place {place}"
        yield words, file
        for at, parameter in enumerate(inner):
            if parameter["kind"] == "ParmVarDecl" and "init" in parameter:
                yield f"{words}, with a default for parameter {at + 1}", file


def declarations(folder: Path, headers: list[str]) -> list[tuple[str, Path]]:
    path = ""

    def locate(entry: dict[str, Any]) -> dict[str, Any]:
        """Clang names a location's file only when it differs from the last."""
        nonlocal path
        if "offset" in entry:
            path = entry["path"] = entry.get("file", path)
        return entry

    dump = clang(folder, headers, "-fsyntax-only", "-Xclang", "-ast-dump=json",
                 "-Xclang", "-ast-dump-filter=firenet")
    listed = "[" + dump.replace("\n}\n{", "\n},\n{") + "]"
    return list(walk(json.loads(listed, object_hook=locate), "", True))


def main(old: Path, new: Path) -> int:
    headers = sorted(str(path.relative_to(old))
                     for path in old.glob("firenet/**/*.hpp")
                     if "detail" not in path.relative_to(old).parts)
    promised = declarations(old, headers)
    offered = declarations(new, headers)
    faults = []
    for header in headers:
        files = included(new, header)
        visible = {words for words, file in offered if file in files}
        faults += [f"{header} no longer includes {file}"
                   for file in included(old, header) - files
                   if str(file) in headers]
        faults += [f"{header} no longer declares {words}"
                   for words, file in promised
                   if file == Path(header) and words not in visible]
    print(*faults, f"{len(headers)} headers, {len(promised)} declarations, "
          f"{len(faults)} broken", sep="\n")
    return 1 if faults or not promised else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), Path(sys.argv[2])))
