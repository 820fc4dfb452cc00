"""The names that docs/engine.md shows, as a stub for griffe to compare."""

from pathlib import Path

import griffe

from tests.support.data import ROOT

SOURCE = ROOT / "libs/engine"
DOCUMENTED = {
    "Level": ("BEGINNER", "EASY", "NORMAL", "HARD", "EXPERT", "MASTER"),
    "Position": ("start", "play"),
    "Searcher": ("__init__", "choose", "values", "cancel"),
    # Callers are handed these two, and never import them.
    "rules.Move": ("position",),
    "choice.Choice": ("square", "score", "exact", "depth", "nodes"),
}


def stub(source=SOURCE):
    package = griffe.load("outflank_engine", search_paths=[source], allow_inspection=False)
    lines = []
    for path, names in DOCUMENTED.items():
        try:
            kind = package[path]
        except KeyError:
            continue
        lines.append(f"class {kind.name}:")
        for member in filter(None, map(kind.all_members.get, names)):
            is_called = member.is_function
            lines.append(
                f"    def {member.signature()}: ..." if is_called else f"    {member.name}: ..."
            )
    return "".join(f"{line}\n" for line in lines)


def broken(released, current):
    old, new = (griffe.visit("engine", Path("engine"), text) for text in (released, current))
    for breakage in griffe.find_breaking_changes(old, new):
        yield f"{breakage.obj.path.removeprefix('engine.')}: {breakage.kind.value}"
