"""What the reader reads: titled paragraphs, and the names by which one leads to another."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from language.en.lexicon import stem
from qa.knowledge.retrieval.passages import everyday_name

WORD = re.compile(r"[^\W_]+")


@dataclass(frozen=True, slots=True)
class Paragraph:
    title: str
    sentences: tuple[str, ...]

    @property
    def name(self) -> str:
        return everyday_name(self.title)

    @property
    def text(self) -> str:
        return " ".join(self.sentences)


@lru_cache(maxsize=4096)
def key(text: str) -> str:
    """Stems between spaces, so that `key(name) in key(text)` finds whole names in any number or case."""
    return f" {' '.join(stem(word.lower()) for word in WORD.findall(text))} "


def names(text: str, name: str) -> bool:
    return not key(name).isspace() and key(name) in key(text)


def mentions(text: str, name: str) -> Iterator[tuple[int, int]]:
    """The characters of each place where the text says the name."""
    if names(text, name):
        wanted, said, places = key(name).split(), key(text).split(), list(WORD.finditer(text))
        for first in range(len(said)):
            if said[first : first + len(wanted)] == wanted:
                yield places[first].start(), places[first + len(wanted) - 1].end()
