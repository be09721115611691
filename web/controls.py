"""A message names its remedy as an option or a command. On a page, that becomes a link to the control."""

import re
from collections.abc import Container
from typing import NamedTuple
from urllib.parse import urlencode

# Each one's label, with its place on a held source's page and on the list of sources.
CONTROLS = {
    "--accept-losses": ("Accept losses", "accept-losses", ""),
    "--profile": ("Site profile", "profile", ""),
    "--max-pages": ("Most pages", "max-pages", "max-pages"),
    "--delay": ("Delay", "delay", "delay"),
    "--subject": ("Subject", "", "subject"),
    "`agriqa forget`": ("Remove this source", "remove", "holdings"),
    "`agriqa import`": ("Upload a file", "", "upload"),
    "`agriqa sources`": ("Sources", "", "holdings"),
}
_MENTION = re.compile(rf"(?<!\S)({'|'.join(CONTROLS)})(?![\w-])")


class Part(NamedTuple):
    text: str
    href: str = ""


def with_controls(message: str, source: str = "", on_page: Container[str] = ()) -> list[Part]:
    """`source` is the held source that the message is about, if any. `on_page` are the controls beside it."""
    pieces = _MENTION.split(message)
    return [_control(piece, source, on_page) if place % 2 else Part(piece) for place, piece in enumerate(pieces)]


def _control(mention: str, source: str, on_page: Container[str]) -> Part:
    label, on_source, on_list = CONTROLS[mention]
    if on_list in on_page:
        return Part(f"“{label}”", f"#{on_list}")
    if source and on_source:
        return Part(f"“{label}”", f"/admin/source?{urlencode({'name': source})}#{on_source}")
    return Part(f"“{label}”", f"/admin#{on_list}")
