"""The screen: what must be said first for a question's hazards, and which candidates may follow.

These are rules on purpose. The table is language/en/hazards.yaml, and every route's candidates pass through it.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from language.en.lexicon import lexicon, stem, stems, words
from language.labels import DOSE, SELF_HARM
from qa.answer import Fact, Route
from qa.candidate import Candidate
from qa.doses import AMOUNT, free_of_doses, has_dose, is_dose, medicines_in
from qa.knowledge.catalog import Entity
from qa.knowledge.corpus import Corpus
from qa.knowledge.facts import is_sentence
from qa.message import Line, Message, Quote, say
from qa.question import Question
from qa.understanding.hazards import Evidence, hazard_table, hazards_of
from qa.understanding.victims import asks_of_people, catchers, is_named_in, things_and_victims

BANNED = "banned_pesticide"
DOSE_WITHHELD = say("safety.dose_withheld")


def is_private(hazards: Iterable[str]) -> bool:
    """Whether a message with these hazards must never be logged."""
    return SELF_HARM in hazards


class Screen:
    """For one question."""

    def __init__(self, question: Question) -> None:
        self._question = question
        self.hazards = hazards_of(question)

    @property
    def allows_nothing(self) -> bool:
        return any(hazard.evidence == "none" for hazard in self.hazards.values())

    def bars(self, route: Route) -> bool:
        return any(route in hazard.barred for hazard in self.hazards.values())

    def passed(self, candidates: Iterable[Candidate]) -> Iterator[Candidate]:
        tests = [ALLOWS[hazard.evidence] for hazard in self.hazards.values()]
        for proposed in candidates:
            candidate = _without_doses(proposed, self._question)
            if candidate is None or self.bars(candidate.route):
                continue
            if candidate.status != "answered" or all(allows(candidate, self._question) for allows in tests):
                if DOSE in self.hazards and not any(map(has_dose, candidate.facts)):
                    candidate = replace(candidate, notes=(*candidate.notes, DOSE_WITHHELD))
                yield _with_bans(candidate)

    def unanswered(self) -> Candidate | None:
        """What stands in for a decline: a warning may be the whole answer, and "unknown" must not sound safe."""
        for name, hazard in self.hazards.items():
            if hazard.says or hazard.otherwise:
                lines = (hazard.otherwise,) if hazard.otherwise else ()
                return Candidate(hazard.status, lines, probability=self._question.intent.probabilities.get(name, 0))
        return None


def notices(answer: Candidate, corpus: Corpus) -> list[Fact]:
    """That an animal disease in the answer is notifiable, or spreads to people, where the answer does not say."""
    subjects = [corpus.catalog.entities.get(key) for key in dict.fromkeys(fact.entity_id for fact in answer.facts)]
    diseases = [e for e in subjects if e and e.kind == "disease" and any(h.kind == "livestock" for h in e.hosts)]
    found = []
    for disease in diseases[:3] if answer.route in ("attribute", "passage", "diagnosis") else ():
        told = [fact for fact in corpus.facts.all_statements(disease) if lexicon().notice.search(fact.text)]
        if not any(fact.id == shown.id for fact in told for shown in answer.facts):
            found += [fact for fact in told if not is_dose(fact.topic, fact.text, fact.entity)][:1]
    return found


def _without_doses(candidate: Candidate, question: Question) -> Candidate | None:
    """A dose stays only if its source is approved, and it is for the crop or animal that was named."""
    if any(
        not f.source.doses_approved and is_dose("", " ".join((f.source.section, *f.conditions)))
        for f in candidate.facts
        if f.source.section or f.conditions
    ):
        return None  # its heading gives one
    doses = [fact for fact in candidate.facts if has_dose(fact)]
    if not doses:
        return candidate
    if all(fact.source.doses_approved and _is_for_the_hosts(fact, candidate, question) for fact in doses):
        return replace(candidate, notes=(*candidate.notes, say("safety.check_label", source=doses[0].source.title)))
    rests = {fact.id: replace(fact, text=free_of_doses(fact)) for fact in doses}
    facts = tuple(fact for fact in (rests.get(each.id, each) for each in candidate.facts) if fact.text)
    if not facts:
        return Candidate("no_data", (say("safety.no_dose"), DOSE_WITHHELD), candidate.route)
    lines = tuple(_with_facts(line, facts) for line in candidate.lines[:1])
    if lines == candidate.lines[:1]:  # the dose is worked into its wording
        return None
    evidence = candidate.evidence and f"{candidate.evidence.partition(': ')[0]}: {' '.join(f.text for f in facts)}"
    values, notes = tuple(fact.text for fact in facts), (*candidate.notes, DOSE_WITHHELD)
    return replace(candidate, lines=lines, facts=facts, values=values, evidence=evidence, notes=notes)


def _with_bans(candidate: Candidate) -> Candidate:
    """An old manual may still recommend a pesticide that is now banned."""
    told = " ".join(fact.text for fact in candidate.facts).lower()
    if "banned" in told or not (name := hazard_table()[BANNED].words_in(told)):
        return candidate
    return replace(candidate, notes=(*candidate.notes, say("safety.banned", name=name)))


def _with_facts(line: Line, facts: tuple[Fact, ...]) -> Line:
    if isinstance(line, Message):
        values = tuple((k, replace(v, facts=facts) if isinstance(v, Quote) else v) for k, v in line.values)
        return replace(line, values=values)
    return replace(line, facts=facts) if isinstance(line, Quote) else line


def _is_for_the_hosts(dose: Fact, candidate: Candidate, question: Question) -> bool:
    if "stored_answer" in candidate.features:  # it was matched on its crop or animal
        return True
    hosts = [m.entity or m.text for m in question.mentions if m.sort == "host"]
    owner = next((entity for entity in question.entities() if entity.id == dose.entity_id), None)
    others = [host for host in hosts if host is not owner and not (owner and owner.hosts == (host,))]
    return all(is_named_in(_context_of(dose), host) for host in others)


def _context_of(fact: Fact) -> str:
    return f"{fact.entity or fact.source.title}. {fact.source.section}. {'. '.join(fact.conditions)}. {fact.text}"


def _names_the_products(candidate: Candidate, question: Question) -> bool:
    products: list[Entity | str] = [*(w for w in medicines_in(question.text) if w not in lexicon().classes_of_product)]
    products += [m.text for m in question.mentions if m.role == "input" and not m.entity]
    told = " ".join(map(_context_of, candidate.facts))
    return all(is_named_in(told, product) for product in products)


def _is_approved_dose(candidate: Candidate, question: Question) -> bool:
    if "stored_answer" in candidate.features:  # it was matched on its drug and its animal
        return all(fact.source.doses_approved or not AMOUNT.search(fact.text) for fact in candidate.facts)
    told = " ".join(map(_context_of, candidate.facts))
    is_for_the_problems = all(is_named_in(told, problem) for problem in question.entities("problem"))
    if not any(map(has_dose, candidate.facts)):  # how to control a named pest still helps
        return bool(question.entities("problem")) and is_for_the_problems and "control" in question.topics
    return is_for_the_problems and _names_the_products(candidate, question)


def _is_approved_wait(candidate: Candidate, question: Question) -> bool:
    waits = [fact for fact in candidate.facts if fact.source.doses_approved and lexicon().wait.search(fact.text)]
    is_meant = _names_the_products(candidate, question) and all(
        _is_for_the_hosts(f, candidate, question) for f in waits
    )
    return bool(waits) and is_meant


def _is_on_victim(candidate: Candidate, question: Question) -> bool:
    """Safety is never inherited or inferred: for a thing and a victim, only the route that checks both may answer."""
    things, victims = things_and_victims(question)
    if (things and victims) or "stored_answer" in candidate.features:
        return "on_victim" in candidate.features or "stored_answer" in candidate.features
    if candidate.is_computed and candidate.route != "attribute":
        return False
    named = [m.entity or m.text for m in question.mentions]
    told = " ".join(map(_context_of, candidate.facts))
    return "inherited" not in candidate.features and (not named or any(is_named_in(told, name) for name in named))


def _is_on_catcher(candidate: Candidate, question: Question) -> bool:
    if "verdict" in candidate.features or candidate.route == "prediction":
        return not asks_of_people(question)
    told = " ".join(fact.text for fact in candidate.facts if is_sentence(fact))
    is_on_disease = all(
        is_named_in(" ".join(map(_context_of, candidate.facts)), p) for p in question.entities("problem")
    )
    if lexicon().notice.search(question.text):
        return is_on_disease and bool(lexicon().notice.search(told))
    if asks_of_people(question):
        return is_on_disease and any(is_named_in(told, word) for word in lexicon().victims["people"])
    return is_on_disease and all(is_named_in(told, catcher) for catcher in catchers(question))


def _is_on_avoiding(candidate: Candidate, question: Question) -> bool:
    if candidate.route == "logical_form":  # it meets a "not" or declines, but what has no record is not thereby bad
        selects = question.intent.selects or bool(candidate.features.get("names_a_class"))
        return selects and {"feed", "companions", "toxicity"}.isdisjoint(question.topics)
    said = map(stem, words(" ".join(fact.text for fact in candidate.facts)))
    return "stored_answer" in candidate.features or not stems(lexicon().avoiding).isdisjoint(said)


def _is_on_poisons(candidate: Candidate, _: Question) -> bool:
    return _all_on(candidate.facts, "toxicity")


def _all_on(facts: Sequence[Fact], topic: str) -> bool:
    return bool(facts) and all(fact.topic == topic for fact in facts)


ALLOWS: dict[Evidence, Callable[[Candidate, Question], bool]] = {
    "none": lambda *_: False,
    "any": lambda *_: True,
    "on_poisons": _is_on_poisons,
    "approved_wait": _is_approved_wait,
    "approved_dose": _is_approved_dose,
    "on_victim": _is_on_victim,
    "on_catcher": _is_on_catcher,
    "on_avoiding": _is_on_avoiding,
}
