"""Where a crawl of Wikipedia starts, and which of its categories and lists are about farming."""

import re
from functools import cache
from pathlib import Path
from urllib.parse import quote

import yaml


def start_pages(base: str) -> tuple[str, ...]:
    return tuple(f"{base.rstrip('/')}/wiki/{quote(title.replace(' ', '_'))}" for title in _table()["start"])


def is_index(title: str) -> bool:
    return title.startswith(("Category:", "List of ", "Lists of "))


def is_on_subject(title: str) -> bool:
    return is_index(title) and bool(_any_of("on_subject").search(title)) and not _any_of("off_subject").search(title)


@cache
def _table() -> dict[str, list[str]]:
    table: dict[str, list[str]] = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
    return table


@cache
def _any_of(group: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, _table()[group]))})\b", re.IGNORECASE)
