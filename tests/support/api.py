"""A plain client for a real server on loopback, over one connection."""

import json
from http.client import HTTPConnection


class Api:
    def __init__(self, port):
        self.connection = HTTPConnection("127.0.0.1", port, timeout=300)

    def send(self, method, path, body=None, **headers):
        """The status and the bytes."""
        try:
            self.connection.request(method, path, body, headers)
            response = self.connection.getresponse()
            return response.status, response.read()
        except Exception:
            self.connection.close()  # the next request opens another
            raise

    def get(self, path):
        status, content = self.send("GET", f"/api/v1{path}")
        return status, json.loads(content)

    def post(self, path, key="", **body):
        headers = {"Content-Type": "application/json", "Idempotency-Key": key}
        status, content = self.send("POST", f"/api/v1{path}", json.dumps(body).encode(), **headers)
        return status, json.loads(content)

    def close(self):
        self.connection.close()
