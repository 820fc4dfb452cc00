"""Every refusal leaves as `application/problem+json`, with a sentence that names its cause."""

from collections.abc import Mapping, Sequence
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from grpc.aio import AioRpcError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.routing import compile_path
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from outflank_contracts.refusal import Grounds, Refused
from outflank_gateway.wire.shapes import Problem
from outflank_runtime.rpc.refusals import refusal_in

MEDIA_TYPE = "application/problem+json"


def problem(status: int, code: str, detail: str, **facts: Any) -> Problem:
    title = HTTPStatus(status).phrase
    return Problem(title=title, status=status, code=code, detail=detail, **facts)


def problem_of(error: Refused | AioRpcError) -> Problem:
    refusal = refusal_of(error)
    return problem(refusal.grounds.http, refusal.code, refusal.reason, **refusal.facts)


def wait_after(refusal: Refused) -> int | None:
    """In seconds, where waiting helps."""
    helps = refusal.grounds in (Grounds.TOO_MANY, Grounds.UNAVAILABLE)
    return refusal.retry_after if helps else None


def response_to(error: Refused | AioRpcError) -> Response:
    refusal = refusal_of(error)
    headers = {}
    if (wait := wait_after(refusal)) is not None:
        headers["Retry-After"] = str(wait)
    if refusal.grounds is Grounds.UNKNOWN_PLAYER:
        headers["WWW-Authenticate"] = "Bearer"
    return _response(problem_of(refusal), headers)


def malformed(errors: Sequence[Mapping[str, Any]]) -> Refused:
    """From pydantic's errors."""
    sentences = dict.fromkeys(_sentence(error) for error in errors[:5])
    return Refused(Grounds.INVALID, "malformed", " ".join(sentences))


def install(app: FastAPI) -> None:
    @app.exception_handler(Refused)
    @app.exception_handler(AioRpcError)
    async def refused(_: Request, error: Refused | AioRpcError) -> Response:
        return response_to(error)

    @app.exception_handler(ClientDisconnect)
    async def cut_short(_: Request, error: ClientDisconnect) -> Response:
        return _response(problem(400, "cut_short", "The request ended before its body did."))

    @app.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> Response:
        return _response(problem_of(malformed(error.errors())))

    @app.exception_handler(HTTPException)
    async def plain(request: Request, error: HTTPException) -> Response:
        match error.status_code:
            case HTTPStatus.METHOD_NOT_ALLOWED:
                reason = "This address doesn't take that method."
                allowed = {"Allow": ", ".join(_methods(app, request.scope["path"]))}
                return _response(problem(405, "method_not_allowed", reason), allowed)
            case HTTPStatus.NOT_FOUND:
                return _response(problem(404, "not_found", "There is nothing at this address."))
        return _response(problem(error.status_code, "bad_request", error.detail), error.headers)


def for_large_bodies(app: ASGIApp) -> ASGIApp:
    """Starlette's body limit answers in plain text, past every exception handler."""
    reason = "That is too large: an import may have 6 MiB, an export 64 KiB, and others 16 KiB."
    too_large = _response(problem(413, "too_large", reason))

    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        replaced = False

        async def replacing(message: Message) -> None:
            nonlocal replaced
            if message.get("status") == too_large.status_code:
                replaced = True
                await too_large(scope, receive, send)
            elif not replaced:
                await send(message)

        await app(scope, receive, replacing if scope["type"] == "http" else send)

    return wrapped


def _methods(app: FastAPI, path: str) -> list[str]:
    """Starlette names only those of the first route with the path."""
    paths = app.openapi()["paths"]
    matching = (paths[each] for each in paths if compile_path(each)[0].match(path))
    return sorted({method.upper() for methods in matching for method in methods}) or ["GET"]


def refusal_of(error: Refused | AioRpcError) -> Refused:
    return refusal_in(error) if isinstance(error, AioRpcError) else error


def _sentence(error: Mapping[str, Any]) -> str:
    names = [each for each in error["loc"] if isinstance(each, str)]  # and not places in a list
    field = repr(names[-1][:40]) if names else "The frame"
    match error["type"]:
        case "rule":
            return str(error["msg"])
        case "json_invalid":
            return "That is not valid JSON."
        case "union_tag_invalid" | "union_tag_not_found":
            return "A frame needs a 'type' that names a command."
        case _ if tuple(error["loc"]) == ("body",):
            return "The body must be a JSON object, sent as application/json."
        case "missing":
            return f"{field} is missing."
        case "extra_forbidden":
            return f"{field} is not a field of this request."
    return f"{field} {error['msg'].removeprefix('Input ').removeprefix('String ')}."


def _response(problem: Problem, headers: Mapping[str, str] | None = None) -> Response:
    return Response(problem.model_dump_json(), problem.status, headers, MEDIA_TYPE)
