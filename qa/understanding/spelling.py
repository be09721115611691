"""Finds the name that a misspelt one stands for, and near names to offer when none is safe to assume."""

import re
from collections import defaultdict
from functools import cache
from typing import NamedTuple

from rapidfuzz import fuzz, process
from rapidfuzz.distance import DamerauLevenshtein

from kg_builder.graph.schema import ANY_PLANT
from language.en.lexicon import FOLDER
from language.names import name_key
from qa.knowledge.catalog import Catalog, Entity, Name, Standing

DOUBLED = re.compile(r"(.)\1+")
NOT_LETTERS = re.compile(r"[\W_]+")


class _Spellings(NamedTuple):
    """A line for each form. As separate strings, those of a large graph would take tens of megabytes."""

    forms: str = ""
    keys: str = ""  # of the names that have the form, with tabs between


class Speller:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        # By first letter, which a typo seldom changes and which tells many real names apart (cassava, guava).
        self._spellings = catalog.cache.kept("spellings", dict[str, _Spellings], lambda: _spellings(catalog))
        self._titles = [entity for entity in catalog.entities.values() if entity.id != ANY_PLANT]
        self._title_texts = [entity.name.lower() for entity in self._titles]

    def correct(self, typed: str) -> list[Name]:
        """The nearest names, when they are near enough for a slip of the hand and `typed` is no name of its own."""
        key = name_key(typed)
        if len(key) < 4 or key in other_organisms():
            return []
        found: list[tuple[int, Name]] = []
        for form in _forms(typed, key):
            alike = self._spellings.get(form[0], _Spellings())
            near = process.extract(
                form, alike.forms.splitlines(), scorer=DamerauLevenshtein.distance, score_cutoff=3, limit=10
            )
            matches = [match for match in near if match[1] <= _allowed_slips(min(len(form), len(match[0])))]
            keys = alike.keys.splitlines() if matches else []
            found += [(distance, name) for match, distance, line in matches for name in self._spelt(match, keys[line])]
        # An obscure name lies near almost any word, so it must be long and all but exact.
        found = [(d, name) for d, name in found if name.entity.is_everyday or (d <= 1 and len(key) >= 6)]
        nearest = min((distance for distance, _ in found), default=0)
        return list(dict.fromkeys(name for distance, name in found if distance == nearest))

    def near(self, typed: str, count: int = 3) -> list[Entity]:
        matches = process.extract(typed.lower(), self._title_texts, scorer=fuzz.ratio, score_cutoff=78, limit=count * 3)
        ranked = sorted(matches, key=lambda match: -match[1] - 10 * self._titles[match[2]].is_everyday)
        return [self._titles[index] for _, _, index in ranked[:count]]

    def _spelt(self, form: str, keys: str) -> list[Name]:
        return [
            name
            for key in keys.split("\t")
            for name in self._catalog.names.get(key, ())
            if name.standing > Standing.OTHER and form in _forms(name.text, key)
        ]


@cache
def other_organisms() -> frozenset[str]:
    lines = (FOLDER / "other_organisms.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(name_key(line) for line in lines if not line.startswith("#"))


def _spellings(catalog: Catalog) -> dict[str, _Spellings]:
    by_letter: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for key, names in catalog.names.items():
        for form in {form: None for n in names if n.standing > Standing.OTHER for form in _forms(n.text, key)}:
            by_letter[form[0]][form].append(key)
    return {
        letter: _Spellings("\n".join(forms), "\n".join(map("\t".join, forms.values())))
        for letter, forms in by_letter.items()
    }


def _forms(name: str, key: str) -> list[str]:
    """Doubled letters are the commonest slip, so they do not count. Nor does a plural, unless it is no plural."""
    return list(dict.fromkeys(DOUBLED.sub(r"\1", form) for form in (key, NOT_LETTERS.sub("", name.lower()) or key)))


def _allowed_slips(length: int) -> int:
    return (length >= 4) + (length >= 9) + (length >= 15)
