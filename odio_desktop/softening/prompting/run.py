"""Sends a server the texts that swear, one at a time. What it cannot soften falls back to `substitute`."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import TYPE_CHECKING

from odio_desktop.common.errors import Cancelled, OdioError
from odio_desktop.common.language import tr
from odio_desktop.common.tasks import Progress
from odio_desktop.learning.asking.client import MALFORMED, REFUSED, ChatClient
from odio_desktop.learning.asking.prompt import REFUSAL
from odio_desktop.learning.asking.server import Server
from odio_desktop.softening.prompting import prompt
from odio_desktop.softening.prompting.checking import verdict
from odio_desktop.softening.prompting.examples import LONGEST_TEXT, Pairs, closest_among, usable
from odio_desktop.softening.prompting.outcomes import CLEAN, REWRITTEN, STOPPED, TOO_LONG

if TYPE_CHECKING:
    from odio_desktop.softening.lexicon.finder import Lexicon


def disclosure(server: Server, pairs: Pairs) -> str:
    what = tr("each text in which it finds swearing")
    if pairs:
        what = tr("{what}, and examples from the project’s pairs ({count:,})", what=what, count=len(pairs))
    return server.disclosure(what)


@dataclass(frozen=True)
class Answered:
    """For each distinct text its outcome, and the model's results that were kept."""

    outcomes: dict[str, str]
    results: dict[str, str]
    warnings: list[str]


def ask_to_soften(
    texts: Sequence[str], server: Server, pairs: Pairs, lexicon: "Lexicon", progress: Progress
) -> Answered:
    """Raises only if the server fails before its first reply: after that, the replies so far are kept."""
    answered, pairs = Answered({}, {}, []), usable(pairs)
    for text in dict.fromkeys(texts):
        progress(0, 0)
        unsent = TOO_LONG if len(text) > LONGEST_TEXT else STOPPED
        answered.outcomes[text] = unsent if lexicon.find(text) else CLEAN
    if not (waiting := [text for text, outcome in answered.outcomes.items() if outcome == STOPPED]):
        return answered
    if not pairs:
        answered.warnings.append(
            tr("There were no pairs to use as examples, so the model had only the instructions.")
        )
    closest, instructions = closest_among(pairs), prompt.instructions(lexicon.language)
    done, has_replied, streak = 0, False, list[str]()
    with closing(ChatClient(server, lambda: progress(done, len(waiting)))) as client:
        try:
            for text in waiting:
                client.stop_if_failing(streak)
                examples = [prompt.example(*pair) for pair in closest(text)]
                reply = client.complete(
                    instructions,
                    prompt.request(text),
                    streak.append,
                    schema=prompt.schema(text),
                    examples=examples,
                )
                if reply is None:
                    answered.outcomes[text] = streak[-1]
                else:
                    has_replied, streak = True, []
                    _judge(text, reply.text, lexicon, answered)
                done += 1
        except OdioError as error:
            if isinstance(error, Cancelled) or not has_replied:
                raise
            answered.warnings.append(tr("The asking stopped early. {reason}", reason=error))
        else:
            if streak and client.complaint:
                answered.warnings.append(client.complaint)
    progress(len(waiting), len(waiting))
    return answered


def _judge(text: str, reply: str, lexicon: "Lexicon", answered: Answered) -> None:
    if (result := prompt.read(reply, text)) is None:
        answered.outcomes[text] = REFUSED if REFUSAL.search(reply) and "{" not in reply else MALFORMED
        return
    # One line stays one line, or a saved file would slip against its original.
    result = result if "\n" in text else " ".join(result.splitlines())
    answered.outcomes[text] = verdict(text, result, lexicon)
    if answered.outcomes[text] == REWRITTEN:
        answered.results[text] = result
