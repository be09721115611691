"""The entities that a question may name: those already linked, and any other name of the catalog that it spells out."""

from collections.abc import Iterator, Sequence

from language.names import word_key
from qa.knowledge.catalog import Catalog, Entity, Standing
from qa.knowledge.catalog import Name as ListedName
from qa.routes.logic.parser import Parser
from qa.routes.logic.tagging import Name, Sentence
from qa.understanding.mentions import Mention

LONGEST_NAME = 7


def tag_with_names(text: str, mentions: Sequence[Mention], catalog: Catalog, parser: Parser) -> Sentence:
    # A variety that is linked only to its species would be a condition dropped, so it stays unknown.
    names = [_name(m.start, m.end, m.entity) for m in mentions if m.entity and m.text and m.match != "variety"]
    settled = [(m.start, m.end) for m in mentions if m.entity or m.ambiguous]
    for name in sorted(_spelt_out(parser.tag(text, ()), catalog), key=lambda name: name.start - name.end):
        if not any(start <= name.start and name.end <= end for start, end in settled):
            names.append(name)
            settled.append((name.start, name.end))
    return parser.tag(text, names)


def _spelt_out(sentence: Sentence, catalog: Catalog) -> Iterator[Name]:
    """The tagger can miss a user's own names. The lexicon's own words name only a group, and filler nothing."""
    tokens, unknown = sentence.tokens, sentence.unknown
    for first in range(len(tokens)):
        key = ""
        for last in range(first, min(first + LONGEST_NAME, len(tokens))):
            key += word_key(tokens[last].text)
            longest = tokens[last].end - tokens[first].start + 1  # "rabi" has the key of "rabies", but is not it
            listed = [n for n in catalog.names.get(key, ()) if n.standing > Standing.OTHER and len(n.text) <= longest]
            ranks = sorted(map(_rank, listed))
            if not ranks or ranks[-1] in ranks[:-1]:
                continue
            entity = max(listed, key=_rank).entity
            span = range(first, last + 1)
            if not unknown.isdisjoint(span) or (entity.children and not sentence.optional.issuperset(span)):
                yield _name(tokens[first].start, tokens[last].end, entity)


def _rank(name: ListedName) -> tuple[bool, Standing, float]:
    return name.entity.is_everyday, name.standing, name.entity.prominence


def _name(start: int, end: int, entity: Entity) -> Name:
    return Name(start, end, (entity.id,), entity.kind, entity.category, bool(entity.children))
