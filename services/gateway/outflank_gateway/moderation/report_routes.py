"""Any player's part: reporting, and acknowledging what a moderator tells them."""

from typing import Annotated

from fastapi import APIRouter, Path

from outflank.moderation.v1.state_pb2 import Report
from outflank.profile.v1 import moderation_pb2 as pb
from outflank_gateway.backend import Backend
from outflank_gateway.callers import Address, Token
from outflank_gateway.moderation import bodies, schema, views

router = APIRouter(tags=["moderation"])


@router.post("/reports")
async def file_report(
    body: bodies.NewReport, token: Token, address: Address, backend: Backend
) -> schema.ReportReceipt:
    """Only moderators see it. While it is open, the very same again gives the same id."""
    usual = "tournament" if body.tournament else "game" if body.game else "person"
    report = Report(
        topic=views.TOPIC.value(body.about or usual),
        player_id=body.player or "",
        reason=body.reason,
        game_ids=[body.game] if body.game else [],
        tournament_id=body.tournament or "",
    )
    request = pb.ComplainRequest(token=token, address=address, report=report)
    return schema.ReportReceipt(id=(await backend.conduct.Complain(request)).id)


@router.post("/me/messages/{message_id}/acknowledge", status_code=204)
async def acknowledge_message(
    message_id: Annotated[str, Path(max_length=64)], token: Token, backend: Backend
) -> None:
    """It leaves your `messages`, and moderators see that you have read it."""
    await backend.conduct.Acknowledge(pb.AcknowledgeRequest(token=token, act_id=message_id))
