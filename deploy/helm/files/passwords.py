"""Gives each of the named Secrets a password, unless it has one. It runs in a pod."""

import json
import os
import secrets
import ssl
import sys
from pathlib import Path
from typing import Any
from urllib.request import Request, urlopen

ACCOUNT = Path("/var/run/secrets/kubernetes.io/serviceaccount")


def ask(method: str, name: str, body: object = None) -> Any:
    host, port = os.environ["KUBERNETES_SERVICE_HOST"], os.environ["KUBERNETES_SERVICE_PORT"]
    server = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
    namespace, token = ((ACCOUNT / each).read_text() for each in ("namespace", "token"))
    request = Request(
        f"https://{server}/api/v1/namespaces/{namespace}/secrets/{name}",
        json.dumps(body).encode() if body else None,
        {"Authorization": f"Bearer {token}", "Content-Type": "application/json"},
        method=method,
    )
    trusted = ssl.create_default_context(cafile=ACCOUNT / "ca.crt")
    with urlopen(request, timeout=30, context=trusted) as answer:
        return json.load(answer)


for name in sys.argv[1:]:
    secret = ask("GET", name)
    if "password" not in secret.get("data", {}):
        # It carries the version that was read, so of two who try at once only one succeeds.
        ask("PUT", name, secret | {"stringData": {"password": secrets.token_hex(16)}})
        print(f"{name} has a new password")
