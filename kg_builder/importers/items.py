"""The items of a cell that should hold names, and which of them are names and not advice or remarks."""

import re
from collections.abc import Iterable

from kg_builder.errors import InputError
from kg_builder.extraction.gazetteer import bare_name, everyday_case, gazetteer, problem_named, problems_in
from kg_builder.extraction.wording import pattern
from kg_builder.importers.words import is_blank, words
from language.names import WORD, identity_key
from language.sentences import is_prose

MAX_NAME = 200
MAX_NAME_WORDS = 6


def entity_name(text: str, place: str) -> str:
    if len(text) > MAX_NAME or not any(map(str.isalnum, text)):
        raise InputError(f"{place}: {text[:50]!r} is not a name. Give one of up to {MAX_NAME} characters.")
    known = gazetteer().named(text, aliases=False)
    if known and identity_key(known.name) == identity_key(text):
        return known.name
    return everyday_case(text) if text.isupper() and len(text) > 4 and not re.search(r"\d", text) else text


def items_in(text: str) -> Iterable[str]:
    """Split at `;`, or where a list has none, at commas. "Foot and mouth" is one item, and so is a sentence."""
    items = re.split(r";(?![^()]*\))" if ";" in text else r",(?![^()]*\))", text)
    items = [item for item in (re.sub("^(and|or) ", "", item.strip()) for item in items) if not is_blank(item)]
    if ";" not in text and text.endswith(".") and is_prose(text) and not all(map(is_known, items)):
        return [text]
    return items


def names_in(item: str) -> list[str]:
    """ "Peas and beans" are two, and "foot and mouth" is one."""
    parts = re.split(r" and | & |(?<=[a-z]{4})\. ", item)
    return (
        parts if all(is_known(part) or part.endswith("s") for part in parts) and not gazetteer().named(item) else [item]
    )


def is_known(item: str) -> bool:
    return bool(gazetteer().named(bare_name(item)) or (not is_advice(item) and problem_named(bare_name(item))))


def is_advice(item: str) -> bool:
    """Whether it opens with a verb or goes on as advice does: "water early", but not "water mould"."""
    first, *rest = WORD.findall(item[:MAX_NAME].lower()) or [""]
    if gazetteer().named(bare_name(item)):
        return False
    if not words().advice.isdisjoint(rest):
        return True
    return first in words().verbs or bool(
        rest and first in words().verbs_or_nouns and not problem_named(bare_name(item))
    )


def may_be_problem(item: str) -> bool:
    """Not "crop rotation" or "row covers", which belong under another header."""
    known = gazetteer().named(bare_name(item))
    if problem_named(bare_name(item)) or known:
        return not known or known.kind not in ("input", "practice")
    said = WORD.findall(bare_name(item).lower())
    return words().remedies.isdisjoint(said) and (len(said) <= 4 or bool(problems_in(item)) or not item.isascii())


def is_name(item: str, *, is_sure: bool = True) -> bool:
    """Not "few serious pests" or "rust (resistant)". Unless its column `is_sure` of names, it must be known."""
    name = item.partition("(")[0]
    if "(" not in item and gazetteer().named(item):
        return True
    denies = pattern("cues.negation").search(item) or not words().remarks.isdisjoint(WORD.findall(item.lower()))
    if denies or ":" in item or not WORD.search(name) or len(name.split()) > MAX_NAME_WORDS or is_advice(item):
        return False
    return is_known(item) or (is_sure and not is_prose(name))
