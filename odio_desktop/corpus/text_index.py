"""Texts as one array of word numbers, in which NumPy finds a word far sooner than a loop would."""

import operator
import re
import threading
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import islice

import numpy as np

from odio_desktop.common.tasks import Progress, no_progress
from odio_desktop.corpus.arrays import Flags, Ints
from odio_desktop.corpus.tokens import SEARCHED_WORD

END = 0  # the number that follows each text
_END_MARK = b"\xff"  # no UTF-8 has this byte
_BLOCK = 400  # texts in a step, which a key press may have to wait for
_REMEMBERED = 80_000  # words
_FEW = 6  # words, for which comparing is quicker than looking up
_KEPT = bytes(byte for byte in range(256) if byte > 127 or chr(byte).isalnum() or chr(byte) in "_#@")
_PUNCTUATION_TO_SPACES = bytes(byte if byte in _KEPT else 32 for byte in range(256)).lower()
# Latin, Greek and Cyrillic accents but the tilde of ñ; Hebrew and Arabic vowel points; an emoji's skin tone.
_ACCENTS = re.compile(
    "[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0670\U0001f3fb-\U0001f3ff](?<!n\u0303)(?<!\n.)"
)


def exact(word: str) -> str:
    """Equal for two writings of a word that differ in case, or in how Unicode spells them."""
    caseless = unicodedata.normalize("NFKD", word).casefold().replace("\ufe0f", "")
    return unicodedata.normalize("NFC", caseless)


def unaccented(words: str) -> str:
    """Of what `exact` gives: one word, or a word on each line."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFD", f"\n{words}"))[1:]
    # A stroke is part of its letter in Unicode, so decomposing leaves Polish ł alone.
    return unicodedata.normalize("NFC", bare).replace("ł", "l")


class IndexedWords:
    """Words by their numbers, as lines of bytes: a list of them would take ten times the memory."""

    def __init__(self, lines: bytearray) -> None:
        self._lines = lines
        self._ends = np.flatnonzero(np.frombuffer(self._lines, np.uint8) == ord("\n")).astype(np.uint32)

    def __len__(self) -> int:
        return len(self._ends)

    def spelt(self, numbers: Ints) -> list[str]:
        starts = np.where(numbers == END, 0, self._ends[numbers - 1] + 1).tolist()
        return [self._lines[a:b].decode() for a, b in zip(starts, self._ends[numbers].tolist(), strict=True)]

    def matching(self, word: str) -> Ints:
        """`*` stands for any letters. A word with no # or @ before it also matches with one."""
        first, *others = (re.escape(piece.encode()) for piece in re.split(r"\*+", word))
        if not first and others == [b""]:
            return np.arange(END + 1, len(self))
        # The pattern opens with letters, which `re` finds quickly, and never goes back over a middle piece.
        pattern = b"%b(?<=[\n#@]%b)" % (first, first) if first else others.pop(0)
        pattern += b"".join(b"(?>.*?%b)" % piece for piece in others[:-1])
        pattern += b".*%b(?=\n)" % others[-1] if others else b"(?=\n)"
        ends = np.fromiter(map(re.Match.end, re.finditer(pattern, self._lines)), np.uint32)
        return self._ends.searchsorted(ends)


class _Numbering(dict[bytes, bytes]):
    """From what stands between two spaces to the packed numbers of its words."""

    def __init__(self) -> None:
        super().__init__({_END_MARK: END.to_bytes(4, "little")})
        self._last, self._new_words = END, list[bytes]()

    def forget_rare_words(self) -> None:
        """Keeping them all would take more memory than the index. One that returns gets a further number."""
        for _ in range(len(self) - _REMEMBERED if len(self) > 2 * _REMEMBERED else 0):
            self.popitem()  # the latest, since the common words come early

    def take_new_words(self) -> bytes:
        words, self._new_words = self._new_words, []
        return b"\n".join([*words, b""])

    def __missing__(self, written: bytes) -> bytes:
        if written.isalnum():
            numbers = self._new(written)
        else:
            words = SEARCHED_WORD.findall(written.decode(errors="surrogatepass"))
            numbers = b"".join([self._number(exact(word).encode()) for word in words])
        self[written] = numbers
        return numbers

    def _number(self, word: bytes) -> bytes:
        if word.isalnum():
            return self[word]
        key = b" " + word  # apart from what is written, which may fold further
        return self.get(key) or self.setdefault(key, self._new(word))

    def _new(self, word: bytes) -> bytes:
        self._new_words.append(word)
        self._last += 1
        return self._last.to_bytes(4, "little")


