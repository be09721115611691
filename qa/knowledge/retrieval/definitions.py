"""The sentence with which an article opens, "The peach (Prunus persica) is a tree", and the names that it gives."""

import re

from language.en.lexicon import terms

DEFINING = re.compile(r"(?P<names>(?:(?!\w\w\w\. ).){2,300}?) (?:is|are|was|were) .{15}")
BETWEEN_NAMES = re.compile(r"[,;:()\[\]\"“”]| (?:or|and) |\b(?:known|referred to) (?:as|by)\b|\b(?:called|named)\b")
NAME = re.compile(r"(?:(?:the|an?) )?(?P<name>(?:[^\W\d_][\w'-]* ){0,3}[^\W\d_][\w'-]{2,})", re.I)
ASIDE = re.compile(
    r"\b(?:also|sometimes|often|more|especially|in|of the|from|with|meaning|which|names?|plural)\b|ly$", re.I
)


def defines(title: str, text: str) -> bool:
    """Whether the text begins with a definition of the title."""
    found = DEFINING.match(text)
    return bool(found and set(terms(title)[-1:]) & set(terms(found["names"])))


def names_given(sentence: str) -> tuple[str, ...]:
    found = DEFINING.match(sentence)
    listed = (part.strip() for part in BETWEEN_NAMES.split(found["names"] if found else ""))
    return tuple(name["name"] for part in listed if (name := NAME.fullmatch(part)) and not ASIDE.search(part))
