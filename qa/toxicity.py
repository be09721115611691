"""Is it safe? Only a fact that names both the thing and its victim answers that; anything less is unknown."""

from collections.abc import Sequence

from language.names import word_key
from qa.answer import Fact
from qa.catalog import Entity
from qa.facts import FactReader
from qa.lexicon import lexicon, words
from qa.pairing import Request
from qa.reply import Reply
from qa.safety import showable
from qa.wording import Wording, capital

UNKNOWN = "unknown, do not assume it is safe"


def pair_safety(request: Request, reader: FactReader, wording: Wording) -> Reply | None:
    """For "can goats eat ivy?" and "is ivy toxic to cats?". None unless the question names a thing and a victim."""
    animals = [entity for entity in request.entities("host") if entity.kind == "livestock"]
    things = [
        mention.entity or mention.text
        for mention in request.mentions
        if not _is_victim(mention.text, animals[:1], mention.entity)
    ]
    pets = [word for word in words(request.text) if word_key(word) in _keys("pet")]
    if not things or not (animals or pets):
        return None
    victim = animals[0].name if animals else pets[0]
    victim_names = [*_names(animals[0]), *lexicon().victims["livestock"]] if animals else [_adult(pets[0]), "pet"]
    about_victim = [
        fact for topic in ("toxicity", "feed") for animal in animals[:1] for fact in reader.on_topic(animal, topic)
    ]

    lines, facts, settled = [], [], False
    for thing in list(dict.fromkeys(things))[:3]:
        own = showable(reader.on_topic(thing, "toxicity")) if isinstance(thing, Entity) else []
        direct = _naming(own, victim_names) + _naming(showable(about_victim), _names(thing))
        name = thing.name if isinstance(thing, Entity) else thing
        if direct:
            settled = True
            lines.append(" ".join(wording.sentences(direct[:3])))
        else:
            lines.append(f"{capital(name)} for {victim}: {UNKNOWN}.")
            if own and isinstance(thing, Entity):
                lines.append(f"What is recorded: {wording.paragraph(own[:2], thing)}")
        facts += direct[:3] or own[:2]
    values = tuple(fact.text for fact in facts) if settled else ()
    return Reply("answered" if settled else "no_data", tuple(lines), "attribute", values, tuple(facts))


def _is_victim(text: str, animals: list[Entity], entity: Entity | None) -> bool:
    return entity in animals or (entity is None and word_key(text.split()[-1]) in _keys("pet") | _keys("people"))


def _adult(pet: str) -> str:
    return {"puppy": "dog", "kitten": "cat"}.get(word_key(pet), pet)


def _keys(victim: str) -> frozenset[str]:
    return frozenset(map(word_key, lexicon().victims[victim]))


def _names(thing: Entity | str) -> list[str]:
    return [thing.name, *thing.aliases] if isinstance(thing, Entity) else [thing]


def _naming(facts: Sequence[Fact], names: Sequence[str]) -> list[Fact]:
    phrases = [_spaced(name) for name in names]
    return [fact for fact in facts if any(phrase in _spaced(fact.text) for phrase in phrases)]


def _spaced(text: str) -> str:
    return f" {' '.join(map(word_key, words(text)))} "
