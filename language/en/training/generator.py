"""Makes training questions: single- and multi-label ones from patterns, and noisy variants of any question."""

import random
import string
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from language.en.training.examples import FOLDER, Example, parse_line
from language.labels import FLAGS
from language.names import name_key

JOINERS = (" and ", ", and ", "? ", "? Also, ", ". And ", ", ", " & ")
PRONOUNS = ("it", "it", "they", "them", "this")
DESCRIPTION_FRAMES = (
    "What is wrong with my [{host}](h)? {signs}",
    "My [{host}](h): {signs}",
    "{signs} This is on [{host}](h).",
    "[{host}](h) problem. {signs} Any idea what this is?",
    "I have [{host}](h) and I see this. {signs}",
    "{signs} What does my [{host}](h) have?",
)


def descriptions(cases: Iterable[tuple[Sequence[str], Sequence[str]]]) -> Iterator[Example]:
    """Requests for a diagnosis, made from each problem's hosts and its recorded signs."""
    chance = random.Random(0)
    for hosts, signs in cases:
        for count in (1, chance.randint(2, 4)) if hosts and signs else ():
            told = " ".join(chance.sample(signs, min(count, len(signs))))
            yield parse_line(
                "symptoms signs | " + chance.choice(DESCRIPTION_FRAMES).format(host=chance.choice(hosts), signs=told)
            )


class Generator:
    def __init__(self, names: Mapping[str, Sequence[str]], seed: int) -> None:
        """`names` holds pools of interchangeable names, such as those of plants, of animals and of problems."""
        self._names = names
        self._pool_of = {name_key(name): pool for pool, members in names.items() for name in members}
        self._random = random.Random(seed)
        lines = (FOLDER / "patterns.txt").read_text(encoding="utf-8").splitlines()
        self.patterns = [parse_line(line) for line in lines if not line.startswith("#")]

    def generate(self, count: int, seeds: Sequence[Example]) -> Iterator[Example]:
        """Fills patterns with names. Half are joined to a second question, to ask two things at once."""
        short = [
            seed for seed in seeds if len(seed.text) < 60 and seed.labels.isdisjoint(FLAGS) and len(seed.pieces) == 3
        ]
        for _ in range(count):
            if self._random.random() < 0.5:
                yield self._rename(self._random.choice(self.patterns))
            else:
                yield self._join(*map(self._rename, self._random.sample(short, 2)))

    def vary(self, example: Example) -> Example:
        if self._random.random() < 0.4:
            example = self._rename(example)
        pieces = list(example.pieces)
        if self._random.random() < 0.3:
            index = self._random.randrange(len(pieces))
            pieces[index] = (self._mistype(pieces[index][0]), pieces[index][1])
        if self._random.random() < 0.3:
            pieces[-1] = (pieces[-1][0].rstrip("?.! ") + self._random.choice(("", "", "?", " ?", ".")), "")
        return replace(example, pieces=tuple(pieces))

    def _rename(self, example: Example) -> Example:
        pieces = []
        for text, role in example.pieces:
            if role and (pool := self._pool_of.get(name_key(text))):
                plural = text.lower().endswith("s")
                text = self._random.choice(self._names[pool])
                text += "s" if plural and text.isascii() and not text.endswith("s") else ""
            pieces.append((text, role))
        return replace(example, pieces=tuple(pieces))

    def _join(self, first: Example, second: Example) -> Example:
        *start, (end, _) = first.pieces
        rest = second.pieces
        if self._random.random() < 0.5 and len(rest) == 3 and rest[1][1] == first.pieces[1][1]:
            rest = ((rest[0][0] + self._random.choice(PRONOUNS) + rest[2][0], ""),)
        joint = (end.rstrip("?. ") + self._random.choice(JOINERS), "")
        return Example(first.labels | second.labels, (*start, joint, *rest))

    def _mistype(self, text: str) -> str:
        inner = [at for at in range(2, len(text) - 2) if text[at - 2 : at + 2].isalpha()]
        if not inner:
            return text
        at = self._random.choice(inner)
        before, letter, after = text[:at], text[at], text[at + 1 :]
        return self._random.choice(
            (
                before + after,
                before + letter * 2 + after,
                before + after[0] + letter + after[1:],
                before + self._random.choice("aeiou" if letter.lower() in "aeiou" else string.ascii_lowercase) + after,
            )
        )
