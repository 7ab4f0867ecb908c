"""Sends messages to a server and returns its replies. It knows nothing of questions or tweets."""

import math
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import product
from typing import TYPE_CHECKING, Any

from odio_desktop.common.errors import OdioError, user_error
from odio_desktop.common.language import tr
from odio_desktop.corpus.text import shorten
from odio_desktop.learning.asking.server import Server

if TYPE_CHECKING:
    from httpx2 import Request, Response

# not translated: the log keeps them
TIMED_OUT, REFUSED, RATE_LIMITED, MALFORMED, SERVER_ERROR = CAUSES = (
    "timeouts",
    "refusals",
    "rate_limits",
    "malformed",
    "server_errors",
)
_ATTEMPTS, _LONGEST_WAIT = 3, 60
# Failures in a row that end a run. A model may well decline a string of hateful tweets.
_MOST_FAILURES, _MOST_TIMEOUTS = 15, 3
_MOST_TOKENS, _ALTERNATIVES = 1000, 20  # room for a model that thinks first; the most that servers give
_HEADERS = {"host", "accept", "accept-encoding", "content-type", "content-length", "user-agent"}
_WRONG_SHAPE = (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, RecursionError)


@dataclass(frozen=True)
class ReplyToken:
    """A piece of a reply, with the probabilities of itself and of its likeliest alternatives."""

    text: str
    probabilities: dict[str, float]


@dataclass(frozen=True)
class Reply:
    """What the model wrote. It has no tokens unless the server gives log-probabilities."""

    text: str
    tokens: tuple[ReplyToken, ...] = ()


class _Failure(Exception):
    def __init__(self, cause: str, *, wait: float | None = None, is_rejection: bool = False) -> None:
        self.cause, self.wait, self.is_rejection = cause, wait, is_rejection


