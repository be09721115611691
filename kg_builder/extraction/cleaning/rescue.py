"""Keeps a class or an id from hiding the article: "body-ad-wrapper" may hold every paragraph of it."""

from collections import Counter, defaultdict

from lxml.etree import _Element

from kg_builder.extraction.cleaning.clutter import naming_word
from kg_builder.extraction.cleaning.lines import Line
from kg_builder.extraction.wording import pattern, words

SHORTEST_PROSE = 40  # characters in a paragraph
LEAST_ARTICLE = 200
MAX_PARAGRAPHS = 2000


def wrongly_hidden(root: _Element, lines: list[Line], main: set[_Element]) -> set[_Element]:
    """The elements that share the one name, or the one tag, that costs the page more prose than it has left."""
    kept = sum(len(line.text) for line in lines if not (line.marginal or line.linked or line.level))
    kept += sum(len(text) for line in lines for row in line.grid for cell in row for text in cell.lines)
    lengths = {each: _prose_length(each) for each in list(root.iter("p"))[:MAX_PARAGRAPHS]}
    if sum(lengths.values()) <= kept:
        return set()
    read = {line.block for line in lines if not line.marginal}
    lost: Counter[str] = Counter()
    holders: dict[str, set[_Element]] = defaultdict(set)
    for paragraph, length in lengths.items():
        above = [paragraph, *paragraph.iterancestors()]
        if length < SHORTEST_PROSE or paragraph in read or any(each.tag in words("clutter.tags") for each in above):
            continue
        named = {each: word for each in above if (word := naming_word(each) or (each.tag == "form" and "form"))}
        if kept >= LEAST_ARTICLE and any(map(pattern("clutter.bulky").fullmatch, named.values())):
            continue
        if main and main.isdisjoint(above) and kept >= LEAST_ARTICLE:
            continue
        cause = " ".join(sorted(set(named.values())))
        lost[cause] += length
        holders[cause].update(named or [paragraph])
    return {each for cause, length in lost.most_common(1) if length > kept for each in holders[cause]}


def _prose_length(paragraph: _Element) -> int:
    """Without its links."""
    texts = (paragraph.text, *(child.tail for child in paragraph), *(c.text for c in paragraph if c.tag != "a"))
    return sum(len(text.strip()) for text in texts if text)
