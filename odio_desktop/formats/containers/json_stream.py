"""The records of a JSON file of any size, however it is spread over lines."""

import json
import re
from collections.abc import Iterator
from typing import Any

from odio_desktop.common.language import tr
from odio_desktop.formats.containers.delimited import BrokenRow
from odio_desktop.formats.containers.json_values import Record
from odio_desktop.formats.containers.limits import MAX_DUMP_LINE
from odio_desktop.formats.containers.text_stream import FORMS, TextStream

_decode = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=lambda _: None).raw_decode
_NOT_SPACE = re.compile(r"[^\s\ufeff]")
_LONGEST_TOKEN = 12  # a fault this near the end of what has been read may be only that


class JsonStream:
    """Reads values one after another, and a list an element at a time. Numbers stay as they are spelt."""

    def __init__(self, stream: TextStream) -> None:
        self._name, self._chunks = stream.name, stream.chunks()
        self._text, self._at, self._line = "", 0, 1

    def records(self, head: re.Match[str] | None = None) -> Iterator[tuple[int, Record]]:
        """Each with its line. `head` is what stands before a list at the file's start, and is passed over."""
        if head:
            self._read_more()
            self._move_to(head.end())
            yield from self._list()
            if "{" in head[0]:
                # The list was a field of an object, whose remaining fields must be whole too.
                self._text, self._at = '{"":0' + self._text[self._at :], 0
                self._value()
        while first := self._peek():
            if first == "[":
                yield from self._list()
            elif first == ";" and head:
                self._at += 1
            else:
                yield self._record(first)

    def _list(self) -> Iterator[tuple[int, Record]]:
        self._take("[")
        if self._peek() != "]":
            yield self._record(self._peek())
            while self._peek() != "]":
                self._take(",")
                yield self._record(self._peek())
        self._take("]")

    def _record(self, first: str) -> tuple[int, Record]:
        line, value = self._line, self._value()
        if first not in '{"':
            raise BrokenRow(self._name, line, tr("this is not an object with named fields."))
        return line, value if first == "{" else {"text": value}

    def _value(self) -> Any:
        while True:
            try:
                value, end = _decode(self._text, self._at)
            except RecursionError as error:
                raise self._broken() from error
            except json.JSONDecodeError as error:
                # not translated: the decoder’s word
                if error.pos < len(self._text) - _LONGEST_TOKEN and not error.msg.startswith("Unterminated"):
                    raise self._broken() from error
                if len(self._text) - self._at > MAX_DUMP_LINE:
                    fault = tr("this record is over {most:,} characters long.", most=MAX_DUMP_LINE)
                    raise BrokenRow(self._name, self._line, fault) from error
                if not self._read_more():
                    raise self._broken() from error
            else:
                self._move_to(end)
                return value

    def _take(self, mark: str) -> None:
        if self._peek() != mark:
            raise self._broken()
        self._at += 1

    def _peek(self) -> str:
        """The next character that is not a space, or nothing at the end."""
        while not (found := _NOT_SPACE.search(self._text, self._at)):
            self._move_to(len(self._text))
            if not self._read_more():
                return ""
        self._move_to(found.start())
        return found[0]

    def _move_to(self, place: int) -> None:
        self._line += self._text.count("\n", self._at, place)
        self._at = place

    def _read_more(self) -> bool:
        chunk = next(self._chunks, "")
        self._text, self._at = self._text[self._at :] + chunk, 0
        return bool(chunk)

    def _broken(self) -> BrokenRow:
        fault = tr("this is not a whole JSON value. {forms}", forms=FORMS)
        advice = tr("If a download stopped in the middle of this line, delete the line.")
        return BrokenRow(self._name, self._line, f"{fault} {advice}")