class Indexing:
    """An index in the making, a few milliseconds at a time."""

    def __init__(self, texts: Iterable[str | None]) -> None:
        self._steps, self._index = self._build(iter(texts)), list[TextIndex]()
        self._lock = threading.Lock()

    @property
    def is_done(self) -> bool:
        return bool(self._index)

    def step(self) -> None:
        with self._lock:
            next(self._steps, None)

    def finish(self, progress: Progress = no_progress) -> "TextIndex":
        while not self.is_done:
            progress(0, 0)
            self.step()
        return self._index[0]

    def _build(self, texts: Iterator[str | None]) -> Iterator[None]:
        numbering, packed, lines, bare_lines = _Numbering(), bytearray(), bytearray(b"\n"), bytearray(b"\n")
        while block := [(text or "").encode(errors="surrogatepass") for text in islice(texts, _BLOCK)]:
            # Cutting at ASCII's punctuation leaves little for the slower `SEARCHED_WORD` to do.
            joined = (b" %b " % _END_MARK).join([*block, b""]).translate(_PUNCTUATION_TO_SPACES)
            packed += b"".join(map(numbering.__getitem__, joined.split()))
            numbering.forget_rare_words()
            new = numbering.take_new_words()
            lines += new
            bare_lines += unaccented(new.decode()).encode()
            if len(block) == _BLOCK:
                yield
        words = np.frombuffer(packed, "<i4")
        self._index.append(TextIndex(words, IndexedWords(lines), IndexedWords(bare_lines)))


class TextIndex:
    """The words of many texts, in order. A place is a word's position among all of them."""

    def __init__(self, words: Ints, written: IndexedWords, bare: IndexedWords) -> None:
        self.words, self._vocabularies = words, {True: written, False: bare}
        self.ends: Ints = np.flatnonzero(words == END)

    def vocabulary(self, accents: bool) -> IndexedWords:
        """Both number the words alike. A word may have several numbers."""
        return self._vocabularies[accents]

    def numbers(self, word: str, accents: bool = False) -> Ints:
        """Of the words that match one as it was typed."""
        return self.vocabulary(accents).matching(exact(word) if accents else unaccented(exact(word)))

    def uses(self) -> Ints:
        """How often each word is used."""
        counts = np.zeros(len(self.vocabulary(True)), np.int64)
        np.add.at(counts, self.words, 1)  # `bincount` would first copy them all
        return counts

    def places(self, phrase: Sequence[Ints]) -> Ints:
        """Where a phrase begins, given the numbers that each of its words may have."""
        if not all(map(len, phrase)):
            return np.empty(0, np.int64)
        places = np.flatnonzero(self._among(phrase[0], self.words))
        for step, numbers in enumerate(phrase[1:], 1):
            places = places[self._among(numbers, self.words[places + step])]
        return places

    def rows(self, places: Ints) -> Ints:
        """The text that each is in. The places are in order."""
        if len(places) < len(self.ends):
            return self.ends.searchsorted(places)
        return np.repeat(np.arange(len(self.ends)), np.diff(places.searchsorted(self.ends), prepend=0))

    def starts(self, rows: Ints) -> Ints:
        """The place of each text's first word."""
        return np.where(rows == 0, 0, self.ends[rows - 1] + 1)

    def _among(self, numbers: Ints, words: Ints) -> Flags:
        if len(numbers) <= _FEW:
            return np.asarray(reduce(operator.ior, (words == number for number in numbers.tolist())))
        wanted = np.zeros(len(self.vocabulary(True)), bool)
        wanted[numbers] = True
        return wanted[words]