class ChatClient:
    """One server's chat completions. Make, use and close it on a background thread."""

    def __init__(self, server: Server, check: Callable[[], object] = lambda: None) -> None:
        """`check` is called before each request and while waiting, and raises to stop."""
        if server.needs_consent:
            raise user_error("Nothing is sent to {host} without your consent.", host=server.host)
        import openai  # late: it takes a second, and most projects never need it

        self._server, self._check, self.last_complaint = server, check, ""
        self._accepted: set[str] | None = None  # the optional parameters, once a request has gone through
        # A proxy from the environment, or a redirect, would carry the text to a host that nobody agreed to.
        http = openai.DefaultHttpx2Client(
            trust_env=False, follow_redirects=False, event_hooks={"request": [self._set_headers]}
        )
        self._client = openai.OpenAI(
            base_url=server.base_url, api_key="-", timeout=server.timeout, max_retries=0, http_client=http
        )

    def close(self) -> None:
        self._client.close()

    def complete(
        self,
        instructions: str,
        data: str,
        failed: Callable[[str], object],
        *,
        schema: Mapping[str, object] | None = None,
        logprobs: bool = False,
        examples: Sequence[tuple[str, str]] = (),  # data with its reply, sent as earlier turns
    ) -> Reply | None:
        """`failed` hears the cause of each failed attempt. An OdioError means that no request can succeed."""
        turns = [turn for example in examples for turn in zip(("user", "assistant"), example, strict=True)]
        messages = [
            {"role": role, "content": content}
            for role, content in (("system", instructions), *turns, ("user", data))
        ]
        for attempt in range(1, _ATTEMPTS + 1):
            try:
                return self._negotiate(messages, schema, logprobs)
            except _Failure as failure:
                failed(failure.cause)
                if failure.cause not in (RATE_LIMITED, SERVER_ERROR) or attempt == _ATTEMPTS:
                    break
                until = time.monotonic() + (2**attempt if failure.wait is None else failure.wait)
                while time.monotonic() < until:
                    self._check()
                    time.sleep(0.05)
        return None

    @property
    def complaint(self) -> str:
        """A sentence, if the server has turned a request down."""
        return self.last_complaint and tr("The server said: {said}", said=self.last_complaint)

    def stop_if_failing(self, streak: Sequence[str]) -> None:
        """Given the causes of the failures since the last answer, raises if they are too many."""
        if len(streak) >= _MOST_FAILURES or streak.count(TIMED_OUT) >= _MOST_TIMEOUTS:
            stopped = tr("Odio stopped after {count:,} failures in a row.", count=len(streak))
            raise OdioError(f"{stopped} {self.complaint}".strip())

    def _set_headers(self, request: "Request") -> None:
        """The library would add what it finds in OPENAI_* variables, which is meant for another server."""
        for name in set(request.headers) - _HEADERS:
            del request.headers[name]
        if self._server.key:
            request.headers["authorization"] = f"Bearer {self._server.key}"  # not translated: HTTP

    def _negotiate(self, messages: Any, schema: Mapping[str, object] | None, logprobs: bool) -> Reply:
        """Servers differ in what they take, so a rejected request is tried with less until one succeeds."""
        shape = {"type": "json_schema", "json_schema": {"name": "reply", "strict": True, "schema": schema}}
        shapes: list[dict[str, Any]] = [{"response_format": shape}, {}] if schema else [{}]
        odds: list[dict[str, Any]] = [{"logprobs": True, "top_logprobs": _ALTERNATIVES}] if logprobs else []
        offers = [one | other for one, other in product([*odds, {}], shapes)]
        if self._accepted is not None:
            offers = [next(offer for offer in offers if offer.keys() <= self._accepted)]
        while True:
            try:
                reply = self._request(messages, offers[0])
            except _Failure as failure:
                if not (failure.is_rejection and (offers := offers[1:])):
                    raise
            else:
                self._accepted = self._accepted or set(offers[0])
                return reply

    def _request(self, messages: Any, optional: dict[str, Any]) -> Reply:
        import openai

        self._check()
        try:
            choice = self._client.chat.completions.create(
                model=self._server.model,
                messages=messages,
                temperature=0,
                max_tokens=_MOST_TOKENS,
                **optional,
            ).choices[0]
            if choice.finish_reason == "content_filter" or choice.message.refusal:
                raise _Failure(REFUSED)
            return Reply(choice.message.content.strip(), _tokens(choice))
        except openai.APIStatusError as error:
            raise self._meaning(error.response) from error
        except openai.APIConnectionError as error:
            if type(error.__cause__).__name__ in ("ConnectError", "ConnectTimeout"):
                raise user_error(
                    "Odio cannot connect to {url}. Start the server, or mend the address.",
                    url=self._server.url,
                ) from error
            raise _Failure(
                TIMED_OUT if isinstance(error, openai.APITimeoutError) else SERVER_ERROR
            ) from error
        except (openai.OpenAIError, *_WRONG_SHAPE) as error:
            raise _Failure(MALFORMED) from error

    def _meaning(self, response: "Response") -> Exception:
        status, said, key = response.status_code, response.text, self._server.key
        self.last_complaint = f"{status} {shorten(said.replace(key, '…') if key else said, 200)}".strip()
        if status < 400:
            return user_error("The server points to another address, which Odio does not follow.")
        if status in (401, 403):
            return user_error("The server wants a valid key ({said}).", said=self.last_complaint)
        if status in (404, 405):
            return user_error(
                "The server has no such model or address. Most addresses end in /v1 ({said}).",
                said=self.last_complaint,
            )
        if status in (408, 504):
            return _Failure(TIMED_OUT)
        if status < 500 and status != 429:
            return _Failure(REFUSED, is_rejection=status in (400, 422))
        after = response.headers.get("retry-after", "")
        wait = min(float(after), _LONGEST_WAIT) if after.isdecimal() else None
        return _Failure(RATE_LIMITED if status == 429 else SERVER_ERROR, wait=wait)


def _tokens(choice: Any) -> tuple[ReplyToken, ...]:
    """Log-probabilities that make no sense cost the probabilities, and not the answer."""
    with suppress(*_WRONG_SHAPE):
        tokens = []
        for each in choice.logprobs.content:
            given = {other.token: math.exp(other.logprob) for other in (each, *(each.top_logprobs or ()))}
            if not all(isinstance(text, str) and 0 <= chance <= 1.001 for text, chance in given.items()):
                return ()
            tokens.append(ReplyToken(each.token, given))
        return tuple(tokens)
    return ()
