"""A page with its furniture removed: what step 1 hands to step 2. Each block carries the headings above it."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Paragraph:
    headings: tuple[str, ...]
    text: str
    page: int = 0
    lead: str = ""  # if it is a list, the words that introduce it
    items: tuple[str, ...] = ()  # and its items; as a fact it must then not be cut into sentences
    turns: tuple[int, ...] = ()  # the characters at which each later page starts


@dataclass(frozen=True, slots=True)
class Pair:
    headings: tuple[str, ...]
    label: str
    values: tuple[str, ...]  # one for each line or list item
    page: int = 0
    headed: bool = False  # the label is the heading of a section


@dataclass(frozen=True, slots=True)
class Table:
    headings: tuple[str, ...]
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]  # as wide as the header; a cell that spans columns is in the first of them
    page: int = 0
    turns: tuple[int, ...] = ()  # the rows at which each later page starts


Block = Paragraph | Pair | Table


@dataclass(frozen=True, slots=True)
class Article:
    title: str
    blocks: tuple[Block, ...] = ()
    window_title: str = ""
    trail: tuple[str, ...] = ()  # breadcrumbs
    italics: tuple[str, ...] = ()  # near the top, where they mark scientific names
    licence: str = ""
    notes: tuple[str, ...] = ()  # on what could not be read
