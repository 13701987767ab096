"""Serves the tracker in $APP_DIR on $PORT, through Roundup's WSGI handler."""

import os
from socketserver import ThreadingMixIn
from wsgiref.simple_server import WSGIServer, make_server

from roundup.cgi.wsgi_handler import RequestDispatcher
from roundup.configuration import CoreConfig


class Server(ThreadingMixIn, WSGIServer):
    daemon_threads = True
    request_queue_size = 64


home, port = os.environ["APP_DIR"], int(os.environ["PORT"])

# Roundup builds its links from this address, and holds Origin and Referer against it.
config = CoreConfig(home)
config["TRACKER_WEB"] = f"http://127.0.0.1:{port}/"
config.save()

make_server("127.0.0.1", port, RequestDispatcher(home), Server).serve_forever()
