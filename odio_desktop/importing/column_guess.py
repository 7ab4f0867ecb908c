"""Gives each column of a table its role: the one that the user or the format names, or else a guess."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.corpus.scheme import MAX_LABELS, SPANS, Scheme
from odio_desktop.formats.table import Table, header_key
from odio_desktop.formats.tools.answers import varies
from odio_desktop.importing import headers
from odio_desktop.importing.cells import holds_spans, holds_structures, joins_votes
from odio_desktop.importing.columns import Columns
from odio_desktop.importing.group_guess import option_columns, span_columns
from odio_desktop.importing.kind_guess import combines
from odio_desktop.importing.layout_guess import Guess, LayoutGuesser
from odio_desktop.importing.options import (
    ANSWER_KINDS,
    DECISIONS,
    ITEMS,
    PREDICTIONS,
    USABLE_KINDS,
    VOTERS,
    VOTES,
    ColumnRole,
    ImportOptions,
    ImportProblem,
    Kind,
    listed,
)
from odio_desktop.importing.questions import answerable, question_key
from odio_desktop.importing.turns import find_turn

_UNNAMED = re.compile(r"\(column \d+\)$|^Unnamed: \d+$")  # not translated: headers
_NAMED_BY_OPTION = (Kind.ID, Kind.TEXT, Kind.PERSON, Kind.COUNT)


class ColumnGuesser:
    """Settles the roles of one table's columns, the surest first."""

    def __init__(self, table: Table, scheme: Scheme, options: ImportOptions) -> None:
        self.table, self.scheme, self.options = table, scheme, options
        self.questions = answerable(scheme)
        # A tool's export may hold its model's predictions beside the votes.
        is_fixed = table.holds == PREDICTIONS or table.is_review
        self.role = table.holds if is_fixed and options.role != ITEMS else options.role
        self.roles: dict[str, ColumnRole] = {}
        self.doubt: ImportProblem | None = None

    def run(self) -> Columns:
        self._take_named()
        if self.role == VOTERS:
            return self._of_voters()
        self._take_turns()
        self._take_from_format()
        self._guess_identity()
        self._guess_predictions()
        self._guess_person_and_count()
        if self.role not in (ITEMS, PREDICTIONS) and not self.table.roles:
            self._guess_groups()
        if self.role != ITEMS and not (self.options.labels or (self._has_answers() and self.table.roles)):
            self._guess_answers()
        self._guess_companions()
        if self.role == PREDICTIONS:
            self._guess_probabilities()
        # Marked words usually stand beside a label.
        if not any(self._has(kind) for kind in ANSWER_KINDS if kind is not Kind.SPANS):
            self._guess_unknown_label()
        role = self.role or self._guess_role()
        if role == VOTES:
            self._doubt_row_numbers()
            self._doubt_counts()
        varying = [name for name in self.table.columns if self._wants_context(name) and self._varies(name)]
        for name in self._free():
            self.roles[name] = ColumnRole(Kind.CONTEXT if self._wants_context(name) else Kind.IGNORED)
        roles = {
            name: given if name not in varying and given.kind in USABLE_KINDS[role] else ColumnRole.ignored()
            for name in self.table.columns
            for given in [self.roles[name]]
        }
        return Columns(self.table, role, roles, varying if role != PREDICTIONS else (), self.doubt)

    def _of_voters(self) -> Columns:
        """The file may be one of votes, in which each row repeats its voter's attributes."""
        self._guess(Kind.PERSON, (*headers.PERSON, *headers.MAYBE_PERSON, *headers.MAYBE_VOTER))
        people = self.table.columns.get(self._has(Kind.PERSON) or "")
        of_items = [name for name in self._free() if header_key(name) in (*headers.ID, *headers.TEXT)]
        for name in self._free():
            differs = name in of_items or (of_items and people and varies(self.table.columns[name], people))
            if self._wants_context(name) and not differs:
                self.roles[name] = ColumnRole(Kind.ATTRIBUTE)
        usable = {name: role for name, role in self.roles.items() if role.kind in USABLE_KINDS[VOTERS]}
        return Columns(
            self.table, VOTERS, dict.fromkeys(self.table.columns, ColumnRole.ignored()) | usable, ()
        )

    def _take_turns(self) -> None:
        for typed in self.options.context or self.scheme.context:
            name = find_turn(typed, [*self.table.columns])
            if name and name == self._has(Kind.TEXT) and self.options.context:
                raise user_error("The column “{name}” is given two roles.", name=name)
            if name and name not in self.roles:
                self.roles[name] = ColumnRole(Kind.TURN)

    def _guess_groups(self) -> None:
        self.roles |= span_columns(self.table, self.roles, self.questions, self.options.question)
        if self.options.labels:
            return
        free = {name: self.table.columns[name] for name in self._free()}
        if "spans" in free and holds_spans(free["spans"]):
            self.roles["spans"] = self._answering("spans", ColumnRole(Kind.SPANS, self.options.question))

        def is_answer(name: str, key: str) -> bool:
            if self.role == DECISIONS or self.options.kinds.keys() & {key, ""} or key in self.options.levels:
                return True
            return bool(self._has(Kind.PERSON)) and self._varies(name)

        self.roles |= option_columns(free, self.questions, is_answer)

    def _free(self) -> list[str]:
        return [name for name in self.table.columns if name not in self.roles]

    def _has(self, kind: Kind) -> str | None:
        return next((name for name, role in self.roles.items() if role.kind is kind), None)

    def _has_answers(self) -> bool:
        return any(map(self._has, ANSWER_KINDS))

    def _adopt(self, guess: Guess) -> None:
        self.roles |= guess.roles
        self.doubt = self.doubt or guess.doubt

    def _layouts(self, names: Sequence[str]) -> LayoutGuesser:
        return LayoutGuesser(
            {name: self.table.columns[name] for name in names}, self.questions, self._question
        )

    def _question(self, header: str, values: set[str], typed: str = "") -> str:
        return question_key(self.scheme, header, values, typed, self.options.question)

    def _answering(self, name: str, role: ColumnRole) -> ColumnRole:
        """The role with its question settled."""
        if role.kind not in ANSWER_KINDS:
            return role
        if role.kind is Kind.START:
            return role
        if role.kind is Kind.OPTION:
            group = name.partition(".")[0] if "." in name else "label"
            return ColumnRole(role.kind, self._question(group, set(), role.question))
        if role.kind is Kind.SPANS and not (role.question or self.options.question):
            spanning = [each for each in self.questions if each.kind == SPANS]
            vague = header_key(name) in (*headers.SEVERAL_LABELS, SPANS)
            known = headers.question_for(name, spanning) or (
                spanning[0] if vague and len(spanning) == 1 else None
            )
            return ColumnRole(
                role.kind, known.key if known else SPANS if vague else headers.new_question_key(name)
            )
        if role.kind in (Kind.LABEL, Kind.CHOICES, Kind.SPANS):
            values = set(self.table.columns[name]) if role.kind is Kind.LABEL else set()
            key = self._question(name, values, role.question)
            return ColumnRole(
                role.kind, key or ("" if role.kind is Kind.LABEL else headers.new_question_key(name))
            )
        named = headers.question_for(name, self.questions) if role.kind is Kind.NESTED else None
        return ColumnRole(role.kind, self._question(name if named else "label", set(), role.question))

    def _take_named(self) -> None:
        options = self.options
        for typed, role in options.columns.items():
            if name := headers.find_column(typed, list(self.table.columns)):
                self.roles[name] = self._answering(name, role)
        named = [(getattr(options, kind.value), ColumnRole(kind)) for kind in _NAMED_BY_OPTION]
        named += [(typed, ColumnRole(Kind.LABEL, question)) for question, typed in options.labels]
        if self.table.holds == PREDICTIONS and options.role != PREDICTIONS:
            named = [(typed, role) for typed, role in named if typed in self.table.columns]
        labels = []
        for typed, role in named:
            if typed:
                name = self._find(typed)
                if name in self.roles:
                    raise user_error("The column “{name}” is given two roles.", name=name)
                self.roles[name] = role
                labels += [name] if role.kind is Kind.LABEL else []
        for name in labels:
            self._settle_label(name, [question for question, _ in options.labels])

    def _settle_label(self, name: str, asked: list[str]) -> None:
        """`--label` names a column of answers, whatever their layout."""
        typed = self.roles[name].question
        if (own := self.table.roles.get(name, ColumnRole.ignored()).kind) in (Kind.CHOICES, Kind.SPANS):
            self.roles[name] = self._answering(name, ColumnRole(own, typed))
        elif holds_structures(self.table.columns[name]) or joins_votes(self.table.columns[name]):
            guess = Guess()
            self._layouts([name]).add_nested(guess, name, typed and self._question(name, set(), typed))
            self._adopt(guess)
        else:
            kind = Kind.VOTER_LABELS if typed and asked.count(typed) > 1 else Kind.LABEL
            self.roles[name] = self._answering(name, ColumnRole(kind, typed))

    def _take_from_format(self) -> None:
        for name, role in self.table.roles.items():
            overruled = role.kind in _NAMED_BY_OPTION and (
                self._has(role.kind) or getattr(self.options, role.kind.value) == ""
            )
            if name not in self.roles and not overruled:
                unwanted = self.options.labels and role.kind in ANSWER_KINDS
                self.roles[name] = ColumnRole.ignored() if unwanted else self._answering(name, role)

    def _find(self, typed: str) -> str:
        names = list(self.table.columns)
        found = headers.find_column(typed, names)
        if found is None:
            raise user_error(
                "“{name}” has no column “{typed}”. Its columns are {names}.",
                name=self.table.name,
                typed=typed,
                names=listed(names),
            )
        return found

    def _guess(self, kind: Kind, keys: Sequence[str], fits: Callable[[str], bool] = bool) -> None:
        if self._has(kind) or (kind in _NAMED_BY_OPTION and getattr(self.options, kind.value) == ""):
            return
        found = [name for name in self._free() if header_key(name) in keys and fits(name)]
        if found:
            self.roles[min(found, key=lambda name: keys.index(header_key(name)))] = ColumnRole(kind)

    def _guess_identity(self) -> None:
        self._guess(Kind.ID, headers.ID)
        # A column called "tweet" can hold either.
        self._guess(Kind.ID, headers.TEXT, lambda name: header_key(name) != "text" and self._numeric(name))
        # Beside an id, a comment is more likely the annotator's than the text itself.
        has_id = self._has(Kind.ID) and self.role == DECISIONS
        self._guess(Kind.TEXT, headers.TEXT, lambda name: not (has_id and header_key(name) in headers.NOTE))
        if self._has(Kind.TURN):
            self._guess(Kind.TEXT, headers.REPLY)
        # Of a text in parts, such as a post and its reply, the last is the one to judge.
        parts = [header_key(name) for name in reversed(self._free()) if name.lower().startswith("text.")]
        self._guess(Kind.TEXT, parts)
        self._guess(Kind.ID, headers.MAYBE_ID)
        first = header_key(next(iter(self.table.columns), ""))
        if first.endswith("id") and first not in (*headers.PERSON, *headers.MAYBE_PERSON, *headers.OF_A_VOTE):
            self._guess(Kind.ID, [first], lambda name: len(set(self.table.columns[name])) == len(self.table))

    def _guess_predictions(self) -> None:
        """A model's labels must never pass for votes."""
        if self.role or self.table.holds or self.table.roles:
            return
        if self._has(Kind.PROBABILITY) or self._has(Kind.CONFIDENCE):
            self.role = PREDICTIONS
            return
        free, chosen = self._free(), [name for name, role in self.roles.items() if role.kind in ANSWER_KINDS]
        sure, likely = self._layouts(chosen or free).of_a_model()
        if not (sure or likely) or self._has(Kind.PERSON) or self._has(Kind.COUNT):
            return
        others = [] if chosen else [name for name in free if name not in (*sure, *likely)]
        keys, layouts = set(map(header_key, others)), self._layouts(others)
        crowd = (
            keys & {*headers.PERSON, *headers.COUNT}
            or layouts.by_headers().roles
            or layouts.nested(False).roles
        )
        if crowd or (self._repeats and not sure):
            return
        labelled = keys & set(headers.ANY_LABEL) or any(
            headers.question_for(n, self.questions) for n in others
        )
        answers = any(
            header_key(n) in headers.PREDICTION or headers.question_for(n, self.questions)
            for n in (*sure, *likely)
        )
        if self._has(Kind.TEXT) and not (labelled or answers or self.scheme.questions):
            return  # texts with scores as their context, and nothing yet to predict
        if sure and not labelled and self.scheme.questions and (answers or not self._has(Kind.TEXT)):
            self.role = PREDICTIONS
            return
        self.doubt = ImportProblem(
            tr(
                "“{name}” has {columns}, so it may hold a model’s predictions.",
                name=self.table.name,
                columns=listed([*sure, *likely]),
            ),
            flag=tr("If so, add --as predictions; if not, --as votes, --as decisions or --as items."),
            window=tr("Say what it holds under “Import as”."),
        )

    def _guess_person_and_count(self) -> None:
        if self.role == PREDICTIONS:
            self._guess(Kind.PERSON, headers.MODEL)
            return
        self._guess(Kind.PERSON, headers.PERSON)
        if self.role == DECISIONS:
            self._guess(Kind.PERSON, headers.MAYBE_ADJUDICATOR)
        self._guess(Kind.PERSON, headers.MAYBE_PERSON, self._varies)
        if not self._has(Kind.PERSON):
            self._guess(Kind.COUNT, headers.COUNT)
            self._guess(Kind.COUNT, headers.MAYBE_COUNT, self._counts_labels)
        self._guess(Kind.ROUND, headers.ROUND)

    def _guess_answers(self) -> None:
        if self.role != PREDICTIONS:
            if not self._has(Kind.PERSON) and not self._has(Kind.START):
                self._adopt(self._layouts(self._free()).by_headers())
            if self.role != DECISIONS and not self._has_answers():
                self._adopt(self._layouts(self._free()).nested(bool(self._has(Kind.PERSON))))
        several = {role.question for role in self.roles.values() if role.kind in ANSWER_KINDS}
        # Beside the votes themselves, a single label or count is their majority or total.
        if (
            several
            and not any(map(self._has, (Kind.LABEL, Kind.OPTION, Kind.START)))
            and not self.options.count
            and (total := self._has(Kind.COUNT))
        ):
            self.roles[total] = ColumnRole.ignored()
        for name in self._free():
            question = headers.question_for(name, self.questions)
            if question and question.key not in several and not self._is_probability(name):
                self.roles[name] = ColumnRole(Kind.LABEL, question.key)

    def _is_probability(self, name: str) -> bool:
        return self.role == PREDICTIONS and bool(self._layouts([name]).probabilities().roles)

    def _guess_probabilities(self) -> None:
        if not self._has(Kind.PROBABILITY) and not self._has(Kind.CONFIDENCE):
            self._adopt(self._layouts(self._free()).probabilities())
        if not self._has_answers():
            self._guess_unknown_label()
        if not self._has_answers() and (bare := self._has(Kind.CONFIDENCE)):
            self.roles[bare] = self._answering(bare, ColumnRole(Kind.PROBABILITY))

    def _doubt_row_numbers(self) -> None:
        """An id of the vote rather than of the item would split each item into one-vote items."""
        name, text = self._has(Kind.ID), self._has(Kind.TEXT)
        chosen = self.options.id or name in self.options.columns or name in self.table.roles
        if name and text and not chosen and self._has(Kind.LABEL) and not self._repeats:
            texts = [cell for cell in self._with_turns(text) if cell.strip()]
            if len(set(texts)) <= len(texts) * 2 / 3 and len(texts) > 3:
                self.doubt = self.doubt or ImportProblem(
                    tr(
                        "In “{name}”, texts repeat while “{column}” never does, so it may number the votes "
                        "rather than the items.",
                        name=self.table.name,
                        column=name,
                    ),
                    flag=tr('If so, add --id ""; if not, --id "{name}".', name=name),
                    window=tr("If so, ignore that column; if not, choose “Id” for it."),
                )

    def _doubt_counts(self) -> None:
        labels = [name for name, role in self.roles.items() if role.kind is Kind.LABEL]
        chosen = any(headers.find_column(typed, labels) for typed in self.options.columns)
        if labels and not (chosen or self.options.labels or self.table.roles or self._has(Kind.PERSON)):
            names = [name for name in self.table.columns if name in labels or name not in self.roles]
            self.doubt = self.doubt or self._layouts(names).doubt_counts(labels)

    def _counts_labels(self, name: str) -> bool:
        """Numbers that are not just the rows' own, beside a label."""
        cells = self.table.columns[name]
        numbering = all(cell.strip() == str(at) for at, cell in enumerate(cells, 1))
        return self._repeats and self._numeric(name) and not numbering and len(self.table.columns) > 2

    def _guess_companions(self) -> None:
        """Notes, tags and free text: for all questions, or as `KEY_note` for one."""
        for name in self._free():
            key = header_key(name)
            if self.role == DECISIONS or self._names_adjudicators():
                for kind, keys in ((Kind.NOTE, headers.NOTE), (Kind.TAGS, headers.TAGS)):
                    if key in keys and ColumnRole(kind) not in self.roles.values():
                        self.roles[name] = ColumnRole(kind)
            for question in self.questions:
                for kind in (Kind.NOTE, Kind.TAGS, Kind.DETAIL):
                    if key == header_key(question.key + kind.value):
                        self.roles[name] = ColumnRole(kind, question.key)

    def _guess_unknown_label(self) -> None:
        found = [name for name in self._free() if header_key(name) in headers.ANY_LABEL]
        alone = not (self._has(Kind.PERSON) or self._has_answers())
        if not found and self.role in (None, VOTES, DECISIONS) and alone:
            guess = self._layouts([name for name in self._free() if self._wants_context(name)]).look_alike()
            if guess.roles and not self._repeats:
                self._adopt(Guess(guess.roles, None if self.role else guess.doubt))
                return
        if not found and self.role != ITEMS and self._holds_answers():
            found = [
                name
                for name in self._free()
                if self._wants_context(name)
                and (len(set(cells := self.table.columns[name])) <= MAX_LABELS or combines(cells))
            ]
            found = [name for name in found if self._varies(name)] or ([] if self._has_answers() else found)
        if len(found) == 1:
            self.roles[found[0]] = self._answering(found[0], ColumnRole(Kind.LABEL))

    def _holds_answers(self) -> bool:
        if self.role or self._has(Kind.PERSON) or self._has(Kind.COUNT) or not self._has(Kind.TEXT):
            return True
        return any(self._varies(name) for name in self._free() if self._wants_context(name))

    def _names_adjudicators(self) -> bool:
        return header_key(self._has(Kind.PERSON) or "") in headers.ADJUDICATOR

    def _guess_role(self) -> str:
        if self.table.holds:
            return self.table.holds
        if self._names_adjudicators():
            return DECISIONS
        vague = any(
            header_key(name) in headers.ANY_LABEL
            or (
                header_key(name) in headers.SEVERAL_LABELS
                and any(c.strip(" []{}") for c in self.table.columns[name])
            )
            for name in self._free()
        )
        return VOTES if self._has_answers() or vague or self._holds_answers() else ITEMS

    def _wants_context(self, name: str) -> bool:
        if name in self.roles:
            return self.roles[name].kind is Kind.CONTEXT
        key = header_key(name)
        answers = {each for question in self.questions for each in headers.names_of(question)}
        answers |= {header_key(role.question) for role in self.roles.values() if role.question}
        answers |= {header_key(other) for other, role in self.roles.items() if role.kind is Kind.OPTION}
        answers.update(headers.ANY_LABEL, headers.SEVERAL_LABELS)
        return not (
            name.startswith("_")  # crowd platforms mark their own columns so, voters' addresses among them
            or _UNNAMED.search(name)
            or name.lower().startswith(headers.SUMMARIES_OF_VOTES)
            or key in (*headers.PERSON, *headers.PEOPLE, *headers.COUNT, *headers.OF_A_VOTE, *answers)
            or (key in headers.NOTE and self._has_answers())
            or any(key.endswith(end) and key.removesuffix(end) in answers for end in headers.OF_A_QUESTION)
            or not any(self.table.columns[name])
        )

    def _numeric(self, name: str) -> bool:
        cells = self.table.columns[name]
        return any(cells) and all(re.fullmatch(r"\s*(\d[\d.,]*(E\+\d+)?)?\s*", cell) for cell in cells)

    @cached_property
    def _items(self) -> Sequence[str]:
        if name := self._has(Kind.ID):
            return [cell.strip() for cell in self.table.columns[name]]
        return self._with_turns(text) if (text := self._has(Kind.TEXT)) else []

    def _with_turns(self, text: str) -> list[str]:
        names = [text, *(name for name, role in self.roles.items() if role.kind is Kind.TURN)]
        parts = (map(str.strip, self.table.columns[name]) for name in names)
        return [*map("\0".join, zip(*parts, strict=True))]

    @cached_property
    def _repeats(self) -> bool:
        return len(set(self._items)) < len(self._items)

    def _varies(self, name: str) -> bool:
        """Whether two rows of one item differ in this column."""
        return self._repeats and varies(map(str.strip, self.table.columns[name]), self._items)
