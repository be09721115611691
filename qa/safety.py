"""What holds on every route: referrals in an emergency, and no dose from a source that is not approved for doses."""

import re
from collections.abc import Iterable
from functools import lru_cache

from language.en.lexicon import lexicon, stem, stems, words
from language.names import word_key
from qa.answer import Fact

ANIMAL_REFERRAL = (
    "Call a vet now. If it may be poisoning, call an animal poison line too; if a person is affected, call a poison"
    " line or the emergency number."
)
PERSON_REFERRAL = "Call a poison line or the emergency number now. If an animal is affected, call a vet."
LABEL_POINTER = "Check any dose against the product's label and local approval before use."
DOSE_WITHHELD = (
    "I give a dose only from a source approved for doses: follow the product's label, or ask a vet or adviser."
)

SPEAKER_EXPOSED = re.compile(r"\bi (?:\w+ )?(?:ate|drank|swallowed|inhaled|feel)", re.IGNORECASE)
STRENGTH_WORDS = frozenset({"solution", "spray", "concentration", "dust", "mixture", "oil", "ec", "wp", "sl", "sc"})
DOSE_WORDS = frozenset({"dose", "doses", "dosage", "spray", "sprayed"})
TREATMENT_TOPICS = frozenset({"control", "pests", "diseases", "weeds"})
AMOUNT = re.compile(
    r"(?:[\d¼-¾]|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|twelve|\w+teen|\w+ty|hundred|half|an?))[\s-]*"
    r"(?:(?P<small>m[lg]s?|cc|cm[3³]|ppm|iu|mcg|µg|milli(?:lit|gram)\w+|(?:tea|table)spoon\w*|tsp|tbsp?|fl\.? ?oz"
    r"|drops?|(?<=\d )(?:units|[ew][cpg])|capfuls?|sachets?|pills?|capsules?|tablets?|bolus\w*|(?<=\b1): ?\d\d+)"
    r"|[gl]|g[mr]s?|gram\w*|kgs?|kilo\w*|lit(?:re|er)s?|lt?rs?|oz|ounces?|lbs?|pounds?|pints?|pt|quarts?|qt|cups?"
    r"|(?<=\d )parts?|(?P<percent>%|per ?cent))(?![a-z])"
    r"(?P<basis>[^.;]{0,30}?(?:/|\b(?:per|in|to|an?)\b) ?[\d. ]*"
    r"(?:l|lit\w*|lt?r|gal\w*|kg|lbs?|ha|hectare|acre|pump|tank|knapsack|head|animal|bird)s?\b)?",
    re.IGNORECASE,
)
BRAND = re.compile(r"(?<=[a-z\d] )(?<!\bin )(?<!\bfor )[A-Z][a-z]{3,}")
NUTRIENTS = re.compile(
    r"\b(?:urea|npk|dap|potash|lime|gypsum|compost|manure|sul(?:ph|f)ate|seed rate|cake|colostrum)\b", re.IGNORECASE
)


def referral(question: str, flagged: bool) -> str:
    said = set(words(question))
    if not flagged and not any(all(said & part for part in rule) for rule in lexicon().emergencies):
        return ""
    is_person = said & lexicon().people or SPEAKER_EXPOSED.search(question)
    return PERSON_REFERRAL if is_person else ANIMAL_REFERRAL


def names_victim(question: str) -> bool:
    return not {*lexicon().people, *lexicon().victims["pet"], "he", "she"}.isdisjoint(map(word_key, words(question)))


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
    said = set(words(text))
    is_small, is_rate = (any(amount[group] for amount in amounts) for group in ("small", "basis"))
    is_given = topic != "water" and not said.isdisjoint(lexicon().dosing)
    has_brand = any(name not in entity_name and not NUTRIENTS.match(name) for name in BRAND.findall(text))
    if is_given and has_brand and (is_small or topic != "fertilizer"):
        return True
    if topic == "fertilizer" or NUTRIENTS.search(text):
        return False
    by_rate = topic in TREATMENT_TOPICS and (is_small or is_rate)
    return by_rate or (is_given and is_small) or not said.isdisjoint(DOSE_WORDS)


def showable(facts: Iterable[Fact]) -> list[Fact]:
    return [fact for fact in facts if fact.source.doses_approved or not is_dose(fact.topic, fact.text, fact.entity)]


def _is_strength(text: str, percentage: re.Match[str]) -> bool:
    """True of "1% Bordeaux mixture", and not of "if 10% of bolls are infested"."""
    beside = [*words(text[: percentage.start()])[-3:], *words(text[percentage.end("percent") :])[:2]]
    return bool(medicines_in(" ".join(beside))) or not STRENGTH_WORDS.isdisjoint(beside)
