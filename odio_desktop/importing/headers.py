"""The headers that are recognised without being told, as `header_key` spells them. Surest first."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from odio_desktop.common.errors import OdioError
from odio_desktop.common.language import tr
from odio_desktop.corpus.scheme import Question
from odio_desktop.corpus.text import fold
from odio_desktop.formats.table import Table, header_key


def header_keys(names: str) -> tuple[str, ...]:
    return tuple(map(header_key, names.split("|")))


ID = header_keys(
    "tweet_id|id_tweet|tuit_id|id_tuit|status_id|item_id|text_id|post_id|comment_id|id_str|id|"
    "unit_id|doc_id|document_id|sentence_id|message_id|case_id|identificador"
)
# These hold an id in a file that has a text elsewhere, or none at all.
MAYBE_ID = header_keys("item|unit|task|task_id|subject|case")
TEXT = header_keys(
    "full_text|text|tweet_text|texto|tekst|tweet|tuit|comment_text|content|contenido|treść|sentence|frase|"
    "oración|zdanie|message|mensaje|post|body|test_case|comment|comentario"
)
ADJUDICATOR = header_keys("adjudicator|adjudicador|adjudicadora|decided_by")
PERSON = ADJUDICATOR + header_keys(
    "annotator|annotator_id|annotator_name|voter|voter_id|worker|worker_id|rater|rater_id|coder|coder_id|"
    "labeler|labeller|judge|anotador|anotadora|votante|evaluador|anotator"
)
# In a file of tweets, these are as likely to name whoever wrote the tweet.
MAYBE_PERSON = header_keys("user|user_id|username|usuario|name|nombre")
MAYBE_VOTER = header_keys("participant|participant_id|respondent|respondent_id|id")  # in a file of voters
MAYBE_ADJUDICATOR = header_keys("by|expert|experto")
COUNT = header_keys("count|vote_count|n_votes|num_votes|cantidad|recuento|conteo|liczba")
MAYBE_COUNT = header_keys("votes|votos|n|freq|frequency|frecuencia")
PREDICTION = header_keys(
    "prediction|predicted|predicted_label|pred|pred_label|y_pred|predicted_class|model_label|"
    "predicción|predykcja"
)
# These hold labels, and do not say of which question.
ANY_LABEL = (
    header_keys(
        "label|etiqueta|etykieta|vote|voto|answer|respuesta|annotation|anotación|decision|class|clase"
    )
    + PREDICTION
)
SEVERAL_LABELS = header_keys(
    "labels|annotations|votes|answers|judgments|ratings|label_annotated|etiquetas|votos|anotaciones|"
    "label|annotation"
)
PEOPLE = header_keys("annotators|annotator_ids|voters|workers|raters|anotadores")
# With a number, these head one voter's column.
VOTER_STEMS = PERSON + header_keys("r|a|v|c|j|ann|annot|juez|experto|expert|user|who|by")
START = header_keys("start|start_offset|start_char|span_start|begin")
END = header_keys("end|end_offset|end_char|span_end")
SPAN_LABEL = header_keys("span_label|span_type") + ANY_LABEL + header_keys("type|tipo|tag|category|categoría")
QUOTE = header_keys("marked|span_text|span|quote")
WORDS = header_keys("words|marked_words|biased_words|palabras|rationale|highlights")
REPLY = header_keys("reply|reply_text|response|respuesta")
ROUND = header_keys("round|ronda|runda")
MODEL = header_keys("model|model_name|model_version|modelo|system")
CONFIDENCE = header_keys("confidence|score|scores|probability|probabilities|prob|probs|proba|p|probabilidad")
COUNT_MARK = re.compile(r"^(n|num|count|votes?|votos)[\W_]+(?=.)|(?<=.)[\W_]+(n|count|votes|votos)$", re.I)
AMOUNT_MARK = re.compile(
    r"^(p|prob|proba|probability|score)[\W_]+(?=.)|(?<=.)[\W_]+(prob|probability|score)$", re.I
)
NOT_LABELS = header_keys("total|all|sum|n|num|count")
SUMMARIES_OF_VOTES = ("soft_label", "hard_label", "majority", "disagreement", "gold")
NOTE = header_keys("note|notes|nota|notas|comment|comments|comentario|remarks")
TAGS = header_keys("tags")
# These describe one vote or its voter, so they are no context even where each item has one row.
OF_A_VOTE = header_keys(
    "timestamp|voted_at|annotated_at|submitted_at|started_at|updated_at|lead_time|duration|confidence|trust|"
    "ip|ip_address|email|vote_id|annotation_id|assignment_id|annotation_approver"
)
# A question's key with one of these heads a column that would give its answer away.
OF_A_QUESTION = header_keys("source|mode|votes|by|note|tags|detail|gold|annotated|annotated_maj|majority")
TIME = header_keys("updated_at|submitted_at|voted_at|annotated_at|timestamp|created_at")
# With a number, these head a question rather than a voter.
QUESTION_STEMS = header_keys(
    "q|question|task|subtask|item|p|pregunta|pytanie|frage|cat|category|level|feature"
)
JUDGMENTS = header_keys(
    "positive|negative|neutral|pos|neg|positivo|negativo|neutro|favor|against|toxic|hate|none"
)
_NUMBERED = re.compile(r"(.*?)[\W_]*(\d{1,4}|(?<=[\W_])[^\W\d_])[\W_]*")
_BRACKETED = re.compile(r"(.*\S)\s*\[(.*\s.*)\]", re.S)


def _with_word(pattern: str) -> Callable[[str], bool]:
    """A test for a header or a file's name with one of these words, as in `label_final` or `finalLabel`."""
    word = re.compile(rf"(?<![a-z])({pattern})(?![a-z])")
    return lambda name: bool(word.search(fold(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))))


