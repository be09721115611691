"""The asker's own documents, and the limits on them, checked before anything is loaded."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from kg_builder.errors import InputError
from kg_builder.records import Passage

MAX_DOCUMENTS = 1000
MAX_CHARACTERS = 6_000_000
BLANK_LINE = re.compile(r"\n[^\S\n]*\n")


@dataclass(frozen=True, slots=True, weakref_slot=True)
class Document:
    title: str
    text: str  # with a blank line between paragraphs

    def paragraphs(self) -> list[str]:
        text = self.text.encode(errors="replace").decode()  # JSON can deliver lone surrogates
        return [" ".join(part.split()) for part in BLANK_LINE.split(text) if part.strip()]


@dataclass(frozen=True, slots=True)
class ReadDocument(Document):
    """One that came from a file, and so has headings and pages."""

    passages: tuple[Passage, ...] = field(default=(), compare=False)


def check_documents(documents: Sequence[Document]) -> None:
    if len(documents) > MAX_DOCUMENTS:
        raise InputError(f"There are {len(documents):,} documents: give {MAX_DOCUMENTS:,} or fewer, or import them.")
    if (size := sum(len(document.text) for document in documents)) > MAX_CHARACTERS:
        raise InputError(f"The text has {size:,} characters: give {MAX_CHARACTERS:,} or fewer, or import it.")
    if documents and not any(document.text.strip() for document in documents):
        raise InputError("The text is empty: give the text that the answer should come from.")
