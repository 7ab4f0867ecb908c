"""Turns what a person does to an item into entries."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from odio_desktop.common.errors import user_error
from odio_desktop.corpus.entries import ASSISTED, Action, Decision, Entry, Exclusion, Mending, SetAside, Undo
from odio_desktop.corpus.gold import Status
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.corpus.text import person_key


def begin_as(corpus: Corpus, author: str) -> Action:
    if not isinstance(author, str) or not author.strip():
        raise user_error("The adjudicator needs a name.")
    return corpus.begin(author)


def check_asked(corpus: Corpus, row: int, answers: Mapping[str, str | None]) -> None:
    """Refuse a decision that would lie dormant from the start."""
    item = corpus.items.ids[row]
    if corpus.excluded[row]:
        raise user_error("The item “{item}” is excluded. Bring it back before deciding it.", item=item)
    for key in answers:
        when = corpus.scheme.require(key).when
        if when is None:
            continue
        parent = corpus.answers[when.question]
        gold = parent.question.label_keys[parent.gold[row]] if parent.gold[row] >= 0 else None
        if answers.get(when.question, gold) != when.label:
            raise user_error(
                "{key} is asked only when {parent} is {label}, which is not so for the item "
                "“{item}”. Decide {parent} first.",
                key=key,
                parent=when.question,
                label=when.label,
                item=item,
            )


def add_decision(
    corpus: Corpus,
    action: Action,
    row: int,
    question: str,
    decision: Decision,
    replaces: Iterable[Entry[Decision]] | None = None,
) -> None:
    """Unless told which decisions it replaces, its mode settles that."""
    answers, guide, person = corpus.answers[question], corpus.guide, person_key(action.author)
    if replaces is None:
        standing = answers.decisions.get(row, [])
        replaces = [e for e in standing if decision.mode == ASSISTED or person_key(e.author) == person]
    # A split option may have its origin's decision, which stays in force there.
    replaces = [entry for entry in replaces if entry.question == question]
    review = answers.checks.reviews[row].id if answers.checks.unreviewed[row] else ""
    decision = replace(decision, guide=guide.id if guide else "", review=review)
    action.add(decision, item=corpus.items.ids[row], question=question, replaces=replaces)


def add_remarks(
    corpus: Corpus, action: Action, row: int, question: str, **remarks: str | tuple[str, ...] | None
) -> None:
    """A new version of the author's decision. Its label, mode and suggestion stay as they were."""
    decisions = own_decisions(corpus, row, question, action.author)
    if not decisions:
        raise user_error("Decide the item first: a note or a tag belongs to a decision of yours.")
    for own in decisions:
        changed = replace(own.body, **{name: new for name, new in remarks.items() if new is not None})  # type: ignore[arg-type]
        if changed != own.body:
            action.add(changed, item=own.item, question=own.question, replaces=[own])


def own_decisions(corpus: Corpus, row: int, question: str, author: str) -> list[Entry[Decision]]:
    """At most one, but for a tick-all question, where each option has its own."""
    found = (corpus.answers[part.key].own_decision(row, author) for part in corpus.scheme.parts(question))
    return [*dict.fromkeys(filter(None, found))]


def add_flag(corpus: Corpus, action: Action, row: int, flag: Exclusion | SetAside) -> None:
    item = corpus.items.ids[row]
    standing = corpus.log.standing(type(flag), item)
    # Even after a colleague has taken the item up, the author's old note must give way.
    own = own_set_aside(corpus, item, action.author) if isinstance(flag, SetAside) else None
    noted = own is not None and bool(own.body.reason or own.body.tags)
    if flag.on or noted or any(entry.body.on for entry in standing):
        action.add(flag, item=item, replaces=standing)


def own_set_aside(corpus: Corpus, item: str, author: str) -> Entry[SetAside] | None:
    """The author's latest, on or off, which holds their note and tags until they decide."""
    log, person = corpus.log, person_key(author)
    own = [e for e in log.chain(SetAside, item) if log.is_live(e) and person_key(e.author) == person]
    return own[-1] if own else None


def add_mending(corpus: Corpus, action: Action, row: int, text: str | None) -> None:
    """None brings the original back. Either settles a conflict between two copies' mendings."""
    item, original = corpus.items.ids[row], corpus.items.original(row)
    if original is None:
        raise user_error("The item “{item}” has no text to mend. Import a file that has it.", item=item)
    if (text := original if text is None else text) != original and not text.strip():
        raise user_error("A text cannot be mended to nothing. To leave the tweet out, exclude it.")
    if text.encode(errors="replace").decode() != text:
        raise user_error("The new text has bytes that are no characters. Write it in UTF-8.")
    if text != corpus.items.texts[row] or item in corpus.log.mendings.conflicts:
        action.add(Mending(text, original), item=item, replaces=corpus.log.standing(Mending, item))


def add_undo(corpus: Corpus, action: Action) -> None:
    target = corpus.log.next_undo(action.author)
    if target is None:
        raise user_error("{name} has nothing to undo.", name=action.author)
    action.add(Undo(target))


def add_redo(corpus: Corpus, action: Action) -> None:
    target = corpus.log.next_redo(action.author)
    if target is None:
        raise user_error("{name} has nothing to redo.", name=action.author)
    # Two copies may each have undone it.
    for undo in corpus.log.live_undos(target):
        action.add(Undo(undo.action))


def tidy_tags(tags: Iterable[str]) -> tuple[str, ...]:
    listed = [tags] if isinstance(tags, str) else map(str, tags or ())
    return tuple(dict.fromkeys(" ".join(tag.split()) for tag in listed if tag.strip()))


def remarks_kept(
    corpus: Corpus, item: str, questions: Iterable[str], author: str
) -> tuple[str, tuple[str, ...]]:
    """The note and tags of the author's own decisions, which a new one carries on."""
    row = corpus.items.require(item)
    own = [entry.body for key in questions for entry in own_decisions(corpus, row, key, author)]
    notes = dict.fromkeys(decision.note for decision in own if decision.note)
    return " ".join(notes), tidy_tags(tag for decision in own for tag in decision.tags)


def can_confirm(answers: QuestionState, row: int) -> bool:
    """Whether the row waits for review with one answer in force: a label, or undecidable."""
    settled = answers.status[row] in (Status.CROWD, Status.EXPERT, Status.UNDECIDABLE)
    return settled and bool(answers.checks.unreviewed[row])
