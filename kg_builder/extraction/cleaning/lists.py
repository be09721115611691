"""A list as one paragraph with the words that introduce it."""

from collections.abc import Sequence

from kg_builder.extraction.article import Paragraph
from language.sentences import ENDING, split_sentences


def list_paragraph(headings: tuple[str, ...], lead: str, items: Sequence[str], page: int = 0) -> Paragraph:
    lead = lead.rstrip(" :;-") + ":" if lead else ""
    return Paragraph(headings, list_text(lead, items), page, lead, tuple(items))


def list_text(lead: str, items: Sequence[str]) -> str:
    """Items are parted by semicolons, unless some hold several sentences."""
    if any(len(split_sentences(item)) > 1 or len(item) > 200 for item in items):
        return " ".join((lead, *map(with_stop, items))).strip()
    return f"{lead} {with_stop('; '.join(item.rstrip(' .;,') for item in items))}".strip()


def with_stop(text: str) -> str:
    return text if ENDING.search(text[-4:]) else f"{text.rstrip(';,')}."
