"""The `logical_form` route: parses the question, and proposes the result of its form."""

import json
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import groupby
from pathlib import Path

from kg_builder.graph.schema import ANY_PLANT
from kg_builder.graph.store import GraphReader
from kg_builder.vocabulary import Vocabulary
from language.labels import SELECT
from qa.answer import Route
from qa.candidate import Candidate
from qa.knowledge import forms
from qa.knowledge.catalog import Catalog, Entity
from qa.knowledge.compiler import Compiler
from qa.knowledge.corpus import Corpus
from qa.knowledge.facts import FactReader
from qa.knowledge.forms import Best, Beyond, Class, Form, Named, Set
from qa.message import say
from qa.question import Question
from qa.routes.logic import gate
from qa.routes.logic.caveats import Caveats
from qa.routes.logic.contrast import side_by_side
from qa.routes.logic.evidence import Evidence
from qa.routes.logic.executor import Executor
from qa.routes.logic.lexicon import farming_lexicon
from qa.routes.logic.meanings import Dimension, Grade, Operator, Things
from qa.routes.logic.names import tag_with_names
from qa.routes.logic.ontology import Ontology
from qa.routes.logic.parser import Parse, Parser
from qa.routes.logic.results import Results
from qa.routes.logic.tagging import Sentence, tokenise

WEIGHTS = Path(__file__).with_name("weights.json")
LONGEST_QUESTION = 45  # tokens
MOST_UNKNOWN = 3  # with more unknown words than this, only the question model can say that it selects
MOST_UNKNOWN_IF_FLAGGED = 8
MOST_COMPARED = 6
SURELY_PLAIN = 0.005
SUREST = 0.97
RIVAL = 0.05  # a reading this likely is run too


