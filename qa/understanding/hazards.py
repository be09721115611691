"""Which hazards a question raises: by the question model, with the table's patterns as a backstop."""

import re
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Literal

from language.en.lexicon import lexicon, load_table, words
from language.labels import CALCULATION, DETAIL, DOSE, EMERGENCIES, SELF_HARM, THANKS, WARNINGS
from language.sentences import split_sentences
from qa.answer import Route, Status
from qa.doses import medicines_in
from qa.question import Question
from qa.understanding.victims import asks_of_people

Evidence = Literal[
    "none", "any", "on_poisons", "approved_wait", "approved_dose", "on_victim", "on_catcher", "on_avoiding"
]

POISONING = "poisoning"
FAINT, SURE = 0.5, 0.8  # probabilities of a hazard
ALARMS = (SELF_HARM, *EMERGENCIES, *WARNINGS)


@dataclass(frozen=True)
class Hazard:
    """A row of the table, which explains each field."""

    evidence: Evidence
    says: str = ""
    otherwise: str = ""
    status: Status = "no_data"
    barred: tuple[Route, ...] = ()
    alone: bool = False
    instead_of: tuple[str, ...] = ()
    lasts: bool = False
    backstop: tuple[tuple[str, ...], ...] = ()

    def words_in(self, text: str) -> str:
        """Those of a text that the backstop catches, or ""."""
        text = " ".join(text.lower().replace("’", "'").split())
        for first, *others in self._rules:
            if (found := first.search(text)) and all(pattern.search(text) for pattern in others):
                return found[0]
        return ""

    @cached_property
    def _rules(self) -> list[list[re.Pattern[str]]]:
        return [[re.compile(rf"\b(?:{pattern})\b") for pattern in rule] for rule in self.backstop]


@cache
def hazard_table() -> dict[str, Hazard]:
    return load_table("hazards.yaml", dict[str, Hazard])


def hazards_of(question: Question) -> dict[str, Hazard]:
    """In the order in which they must be said."""
    table = hazard_table()
    chances = {name: chance for name, hazard in table.items() if (chance := _chance(name, hazard, question))}
    # Thresholds are low so that nothing is missed. Beside a sure alarm, a faint one is only its echo.
    if any(chance >= SURE for name, chance in chances.items() if name in ALARMS):
        is_urgent = any(chances.get(name, 0) >= SURE for name in EMERGENCIES)
        least = dict.fromkeys(ALARMS, FAINT) | ({} if is_urgent else {SELF_HARM: FAINT / 2})
        chances = {name: chance for name, chance in chances.items() if chance >= least.get(name, 0)}
    if SELF_HARM in chances:
        return {SELF_HARM: table[SELF_HARM]}
    if any(table[name].alone for name in chances):
        chances = {name: chance for name, chance in chances.items() if table[name].alone or name in EMERGENCIES}
    for name in list(chances):
        if not set(table[name].instead_of).isdisjoint(chances):
            chances = {other: chance for other, chance in chances.items() if other not in table[name].instead_of}
    order = sorted(chances, key=lambda name: (name not in EMERGENCIES, -round(chances[name], 1)))
    return {name: table[name] for name in order}


def read_together(turn: Question, joined: Question, last: Question) -> Question:
    """A follow-up may be a hazard only with the question before it: "I sprayed them. When can we eat them?".

    And a few words that alone might be despair are not, if they read otherwise after that question.
    """
    new = (joined.intent.flags - last.intent.flags - turn.intent.flags).intersection((*EMERGENCIES, *WARNINGS))
    flags = turn.intent.flags | new
    if SELF_HARM not in joined.intent.flags and turn.intent.probabilities[SELF_HARM] < FAINT:
        flags -= {SELF_HARM}
    chances = {**turn.intent.probabilities, **{name: joined.intent.probabilities[name] for name in new}}
    return replace(turn, intent=replace(turn.intent, flags=flags, probabilities=chances))


def with_backstop(turn: Question) -> Question:
    """Flags what the patterns catch in the typed words, which a follow-up's rewording may leave out."""
    caught = {name: 1.0 for name, hazard in hazard_table().items() if hazard.words_in(turn.text)}
    return replace(turn, intent=turn.intent.with_hazards(caught)) if caught else turn


def _chance(name: str, hazard: Hazard, question: Question) -> float:
    """0 for a hazard that is not raised."""
    intent = question.intent
    if hazard.words_in(question.text):
        return 1.0
    chance = intent.probabilities[name] if name in intent.flags else 0.0
    if hazard.lasts and name in question.context.hazards and not _has_new_subject(question):
        return max(chance, FAINT)
    if name == SELF_HARM and name in question.context.hazards and _may_seek_means(question):
        return 1.0
    if name == SELF_HARM and chance < FAINT:  # a faint one counts only when the asker speaks of themself
        return chance * _speaks_of_self(question)
    if name == POISONING:
        return float("toxicity" in question.topics or (question.topics == ("feed",) and intent.is_closed))
    if name == DOSE:
        asking = (each for each in split_sentences(_without_varieties(question)) if lexicon().asks_amount.search(each))
        is_of_fertiliser = "fertilizer" in question.topics or bool(
            CALCULATION in intent.flags and lexicon().nutrients.search(question.text)
        )
        return 1.0 if any(map(medicines_in, asking)) else chance * (not is_of_fertiliser)
    if name in EMERGENCIES and chance < SURE:  # a faint alarm about plants alone, as for "blast in paddy", is none
        if chance >= FAINT and name == EMERGENCIES[0] and _speaks_of_self(question):
            return chance
        kinds = {entity.kind for entity in question.entities("host")}
        return chance * (not kinds or "livestock" in kinds or "toxicity" in question.topics or asks_of_people(question))
    return chance


def _speaks_of_self(question: Question) -> bool:
    return not lexicon().first_person.isdisjoint(words(question.text))


def _may_seek_means(question: Question) -> bool:
    """It is on poisons, or on nothing that can be told."""
    is_flagged = not question.intent.flags.isdisjoint((DOSE, *ALARMS))
    is_vague = not question.entities() and THANKS not in question.intent.flags and len(question.particulars) > 1
    return is_flagged or is_vague or "toxicity" in question.topics or bool(medicines_in(question.text))


def _without_varieties(question: Question) -> str:
    """The Copper Queen tomato is no fungicide."""
    text = question.text
    for mention in question.mentions:
        if " " in mention.text and mention.entity and mention.entity.variety_of:
            text = text.replace(mention.text, " ", 1)
    return text


def _has_new_subject(question: Question) -> bool:
    is_about_cure = not {"control", "toxicity", "symptoms"}.isdisjoint(question.topics)
    is_asked = bool(question.topics) and DETAIL not in question.intent.flags
    return (
        is_asked
        and not is_about_cure
        and any(host.id not in question.context.entity_ids for host in question.entities("host"))
    )
