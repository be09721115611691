"""A first look over an article, before its subject is known: its lead, its familiar labels and its text."""

from collections import defaultdict
from collections.abc import Iterator

from kg_builder.extraction.article import Article, Pair, Paragraph, Table
from kg_builder.extraction.headings import Headings
from kg_builder.extraction.kinds import Evidence, realm_shown_by
from kg_builder.extraction.latin import BINOMIAL
from kg_builder.extraction.wording import pattern
from language.sentences import is_prose, split_sentences

MAX_TEXT = 30_000  # characters, which are enough to judge what an article is about
TOP = 10  # paragraphs, among which the lead is


class Survey:
    def __init__(self, article: Article, headings: Headings) -> None:
        self.article = article
        self._fields: dict[str, list[Pair]] = defaultdict(list)
        boxed: set[str] = set()
        for pair in article.blocks:
            if isinstance(pair, Pair) and headings.is_known(pair.label) and (meaning := headings.meaning(pair.label)):
                self._fields[meaning.role or meaning.measure or meaning.relation or meaning.topic].append(pair)
                boxed.update((meaning.topic, meaning.measure, meaning.relation))
        self.boxed_realm = realm_shown_by(boxed)
        self.label_count = len(self._fields)

        top = [block for block in article.blocks if isinstance(block, Paragraph)][:TOP]
        self.lead = _lead(top, headings)
        self.subtitle = " ".join(each.text for each in top[:3] if not each.headings and not is_prose(each.text))
        first = article.blocks[0].headings[:1] if article.blocks else ()
        self.subtitle += "".join(f"; {each}" for each in first if BINOMIAL.match(each))
        self.text = article_text(article)

        sections = filter(headings.is_known, {heading for block in article.blocks for heading in block.headings})
        meanings = [meaning for meaning in map(headings.meaning, sections) if meaning]
        headed = {meaning.measure or meaning.topic for meaning in meanings}
        self.topics = boxed | {meaning.topic for meaning in meanings}
        typed = " ".join(f"{pair.label}: {', '.join(pair.values)}." for pair in self.pairs("type"))
        self.evidence = Evidence(
            f"{typed} {self.lead}".strip(), boxed | headed, self.text, self.rank("Kingdom").lower()
        )

    def pairs(self, field: str) -> list[Pair]:
        """`field` is a role, a measure, a relation or a topic."""
        return self._fields.get(field, [])

    def values(self, *fields: str) -> list[str]:
        return [value for field in fields for pair in self.pairs(field) for value in pair.values]

    def is_rank(self, pair: Pair) -> bool:
        return bool(self.evidence.kingdom and pattern("naming.rank_labels").fullmatch(pair.label))

    def rank(self, label: str) -> str:
        return next((pair.values[0].split()[0] for pair in self.pairs("rank") if pair.label == label), "")


def _lead(top: list[Paragraph], headings: Headings) -> str:
    """The first two sentences that introduce the subject, and are not already on some topic of it."""
    prose = [each for each in top if is_prose(each.text) and not each.text[0].islower()]
    prose = [each for each in prose if not pattern("clutter.boilerplate").search(each.text[:200])]
    opening = []
    for paragraph in prose:
        meaning = headings.meaning(paragraph.headings[0]) if paragraph.headings else None
        topic = meaning.topic if meaning else ""
        if topic == "description" or (paragraph.headings == prose[0].headings and topic in ("", "symptoms")):
            opening.append(paragraph.text)
    return " ".join(split_sentences(" ".join(opening)[:1500])[:2])


def article_text(article: Article) -> str:
    return " ".join(_texts(article))[:MAX_TEXT]


def _texts(article: Article) -> Iterator[str]:
    for block in article.blocks:
        if isinstance(block, Table):
            yield from (" ".join(row) for row in (block.header, *block.rows))
        else:
            yield block.text if isinstance(block, Paragraph) else f"{block.label}: {', '.join(block.values)}."
