"""Tells a pesticide or drug dose from other amounts. `qa.safety` decides when one may be shown."""

import re
from collections.abc import Iterable
from functools import lru_cache

from language.en.lexicon import lexicon, stem, stems, words
from language.sentences import split_sentences
from qa.answer import Fact

STRENGTH_WORDS = frozenset({"solution", "spray", "concentration", "dust", "mixture", "oil", "ec", "wp", "sl", "sc"})
DOSE_WORDS = frozenset({"dose", "doses", "dosage", "spray", "sprayed"})
TREATMENT_TOPICS = frozenset({"control", "pests", "diseases", "weeds"})
AMOUNT = re.compile(
    r"(?:[\d¼-¾]|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|twelve|\w+teen|\w+ty|hundred|half|an?)(?=[\s-]))[\s-]*"
    r"(?:(?P<small>m[lg]s?|cc|cm[3³]|ppm|iu|mcg|µg|milli(?:lit|gram)\w+|(?:tea|table)spoon\w*|tsp|tbsp?|fl\.? ?oz"
    r"|drops?|(?<=\d )(?:units|[ew][cpg])|capfuls?|sachets?|pills?|capsules?|tablets?|bolus\w*|(?<=\b1): ?\d\d+)"
    r"|[gl]|g[mr]s?|gram\w*|kgs?|kilo\w*|lit(?:re|er)s?|lt?rs?|oz|ounces?|lbs?|pounds?|pints?|pt|quarts?|qt|cups?"
    r"|(?<=\d )parts?|(?P<percent>%|per ?cent))(?![a-z])"
    r"(?P<basis>[^.;]{0,30}?(?:/|\b(?:per|in|to|an?)\b) ?[\d. ]*"
    r"(?:l|lit\w*|lt?r|gal\w*|kg|lbs?|ha|hectare|acre|pump|tank|knapsack|head|animal|bird)s?\b)?",
    re.IGNORECASE,
)
BRAND = re.compile(r"(?<=[a-z\d] )(?<!\bin )(?<!\bfor )[A-Z][a-z]{3,}")


def medicines_in(text: str) -> list[str]:
    medicines, endings = stems(lexicon().medicines), tuple(lexicon().medicine_endings)
    return [word for word in words(text) if stem(word) in medicines or (len(word) > 6 and word.endswith(endings))]


@lru_cache(maxsize=1 << 15)
def is_dose(topic: str, text: str, entity_name: str = "") -> bool:
    """Whether a fact gives an amount of a pesticide or drug. It errs towards yes; fertiliser rates are not doses."""
    amounts = [found for found in AMOUNT.finditer(text) if not found["percent"] or _is_strength(text, found)]
    if not amounts:
        return False
    if medicines_in(f"{entity_name} {text}"):
        return True
    said, nutrients = set(words(text)), lexicon().nutrients
    is_small, is_rate = (any(amount[group] for amount in amounts) for group in ("small", "basis"))
    is_given = topic != "water" and not said.isdisjoint(lexicon().dosing)
    has_brand = any(
        name not in entity_name and not lexicon().not_brands.match(name) and not nutrients.match(name)
        for name in BRAND.findall(text)
    )
    if is_given and has_brand and (is_small or topic != "fertilizer"):
        return True
    if topic in TREATMENT_TOPICS and is_small:
        return True
    if topic == "fertilizer" or nutrients.search(text):
        return False
    by_rate = topic in TREATMENT_TOPICS and is_rate
    return by_rate or (is_given and is_small) or not said.isdisjoint(DOSE_WORDS)


@lru_cache(maxsize=1 << 12)
def without_doses(text: str, heading: str, topic: str = "") -> list[str]:
    """A passage's sentences, less any that gives a dose. With no topic, the words around a rate say what it is of."""
    sentences = split_sentences(text)
    if not AMOUNT.search(text):
        return sentences
    kept = []
    for before, sentence in zip(["", *sentences], sentences, strict=False):
        is_treatment = not stems(lexicon().treatments).isdisjoint(map(stem, words(f"{heading} {before} {sentence}")))
        if not is_dose(topic or ("control" if is_treatment else ""), sentence, f"{heading} {before}"):
            kept.append(sentence)
    return kept


def free_of_doses(fact: Fact) -> str:
    """Its text, less any sentence that gives a dose."""
    if fact.topic and not is_dose(fact.topic, fact.text, fact.entity):
        return fact.text
    kept = without_doses(fact.text, f"{fact.entity or fact.source.title} {fact.source.section}", fact.topic)
    if len(kept) < len(split_sentences(fact.text)):
        return " ".join(kept)
    return "" if fact.topic else fact.text


def has_dose(fact: Fact) -> bool:
    return free_of_doses(fact) != fact.text


def showable(facts: Iterable[Fact]) -> list[Fact]:
    return [fact for fact in facts if fact.source.doses_approved or not has_dose(fact)]


def _is_strength(text: str, percentage: re.Match[str]) -> bool:
    """True of "1% Bordeaux mixture", and not of "if 10% of bolls are infested"."""
    beside = [*words(text[: percentage.start()])[-3:], *words(text[percentage.end("percent") :])[:2]]
    return bool(medicines_in(" ".join(beside))) or not STRENGTH_WORDS.isdisjoint(beside)
