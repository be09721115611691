"""Recognises a question on whether something can get a pest or disease, once its names are taken out."""

from itertools import pairwise

from language.en.lexicon import lexicon, stem, stems, words

ASKERS = frozenset({"i", "we", "you"})
TAKING = frozenset({"get", "catch", "contract", "eat"})


def is_only_on_catching(text: str) -> bool:
    """Every word must be one of a short list, since any other ("immune", "treat") may turn the question."""
    said, known = words(text), lexicon()
    allowed = stems(known.risk) | stems(known.afflicting) | known.yes_no_openers | stems(known.yes_no_openers)
    is_on_asker = any(who in ASKERS and verb in TAKING for who, verb in pairwise(said))  # "can I catch it?"
    return allowed.issuperset(map(stem, said)) and not is_on_asker


def asks_risk(text: str) -> bool:
    return not stems(lexicon().risk).isdisjoint(map(stem, words(text)))


def has_closed_clause(text: str) -> bool:
    said = words(text)
    return lexicon().open_words.intersection(said) <= {"or"} and not lexicon().yes_no_openers.isdisjoint(said)
