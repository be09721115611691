"""The path of a question: understand, propose, screen, rank, decide, word."""

from collections.abc import Sequence
from dataclasses import replace

from qa.answer import Answer, Cause, Context, Route
from qa.candidate import Candidate, combine
from qa.documents import Document
from qa.following import Follower
from qa.knowledge.corpus import Corpus
from qa.message import Quote
from qa.places.locality import Locality, with_place_named
from qa.question import Question, checked
from qa.ranking import decision, declines
from qa.routes.diagnosis import remedies
from qa.routes.first_fact import FIRST_FACT
from qa.routes.protocol import Proposer
from qa.routes.reading import read
from qa.safety import Screen, notices
from qa.snapshot import Snapshot
from qa.understanding.parts import parts_of
from qa.wording.composing import Composer
from qa.wording.diagnosis import with_causes


class Answerer:
    """Keeps nothing about any asker, and follows the graph as it is published again. Threads may share one."""

    def __init__(self, snapshots: Follower, composer: Composer) -> None:
        self.snapshots = snapshots
        self._composer = composer

    def ask(
        self,
        text: str,
        context: Context | None = None,
        documents: Sequence[Document] = (),
        route: Route | None = None,
        place: str = "",
    ) -> Answer:
        text, snapshot = checked(text), self.snapshots.current()
        corpus = snapshot.corpus(documents)
        question = snapshot.interpreter.understand(text, context or Context(), route, corpus, place)
        if question.place and not documents:
            corpus = corpus.narrowed(Locality(question.place, question, corpus.catalog).allows)
        screen = Screen(question)
        parts = [question] if documents or screen.hazards else parts_of(question, snapshot.models.encoder)
        answers = [_answer(part, screen, snapshot, corpus) for part in parts]
        found, causes = combine([each for each, _ in answers]), tuple(c for _, causes in answers for c in causes)
        found = with_place_named(found, None if documents else question.place, question.topics)
        if told := tuple(notices(found, corpus)):
            found = replace(found, facts=(*found.facts, *told), notes=(*found.notes, Quote(told)))
        return self._composer.compose(text, question, screen, found, causes, corpus.facts.queries)


def propose(routes: Sequence[Proposer], question: Question, screen: Screen, corpus: Corpus) -> list[Candidate]:
    """Every route's candidates pass the screen here, so no route can forget it."""
    wanted = [route for route in routes if question.route in (None, route.name) and not screen.bars(route.name)]
    found = screen.passed(candidate for route in wanted for candidate in route.propose(question, corpus))
    if question.place and not corpus.documents:
        found = Locality(question.place, question, corpus.catalog).chosen_among(found)
    return list(found)


def answering(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Each once, though several routes may have found it."""
    found: dict[object, Candidate] = {}
    for each in candidates:
        if each.status == "answered":
            found.setdefault(
                (
                    each.route == "diagnosis",
                    FIRST_FACT in each.features,
                    each.values,
                    *(fact.id for fact in each.facts),
                ),
                each,
            )
    return list(found.values())


def _answer(
    question: Question, screen: Screen, snapshot: Snapshot, corpus: Corpus
) -> tuple[Candidate, tuple[Cause, ...]]:
    if screen.allows_nothing and (warning := screen.unanswered()):
        return warning, ()
    if not screen.hazards and (reply := declines.small_talk(question)):
        return reply, ()
    ranker, routes = snapshot.models.ranker, snapshot.routes(corpus)
    proposed = propose(routes.quick, question, screen, corpus)
    ranked = ranker.skim(question, answering(proposed), corpus)
    if not decision.is_settled(question, ranked) or snapshot.has_other_passages(decision.acceptable(ranked)[0]):
        if corpus.documents or not question.is_bare:
            proposed += propose(routes.searching, question, screen, corpus)
        ranked = ranker.rank(question, answering(proposed), corpus)
        readers = [
            each for each in routes.readers if question.route in (None, each.name) and not screen.bars(each.name)
        ]
        spans = screen.passed(read(readers, question, corpus, decision.acceptable(ranked)))
        ranked = ranker.skim(question, list(spans), corpus) + ranked

    chosen = decision.choose(question, ranked)
    reasons = [each for each in proposed if each.status != "answered"]
    if not screen.hazards and (missing := decision.missing_input(chosen, reasons)):
        return missing, ()
    if not corpus.documents and not screen.hazards and (which := declines.ask_which(question, chosen)):
        return which, ()
    if not chosen:
        return screen.unanswered() or declines.decline(question, reasons, ranked, bool(corpus.documents)), ()
    chosen += screen.passed(remedies(chosen, question, corpus))
    found, causes = with_causes(question, chosen + declines.unanswered_parts(question, chosen, reasons))
    return replace(found, choices=found.choices or declines.other_meanings(question)), causes
