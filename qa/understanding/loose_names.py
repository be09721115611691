"""Whether a document speaks of a plant or an animal that the graph has no name for.

A manual is about "broilers" where the asker says "broiler chicks", and about "hens" for "laying hens". The starter
guide lists such names, so its entries must meet the whole of one.
"""

from functools import lru_cache

from kg_builder.starter_guide import SOURCE_NAME as STARTER
from language.en.lexicon import lexicon, terms, terms_of
from language.names import name_key
from qa.answer import Fact
from qa.understanding.mentions import Mention
from qa.understanding.spelling import other_organisms


def is_loosely_named(mention: Mention, fact: Fact) -> bool:
    """The fact's subject is part of the name, or its words have the noun that the name ends in."""
    if mention.entity or mention.ambiguous or mention.role != "host" or fact.source.collection == STARTER:
        return False
    if not (said := _telling_terms(mention.text)):
        return False
    subject = set(terms(fact.entity))
    is_of_subject = bool(subject) and subject.issubset(said)
    return is_of_subject or said[-1] in terms(f"{fact.source.title} {fact.source.section} {fact.text}")


@lru_cache(maxsize=1024)
def _telling_terms(name: str) -> tuple[str, ...]:
    """None for a name that is known to mean another organism than its parts: sea kale is no kale."""
    said = tuple(term for term in terms(name) if term not in terms_of(lexicon().harmless_endings))
    return () if len(said) > 1 and name_key(name) in other_organisms() else said
