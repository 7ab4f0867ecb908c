"""The headers that are recognised without being told, as `header_key` spells them. Surest first."""

from collections.abc import Iterable

from odio_desktop.corpus.scheme import Question
from odio_desktop.formats.table import header_key


def _keys(names: str) -> tuple[str, ...]:
    return tuple(map(header_key, names.split()))


ID = _keys(
    "tweet_id id_tweet tuit_id id_tuit status_id item_id text_id post_id comment_id id_str id "
    "unit_id doc_id document_id sentence_id message_id case_id identificador"
)
# These hold an id in a file that has a text elsewhere, or none at all.
MAYBE_ID = _keys("item unit task task_id")
TEXT = _keys(
    "full_text text tweet_text texto tekst tweet tuit comment_text content contenido treść sentence frase "
    "oración zdanie message mensaje post body test_case comment comentario"
)
ADJUDICATOR = _keys("adjudicator adjudicador adjudicadora decided_by")
PERSON = ADJUDICATOR + _keys(
    "annotator annotator_id annotator_name voter voter_id worker worker_id rater rater_id coder coder_id "
    "labeler labeller judge anotador anotadora votante evaluador anotator"
)
# In a file of tweets, these are as likely to name whoever wrote the tweet.
MAYBE_PERSON = _keys("user user_id username usuario name nombre")
MAYBE_ADJUDICATOR = _keys("by expert experto")
COUNT = _keys("count vote_count n_votes num_votes cantidad recuento conteo liczba")
MAYBE_COUNT = _keys("votes votos n freq frequency frecuencia")
# These hold labels, and do not say of which question.
ANY_LABEL = _keys(
    "label etiqueta etykieta vote voto answer respuesta annotation anotación decision class clase"
)
NOTE = _keys("note notes nota notas comment comments comentario remarks")
TAGS = _keys("tags")
# These describe one vote or its voter, so they are no context even where each item has one row.
OF_A_VOTE = _keys(
    "timestamp voted_at annotated_at submitted_at started_at updated_at lead_time duration confidence trust "
    "ip ip_address email vote_id annotation_id assignment_id annotation_approver round"
)
# A question's key with one of these heads a column that would give its answer away.
OF_A_QUESTION = _keys("source mode votes by note tags detail gold annotated annotated_maj majority")


def names_of(question: Question) -> set[str]:
    return {header_key(name) for name in (question.key, question.title, *question.columns)} - {""}


def question_for(header: str, questions: Iterable[Question]) -> Question | None:
    """A question's own key wins over another's alternative names."""
    key = header_key(header)
    matches = [question for question in questions if question.key == header or key in names_of(question)]
    return min(matches, key=lambda question: question.key != header, default=None)
