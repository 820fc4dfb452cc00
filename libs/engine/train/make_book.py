"""Makes the opening book that ships with the engine."""

from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from outflank_engine import book, bookmaking


def main(
    file: Annotated[Path, typer.Argument(dir_okay=False, help="One that exists is extended.")],
    positions: Annotated[int, typer.Argument(min=1, max=1_000_000, help="How many in all.")],
) -> None:
    """Search openings, and keep each round's results, so that a stopped run can go on."""
    pages: book.Pages = book.read(file.read_text("utf-8")) if file.exists() else {}
    search, draft = bookmaking.searching(), file.with_suffix(".new")
    with Progress(console=Console(stderr=True)) as progress:
        bar = progress.add_task("Searching", total=positions, completed=len(pages))
        while len(pages) < positions:
            pages = bookmaking.grown(pages, positions, search)
            draft.write_text(book.write(pages), "utf-8")
            draft.replace(file)
            progress.update(bar, completed=len(pages))


if __name__ == "__main__":
    typer.run(main)
