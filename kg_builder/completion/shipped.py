"""The forecast for the starter guide. It ships as a file, so that suggestions need no training."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import msgspec

from kg_builder.completion.forecast import About, Guess

SHIPPED_FORECAST = Path(__file__).parents[1] / "starter" / "suggestions.json"
MOST_GUESSES = 10_000  # the likeliest


class _Shipped(msgspec.Struct):
    about: About
    hosts: dict[str, dict[str, dict[str, float]]]  # by host, relation and problem


def read_shipped(path: Path) -> tuple[About, list[Guess]]:
    shipped = msgspec.json.decode(path.read_bytes(), type=_Shipped)
    return shipped.about, [
        Guess(host, relation, *guess)
        for host, relations in shipped.hosts.items()
        for relation, guesses in relations.items()
        for guess in guesses.items()
    ]


def write_shipped(about: About, guesses: Iterable[Guess], path: Path) -> None:
    """A host a line."""
    hosts: dict[str, dict[str, dict[str, float]]] = defaultdict(lambda: defaultdict(dict))
    for guess in sorted(sorted(guesses, key=lambda guess: -guess.probability)[:MOST_GUESSES]):
        hosts[guess.host][guess.relation][guess.problem] = guess.probability
    lines = b",\n".join(msgspec.json.encode({host: own})[1:-1] for host, own in hosts.items())
    heading = msgspec.json.encode(replace(about, version="", is_shipped=True))
    path.write_bytes(b'{"about":%s,"hosts":{\n%s\n}}\n' % (heading, lines))
