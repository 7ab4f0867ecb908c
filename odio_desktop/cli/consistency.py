"""`odio pairs` and `retest`."""

from argparse import Namespace

from odio_desktop.adjudication.consistency import EVERYONES, KEPT, MINE, AnsweredItem, ConsistencyState
from odio_desktop.adjudication.retesting import RetestState
from odio_desktop.adjudication.visibility import Visibility
from odio_desktop.agreement.figures.retests import facts_of, retest_sentences
from odio_desktop.cli.command import Commands, Output, whole_number
from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.corpus.actions import begin_as
from odio_desktop.corpus.retests import add_retest, paused_retest, retests_of
from odio_desktop.corpus.text import shorten
from odio_desktop.project.project import Project


def register(commands: Commands) -> None:
    pairs = commands.add("pairs", _pairs, tr("List similar tweets that were decided differently."))
    whose = pairs.add_mutually_exclusive_group()
    for flag, scope, meaning in (
        ("--everyone", EVERYONES, tr("compare everybody’s decisions, not only your own")),
        ("--kept", KEPT, tr("list the pairs that you kept")),
    ):
        whose.add_argument(flag, dest="scope", action="store_const", const=scope, default=MINE, help=meaning)
    pairs.add_argument("--keep", nargs=2, metavar="ID", help=tr("keep both decisions of this pair"))
    retest = commands.add("retest", _retest, tr("Answer a sample of your own decisions again, blind."))
    step = retest.add_mutually_exclusive_group()
    step.add_argument("--draw", metavar="N", type=whole_number, help=tr("start with a sample of this size"))
    step.add_argument("--answer", metavar="LABEL", help=tr("answer the next tweet, as in odio decide"))
    step.add_argument("--end", action="store_true", help=tr("end the re-test, and show its result"))
    retest.add_argument(
        "--days", metavar="N", type=whole_number, default=0, help=tr("draw only decisions this old")
    )
    retest.add_argument("--seed", metavar="N", type=whole_number, default=0)
    for parser in (pairs, retest):
        parser.add_argument("--question", metavar="KEY")
        parser.add_argument("--by", metavar="NAME", required=True, help=tr("the adjudicator"))


def _pairs(options: Namespace) -> Output:
    from odio_desktop.learning.similar_pairs import pairs_among

    with Project.open(options.project) as project:
        items = project.corpus.items
        state = ConsistencyState(project, Visibility(project, options.by), options.question, options.scope)
        if options.keep:
            state.keep([*map(items.require, options.keep)])
            return Output({"kept": options.keep}, tr("Both decisions are kept."))

        def facts(side: AnsweredItem) -> dict[str, object]:
            by = side.decisions[-1].author
            return {
                "id": items.ids[side.row],
                "text": items.texts[side.row],
                "answer": state.title(side),
                "by": by,
            }

        decided, data, lines = state.decided(), [], []
        for each in state.comparisons(pairs_among(items.for_models(project.corpus.scheme), decided)):
            both = [facts(each.one), facts(each.other)]
            data.append({"similarity": each.similarity, "items": both})
            lines.append(f"{each.similarity:.0%}")
            lines += [f"  {s['id']}  [{s['answer']}]  {shorten(str(s['text']), 100)}" for s in both]
        return Output(
            data, "\n".join(lines) or tr("No similar tweets were decided differently."), decided.warnings
        )


def _retest(options: Namespace) -> Output:
    with Project.open(options.project) as project:
        corpus, by = project.corpus, options.by
        question = corpus.scheme.declared_question(options.question)
        if options.draw is not None:
            action = begin_as(corpus, by)
            add_retest(corpus, action, question, options.draw, options.days, options.seed)
            project.commit(action.entries)
        elif options.answer is not None:
            RetestState(project, by, question.key).answer(options.answer)
        elif options.end:
            RetestState(project, by, question.key).end()
        if paused_retest(corpus, question, by):
            return _next_tweet(project, RetestState(project, by, question.key))
        results = [facts_of(corpus, each) for each in retests_of(corpus, question, by) if each.repeated()]
        if not results and not options.end:
            raise user_error("{name} has no re-test on this question. Start one with --draw.", name=by)
        return Output(
            {"results": results}, "\n".join(" ".join(retest_sentences(question, e)) for e in results)
        )


def _next_tweet(project: Project, state: RetestState) -> Output:
    corpus, size = project.corpus, len(state.retest.items)
    turns = [] if state.row is None else corpus.items.turns(state.row, corpus.scheme.context)
    coming = None if state.row is None else {"id": state.item, "text": state.text, "context": dict(turns)}
    lines = [
        tr("{answered:,} of {size:,} answered.", answered=state.answered, size=size),
        *(f"{name}: {turn}" for name, turn in turns),
        state.text if coming else tr("Add --end for the result."),
    ]
    return Output({"answered": state.answered, "size": size, "next": coming}, "\n".join(lines))
