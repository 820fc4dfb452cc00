"""Web push for a session."""

from urllib.parse import urlsplit

from fastapi import APIRouter, Request

from outflank.profile.v1 import push_pb2 as pb
from outflank_gateway.backend import Backend
from outflank_gateway.callers import Token
from outflank_gateway.push import schema
from outflank_gateway.push.views import subscription_view

router = APIRouter(prefix="/me/push", tags=["account"])

_LONGEST_HOST = 253


@router.get("")
async def get_push(token: Token, backend: Backend) -> schema.Push:
    found = await backend.push.GetPush(pb.GetPushRequest(token=token))
    return schema.Push(key=found.key, subscription=subscription_view(found.subscription))


@router.post("", status_code=204)
async def subscribe(
    body: schema.Subscribe, token: Token, request: Request, backend: Backend
) -> None:
    """For an account. It takes the place of this session's last, and ends with the session."""
    host = urlsplit(backend.public_origin or str(request.base_url)).hostname or ""
    subscription = pb.Subscription(
        endpoint=body.endpoint,
        p256dh=body.keys.p256dh,
        auth=body.keys.auth,
        language=body.language,
        site_host=host[:_LONGEST_HOST],
    )
    await backend.push.SetPush(pb.SetPushRequest(token=token, subscription=subscription))


@router.delete("", status_code=204)
async def unsubscribe(token: Token, backend: Backend) -> None:
    await backend.push.SetPush(pb.SetPushRequest(token=token))
