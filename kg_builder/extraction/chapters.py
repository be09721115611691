"""Parts an article that treats several crops or animals into a chapter for each."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import groupby

from kg_builder.extraction.article import Article, Block, Pair, Paragraph
from kg_builder.extraction.gazetteer import gazetteer, problem_named, realm_of, singular
from kg_builder.extraction.headings import Headings
from kg_builder.extraction.latin import latin_names
from kg_builder.extraction.titles import BRACKETS, names_in_title
from kg_builder.extraction.wording import pattern, words
from kg_builder.records import Subject

LEADING_NUMBER = re.compile(r"^\W*\d+(?:\.\d+)*\W+")


@dataclass(slots=True)
class Chapter:
    """Blocks with one subject. `path` ends in the heading that names it, and is empty for the article's own."""

    path: tuple[str, ...]
    blocks: list[Block] = field(default_factory=list)

    def article(self, whole: Article) -> Article:
        if not self.path:
            return replace(whole, blocks=tuple(self.blocks))
        blocks = tuple(replace(block, headings=block.headings[len(self.path) :]) for block in self.blocks)
        return Article(bare_heading(self.path[-1]), blocks, italics=whole.italics)


def bare_heading(heading: str) -> str:
    part = pattern("layout.part").match(heading)
    return heading[part.end() :].lstrip(" .:–—-") or heading if part else LEADING_NUMBER.sub("", heading)


@lru_cache(maxsize=1 << 12)
def organism_named(heading: str) -> Subject | None:
    """The known crop or animal that is all that a heading names: "Production of Oyster Mushrooms"."""
    for each in names_in_title(bare_heading(heading))[:1]:
        found = gazetteer().named(each.name)
        if found and realm_of(found.kind) in ("plant", "animal"):
            return found
    return None


def defined_name(heading: str, text: str) -> str:
    """The name in a heading, if the text opens by saying what kind of crop, animal or pest that is."""
    for each in names_in_title(bare_heading(heading))[:1]:
        stem = re.escape(singular(each.name).removesuffix("y"))
        opening = re.match(
            rf"(?:the |an? )?{stem}\w{{0,3}}(?:,[^,]+,)? (?=is |are )",
            BRACKETS.sub("", text[:300]).replace("  ", " "),
            re.IGNORECASE,
        )
        if opening and pattern("naming.farm_definition").match(opening.string, opening.end()):
            return each.name
    return ""


def chapters_of(article: Article, own: Subject | None, labels: Headings) -> list[Chapter]:
    """The article's own blocks first."""
    chapters: dict[tuple[str, ...], Chapter] = {(): Chapter(())}
    for path, blocks in _parted(article.blocks, 0, own, labels):
        chapters.setdefault(path, Chapter(path)).blocks.extend(blocks)
    return list(chapters.values())


def _parted(
    blocks: Sequence[Block], depth: int, own: Subject | None, labels: Headings
) -> list[tuple[tuple[str, ...], Sequence[Block]]]:
    parts: list[tuple[tuple[str, ...], Sequence[Block]]] = []
    for path, group in groupby(blocks, lambda block: block.headings[: depth + 1]):
        section = list(group)
        # Under "Rotation" or "Feeding", a crop is no new subject.
        if len(path) <= depth or (labels.is_known(path[-1]) and labels.topic_of(path[-1])):
            parts.append(((), section))
        elif _starts_chapter(path, section, own, labels):
            parts.append((path, section))
        else:
            parts += _parted(section, depth + 1, own, labels)
    return parts


def _starts_chapter(path: tuple[str, ...], section: list[Block], own: Subject | None, labels: Headings) -> bool:
    heading, first = path[-1], section[0]
    below = {each for block in section for each in block.headings[len(path) :]}
    below |= {block.label for block in section if isinstance(block, Pair)}
    topics = set(filter(None, map(labels.topic_of, below)))
    named = organism_named(heading)
    name = next((each.name for each in names_in_title(bare_heading(heading))), "")
    is_defined = isinstance(first, Paragraph) and bool(defined_name(heading, first.text))
    if own is None or realm_of(own.kind) == "other":
        if len({each for each in below if organism_named(each)}) > 1 and not named:  # "Cereals"
            return False
        has_latin = any(latin_names(each, trusted=True) for each in BRACKETS.findall(heading))
        is_named = named or has_latin or (problem_named(name) and own is None)
        opens = isinstance(first, Paragraph) and first.text.lower().startswith(name.lower())
        is_crop = len(topics & words("layout.crop_topics")) > 2 - opens and 0 < len(name.split()) < 4
        return is_defined or is_crop or bool(is_named and topics)
    if realm_of(own.kind) == "problem" or len(topics) < 2 - is_defined:
        return False
    if named:
        return realm_of(named.kind) == realm_of(own.kind) and named.name not in own.name.lower()
    return is_defined and not problem_named(name) and own.name not in name.lower()
