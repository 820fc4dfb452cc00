"""`make parts`: rewrites the lists of parts and packages in files that can't import them."""

import re
import tomllib
from collections.abc import Iterable
from pathlib import Path

from outflank_contracts.parts import PARTS, STORE_PORTS

ROOT = Path(__file__).resolve().parent.parent


def rewritten() -> dict[Path, str]:
    """Each file as it should be."""
    lists = {
        "deploy/helm/files/components.yaml": ("{ port: ", _components()),
        "deploy/helm/files/alerts.yaml": ("absent(up{", _absences()),
        "skaffold.yaml": ("dest: /app }", _sync_rules()),
    }
    return {ROOT / name: _replaced((ROOT / name).read_text(), *lists[name]) for name in lists}


def _replaced(text: str, mark: str, lines: Iterable[str]) -> str:
    """With `lines` in place of the first run of lines that hold `mark`."""
    run = re.search(rf"^(?=( *))(?:.*{re.escape(mark)}.*\n)+", text, re.MULTILINE)
    assert run, f"no line holds {mark}"
    return text[: run.start()] + "".join(f"{run[1]}{line}\n" for line in lines) + text[run.end() :]


def _components() -> Iterable[str]:
    for name, part in PARTS.items():
        yield f"{name}: {{ port: {part.port}, calls: [{', '.join(part.reaches)}] }}"
    for store, port in STORE_PORTS.items():
        yield f"{store}: {{ port: {port}, calls: [] }}"


def _absences() -> Iterable[str]:
    for index, name in enumerate(PARTS):
        absent = f'absent(up{{job="outflank", component="{name}"}} == 1)'
        yield f'{"or " if index else ""}label_replace({absent}, "component", "{name}", "", "")'


def _sync_rules() -> Iterable[str]:
    build = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["scikit-build"]
    for package, folder in build["wheel"]["packages"].items():
        yield f'- {{ src: "{folder}/**", strip: {folder.removesuffix(package)}, dest: /app }}'


if __name__ == "__main__":
    for path, text in rewritten().items():
        path.write_text(text)
