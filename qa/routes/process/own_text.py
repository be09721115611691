"""The process route on the asker's own documents, which are tracked as they are asked about."""

from collections.abc import Callable, Iterator, Sequence
from weakref import WeakKeyDictionary

from kg_builder.processes.tracking import Tracking
from language.en.process.asking import OUTLINE, SUMMARIES, asks_advice, frame_of, telling_words
from language.en.process.terms import term, terms_in, verbs
from qa.answer import Context, Route
from qa.candidate import Candidate
from qa.documents import Document
from qa.knowledge.corpus import Corpus
from qa.question import Question
from qa.routes.process.candidates import as_quotation
from qa.routes.process.fitting import UNTOLD
from qa.routes.process.matching import Match, Trackings, best_match
from qa.routes.process.process import Process, document_processes
from qa.routes.process.subjects import Named

MOST_PROCESSES = 8  # of a long document, that are read closely
FEWEST_STEPS, MOST_TERMS = 3, 5  # unless the asker chose the route


class OwnText:
    """What comes of a text is kept only for as long as the caller holds it, to ask again. Threads may share one."""

    name: Route = "process"

    def __init__(self, trackings: Callable[[], Trackings] | None) -> None:
        self._trackings = trackings
        self._processes: WeakKeyDictionary[Document, list[Process]] = WeakKeyDictionary()
        self._tracked: WeakKeyDictionary[Process, dict[str, Tracking | None]] = WeakKeyDictionary()

    def propose(self, question: Question, corpus: Corpus) -> Iterator[Candidate]:
        """Only a stated answer is a computed result. Steps that merely fit are a quotation."""
        is_forced = question.route == self.name
        if found := self._candidate(question.text, corpus.documents, question.context, forced=is_forced):
            yield found

    def _candidate(
        self, question: str, documents: Sequence[Document], context: Context, *, forced: bool
    ) -> Candidate | None:
        frame = frame_of(question) or (OUTLINE if forced else None)
        if frame is None or not (forced or (frame.leads and not asks_advice(question))):
            return None
        wanted = set(terms_in(question))
        processes = [process for document in documents for process in self._processes_of(document)]
        processes.sort(key=lambda process: -len(wanted & {*process.terms, *terms_in(process.heading)}))
        found = (Named(process, _title_words(question, process)) for process in processes[:MOST_PROCESSES])
        if (match := best_match(question, frame, found, context)) is None:
            return None
        if not (forced or _is_plain(match)):
            return None
        candidate, is_stated = match.outcome(self._tracking(match) if match.needs_tracker else None)
        is_pointed = len(processes) == 1 or bool(match.asked.terms or match.asked.anchor)
        return candidate if forced or (is_stated and is_pointed) else as_quotation(candidate, match.process)

    def _processes_of(self, document: Document) -> list[Process]:
        # One look-up, since the entry may be that of another asker's equal document, and go at any moment.
        if (processes := self._processes.get(document)) is None:
            processes = self._processes[document] = list(document_processes(document))
        return processes

    def _tracking(self, match: Match) -> Tracking | None:
        """The tracker is told whom to follow, unless it must find what else takes part."""
        kept, name = self._tracked.setdefault(match.process, {}), match.asked.name
        if match.asked.ask not in ("where", "when", "whether") or not match.process.terms.issuperset(terms_in(name)):
            name = ""
        if self._trackings and not kept.get(name):
            kept[name] = self._trackings().for_text(match.process.texts, [name] if name else [])
        return kept.get(name)


def _is_plain(match: Match) -> bool:
    """A question with many words of its own is for a reader, whatever cue it happens to hold."""
    asked = match.asked
    is_brief = len(asked.terms) + len(asked.anchor) <= (1 if asked.ask in (*SUMMARIES, "outline") else MOST_TERMS)
    return is_brief and asked.is_on_process and len(match.process.texts) >= FEWEST_STEPS and match.fit.share >= UNTOLD


def _title_words(question: str, process: Process) -> tuple[str, ...]:
    """Those of the question that a document has in its title or headings, and not in its steps."""
    titled = set(terms_in(f"{process.source.title} {process.heading}")) - process.terms - verbs()
    return tuple(word for word in telling_words(question) if term(word) in titled)
