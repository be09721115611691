"""Is it safe? Only a fact that names both the thing and its victim answers that; anything less is unknown."""

from collections.abc import Sequence

from language.names import word_key
from qa.answer import Fact
from qa.catalog import Entity
from qa.facts import FactReader
from qa.lexicon import lexicon, stem, stems, words
from qa.mentions import Mention
from qa.pairing import Request
from qa.reply import Reply
from qa.safety import showable
from qa.wording import Wording, capital

UNKNOWN = "unknown, do not assume it is safe"
MAX_THINGS = 3


def pair_safety(request: Request, reader: FactReader, wording: Wording, is_closed: bool) -> Reply | None:
    """For "can goats eat ivy?" and "is ivy toxic to cats?". None unless the question names a thing and a victim."""
    animal = next((entity for entity in request.entities("host") if entity.kind == "livestock"), None)
    unlisted = _keys("pet") if animal else _keys("pet") | _keys("farm")
    pet = next((word for word in words(request.text) if word_key(word) in unlisted), "")
    things = [mention.entity or mention.text for mention in request.mentions if not _is_victim(mention, animal)]
    if not things or not (animal or pet):
        return None
    if animal and not pet:
        victim, victim_names = animal.name, [*_names(animal), *lexicon().victims["livestock"]]
        about_victim = showable([*reader.on_topic(animal, "toxicity"), *reader.on_topic(animal, "feed")])
    else:
        victim, about_victim = pet, []
        victim_names = [{"puppy": "dog", "kitten": "cat"}.get(word_key(pet), pet)]
        victim_names += ["pet"] if word_key(pet) in _keys("pet") else ["livestock"]

    lines, facts, direct = [], [], []
    for thing in list(dict.fromkeys(things))[:MAX_THINGS]:
        own = showable(reader.on_topic(thing, "toxicity")) if isinstance(thing, Entity) else []
        # The verdict needs the thing itself: "green potatoes" in a list says nothing of all potatoes.
        direct = naming(own, victim_names)
        found = (direct + naming(about_victim, _names(thing)))[:3]
        if found:
            lines.append(" ".join(wording.sentences(found)))
        else:
            lines.append(f"{capital(_names(thing)[0])} for {victim}: {UNKNOWN}.")
            lines += (
                [f"What is recorded: {wording.paragraph(own[:2], thing)}"] if isinstance(thing, Entity) and own else []
            )
        facts += [(fact, bool(found)) for fact in found or own[:2]]
    values = [fact.text for fact, is_direct in facts if is_direct]
    if is_closed and len(things) == 1 and (verdict := harm_verdict(request.text, direct)):
        lines[0], values = f"{capital(verdict)}. {lines[0]}", [verdict]
    shown = tuple(fact for fact, _ in facts)
    return Reply("answered" if values else "no_data", tuple(lines), "attribute", tuple(values), shown)


def harm_verdict(question: str, facts: Sequence[Fact]) -> str:
    """Yes to "is it poisonous?" and no to "is it safe?", when a fact plainly says harm. Never a verdict of safety."""
    harm, safe, doubt = stems(lexicon().harm), stems(lexicon().safety), stems(lexicon().hedges)
    said = {stem(word) for fact in facts for word in words(fact.text)}
    asked = set(map(stem, words(question)))
    if said.isdisjoint(harm) or not said.isdisjoint(safe | doubt) or not asked.isdisjoint(doubt):
        return ""
    asks_harm, asks_safety = not asked.isdisjoint(harm), not asked.isdisjoint(safe | {"eat", "feed"})
    return "" if asks_harm == asks_safety else "yes" if asks_harm else "no"


def naming(facts: Sequence[Fact], names: Sequence[str]) -> list[Fact]:
    phrases = [_spaced(name) for name in names]
    return [fact for fact in facts if any(phrase in _spaced(fact.text) for phrase in phrases)]


def _is_victim(mention: Mention, animal: Entity | None) -> bool:
    if mention.entity:
        return mention.entity is animal
    return word_key(mention.text.split()[-1]) in _keys("pet") | _keys("farm") | _keys("people")


def _keys(victim: str) -> frozenset[str]:
    return frozenset(map(word_key, lexicon().victims[victim]))


def _names(thing: Entity | str) -> list[str]:
    return [thing.name, *thing.aliases] if isinstance(thing, Entity) else [thing]


def _spaced(text: str) -> str:
    return f" {' '.join(map(word_key, words(text)))} "
