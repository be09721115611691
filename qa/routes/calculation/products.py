"""The fertilisers and nutrients that a question names, and the rates that the graph gives a crop."""

import re
from typing import NamedTuple

from language.en.amounts import RANGE, Weight, span_of
from language.en.lexicon import terms
from language.en.sums import sum_words, whole_words
from language.spans import Span
from language.units import factor, unit_named
from qa.answer import Fact
from qa.knowledge.catalog import Entity
from qa.routes.calculation.problem import GRADE, Problem
from qa.routes.calculation.tables import tables

NUTRIENTS = ("N", "P2O5", "K2O")
RATE = re.compile(rf"({RANGE}) ?(kg|lb)s?(?: ?/ ?(?:ha|acre))? (?:of )?(n|nitrogen|p2o5|k2o)\b")
BASIS = re.compile(r"(?:per |/ ?|an? )(hectare|ha|acre)\b")
# A sentence with one of these before its last rate gives only a part of the season's total.
PARTIAL = re.compile(r"\b(?:half|third|quarter|another|top.?dress\w*|each|remaining|rest|supplies|adds|removes)\b")
KINDS = frozenset(terms("rainfed local hybrid late boro fodder irrigated"))


class Product(NamedTuple):
    name: str
    shares: dict[str, float]  # of each nutrient that it has, from 0 to 1
    start: int = 0

    @property
    def grade(self) -> str:
        return "-".join(f"{self.shares.get(nutrient, 0) * 100:.3g}" for nutrient in NUTRIENTS)


def product_named(name: str) -> Product:
    return _product(name, tables().fertilisers[name][1:])


def products_in(text: str) -> list[Product]:
    """In the order of the text. A grade or a percentage beside a name is that product's own."""
    found: list[Product] = []
    for name, (pattern, *percentages) in tables().fertilisers.items():
        for match in whole_words(pattern).finditer(text):
            text = text[: match.start()] + "·" * len(match[0]) + text[match.end() :]
            product = _product(name, percentages, match.start())
            own = re.match(r" ?\(?(?:at |with )?(\d\d(?:\.\d)?) ?%", text[match.end() :])
            if own and len(product.shares) == 1 and float(own[1]):
                product = product._replace(shares=dict.fromkeys(product.shares, float(own[1]) / 100))
            found.append(product)
    for match in GRADE.finditer(text):
        percentages = [float(match[group]) for group in (1, 3, 4)]
        if match[5] and sum(percentages):  # South Africa's "2:3:2 (22)" is a ratio and a total
            percentages = [each * int(match[5]) / sum(percentages) for each in percentages]
        if 0 < sum(percentages) <= 100 and not _is_recommendation(match):
            named = [each for each in found if re.fullmatch(r"·+[ (]+", text[each.start : match.start()])]
            found = [each for each in found if each not in named]
            found.append(_product(named[0].name if named else match[0], percentages, match.start()))
    for nutrient, names in sum_words().nutrients.items() if not found else ():
        if (share := re.search(rf"\b([1-9]\d?(?:\.\d)?) ?(?:%|percent) (?:{names})\b", text)) and not found:
            found.append(Product(f"{share[1]}% {nutrient}", {nutrient: float(share[1]) / 100}, share.start()))
    return list({product.name: product for product in sorted(found, key=lambda each: each.start)}.values())


def recommendation_in(text: str) -> tuple[dict[str, Span], str] | None:
    """Kilograms of each nutrient and their unit of land, from "120:60:40 kg NPK per hectare"."""
    for match in filter(_is_recommendation, GRADE.finditer(text)):
        basis = BASIS.search(text, match.end())
        rates = {name: Span.of(match[group]) for name, group in zip(NUTRIENTS, (1, 3, 4), strict=True)}
        return {name: rate for name, rate in rates.items() if rate.high}, unit_named(basis[1]) if basis else "hectare"
    return None


def nutrient_of(weight: Weight) -> str:
    """The nutrient that a weight is of, or "" if it is of something else."""
    for nutrient, names in sum_words().nutrients.items():
        follows = re.match(
            rf"(?:(?:/|per )\w+ )?(?:of )?(?:actual |pure )?(?:{names})\b(?! (?:sul|chlor|nitrate|fert))", weight.after
        )
        if weight.unit != "bag" and (
            follows or re.search(rf"\b(?:{names})(?: rate| requirement)?(?: at| of| is|:| @)? $", weight.before)
        ):
            return nutrient
    return ""


def nutrients_named(text: str) -> list[str]:
    for pattern, *_ in tables().fertilisers.values():
        text = whole_words(pattern).sub("", text)
    return [nutrient for nutrient, names in sum_words().nutrients.items() if whole_words(names).search(text)]


def crop_rates(problem: Problem, crop: Entity) -> tuple[dict[str, Span], Fact] | None:
    """Kilograms a hectare for the whole season, from the best fact that gives them plainly."""
    said = KINDS.intersection(terms(problem.text))
    for owner in problem.kin(crop):
        found = [
            (rates, fact) for fact in problem.corpus.facts.on_topic(owner, "fertilizer") if (rates := _rates_in(fact))
        ]
        if found:
            best = [each for each in found if each[1].source.id == found[0][1].source.id]
            return max(
                best,
                key=lambda each: (
                    len(said.intersection(terms(each[1].text[:40]))),
                    "typically" in each[1].text,
                    not each[1].conditions,
                ),
            )
    return None


def _rates_in(fact: Fact) -> dict[str, Span]:
    sentence = re.split(r"\. |; ", fact.text.lower().replace("–", "-"))[0]
    matches = list(RATE.finditer(sentence))
    basis = BASIS.search(sentence, matches[0].start()) if matches else None
    if not basis or PARTIAL.search(sentence, 0, max(matches[-1].end(), basis.end() + len(" after each"))):
        return {}
    names = ["N" if match[3] == "nitrogen" else match[3].upper() for match in matches]
    scale = factor("hectare", unit_named(basis[1]))
    rates = {
        name: span_of(m[1]) * (factor(unit_named(m[2]), "kg") * scale) for name, m in zip(names, matches, strict=True)
    }
    return rates if len(rates) == len(matches) and "N" in rates else {}


def _is_recommendation(grade: re.Match[str]) -> bool:
    is_weighed = re.match(r"(?: npk)? (?:kg|npk kg)", grade.string[grade.end() :])
    return bool(is_weighed) or sum(float(grade[group]) for group in (1, 3, 4)) > 100


def _product(name: str, percentages: "list[float] | tuple[float, ...]", start: int = 0) -> Product:
    return Product(
        name, {each: share / 100 for each, share in zip(NUTRIENTS, percentages, strict=True) if share}, start
    )
