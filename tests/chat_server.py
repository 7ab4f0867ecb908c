"""A stand-in for an OpenAI-compatible server, on a free loopback port."""

import json
import math
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

HANG, DROP = "hang", "drop"


def reply(content, tokens=None, **message):
    """`tokens` are strings or, with their alternatives, dictionaries whose first key was chosen."""
    choice = {"message": {"role": "assistant", "content": content, **message}, "finish_reason": "stop"}
    if tokens:
        given = [{each: 1} if isinstance(each, str) else each for each in tokens]
        listed = [[{"token": text, "logprob": math.log(p)} for text, p in each.items()] for each in given]
        choice["logprobs"] = {"content": [each[0] | {"top_logprobs": each} for each in listed]}
    return 200, {"choices": [choice]}, {}


def answer(chances=None):
    chances = chances or {"1": 0.6, "0": 0.2, "The": 0.2}
    before, after = '{"answer": "', '", "reason": "It <b>insults</b> a group."}'
    return reply(before + next(iter(chances)) + after, [before, chances, after])


def softened(text):
    return reply(json.dumps({"softened": text}))


def rewriting(old, new):
    """For `otherwise`: a model that replaces one word."""
    return lambda request: softened(_tweet(request).replace(old, new))


def _tweet(request):
    return json.loads(request["messages"][-1]["content"])["tweet"]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server, body = self.server, json.loads(self.rfile.read(int(self.headers["content-length"])))
        server.requests.append(body)
        server.headers.append({name.lower(): value for name, value in self.headers.items()})
        step = server.script.pop(0) if server.script else server.otherwise(body)
        if step == HANG:
            server.released.wait()
        elif step != DROP:
            status, content, headers = step if self.path == "/v1/chat/completions" else (404, "", {})
            data = (content if isinstance(content, str) else json.dumps(content)).encode()
            with suppress(OSError):
                self.send_response(status)
                for name, value in ({"content-type": "application/json"} | headers).items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(data)

    def log_message(self, *_):
        pass


class StandIn(ThreadingHTTPServer):
    """Follows its `script`, and then answers by `otherwise`."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.script, self.otherwise, self.requests, self.headers = [], lambda _: answer(), [], []
        self.released = threading.Event()

    @property
    def tweets(self):
        return [*map(_tweet, self.requests)]


@contextmanager
def stand_in():
    with StandIn() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield server
        finally:
            server.released.set()
            server.shutdown()
