"""Is it safe? Only a fact that names both the thing and its victim answers that; anything less is unknown."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from language.en.lexicon import lexicon, stem, stems, terms, terms_of, words
from language.names import word_key
from qa.answer import Fact
from qa.knowledge.catalog import Entity
from qa.knowledge.facts import FactReader
from qa.pairing import Request
from qa.ranking import particulars
from qa.reply import Reply, combine
from qa.safety import showable
from qa.understanding.mentions import Mention
from qa.wording.facts import Wording, capital

UNKNOWN = "unknown, do not assume it is safe"
WHICH_THING = Reply("clarify", (f"Which plant or substance do you mean? Until then it is {UNKNOWN}.",))
MAX_THINGS = MAX_VICTIMS = 3
YOUNG = {"puppy": "dog", "kitten": "cat"}


@dataclass(frozen=True, slots=True)
class Victim:
    name: str
    names: tuple[str, ...]  # by which a fact may mean it
    entity: Entity | None = None


def pair_safety(request: Request, reader: FactReader, wording: Wording, is_closed: bool) -> Reply | None:
    """For "can goats eat ivy?" and "is ivy toxic to cats?". None unless the question names a thing and a victim."""
    named = [mention.entity or mention.text for mention in request.mentions if not is_victim(mention)]
    eaten = _eaten(request.text) if is_closed and not named else []
    things = list(dict.fromkeys([*named, *eaten]))[:MAX_THINGS]
    victims = [victim for victim in _victims(request) if not _says(" ".join(eaten), victim.names[:1])][:MAX_VICTIMS]
    if not (things and victims):
        return None
    is_closed = is_closed and len(things) == len(victims) == 1
    return combine(
        [_pair(request, thing, victim, reader, wording, is_closed) for thing in things for victim in victims]
    )


def with_verdict(request: Request, reply: Reply, facts: Sequence[Fact]) -> Reply:
    """Yes to "is it poisonous?" and no to "is it safe?", when a fact plainly says harm. Never a verdict of safety."""
    harm, safe, doubt = stems(lexicon().harm), stems(lexicon().safety), stems(lexicon().hedges)
    said = {stem(word) for fact in facts for word in words(fact.text)}
    asked = set(map(stem, words(request.text)))
    asks_harm, asks_safety = not asked.isdisjoint(harm), not asked.isdisjoint(safe | {"eat", "feed"})
    if asks_harm == asks_safety or said & (safe | doubt) or asked & doubt:
        return reply
    expected = said.union(harm, safe, {"eat", "feed"}, _parts_asked(request), *map(stems, lexicon().victims.values()))
    if particulars(request) - expected or not any(_condemns(fact, request) for fact in facts):
        return reply
    verdict = "yes" if asks_harm else "no"
    return replace(reply, lines=(f"{capital(verdict)}. {reply.lines[0]}", *reply.lines[1:]), values=(verdict,))


def naming(facts: Sequence[Fact], thing: Entity | str) -> list[Fact]:
    """The facts that name it, other than within a longer name: a sweet potato is no potato."""
    longer = thing.longer_names if isinstance(thing, Entity) else ()
    return [fact for fact in facts if _says(fact.text, _names(thing), longer)]


def about_people(facts: Sequence[Fact]) -> list[Fact]:
    return [fact for fact in facts if _says(fact.text, tuple(lexicon().victims["people"]))]


def is_victim(mention: Mention) -> bool:
    if mention.entity:
        return mention.entity.kind == "livestock" or word_key(mention.text) in _keys("pet")  # a parrot is also a pest
    return word_key(mention.text.split()[-1]) in _keys("pet") | _keys("farm") | _keys("people")


def _pair(
    request: Request, thing: Entity | str, victim: Victim, reader: FactReader, wording: Wording, is_closed: bool
) -> Reply:
    own = showable(reader.on_topic(thing, "toxicity")) if isinstance(thing, Entity) else []
    theirs = [fact for topic in ("toxicity", "feed") if victim.entity for fact in reader.on_topic(victim.entity, topic)]
    direct = [fact for fact in own if _says(fact.text, victim.names)]
    related = direct + naming(showable(theirs), thing)
    parts = _parts_asked(request)
    if covering := [fact for fact in related if _is_whole(fact) or parts <= set(terms(fact.text))]:
        found = _distinct([*covering, *related])[:3]
        values = tuple(fact.text for fact in found)
        reply = Reply("answered", (" ".join(wording.sentences(found)),), "attribute", values, found)
        # The verdict needs the thing's own fact: "green potatoes" in an animal's list says nothing of all potatoes.
        return with_verdict(request, reply, direct) if is_closed else reply
    detail = ", ".join(dict.fromkeys(word for word in words(request.text) if parts.intersection(terms(word))))
    lines = [f"{capital(_names(thing)[0])}{f' ({detail})' if detail else ''} for {victim.name}: {UNKNOWN}."]
    nearest = _distinct([*own[:2], *related])[:2]
    lines += [f"What is recorded: {' '.join(wording.sentences(nearest))}"] if nearest else []
    return Reply("no_data", tuple(lines), "attribute", (), nearest)


def _distinct(facts: Sequence[Fact]) -> tuple[Fact, ...]:
    return tuple({fact.id: fact for fact in facts}.values())


def _victims(request: Request) -> list[Victim]:
    groups = lexicon().victims
    animals = [entity for entity in request.entities("host") if entity.kind == "livestock"]
    victims = [Victim(animal.name, (*_names(animal), *groups["livestock"]), animal) for animal in animals]
    linked = {word for mention in request.mentions if mention.entity for word in words(mention.text)}
    said = {word_key(word): word for word in words(request.text) if word not in linked}
    said |= {word_key(m.text): m.text for m in request.mentions if word_key(m.text) in _keys("pet")}
    if len(said.keys() & _keys("pet")) > 1 or animals:
        said.pop(word_key("pet"), None)  # "my pet goat" is one victim
    for key, word in said.items():
        if key in _keys("pet"):
            victims.append(Victim(word, (YOUNG.get(key, word), "pet")))
        elif key in _keys("farm"):
            victims.append(Victim(word, (word, "livestock")))
    if not victims and said.keys() & _keys("people"):
        victims.append(Victim("people", tuple(groups["people"])))
    return victims


def _eaten(question: str) -> list[str]:
    """The chocolate of "can hens eat chocolate?", which is no name to the tagger."""
    said = words(question)
    after = said[said.index("eat") + 1 :] if "eat" in said else []
    food = " ".join(takewhile(terms, after))
    return [food] if food else []


def _parts_asked(request: Request) -> set[str]:
    named = {term for mention in request.mentions if mention.entity for term in terms(mention.text)}
    return set(terms(request.text)) & terms_of(lexicon().parts_and_states) - named


def _condemns(fact: Fact, request: Request) -> bool:
    """Whether it calls harmful just what was asked: "potato leaves are poisonous" is no verdict on potatoes."""
    said = terms(fact.text)
    subject = list(takewhile(lambda term: term not in terms_of(lexicon().harm), said))
    limits, parts = set(subject).difference(terms(fact.entity)), _parts_asked(request)
    return len(subject) < len(said) and (_is_whole(fact) or not limits or (bool(parts) and parts <= limits))


def _is_whole(fact: Fact) -> bool:
    return _says(fact.text, ("all parts", "every part"))


def _says(text: str, names: Sequence[str], longer_names: Sequence[str] = ()) -> bool:
    said = _spaced(text)
    for name in longer_names:
        said = said.replace(_spaced(name), " | ")
    return any(_spaced(name) in said for name in names)


def _keys(victim: str) -> frozenset[str]:
    return frozenset(map(word_key, lexicon().victims[victim]))


def _names(thing: Entity | str) -> list[str]:
    return [thing.name, *thing.aliases] if isinstance(thing, Entity) else [thing]


def _spaced(text: str) -> str:
    return f" {' '.join(map(word_key, words(text)))} "