says_id = _with_word("u?ids?|uuid|idx|identifier|identificador|key")
says_label = _with_word("labels?|etiquetas?|etykiet[ay]|class|clase|votes?|votos?")
says_voter = _with_word(
    "an+ota[td]or[a-z]*|raters?|coders?|workers?|voters?|judges?|label+ers?|turker|participant|"
    "respondent|contributor|e(x|ks)pert[oa]?|(av|ev)al[iu]ador[a-z]*"
)
says_expert = _with_word(
    "decisions?|decisiones|decyzje|e(x|ks)per[tc](s|os?|as?|i)?|adjudica[a-z]+|desambiguad[a-z]+"
)
says_final = _with_word(
    "final|finales|gold|golden|majority|maj|mayoria|consensus|consenso|truth|aggregated?|agg|adjudicated|resolved|"
    "mean|avg|average|median|promedio|agreement|acuerdo"
)
says_reasons = _with_word("explanations?|rationales?|justifications?|reasons?|reasoning")
is_of_a_post = _with_word(
    "likes?|retweets?|replies|followers|favou?rites?|shares|views|verified|sensitive|lang|language|split|year|length"
)
is_of_several_items = _with_word(
    "(doc|document|conv|conversation|dialog|dialogue|thread|article|chat)[ _-]?(id|no)"
)


def is_earlier_turn(header: str) -> bool:
    key = header_key(header.rpartition(".")[2])
    return bool(re.fullmatch(r"(prev|parent|inreplyto|repliedto|replyto).*|post|contexto?|.*anterior", key))


def is_of_a_vote(header: str) -> bool:
    """Or a tool's own. Crowd platforms mark theirs with `_`, voters' addresses among them."""
    return (
        header_key(header) in OF_A_VOTE
        or header.lower().startswith("soft_label")
        or bool(re.search(r"^_|\(column \d+\)$|^Unnamed: \d+$", header))
    )


def is_numbered(header: str) -> bool:
    return bool(_NUMBERED.fullmatch(header))


def numbered(names: Iterable[str]) -> dict[str, list[str]]:
    """`rater 1` and `rater 2`, under the key of `rater`."""
    groups = defaultdict(list)
    for name in names:
        if found := _NUMBERED.fullmatch(name):
            groups[header_key(found[1])].append(name)
    return {stem: own for stem, own in groups.items() if len(own) > 1}


def number_in(header: str) -> str:
    return found[2].lstrip("0").lower() if (found := _NUMBERED.fullmatch(header)) else ""


def question_and_text(header: str) -> tuple[str, str]:
    """Of a form's header: `Is it ironic? [the text]`, or the text alone."""
    found = _BRACKETED.fullmatch(header)
    return (" ".join(re.findall(r"\w+", found[1])), found[2].strip()) if found else ("", header)


def names_of(question: Question) -> set[str]:
    return {header_key(name) for name in (question.key, question.name, *question.columns)} - {""}


def question_for(header: str, questions: Iterable[Question]) -> Question | None:
    """A question's own key wins over another's alternative names."""
    key = header_key(header)
    matches = [question for question in questions if question.key == header or key in names_of(question)]
    return min(matches, key=lambda question: question.key != header, default=None)


def new_question_key(header: str) -> str:
    return re.sub(r"[\s=:]+", "_", header.strip()).lower()


def find_column(typed: str, names: Sequence[str]) -> str | None:
    alike = [typed] if typed in names else [name for name in names if header_key(name) == header_key(typed)]
    return alike[0] if len(alike) == 1 else None


def require_column(table: Table, name: str | None, holds: str, advice: str) -> str:
    """The column that was named or guessed to hold something, or a refusal that lists them all."""
    if name and (found := find_column(name, list(table.columns))):
        return found
    problem = (
        tr("“{file}” has no column “{column}”.", file=table.name, column=name)
        if name
        else tr("“{file}” does not say which column holds {what}.", file=table.name, what=holds)
    )
    raise OdioError(f"{problem} {advice}")


def without_question(header: str, key: str) -> str:
    """What a header says besides the question's key, such as `voter 1` in `irony (voter 1)`."""
    if not key:
        return header
    key = re.escape(key).replace("_", r"[\W_]")
    rest = re.sub(rf"^{key}[\W_]+(?=\w)|(?<=\w)[\W_]+{key}\W*$", "", header, count=1, flags=re.I)
    return header if rest == header else rest.rstrip(")]")


def option_in(header: str, key: str) -> str:
    """`irony` in `tone.irony`, and `-1` in `severity.-1`."""
    stem = re.escape(key).replace("_", r"[\W_]")
    found = re.fullmatch(rf"{stem}(?:\s*[\[(](.+)[\])]|\s*[\W_]\s*(.+))", header, re.I)
    return found[1] or found[2] if found else header


def without_endings(header: str) -> str:
    return re.sub(r"[\W_]+(votes|labels|annotations|annotated)$", "", header, flags=re.I)


def label_in(header: str, question: Question | None) -> str:
    """The label whose votes or probability a column holds."""
    bare = AMOUNT_MARK.sub("", COUNT_MARK.sub("", header)).rstrip(")]")
    forms = [header, bare, without_question(bare, question.key if question else "")]
    forms += [form.replace("_", " ") for form in forms]
    return next((form for form in forms if question and question.find_label(form)), bare)
