"""The word lists and patterns in data/. A key is "file.entry", and an entry's alternatives are separated by " | "."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import yaml

FOLDER = Path(__file__).with_name("data")


@cache
def data_file(name: str) -> dict[str, Any]:
    content: dict[str, Any] = yaml.load((FOLDER / f"{name}.yaml").read_bytes(), yaml.CBaseLoader)
    return content


def _entry(key: str) -> Any:
    name, _, entry = key.partition(".")
    return data_file(name)[entry]


def _split(alternatives: str) -> list[str]:
    return alternatives.split(" | ")


def compiled(alternatives: str) -> re.Pattern[str]:
    """A pattern for whole words in any case."""
    return re.compile(rf"(?<!\w)(?:{'|'.join(_split(alternatives))})(?!\w)", re.IGNORECASE)


@cache
def words(key: str) -> frozenset[str]:
    return frozenset(_split(_entry(key)))


@cache
def word_groups(key: str) -> dict[str, list[str]]:
    return {name: _split(alternatives) for name, alternatives in _entry(key).items()}


@cache
def pattern(key: str) -> re.Pattern[str]:
    return compiled(_entry(key))


@cache
def patterns(key: str) -> dict[str, re.Pattern[str]]:
    return {name: compiled(alternatives) for name, alternatives in _entry(key).items()}


@cache
def patterns_by_group(key: str) -> dict[str, dict[str, re.Pattern[str]]]:
    return {group: {name: compiled(each) for name, each in entries.items()} for group, entries in _entry(key).items()}
