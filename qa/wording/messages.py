"""Puts a line into words, from the message catalogue: a file in language/en/messages for each prefix of a key.

A gap may say how it is filled: `{name:capital}`, `{names:or}`, `{names:all}` or `{parts:steps}` for a list,
 or a number's format such as `{count:,}`.
A list may also be cut at another length, `{names:20}`, or set whole between semicolons, `{names:;}`.
"""

from collections.abc import Callable, Sequence
from functools import cache
from string import Formatter

from language.en.lexicon import load_table
from qa.message import LISTED_NAMES, Message, Paraphrase, Quote, Value
from qa.wording.forms import Paraphraser


class Catalogue(Formatter):
    def __init__(self, quote: Callable[[Quote], str]) -> None:
        self._quote = quote

    def worded(self, value: Value) -> str:
        return self.format_field(value, "")

    def format_field(self, value: Value, format_spec: str) -> str:
        if format_spec == "capital":
            return capital(self.worded(value))
        match value:
            case Message(key, values):
                return self.vformat(template(key), (), dict(values))
            case Quote():
                return self._quote(value)
            case tuple() if format_spec == "steps":
                return "; ".join(map(self.worded, value))
            case tuple() if format_spec == "all":
                return listed([self.worded(item) for item in value], limit=len(value))
            case Paraphrase(form):
                return self.worded(Paraphraser(value).question(form))
            case tuple() if format_spec == ";":
                return "; ".join(map(self.worded, value))
            case tuple() if format_spec.isdecimal():
                return listed([self.worded(item) for item in value], int(format_spec))
            case tuple():
                return listed([self.worded(item) for item in value], joint=format_spec or "and")
        return format(value, format_spec)


def template(key: str) -> str:
    group, _, name = key.partition(".")
    return _templates(group)[name]


def listed(names: Sequence[str], limit: int = LISTED_NAMES, joint: str = "and") -> str:
    if len(names) > limit + 1:
        names = [*names[:limit], template("facts.more").format(count=len(names) - limit)]
    if len(names) < 2:
        return "".join(names)
    return template(f"facts.{joint}").format(first=", ".join(names[:-1]), last=names[-1])


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


@cache
def _templates(group: str) -> dict[str, str]:
    return load_table(f"messages/{group}.yaml", dict[str, str])