class LogicalRoute:
    """For one edition of the graph. Threads may share one."""

    name: Route = "logical_form"

    def __init__(self, graph: GraphReader, catalog: Catalog, vocabulary: Vocabulary) -> None:
        self._graph = graph
        self._catalog = catalog
        self._vocabulary = vocabulary
        self._compiler = Compiler(vocabulary)
        self._hidden = [ANY_PLANT] if ANY_PLANT in catalog.entities else []
        self._count = lru_cache(maxsize=512)(self._count_afresh)  # how many cereals have a height is asked often

    @cached_property
    def parser(self) -> Parser:
        ontology = Ontology(self._catalog.cache, self._vocabulary)
        return Parser(farming_lexicon(), ontology, json.loads(WEIGHTS.read_bytes()))

    def propose(self, question: Question, corpus: Corpus) -> Iterator[Candidate]:
        if question.route == self.name or question.among:
            question = replace(question, intent=replace(question.intent, flags=question.intent.flags | {SELECT}))
        if found := self._candidate(question, corpus.facts):
            yield found

    def _candidate(self, question: Question, reader: FactReader) -> Candidate | None:
        if (_is_plain(question) and not question.route) or len(tokenise(question.text)) > LONGEST_QUESTION:
            return None
        flagged = question.intent.selects
        sentence = tag_with_names(question.text, question.mentions, self._catalog, self.parser)
        if len(sentence.unknown) > (MOST_UNKNOWN_IF_FLAGGED if flagged else MOST_UNKNOWN):
            return None
        parses = self.parser.parse(sentence, partly=flagged or "lists" in sentence.cues)
        parse = parses[0] if parses and not self._is_of_any_plant(parses[0].form) else None

        executor = Executor(self._graph, self._compiler, reader.queries, self._hidden)
        evidence = Evidence(reader, executor, self._catalog, self._vocabulary)
        last_list = Named(tuple(entity.id for entity in question.among)) if question.among else None
        caveats = Caveats(self._count, self._vocabulary)
        results = Results(executor, evidence, caveats, self._catalog, self._vocabulary, last_list)
        is_ours = parse is not None and gate.selects(parse, sentence.cues, flagged, self._vocabulary.kinds)
        if parse and not parse.unread and (is_ours or gate.is_membership(parse, self._vocabulary.kinds)):
            found = results.candidate(self._with_head(parse, last_list), question.skip)
            if is_ours or found.values == ("yes",):  # categories overlap, so being filed under another is not a no
                features = {"names_a_class": float(parse.things.role == "noun")}
                return replace(found, prior=self._prior(parses), features=features)
        # Whether something is safe is never inferred here.
        if question.intent.out_of_scope or "toxicity" in question.topics or any(m.ambiguous for m in question.mentions):
            return None
        if compared := self._compared(question, sentence):
            found = side_by_side(*compared, evidence, self._vocabulary)
            prior = SUREST * found.prior * (1 - len(sentence.unknown) / len(sentence.tokens))
            if "compare" in sentence.cues:
                return replace(found, prior=prior)
            prior *= question.intent.probabilities[SELECT]
            return replace(found, lines=(say("logic.cannot_rank"), *found.lines), values=(), prior=prior)
        if parse and parse.unread and _only_lacks_words(parse, question, is_ours):
            form = self._with_head(parse, last_list)
            return results.untestable(question.text, form, _spans(sentence, parse.unread))
        return None

    def _prior(self, parses: Sequence[Parse]) -> float:
        """The summed probability of the readings that give the same result, as two bracketings often do."""
        executor = Executor(self._graph, self._compiler, [], self._hidden)

        def result(form: Form) -> object:
            if isinstance(form, Set):
                return set(executor.members(form))
            return replace(form, of=Named(tuple(sorted(executor.members(form.of)))))

        best, *others = parses
        alike = [p for p in others if p.probability >= RIVAL and not p.unread and result(p.form) == result(best.form)]
        return min(best.probability + sum(parse.probability for parse in alike), SUREST)

    def _count_afresh(self, form: Set) -> int:
        return int(Executor(self._graph, self._compiler, [], self._hidden).number(forms.Count(form)))

    def _compared(self, question: Question, sentence: Sentence) -> tuple[list[Entity], list[str]] | None:
        """The entities and topics of a comparison that has no single figure to settle it."""
        meanings = [lexeme.meaning for lexeme in sorted(sentence.lexemes, key=lambda lexeme: lexeme.start)]
        forms_named = [m.form for m in meanings if isinstance(m, Things) and isinstance(m.form, Named)]
        named = list(dict.fromkeys(self._catalog.entities[key] for form in forms_named for key in form.ids))
        is_graded = question.intent.selects and any(isinstance(m, Grade) and not m.superlative for m in meanings)
        if len(sentence.unknown) > MOST_UNKNOWN:
            return None
        if not ("compare" in sentence.cues or is_graded) or not 2 <= len(named) <= MOST_COMPARED:
            return None
        if any(entity.role != "host" for entity in named) or any(m.entity is None for m in question.mentions):
            return None
        measures = self._vocabulary.measures
        scales = [measures[m.scale.measures[0]].topic for m in meanings if isinstance(m, Dimension)]
        names = {at for x in sentence.lexemes if x.label.startswith("name") for at in range(x.start, x.end)}
        says_more = any(x.start not in names and not isinstance(x.meaning, Operator) for x in sentence.lexemes)
        if sentence.unknown or says_more:
            topics = [topic for topic in question.topics if topic != "description"] or scales
            return (named, list(dict.fromkeys(topics))) if topics else None
        return named, ["description"] if "differs" in sentence.cues else []

    def _with_head(self, parse: Parse, last_list: Named | None) -> Form:
        """ "What tolerates pH 5?" is about crops and plants, and not all else that has a pH."""
        if last_list:
            return _narrowed(parse.form, last_list, self._vocabulary.kinds)
        if parse.things.role != "modifier" or parse.things.link:
            return parse.form
        kinds = self.parser.ontology.kind_of(parse.things.types).split("+")
        grown = [kind for kind in kinds if kind in self.parser.phrasebook.lexicon.classes["growable"].names]
        return _narrowed(parse.form, Class(tuple(grown or kinds)))

    def _is_of_any_plant(self, form: Form) -> bool:
        """A disorder that can strike any plant has no list of hosts to filter by."""
        joins = [part for part in forms.walk(form) if isinstance(part, forms.Join) and part.step.reverse]
        named = [key for join in joins if isinstance(join.of, Named) for key in join.of.ids]
        return any(host.id == ANY_PLANT for key in named for host in self._catalog.entities[key].hosts)


def _is_plain(question: Question) -> bool:
    """One topic of one entity and not a word more: the commonest question, and not worth a parse."""
    is_single = len(question.topics) == len(question.mentions) == 1 and question.mentions[0].entity is not None
    return is_single and question.intent.probabilities[SELECT] < SURELY_PLAIN and not question.particulars


def _only_lacks_words(parse: Parse, question: Question, is_ours: bool) -> bool:
    """Whether the unread words are the reason to give, should no route answer."""
    if parse.things.role == "name" or isinstance(parse.form, forms.Values):
        return False
    if gate.is_bare(parse.form if isinstance(parse.form, Set) else parse.form.of):
        return question.intent.selects and len(parse.unread) <= MOST_UNKNOWN and not question.entities()
    return is_ours or (question.intent.selects and parse.things.role == "noun")


def _narrowed(form: Form, head: Set, kinds: Collection[str] = ()) -> Form:
    """The head takes the place of any class that is only one of those `kinds`."""
    if isinstance(form, Set) and not isinstance(form, Best | Beyond):
        return forms.all_of(*(part for part in forms.conjuncts(form) if not gate.is_broad(part, kinds)), head)
    return replace(form, of=_narrowed(form.of, head, kinds))  # type: ignore[arg-type]


def _spans(sentence: Sentence, unread: frozenset[int]) -> Sequence[tuple[int, int]]:
    """Neighbouring tokens make one span of characters."""
    runs = groupby(enumerate(sentence.tokens), key=lambda item: item[0] in unread)
    spans = [[token for _, token in run] for is_unread, run in runs if is_unread]
    return [(run[0].start, run[-1].end) for run in spans]
