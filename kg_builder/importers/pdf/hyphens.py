"""Joins the lines of a paragraph, mending the words that were broken between them."""

import re
from collections import Counter
from collections.abc import Iterable

from kg_builder.extraction.wording import words

LAST_WORD = re.compile(r"[^\W\d_]+$")
FIRST_WORD = re.compile(r"[^\W\d_]+")


class Joiner:
    def __init__(self, texts: Iterable[str]) -> None:
        """`texts` are all the document's words, which show how it spells them."""
        self._counts = Counter(text.lower().strip(".,;:()!?") for text in texts)

    def join(self, text: str, line: str) -> str:
        if text[-1] not in "-–/" or text[-2:-1] in ("", " "):
            return f"{text} {line}"
        head, tail = LAST_WORD.search(text[-40:-1]), FIRST_WORD.match(line)
        if not (text[-1] == "-" and head and tail and tail[0][0].islower()):
            return text + line
        if tail[0] in ("and", "or"):  # "two- and three-year-old"
            return f"{text} {line}"
        return text + line if self._is_compound(head[0].lower(), tail[0]) else text[:-1] + line

    def join_in_cell(self, text: str, line: str) -> str:
        """A narrow cell breaks a long word with no hyphen."""
        head, tail = LAST_WORD.search(text[-40:]), FIRST_WORD.match(line)
        if head and tail and tail[0].islower() and len(head[0]) > 5 and self._counts[(head[0] + tail[0]).lower()]:
            return text + line
        return self.join(text, line)

    def _is_compound(self, head: str, tail: str) -> bool:
        solid, hyphened = self._counts[head + tail], self._counts[f"{head}-{tail}"]
        if solid or hyphened:
            return hyphened > solid
        are_words = min(len(head), len(tail)) > 3 and self._counts[head] > 0 and self._counts[tail] > 1
        return are_words or head in words("layout.compound_openers")
