"""What a page asks of robots, in its X-Robots-Tag headers and its meta tags."""

from collections.abc import Iterator
from typing import NamedTuple

from scrapy.http import HtmlResponse, Response

from crawler.politeness import ROBOT_NAME

# Any other word before a colon names the robot that the rules after it are for.
_WITH_VALUE = ("max-", "unavailable_after")


class Directives(NamedTuple):
    may_index: bool
    may_follow: bool


def directives_of(response: Response) -> Directives:
    values = [value.decode("latin-1") for value in response.headers.getlist("X-Robots-Tag")]
    if isinstance(response, HtmlResponse) and response.selector.type == "html":
        tags = response.selector.root.iter("meta")
        values += [tag.get("content", "") for tag in tags if tag.get("name", "").lower() in ("robots", ROBOT_NAME)]
    rules = {rule for value in values for rule in _our_rules(value.lower())}
    return Directives(rules.isdisjoint({"noindex", "none"}), rules.isdisjoint({"nofollow", "none"}))


def _our_rules(value: str) -> Iterator[str]:
    is_ours = True
    for item in value.replace(";", ",").split(","):
        name, colon, rest = (part.strip() for part in item.partition(":"))
        if colon and (name.startswith(_WITH_VALUE) or " " in name):  # the second is the rest of a date
            continue
        if colon:
            is_ours = name in (ROBOT_NAME, "*")
        if is_ours and ":" not in rest:
            yield from (rest if colon else name).split()
