"""Questions with their candidate paragraphs, answers and supporting sentences."""

import gzip
from dataclasses import dataclass
from pathlib import Path

import msgspec

from kg_builder.errors import InputError
from qa.routes.multi_hop.paragraphs import Paragraph, names


@dataclass(frozen=True, slots=True)
class Example:
    question: str
    answers: tuple[str, ...]  # any is right; none if the paragraphs do not tell
    paragraphs: list[Paragraph]
    support: set[tuple[int, int]]  # paragraph and sentence

    @property
    def needed(self) -> list[int]:
        return sorted({paragraph for paragraph, _ in self.support})

    def spoiled(self) -> "Example | None":
        """The same question without the paragraphs that give its answer, if that makes it unanswerable."""
        kept = [n for n, p in enumerate(self.paragraphs) if not any(names(p.text, answer) for answer in self.answers)]
        if not 1 < len(kept) < len(self.paragraphs) or self.answers[0] in ("yes", "no"):
            return None
        support = {(kept.index(paragraph), sentence) for paragraph, sentence in self.support if paragraph in kept}
        return Example(self.question, (), [self.paragraphs[number] for number in kept], support)


class _Row(msgspec.Struct):
    question: str
    answer: str
    context: list[tuple[str, list[str]]]
    supporting_facts: list[tuple[str, int]]


def read_hotpot(path: Path) -> list[Example]:
    """HotpotQA's format, one JSON object a line, gzipped or not."""
    try:
        data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
        return [_example(row) for row in msgspec.json.Decoder(_Row).decode_lines(data)]
    except (OSError, EOFError, ValueError, msgspec.DecodeError) as error:
        raise InputError(f"Cannot read {path} ({error}): give HotpotQA questions as JSON lines.") from error


def _example(row: _Row) -> Example:
    paragraphs = [
        Paragraph(title, tuple(s.strip() for s in sentences)) for title, sentences in row.context if sentences
    ]
    titles = [paragraph.title for paragraph in paragraphs]
    support = {(titles.index(title), sentence) for title, sentence in row.supporting_facts}
    return Example(row.question, (row.answer,), paragraphs, support)
