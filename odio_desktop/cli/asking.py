"""`odio ask`."""

from argparse import Namespace

from odio_desktop.cli.command import Commands, Output, show_progress, whole_number
from odio_desktop.cli.server_flags import add_server_flags, require_consent, server_from
from odio_desktop.common.errors import OdioError
from odio_desktop.common.language import tr
from odio_desktop.common.tasks import Job
from odio_desktop.learning.asking.client import CAUSES
from odio_desktop.learning.asking.run import SECONDS_BETWEEN_SAVES, AskingRun
from odio_desktop.project.project import Project


def register(commands: Commands) -> None:
    ask = commands.add("ask", _ask, tr("Ask a language model about the tweets that it has yet to answer."))
    add_server_flags(ask, required=True)
    ask.add_argument("--model", metavar="NAME", required=True, help=tr("as the server lists it"))
    ask.add_argument("--question", metavar="KEY", help=tr("by default, the first"))
    ask.add_argument("--limit", metavar="N", type=whole_number, help=tr("the most tweets to send"))


def _ask(options: Namespace) -> Output:
    server = server_from(options, options.model)
    with Project.open(options.project) as project:
        run, stopped = AskingRun(project, server, options.question, options.limit), None
        require_consent(server, run.disclosure)
        job = Job(run.work)
        try:
            while not job.wait(SECONDS_BETWEEN_SAVES):
                project.refresh()
                run.follow()
                run.save(project.commit, "")
                show_progress(*job.progress)
            show_progress(*job.progress)
            job.result()
        except OdioError as error:
            stopped = str(error)
        finally:
            job.cancelled = True
            run.save(project.commit, "")
    if stopped and not (run.answered or run.failures):
        raise OdioError(stopped)
    facts = {
        "model": server.model_name,
        "questions": [prompt.question.key for prompt in run.prompts],
        "answered": run.answered,
        "with_probabilities": run.with_probabilities,
        "failures": {cause: run.failures[cause] for cause in CAUSES},
        "remaining": run.remaining,
        "stopped": stopped,
    }
    return Output(facts, run.summary, [stopped] if stopped else [])
