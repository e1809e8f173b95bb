"""A web server on the loopback, for `fetch`."""

import ssl
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.server.misbehave and self.path.endswith("moves.json"):
            self.server.misbehave(self)
        else:
            super().do_GET()

    def log_message(self, *_):
        pass


@contextmanager
def serving(root, misbehave=None, certificate=None):
    """Yield the address of a folder. `misbehave` answers for the second file, once the first has come whole."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=root)) as server:
        server.misbehave = misbehave
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            certificate.configure_cert(context)
            server.socket = context.wrap_socket(server.socket, server_side=True)
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"{'https' if certificate else 'http'}://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
