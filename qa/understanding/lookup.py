"""Finds the one entity that a bare name means, for a command or a form."""

from kg_builder.errors import InputError
from language.names import name_key
from qa.knowledge.catalog import Catalog, Entity
from qa.understanding.linking import link
from qa.understanding.mentions import Mention
from qa.understanding.recognition import Recogniser

MAX_LENGTH = 200


def entity_named(name: str, catalog: Catalog, recogniser: Recogniser) -> Entity:
    """By name, alias or id, through plurals and slips of the hand. Namesakes are settled as in a question."""
    name = " ".join(name.encode(errors="replace").decode().split())
    if len(name) > MAX_LENGTH or not name_key(name):
        raise InputError(
            f"Give the name of a crop, animal, pest, disease or weed, in {MAX_LENGTH} characters or fewer."
        )
    exact = catalog.names.get(name_key(name))
    if not exact and name in catalog.entities:
        return catalog.entities[name]
    names = exact or recogniser.unlisted.speller.correct(name)
    [mention] = link([Mention(name, 0, len(name), "host", "exact" if exact else "spelling", tuple(names))], catalog)
    if found := mention.entity or catalog.entities.get(name):
        return found
    if mention.options:
        ids = " or ".join(option.id for option in mention.options)
        raise InputError(f"{name!r} can mean several things: give one of the ids {ids}.")
    near = [
        entity.name
        for entity in catalog.partial_names.get(name_key(name), [])[:5] or recogniser.unlisted.speller.near(name)
    ]
    remedy = f"try {' or '.join(near)}" if near else "check the spelling, or try another name"
    raise InputError(f"The graph has no {name!r}: {remedy}.")
