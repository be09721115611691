"""Turns facts into sentences. A source's own words are kept; only a bare value gets a frame around it."""

from collections.abc import Sequence
from itertools import groupby

from kg_builder.vocabulary import Vocabulary
from language.en.lexicon import MeasurePlan, measure_plans, topic_plans
from language.names import name_key
from qa.answer import Fact, Suggestion
from qa.knowledge.catalog import Entity

LISTED_NAMES = 8
FIGURE_FRAME = "The {label} for {name} is {value}."
WORDS_FRAME = "{label} for {name}: {value}."


class Wording:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary

    def label(self, key: str) -> str:
        """Of a topic or a measure."""
        return (self._vocabulary.measures.get(key) or self._vocabulary.topics[key]).label

    def sentences(self, facts: Sequence[Fact]) -> list[str]:
        """Neighbouring values of one measure share a sentence, and a name that was just said is not said again."""
        told: list[str] = []
        for _, run in groupby(facts, _run_key):
            group = list(run)
            said = name_key(" ".join(told)) if group[0].other_id else ""
            if fresh := [fact for fact in group if not said or name_key(fact.text) not in said]:
                told.append(self._sentence(fresh, continues=len(fresh) < len(group)))
        return told

    def paragraph(self, facts: Sequence[Fact], subject: Entity) -> str:
        """Says whom the facts are about, if they do not."""
        text = " ".join(self.sentences(facts))
        key = name_key(text)
        is_named = any(name_key(name) in key for name in (subject.name, facts[0].entity, *subject.aliases))
        return text if is_named else f"{capital(facts[0].entity)}: {text}"

    def _sentence(self, run: list[Fact], *, continues: bool) -> str:
        fact = run[0]
        texts = list(dict.fromkeys(bare_value(fact).rstrip(".") for fact in run))
        if continues:
            text = f"Also on record: {listed(texts)}."
        elif fact.other_id:
            relation = self._vocabulary.relations[fact.measure]
            verb = relation.label if relation.topic == fact.topic else relation.inverse_label
            text = f"{capital(fact.entity)} {verb} {listed(texts)}."
        elif is_sentence(fact):
            text = fact.text
        elif fact.measure and ": " not in fact.text:
            # A frame suits a figure; words such as "acid to neutral" read well only after the label.
            fits = fact.topic == "taxonomy" or texts[0].removeprefix("about ").lstrip("-")[:1].isdigit()
            frame = (measure_plans().get(fact.measure, MeasurePlan()).says or FIGURE_FRAME) if fits else WORDS_FRAME
            text = capital(frame.format(label=self.label(fact.measure), name=fact.entity, value="; ".join(texts)))
        elif all(": " in text for text in texts):
            text = f"{capital(fact.entity)} – {'; '.join(map(_quiet_label, texts))}."
        else:
            text = f"{capital(self.label(fact.topic))} for {fact.entity}: {'; '.join(texts)}."
        return f"{text} (From {fact.source.region}.)" if fact.source.region else text


def is_sentence(fact: Fact) -> bool:
    return not fact.other_id and fact.text.rstrip("\"')”").endswith((".", "!")) and fact.text.count(" ") >= 2


def has_figure(fact: Fact) -> bool:
    return fact.low is not None or fact.high is not None


def bare_value(fact: Fact) -> str:
    if not is_sentence(fact) or not has_figure(fact):
        return fact.text.removeprefix("pH ") if fact.unit == "pH" else fact.text
    ends = "–".join(dict.fromkeys(f"{end:g}" for end in (fact.low, fact.high) if end is not None))
    bound = "up to " if fact.low is None else "at least " if fact.high is None else ""
    return f"{bound}{ends} {fact.unit if fact.unit and fact.unit != 'pH' else ''}".strip()


def listed(names: Sequence[str], limit: int = LISTED_NAMES, joint: str = "and") -> str:
    shown = [*names[:limit], f"{len(names) - limit} more"] if len(names) > limit + 1 else list(names)
    return f"{', '.join(shown[:-1])} {joint} {shown[-1]}" if len(shown) > 1 else "".join(shown)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def asking(topic: str, entity: Entity, label: str = "") -> Suggestion:
    question = topic_plans()[topic].ask.format(entity.name)
    return Suggestion(label or question, question)


def _quiet_label(text: str) -> str:
    """A page's "Soil Texture: sandy", as part of a sentence. "pH" and "USDA" keep their capitals."""
    label, _, value = text.partition(": ")
    return " ".join(word.lower() if word.istitle() else word for word in label.split()) + f": {value}"


def _run_key(fact: Fact) -> tuple[str, ...]:
    if is_sentence(fact):
        return (fact.id,)
    # Inherited pests and diseases join the entity's own list.
    return fact.topic, fact.measure, fact.source.region, "" if fact.topic in ("pests", "diseases") else fact.entity
