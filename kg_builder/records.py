"""What a page says. These records are stored in the ledger as JSON, so their fields are part of its format."""

from dataclasses import dataclass

PATH_SEPARATOR = " > "  # between the headings above a passage


@dataclass(frozen=True, slots=True)
class Subject:
    """An entity as one page names it. Publishing decides which subjects are the same entity."""

    name: str
    kind: str = ""  # empty when the page does not tell
    category: str = ""
    scientific_name: str = ""
    synonyms: tuple[str, ...] = ()  # other scientific names
    aliases: tuple[str, ...] = ()
    # For a variety or breed, its crop or animal, which is part of its identity; empty if the table does not name one.
    variety_of: str | None = None


@dataclass(frozen=True, slots=True)
class Statement:
    """One fact in the source's own words, with its range in the measure's unit if it has one."""

    topic: str
    text: str
    measure: str = ""
    low: float | None = None
    high: float | None = None
    proximity: float = 1.0  # 1 in a fact box or table; less the more loosely prose ties it to the subject
    credit: str = ""  # whom the page took it from
    conditions: tuple[str, ...] = ()  # where or when it holds: "South Asia", "irrigated"
    page: int = 0  # from 1, in a file that has pages


@dataclass(frozen=True, slots=True)
class Link:
    """`subject relation other`, or `other relation subject` when inverse (a pest's page naming a host)."""

    relation: str
    other: Subject
    inverse: bool = False
    proximity: float = 1.0
    credit: str = ""


@dataclass(frozen=True, slots=True)
class Passage:
    """What an answer quotes: a paragraph, a list with its lead-in, or a table's row with its headers."""

    heading: str  # the headings above it, outermost first
    text: str
    page: int = 0
    conditions: tuple[str, ...] = ()
    position: int = 0  # from 1, among all the passages of its page or file
    continues: bool = False  # it carries on the paragraph, list or row of the passage before


@dataclass(frozen=True, slots=True)
class Entry:
    """All that one page says about one subject."""

    subject: Subject
    statements: tuple[Statement, ...] = ()
    links: tuple[Link, ...] = ()
    passages: tuple[Passage, ...] = ()
    curated: bool = False  # from a fact sheet: its names are everyday ones, chosen with care


@dataclass(frozen=True, slots=True)
class StoredAnswer:
    """A row of a table of questions and answers."""

    question: str
    answer: str  # with its line breaks
    wordings: tuple[str, ...] = ()  # other ways in which the question was put
    conditions: tuple[str, ...] = ()
    dated: str = ""


@dataclass(frozen=True, slots=True)
class Reading:
    """All that was read from one page or file."""

    title: str
    entries: tuple[Entry, ...] = ()
    licence: str = ""
    passages: tuple[Passage, ...] = ()  # of the sections that have no known subject
    answers: tuple[StoredAnswer, ...] = ()
    given_subject: str = ""  # what the operator said that the file is about
