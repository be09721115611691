"""Who a question on safety is about: the thing and its victim, or the one who would catch a disease."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile

from language.en.lexicon import lexicon, terms, words
from language.names import word_key
from qa.knowledge.catalog import Entity
from qa.question import Question
from qa.understanding.mentions import Mention

MAX_THINGS = MAX_VICTIMS = 3
YOUNG = {"puppy": "dog", "kitten": "cat"}


@dataclass(frozen=True, slots=True)
class Victim:
    name: str
    names: tuple[str, ...]  # by which a fact may mean it
    entity: Entity | None = None


def things_and_victims(question: Question) -> tuple[list[Entity | str], list[Victim]]:
    """Ivy and goats, for "can goats eat ivy?"."""
    named = [mention.entity or mention.text for mention in question.mentions if not is_victim(mention)]
    eaten = _eaten(question.text) if question.intent.is_closed and not named else []
    things = list(dict.fromkeys([*named, *eaten]))[:MAX_THINGS]
    victims = [victim for victim in _victims(question) if not says_any(" ".join(eaten), victim.names[:1])]
    return things, victims[:MAX_VICTIMS]


def catchers(question: Question) -> list[Entity]:
    """The horse of "can my horse catch it from cattle?"."""
    hosts = [(m.entity, words(question.text[: m.start])[-3:]) for m in question.mentions if m.entity]
    return list(dict.fromkeys(host for host, before in hosts if host.role == "host" and "from" not in before))


def asks_of_people(question: Question) -> bool:
    said = set(map(word_key, words(question.text)))
    return not said.isdisjoint(map(word_key, lexicon().people)) or bool(
        lexicon().first_person_catches.search(question.text)
    )


def is_named_in(text: str, thing: Entity | str) -> bool:
    """Other than within a longer name: a sweet potato is no potato."""
    return says_any(text, names_of(thing), thing.longer_names if isinstance(thing, Entity) else ())


def is_victim(mention: Mention) -> bool:
    if mention.entity:
        return mention.entity.kind == "livestock" or word_key(mention.text) in _keys("pet")  # a parrot is also a pest
    return word_key(mention.text.split()[-1]) in _keys("pet") | _keys("farm") | _keys("people")


def says_any(text: str, names: Sequence[str], longer_names: Sequence[str] = ()) -> bool:
    said = _spaced(text)
    for name in longer_names:
        said = said.replace(_spaced(name), " | ")
    return any(_spaced(name) in said for name in names)


def _keys(victim: str) -> frozenset[str]:
    return frozenset(map(word_key, lexicon().victims[victim]))


def names_of(thing: Entity | str) -> list[str]:
    return [thing.name, *thing.aliases] if isinstance(thing, Entity) else [thing]


def _victims(question: Question) -> list[Victim]:
    groups = lexicon().victims
    animals = [entity for entity in question.entities("host") if entity.kind == "livestock"]
    victims = [Victim(animal.name, (*names_of(animal), *groups["livestock"]), animal) for animal in animals]
    # The cow of "cow parsley" is no victim.
    linked = {word for m in question.mentions if m.entity or not is_victim(m) for word in words(m.text)}
    said = {word_key(word): word for word in words(question.text) if word not in linked}
    said |= {word_key(m.text): m.text for m in question.mentions if word_key(m.text) in _keys("pet")}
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


@lru_cache(maxsize=1 << 12)
def _spaced(text: str) -> str:
    return f" {' '.join(map(word_key, words(text)))} "
