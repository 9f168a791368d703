"""Discord's stand-in, on loopback. The real service is never reached."""

import json
import re
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

TOKEN = "made-up_token"
ADDRESS = f"https://discord.com/api/webhooks/1234/{TOKEN}"


class StandIn(ThreadingHTTPServer):
    """It gives the `answers` that wait, as a status, headers and a body, and then its `usual` status."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Webhook)
        self.usual, self.answers = 200, []
        self.paths, self.messages = [], []

    @property
    def text(self):
        return "\n".join(message["content"] for message in self.messages)


class Webhook(BaseHTTPRequestHandler):
    def do_POST(self):
        discord = self.server
        body = self.rfile.read(int(self.headers["Content-Length"]))
        if self.headers.get_content_type() == "multipart/form-data":
            file = re.search(rb'name="files\[0\]"; filename="(.+?)"', body)[1].decode()
            message = json.loads(re.search(rb'name="payload_json"\r\n\r\n(.+)\r\n', body)[1]) | {"file": file}
        else:
            message = json.loads(body)
        status, headers, answer = discord.answers.pop(0) if discord.answers else (discord.usual, {}, {})
        if len(message["content"]) > 2000 or not (message["content"] or "file" in message):
            status = 400
        discord.paths.append(self.path)
        if status == 200:
            discord.messages.append(message)
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(json.dumps(answer).encode())

    def log_message(self, *arguments):
        pass


@contextmanager
def standing_in():
    with StandIn() as discord:
        threading.Thread(target=discord.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield discord
        finally:
            discord.shutdown()
