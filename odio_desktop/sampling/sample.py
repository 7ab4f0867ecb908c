"""From a dump to a file of candidates."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from hashlib import blake2b
from itertools import islice
from pathlib import Path

from odio_desktop.common.atomic import replacing
from odio_desktop.common.errors import OdioError, user_error
from odio_desktop.common.language import tr, tr_n
from odio_desktop.common.tasks import Progress
from odio_desktop.corpus.text import shorten
from odio_desktop.corpus.tokens import duplicate_key
from odio_desktop.exporting.overwriting import first_bytes, refuse_project_file
from odio_desktop.formats.containers.delimited import BrokenRow
from odio_desktop.formats.containers.limits import MAX_TEXT_LENGTH, SURROGATE, TOO_LONG
from odio_desktop.formats.dumps import Dump, Field
from odio_desktop.formats.own_tables import REPLIED_TO, is_sample
from odio_desktop.formats.posts.base import Post
from odio_desktop.formats.writers.delimited import looks_like_formula, write_csv
from odio_desktop.importing import headers
from odio_desktop.importing.items import ROUNDED, id_from_text
from odio_desktop.sampling.days import UNKNOWN, day_of, months_of
from odio_desktop.sampling.options import RANDOM, SampleOptions
from odio_desktop.sampling.reservoir import DrawnPost, Reservoir
from odio_desktop.sampling.rules import RULES, Match, Matcher
from odio_desktop.sampling.summary import HALF_CHARACTER, NO_TEXT, SampleSummary
from odio_desktop.sampling.word_lists import WordLists, words_of

_TEXTS = (*headers.TEXT, "rawcontent")
_DATES = ("createdat", "date", "datetime", "fecha", "timestamp", "timestampms", "created", "published", "day")
_BY_CHANCE = Match(RANDOM)


def write_sample(
    dump: Path, out: Path, lists: WordLists, options: SampleOptions, progress: Progress
) -> SampleSummary:
    """`progress(done, total)` may raise Cancelled, which leaves `out` as it was."""
    options.check()
    refuse_project_file(out)
    refuse_dump(dump, out)
    if out.suffix.lower() != ".csv":
        raise user_error(
            "A sample is a CSV file and needs the ending .csv, which “{name}” lacks.", name=out.name
        )
    fields = (
        Field("text", _TEXTS, options.text),
        Field("id", headers.ID, options.id),
        Field("date", _DATES, options.date),
    )
    sampler = _Sampler(lists, options)
    # The draft comes first, so that a folder that cannot be written is found before the long read.
    with replacing(out) as draft:
        sampler.read(source := Dump(dump, fields, options.encoding, progress))
        picks = sampler.picks(progress)
        parents = source.texts_of({pick.parent_id for pick in picks} - {""})
        sampler.count(picks, parents)
        _write(draft, picks, parents)
    return sampler.summary


def refuse_dump(dump: Path, out: Path) -> None:
    if out.exists() and dump.exists() and out.samefile(dump):
        raise user_error("“{name}” is the dump itself. Give the sample another name.", name=out.name)


def is_sample_file(path: Path) -> bool:
    """With no column added, such as one of labels."""
    header = first_bytes(path, 200).decode("utf-8-sig", "replace").splitlines()[:1]
    return is_sample({name for line in header for name in line.split(",")})


class _Sampler:
    def __init__(self, lists: WordLists, options: SampleOptions) -> None:
        self._matcher, self._groups, self._options = Matcher(lists), list(lists.groups), options
        # With spares, for the duplicates that only the last, slower check finds.
        spares = options.size // 20 + 100
        self._matching, self._any = Reservoir(options.by_rules + spares), Reservoir(options.size + spares)
        self._days = Counter[str]()
        self._odd_date = ""
        self._keys: set[str] = set()
        self._ids: set[str] = set()
        self._reused_ids = 0
        self.summary = SampleSummary()

    def read(self, dump: Dump) -> None:
        summary = self.summary
        summary.warnings += dump.warnings
        summary.files = dump.files
        for line, text, item, date, post in dump:
            summary.read += 1
            if max(len(text), len(item), len(date)) > MAX_TEXT_LENGTH:
                raise BrokenRow(dump.name, line, f"{TOO_LONG}.")
            if ROUNDED.fullmatch(item := item.strip()):
                raise user_error(
                    "“{name}”, line {line}: the id “{item}” was probably rounded by a spreadsheet. Go "
                    "back to the original file.",
                    name=dump.name,
                    line=line,
                    item=shorten(item, 40),
                )
            if post.left_out:
                summary.left_out[post.left_out] += 1
            elif not text.strip():
                summary.left_out[NO_TEXT] += 1
            elif SURROGATE.search(text + item + date):
                summary.left_out[HALF_CHARACTER] += 1
            else:
                self._offer(text, item, date, post)

    def _offer(self, text: str, item: str, date: str, post: Post) -> None:
        words, day = words_of(text), day_of(date)
        self._days[day] += 1
        if not day and not self._odd_date:
            self._odd_date = date.strip()
        match = self._matcher.match(words)
        self.summary.matched += match is not None
        # The lots come from the words, so a tweet gains nothing by being copied on the same day.
        content = " ".join(words[1:] if words[:1] == ["rt"] else words) or text
        lots = blake2b(f"{self._options.seed} {content}".encode(), digest_size=16).digest()
        if match and self._matching.wants(lot := int.from_bytes(lots[:8]), day):
            self._matching.add(
                DrawnPost(lot, day, self.summary.read, item, text, date, match, post.parent_id, post.is_cut)
            )
        if self._options.random and self._any.wants(lot := int.from_bytes(lots[8:]), day):
            self._any.add(
                DrawnPost(
                    lot, day, self.summary.read, item, text, date, _BY_CHANCE, post.parent_id, post.is_cut
                )
            )

    def picks(self, progress: Progress) -> list[DrawnPost]:
        options = self._options
        picks = list(islice(self._distinct(self._matching, progress), options.by_rules))
        # Where the rules find too few, the random tweets keep to their share.
        short = len(picks) < options.by_rules
        at_random = options.size - options.by_rules
        if short:
            at_random = min(at_random, round(len(picks) * options.random / (1 - options.random)))
        picks += islice(self._distinct(self._any, progress), at_random)
        if not picks:
            fault = (
                tr_n(
                    self.summary.read,
                    "None of the {n:,} tweet in the dump meets a rule. Check the word lists and the column "
                    "of texts.",
                    "None of the {n:,} tweets in the dump meets a rule. Check the word lists and the column "
                    "of texts.",
                )
                if self._days
                else tr("The dump has no tweet with a text.")
            )
            raise OdioError(" ".join([fault, *self.summary.why_left_out()]))
        return sorted(picks, key=lambda pick: pick.number)

    def _distinct(self, reservoir: Reservoir, progress: Progress) -> Iterator[DrawnPost]:
        for number, candidate in enumerate(reservoir.drawn()):
            if number % 5_000 == 4_999:
                progress(number, reservoir.size)
            key = duplicate_key(candidate.text)
            if key in self._keys:
                continue
            if candidate.id and candidate.id in self._ids:
                self._reused_ids += 1
                continue
            self._keys.add(key)
            self._ids.add(candidate.id)
            yield candidate

    def count(self, picks: Sequence[DrawnPost], parents: Mapping[str, str]) -> None:
        summary, months = self.summary, months_of(self._days)
        rules, groups = Counter(p.match.rule for p in picks), Counter(p.match.group for p in picks)
        by_month = Counter(months[pick.day] for pick in picks)
        summary.by_rule = {rule: rules[rule] for rule in (*RULES, RANDOM)}
        summary.by_group = {group: groups[group] for group in self._groups}
        summary.by_month = {month: by_month[month] for month in sorted(set(months.values()))}
        summary.replies = sum(bool(pick.parent_id) for pick in picks)
        summary.with_parent = sum(pick.parent_id in parents for pick in picks)
        warn, undated = summary.warnings.append, self._days[""]
        example = " " + tr("One reads “{date}”.", date=shorten(self._odd_date, 40)) if self._odd_date else ""
        if len(picks) < self._options.size:
            warn(
                tr(
                    "The dump has too few different tweets that fit for a sample of {size:,}.",
                    size=self._options.size,
                )
            )
        if undated == self._days.total():
            warn(
                tr("No dates could be read, so the picks are not spread over time.{example}", example=example)
            )
        elif undated:
            warn(
                tr_n(
                    undated,
                    "Without a date that can be read: {n:,} tweet, counted as one day.{example}",
                    "Without a date that can be read: {n:,} tweets, counted as one day.{example}",
                    example=example,
                )
            )
        if doubted := [day for day, month in months.items() if day and month == UNKNOWN]:
            warn(
                tr(
                    "Dates like {date} do not tell the day from the month. The picks are still spread over "
                    "them.",
                    date=doubted[0],
                )
            )
        if cut := sum(pick.is_cut for pick in picks):
            warn(
                tr_n(
                    cut,
                    "{n:,} pick seems to be cut short: it ends in “…”, and the dump lacks the long post’s "
                    "whole text.",
                    "{n:,} picks seem to be cut short: they end in “…”, and the dump lacks the long posts’ "
                    "whole text.",
                )
            )
        rows = ((pick.id, pick.text, pick.date, parents.get(pick.parent_id, "")) for pick in picks)
        if risky := sum(any(map(looks_like_formula, row)) for row in rows):
            warn(
                tr_n(
                    risky,
                    "A spreadsheet could run {n:,} pick as a formula, for starting with =, +, - or @. Import "
                    "the file into Odio without opening it there.",
                    "A spreadsheet could run {n:,} picks as a formula, for starting with =, +, - or @. "
                    "Import the file into Odio without opening it there.",
                )
            )
        if self._reused_ids:
            warn(
                tr_n(
                    self._reused_ids,
                    "Passed over for having the id of another pick: {n:,} tweet. Check the column of ids.",
                    "Passed over for having the id of another pick: {n:,} tweets. Check the column of ids.",
                )
            )


def _write(path: Path, picks: Sequence[DrawnPost], parents: Mapping[str, str]) -> None:
    columns = {
        "id": [pick.id or id_from_text(pick.text) for pick in picks],
        REPLIED_TO: [parents.get(pick.parent_id, "") for pick in picks],
        "text": [pick.text for pick in picks],
        "date": [pick.date for pick in picks],
        "rule": [pick.match.rule for pick in picks],
        "group": [pick.match.group for pick in picks],
        "terms": [" + ".join(pick.match.terms) for pick in picks],
    }
    # Without ids, an import finds the tweets that a project already has by their text.
    if not any(pick.id for pick in picks):
        del columns["id"]
    if not parents:
        del columns[REPLIED_TO]
    write_csv(path, list(columns), zip(*columns.values(), strict=True))
