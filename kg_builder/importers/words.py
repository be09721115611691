"""The words that give a table its shape, from words.yaml."""

import re
from functools import cache, lru_cache
from pathlib import Path

import msgspec
import yaml

_FIGURE = re.compile(r"[-−<>≤≥~]? ?\.?[\d¼-¾]")


class Words(msgspec.Struct):
    names: dict[str, str]
    problems: list[str]
    problem_topics: list[str]
    varieties: list[str]
    variety_lists: list[str]
    variety_of: list[str]
    species: list[str]
    scientific: list[str]
    triple: dict[str, list[str]]
    predicates: dict[str, str]
    blanks: frozenset[str]
    dittos: frozenset[str]
    levels: frozenset[str]
    stages: frozenset[str]
    everywhere: frozenset[str]
    totals: frozenset[str]
    remarks: frozenset[str]
    verbs: frozenset[str]
    verbs_or_nouns: frozenset[str]
    advice: frozenset[str]
    remedies: frozenset[str]
    notes: frozenset[str]
    serials: frozenset[str]
    conditions: list[str]
    answers: dict[str, list[str]]
    task_columns: list[str]
    tasks: dict[str, str]
    ticks: frozenset[str]
    unticked: frozenset[str]


@cache
def words() -> Words:
    return msgspec.convert(yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CBaseLoader), Words)


def is_blank(cell: str) -> bool:
    return not cell or cell.lower() in words().blanks


def is_figure(cell: str) -> bool:
    """Whether it opens with one."""
    return bool(_FIGURE.match(cell))


@lru_cache(maxsize=1 << 10)
def spelt_out(header: str) -> str:
    """Makes words of "rowSpacing" and "ROW_SPACING", and leaves "pH" whole."""
    label, bracket, rest = (header.lower() if header.isupper() else header).partition("(")
    label = re.sub(r"(?<=[a-z]{2})(?=[A-Z])|[_.](?=\w)|(?<=\w)-(?=\w)", " ", label)
    return re.sub(r"°[cf]\b", lambda unit: unit[0].upper(), f"{label.strip(' :*')} {bracket}{rest}".rstrip())


@lru_cache(maxsize=1 << 10)
def header_key(header: str) -> str:
    """As the headers of words.yaml are written."""
    label = spelt_out(header[:80].partition("(")[0]).lower().strip(" ?.")
    return re.sub(r"(?<=.) names?$|^names? of (?:the )?", "", label)
