"""Daphne on a free loopback port, announced in the words that the harness waits for."""

from daphne.server import Server

from bench.baseline.asgi import application


class AnnouncingServer(Server):
    def listen_success(self, port: object) -> None:
        super().listen_success(port)
        host, number = self.listening_addresses[0]
        print(f"The baseline is running at http://{host}:{number} now", flush=True)


AnnouncingServer(application(), endpoints=["tcp:port=0:interface=127.0.0.1"]).run()
