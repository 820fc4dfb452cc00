"""What a route depends on, to give way to running games before anything is done for it."""

from fastapi import Depends

from outflank_gateway.backend import Backend


async def _admit_study(backend: Backend) -> None:
    backend.pressure.admit_study()


async def _admit_game(backend: Backend) -> None:
    backend.pressure.admit_game()


STUDY, NEW_GAME = Depends(_admit_study), Depends(_admit_game)
