"""The word lists beside this file, and the terms by which a question and a step are compared."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal

from language.en.lexicon import Words, lexicon, load_table, stem, words

Action = Literal["create", "move", "destroy"]

ANY_WORDS = r"(?:(?! , and | and the ) [^\s;.]+){0,12}"  # short of a clause with another subject


@dataclass(frozen=True)
class StepWording:
    forms: dict[str, str]
    same: tuple[str, ...]
    near: tuple[Words, ...]
    makings: dict[str, str]
    stage_verbs: Words
    verbs: dict[str, Words]
    events: dict[str, tuple[str, ...]]
    toward: Words
    away: Words
    determiners: Words
    clause_ends: Words
    pronouns: Words
    denials: Words
    seasons: Words
    duration: tuple[str, ...]
    time: tuple[str, ...]
    between_times: str
    other_times: str
    withheld: str
    numbered_value: str
    joint_value: str

    @property
    def function_words(self) -> frozenset[str]:
        return self.toward | self.away | self.clause_ends


@cache
def wording() -> StepWording:
    return load_table("process/steps.yaml", StepWording)


@lru_cache(maxsize=1 << 14)
def term(word: str) -> str:
    """`word` is in lower case. "Grubs" and "larva" are one term, as are "laid" and "lays"."""
    found = stem(wording().forms.get(word, word))
    return word if wording().forms.get(word) == word else _same().get(found, found)


def terms_in(text: str) -> tuple[str, ...]:
    return tuple(term(word) for word in words(text) if word not in wording().determiners)


def head(name: str) -> str:
    """The term of the noun that a name ends in: "acid" for "lactic acid", and "pod" for "pods of eggs"."""
    found = terms_in(name.partition(";")[0].partition(" of ")[0])
    return found[-1] if found else "\0"


@cache
def near_terms(found: str) -> frozenset[str]:
    groups = (frozenset(map(term, group)) for group in wording().near)
    return frozenset().union(*(group for group in groups if found in group))


@cache
def verbs(*lists: str) -> frozenset[str]:
    """The terms of those lists, or of all."""
    table = wording().verbs | {"stage_verbs": wording().stage_verbs}
    return frozenset(term(verb.partition("_")[0]) for name in lists or table for verb in table[name])


@cache
def life_stages() -> frozenset[str]:
    return frozenset(map(term, lexicon().life_stages))


@cache
def event_pattern(action: str) -> re.Pattern[str]:
    """For a step's terms with a space before each, and IT in place of the participant."""
    table = wording()
    lists = {**table.verbs, "toward": table.toward, "function_word": table.function_words | {"and", "or"}}
    choices = {
        name: "(?:" + "|".join(" ".join(map(term, entry.split("_"))) for entry in sorted(entries)) + ")"
        for name, entries in lists.items()
    }
    stops = "|".join(
        sorted({*map(term, table.function_words), *verbs("makes", "changes", "uses", "goes", "hinders"), "be"})
    )
    text = "|".join(_in_terms(template).format(**choices) for template in table.events[action])
    text = text.replace("FEW", rf"(?: (?!(?:{stops}) )[^\s,;.]+){{0,5}}").replace("ANY", ANY_WORDS)
    return re.compile(rf" (?:{text})(?:(?<= )|(?= ))")


def _in_terms(template: str) -> str:
    return re.sub(r"(?<![{\\a-z_])[a-z]+", lambda word: term(word[0]), template)


@cache
def _same() -> dict[str, str]:
    return {stem(word): stem(group.split()[0]) for group in wording().same for word in group.split()}
