"""A push service on loopback, and the browsers' ends of its subscriptions."""

import base64
import json
import secrets
import threading
from collections import defaultdict, namedtuple
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

Push = namedtuple("Push", "headers body")


def _encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def _decoded(text):
    return base64.urlsafe_b64decode(text + "==")


class Device:
    def __init__(self, endpoint, pushes=()):
        self.endpoint, self.pushes = endpoint, pushes
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": _encoded(point), "auth": _encoded(self._auth)}
        self.subscription = {"endpoint": endpoint, "keys": keys}

    def messages(self):
        return [
            json.loads(http_ece.decrypt(each.body, private_key=self._key, auth_secret=self._auth))
            for each in self.pushes
        ]


def claims_of(push, site_key):
    """Raises unless they are signed with the site's key, as RFC 8292 has it."""
    scheme, _, fields = push.headers["Authorization"].partition(" ")
    given = dict(each.split("=", 1) for each in fields.split(","))
    assert (scheme, given["k"]) == ("vapid", site_key)
    signed, _, signature = given["t"].rpartition(".")
    r, s = (int.from_bytes(_decoded(signature)[at : at + 32]) for at in (0, 32))
    key = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _decoded(site_key))
    key.verify(utils.encode_dss_signature(r, s), signed.encode(), ec.ECDSA(hashes.SHA256()))
    return json.loads(_decoded(signed.partition(".")[2]))


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.pushes, self.answers = defaultdict(list), {}
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def device(self, *answers):
        """Its first pushes get those statuses, and the rest 201. Redirects go to `/elsewhere`."""
        path = f"/{secrets.token_hex(8)}"
        self.answers[path] = iter(answers)
        return Device(self.url + path, self.pushes[path])


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.pushes[self.path].append(Push(self.headers, body))
        self.send_response(next(self.server.answers.get(self.path, iter(())), 201))
        self.send_header("Location", f"{self.server.url}/elsewhere")
        self.end_headers()

    def log_message(self, *line):
        pass
