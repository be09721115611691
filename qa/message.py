"""What is to be said, before it is put into words. `qa.wording` turns these into sentences."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from qa.answer import Fact
from qa.knowledge.forms import Form, Named

LISTED_NAMES = 8  # of a list, before "and 12 more"


@dataclass(frozen=True, slots=True)
class Message:
    """An entry of the message catalogue, with the values for its gaps."""

    key: str
    values: tuple[tuple[str, "Value"], ...] = ()


@dataclass(frozen=True, slots=True)
class Quote:
    """Facts in their sources' own words, with a fixed frame around any bare figure."""

    facts: tuple[Fact, ...]
    is_alone: bool = True  # nothing around it says whom the facts are about


@dataclass(frozen=True, slots=True)
class Paraphrase:
    """A logical form, to be said in plain words."""

    form: Form
    names: tuple[tuple[str, str], ...]  # of the entities that it names, by id
    last_list: Named | None = None  # the part of it that "of them" meant


Line: TypeAlias = str | Message | Quote  # a plain string is a source's or the asker's own words
Value: TypeAlias = Line | Paraphrase | float | tuple["Value", ...]


class Button(NamedTuple):
    label: Line
    question: Line


def say(key: str, /, **values: Value) -> Message:
    return Message(key, tuple(values.items()))


def asking(topic: str, name: str, label: str = "") -> Button:
    """A button that asks about one topic of an entity."""
    question = say(f"ask.{topic}", name=name)
    return Button(label or question, question)
