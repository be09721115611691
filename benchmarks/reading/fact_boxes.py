"""What the fact boxes of two saved sites say, read by selectors written for each. The product has no such selectors."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import Any, NamedTuple

from lxml import html

from kg_builder.records import Entry


class Expected(NamedTuple):
    label: str
    value: str
    topics: tuple[str, ...]
    measure: str = ""
    range: tuple[float, float] | None = None


PLANT_TOPICS = {
    "family": "taxonomy",
    "edible uses": "uses",
    "material uses": "uses",
    "medicinal uses": "uses",
    "functions": "uses",
    "provides forage for": "uses",
    "provides shelter for": "uses",
    "heat zone": "temperature",
    "water": "water",
    "sun": "light",
    "shade": "light",
    "soil ph": "ph",
    "soil texture": "soil",
    "soil water retention": "soil",
    "environmental tolerances": "description water soil",
    "native climate zones": "temperature origin",
    "adapted climate zones": "temperature",
    "native geographical range": "origin",
    "native environment": "origin",
    "ecosystem niche": "description",
    "root zone tendancy": "description",
    "deciduous or evergreen": "description",
    "herbaceous or woody": "description",
    "life cycle": "lifespan",
    "growth rate": "description",
    "fertility": "reproduction",
    "pollinators": "reproduction",
    "flower colour": "description",
    "flower type": "description reproduction",
}
CHICKEN_TOPICS = {
    "poultry show class": "description",
    "purpose and type": "uses",
    "purpose": "uses",
    "egg shell color": "yield description",
    "egg size": "yield",
    "egg production": "yield",
    "temperament": "description",
    "gender accuracy": "reproduction",
    "fertility percentage": "reproduction",
    "broody": "reproduction",
    "mating ratio": "reproduction",
    "roost height": "housing",
    "country of origin": "origin",
    "apa": "description",
    "tlc": "description",
    "albc": "description",
    "weights": "size",
}
ADULT_WEIGHT = re.compile(r"(?:Hen|Rooster)\W*(\d+(?:\.\d+)?)(?: (\d/\d))? ?(lb|oz)")
KILOS = {"lb": 0.45359237, "oz": 0.028349523}


def _select(content: bytes, path: str) -> Any:
    return html.fromstring(content.decode(errors="replace")).xpath(path)


def _text(element: Any) -> str:
    return " ".join(re.sub(r"\[\d+\]", "", element.text_content()).split())


def practical_plants(content: bytes) -> Iterator[Expected]:
    """Every filled field of the data table but the genus, which the scientific name holds."""
    for field in _select(content, "//div[@id='plant-datatable']//div[@class='infobox-subsection']"):
        label, value = _text(field[0]).lower(), _text(field[1])
        if value in ("", "?", "None listed.", "x meters", "x"):
            continue
        if label == "binomial name":
            yield Expected(label, value, ())
        elif label == "hardiness zone":
            zones = [float(zone) for zone in re.findall(r"\d+", value)] or [0.0]
            yield Expected(label, value, ("temperature",), "hardiness_zone", (min(zones), max(zones)))
        elif label == "mature size":
            for measure, part in zip(("height", "spread"), value.split("x"), strict=False):
                if figure := re.search(r"\d*\.?\d+", part):
                    yield Expected(measure, figure[0], ("size",), measure, (float(figure[0]), float(figure[0])))
        elif label in PLANT_TOPICS:
            yield Expected(label, value, tuple(PLANT_TOPICS[label].split()))


def chicken_breeds(content: bytes) -> Iterator[Expected]:
    """Every line of the breed facts but the shop's note on its own breeding farm."""
    for item in _select(content, "//*[@id='tab-breed_facts_tabs']//li"):
        text = _text(item)
        label = next((known for known in CHICKEN_TOPICS if text.lower().startswith(known)), "")
        value = text[len(label) :].strip(" :;–—-")
        if not label or not value:
            continue
        topics = tuple(CHICKEN_TOPICS[label].split())
        eggs = re.search(r"(\d{2,3})(?: ?[-–] ?(\d{2,3}))? (?:[a-z]+ )*(?:per|a) year", value, re.IGNORECASE)
        if label == "weights":
            kilos = [(float(n) + Fraction(part or 0)) * KILOS[unit] for n, part, unit in ADULT_WEIGHT.findall(value)]
            yield Expected(label, "", topics, "weight", (min(kilos), max(kilos)) if kilos else None)
        elif label == "egg production" and eggs:
            yield Expected(label, value, topics, "egg_yield", (float(eggs[1]), float(eggs[2] or eggs[1])))
        else:
            yield Expected(label, value, topics)


def is_stated(expected: Expected, entry: Entry) -> bool:
    """The right topic, all the value's words and, for a figure, the right measure and range."""
    if not expected.topics:
        return entry.subject.scientific_name == expected.value
    for statement in entry.statements:
        words = set(re.findall(r"\w+", statement.text.lower()))
        in_words = set(re.findall(r"\w+", expected.value.lower())) <= words
        found = (statement.low or 0, statement.high or 0)
        in_range = not expected.range or all(abs(a - b) < 0.01 for a, b in zip(found, expected.range, strict=True))
        is_filed = statement.topic in expected.topics and expected.measure in ("", statement.measure)
        if statement.proximity == 1 and is_filed and in_words and in_range:
            return True
    return False
