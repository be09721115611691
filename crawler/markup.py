"""Spots markup that would take hours to parse: the time for a tag grows with the square of its attributes."""

from collections.abc import Mapping

from lxml import etree

MAX_ATTRIBUTES = 1000
HARMLESS_LENGTH = 100_000
OVERLOADED = f"a tag has over {MAX_ATTRIBUTES:,} attributes"


class _Widest:
    def __init__(self) -> None:
        self.attributes = 0

    def start(self, _: str, attributes: Mapping[str, str]) -> None:
        self.attributes = max(self.attributes, len(attributes))

    def close(self) -> None:
        pass


def is_overloaded(markup: str) -> bool:
    """It is building the tree that is slow, so this pass builds none."""
    if len(markup) <= HARMLESS_LENGTH:
        return False
    widest = _Widest()
    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True, target=widest)  # type: ignore[arg-type]
    etree.fromstring(markup.replace("\0", "").encode(errors="replace"), parser)
    return widest.attributes > MAX_ATTRIBUTES
