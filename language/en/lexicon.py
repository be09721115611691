"""The word lists beside this file, and the terms by which a question and a fact are compared."""

import re
import threading
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import TypeVar

import msgspec
import Stemmer
import yaml

from language.names import WORD

FOLDER = Path(__file__).parent

Table = TypeVar("Table")

_stemmer = Stemmer.Stemmer("english")
_stemmer_lock = threading.Lock()


class Words(frozenset[str]):
    """A list of words, written in a data file with spaces between them."""


NO_WORDS = Words()


@dataclass(frozen=True)
class Conversation:
    the_rest: re.Pattern[str]
    of_them: re.Pattern[str]
    item: re.Pattern[str]
    area: re.Pattern[str]
    last: Words
    nouns: dict[str, str]
    for_amount: str


@dataclass(frozen=True)
class Lexicon:
    conversation: Conversation
    filler: Words
    pronouns: Words
    turning: Words
    idle: Words
    first_person: Words
    connectives: Words
    hedges: Words
    harm: Words
    safety: Words
    parts_and_states: Words
    plain: Words
    afflicting: Words
    risk: Words
    poisonings: Words
    ordinals: tuple[Words, ...]
    yes_no_openers: Words
    open_words: Words
    people: Words
    victims: dict[str, Words]
    medicines: Words
    dosing: Words
    treatments: Words
    asks_amount: re.Pattern[str]
    avoiding: Words
    classes_of_product: Words
    notice: re.Pattern[str]
    nutrients: re.Pattern[str]
    not_brands: re.Pattern[str]
    wait: re.Pattern[str]
    first_person_catches: re.Pattern[str]
    medicine_endings: Words
    harmless_modifiers: Words
    harmless_endings: Words
    variety_words: Words
    life_stages: Words
    life_events: Words
    larval_endings: Words
    adult_forms: Words
    not_signs: Words
    synonyms: tuple[str, ...]


@dataclass(frozen=True)
class TopicPlan:
    leads: tuple[str, ...]
    words: Words


@dataclass(frozen=True)
class MeasurePlan:
    words: Words = NO_WORDS
    instead: tuple[str, ...] = ()
    says: str = ""


def load_table(name: str, shape: type[Table]) -> Table:
    table = yaml.load((FOLDER / name).read_bytes(), yaml.CBaseLoader)
    return msgspec.convert(table, shape, strict=False, dec_hook=_decoded)


def _decoded(shape: type, text: str) -> object:
    return Words(text.split()) if shape is Words else re.compile(text.replace("\n", ""), re.IGNORECASE)


@cache
def lexicon() -> Lexicon:
    return load_table("lexicon.yaml", Lexicon)


@cache
def topic_plans() -> dict[str, TopicPlan]:
    return load_table("topics.yaml", dict[str, TopicPlan])


@cache
def measure_plans() -> dict[str, MeasurePlan]:
    return load_table("measures.yaml", dict[str, MeasurePlan])


def words(text: str) -> list[str]:
    return [word.removesuffix("'s") for word in WORD.findall(text.lower().replace("’", "'"))]


@lru_cache(maxsize=1 << 15)
def terms(text: str) -> tuple[str, ...]:
    """The stems of the words that carry meaning, with synonyms made one."""
    synonyms, filler = _synonyms(), stems(lexicon().filler)
    return tuple(synonyms.get(found, found) for found in map(stem, words(text)) if found not in filler)


@lru_cache(maxsize=1024)
def asking_terms(topics: tuple[str, ...], measures: tuple[str, ...]) -> frozenset[str]:
    """The terms that only say which topics and measures are meant."""
    listed = [topic_plans()[topic].words for topic in topics]
    listed += [measure_plans().get(name, MeasurePlan()).words for name in measures]
    return frozenset().union(*map(terms_of, listed))


@cache
def terms_of(listed: Words) -> frozenset[str]:
    return frozenset(terms(" ".join(listed)))


@cache
def stems(listed: Words) -> frozenset[str]:
    return frozenset(map(stem, listed))


@lru_cache(maxsize=1 << 16)
def stem(word: str) -> str:
    with _stemmer_lock:
        return str(_stemmer.stemWord(word))


@cache
def _synonyms() -> dict[str, str]:
    return {stem(word): stem(group.split()[0]) for group in lexicon().synonyms for word in group.split()}
