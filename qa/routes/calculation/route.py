"""The calculation route: tells which sums a question really asks for, and has each worked out."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date

from language.en.amounts import AREA, RANGE
from language.en.figures import plain
from language.en.lexicon import words
from language.en.sums import says
from language.labels import CALCULATION
from qa.answer import Route
from qa.candidate import Candidate, combine
from qa.doses import medicines_in
from qa.knowledge.catalog import Entity
from qa.knowledge.corpus import Corpus
from qa.question import Question
from qa.routes.calculation import feed, field, flock
from qa.routes.calculation.dates import dated
from qa.routes.calculation.fertiliser import bulky_in, fertiliser
from qa.routes.calculation.plants import plants
from qa.routes.calculation.problem import Problem
from qa.routes.calculation.products import products_in

LONG_POST = 40  # words, from which only the question model can tell that the sum is the point
TERSE = 12  # words
MOST_SUBJECTS = 3
OF_ANIMALS = ("feed", "water", "space", "eggs", "milk")
BY_TOPIC = {
    "egg_yield": "eggs",
    "milk_yield": "milk",
    "planting_method": "seed",
    "fertilizer": "fertiliser",
    "yield": "yield",
    "spacing": "plants",
    "feed": "feed",
    "water": "water",
    "housing": "space",
}


class CalculationRoute:
    name: Route = "calculation"

    def __init__(self, is_english: Callable[[str], bool], today: Callable[[], date] = date.today) -> None:
        self._is_english, self._today = is_english, today

    def propose(self, question: Question, corpus: Corpus) -> Iterator[Candidate]:
        is_flagged = CALCULATION in question.intent.flags
        is_plain = not question.particulars and not says("is_own", question.text)
        if not is_flagged and (is_plain or question.text.count(" ") > LONG_POST):
            return
        # No dose of a pesticide or a drug is ever worked out.
        if not (is_flagged or says("may_ask", question.text)) or medicines_in(question.text):
            return
        if any(
            m.entity and m.entity.role == "problem" and m.text.lower() not in flock.HEADS for m in question.mentions
        ):
            return
        named = {word for mention in question.mentions if mention.entity for word in words(mention.text)}
        text = plain(question.text, lambda word: word in named or self._is_english(word))
        problem = Problem(question, corpus, text, self._today())
        if problem.says("barred"):
            return
        is_terse = len(words(text)) <= TERSE and "? " not in text and not problem.says("asks_otherwise")
        found = [dated(problem)]
        if not found[0] and (is_flagged or is_terse or problem.says("asks") or _has_rate_and_land(problem)):
            found = list(_of_animals(problem) if _is_about_animals(problem) else _of_land(problem))
        if results := [each for each in found if each]:
            answered = [each for each in results if each.status == "answered"]
            yield combine(answered) if answered else replace(results[0], prior=0)


def _has_rate_and_land(problem: Problem) -> bool:
    has_rate = any(weight.per for weight in problem.given.weights)
    return has_rate and bool(problem.given.land) and not problem.says("asks_otherwise")


def _is_about_animals(problem: Problem) -> bool:
    is_of_fertiliser = problem.says("fertiliser") or bool(bulky_in(problem.text))
    has_heads = bool(flock.HEADS.intersection(words(problem.text)) - {"does", "them"}) and not problem.crops
    return (bool(problem.animal) or has_heads) and not is_of_fertiliser


def _by_topic(problem: Problem) -> list[str]:
    labels = (*problem.question.intent.measures, *problem.question.topics[:1])
    return [BY_TOPIC[label] for label in labels if label in BY_TOPIC][:1]


def _of_animals(problem: Problem) -> Iterator[Candidate | None]:
    kinds = [kind for kind in OF_ANIMALS if problem.says(kind)] or _by_topic(problem)
    if len(kinds) > 1 and not any(joint in problem.text for joint in (" and ", ", ")):
        kinds = [kind for kind in _by_topic(problem) if kind in kinds] or kinds[:1]
    elif "space" in kinds[1:] and "housing" not in problem.question.topics:
        kinds.remove("space")  # "in my shed" only says where they are
    groups = flock.groups_in(problem)[:MOST_SUBJECTS]
    for kind in (kind for kind in kinds if kind in OF_ANIMALS):
        if kind == "space" and problem.given.lacks_unit:
            yield problem.ask("which_unit")
        elif kind == "space" and not groups and problem.given.land:
            yield flock.space(problem, None)
        elif not groups:
            yield flock.animals_for(problem, kind) if kind in ("eggs", "milk") else flock.ask_for_heads(problem)
        for group in groups:
            if group.size == 1 and len(groups) == 1 and not problem.given.weights and not _is_many_days(problem):
                yield flock.ask_for_heads(problem) if problem.says("own_flock") else None
                continue  # what one animal needs is a plain fact
            if kind == "feed":
                yield feed.feed(problem, group)
            elif kind == "space":
                yield flock.space(problem, group)
            else:
                young = feed.water_while_growing(problem, group) if kind == "water" else None
                yield young or flock.produce(problem, kind, group)


def _is_many_days(problem: Problem) -> bool:
    return bool(problem.given.days and problem.given.days.low > 1)


def _of_land(problem: Problem) -> Iterator[Candidate | None]:
    kinds = _kinds_for_land(problem)
    if kinds == ["water"]:
        yield field.irrigation(problem)
    elif not kinds and problem.says("conversion") and not problem.crops:
        yield field.land_converted(problem)
    for crop, own in _fields(problem):
        yield from (_of_field(own, crop, kind) for kind in kinds)


def _fields(problem: Problem) -> Iterator[tuple[Entity | None, Problem]]:
    """Each crop with its own sum: in "2 acres of maize and 1 acre of beans", only its own area is left in the text."""
    crops, areas = problem.crops[:MOST_SUBJECTS], list(re.finditer(rf"{RANGE} {AREA}", problem.text))
    if len(crops) < 2 or problem.given.areas < 2:
        yield from ((crop, problem) for crop in crops) if crops else [(None, problem)]
    elif len(crops) == len(areas):
        for crop, own in zip(crops, areas, strict=True):
            text = problem.text[: areas[0].start()] + own[0] + problem.text[areas[-1].end() :]
            yield crop, replace(problem, text=text)


def _of_field(problem: Problem, crop: Entity | None, kind: str) -> Candidate | None:
    if kind == "fertiliser":
        return fertiliser(problem, crop)
    if kind == "plants":
        return plants(problem, crop)
    found = field.by_area(problem, kind, crop) if kind in field.MEASURES else None
    # Cassava and bananas have no seed rate: they are counted.
    is_counted = kind == "seed" and crop and problem.given.land and found and found.status != "answered"
    counted = plants(problem, crop) if is_counted else None
    return counted if counted and counted.status == "answered" else found


def _kinds_for_land(problem: Problem) -> list[str]:
    given, text = problem.given, problem.text
    is_fertiliser = problem.says("fertiliser") or bool(products_in(text) or bulky_in(text))
    is_weighed = says("weighed", text)
    is_counted = not is_weighed and (
        problem.says("how_many") or (problem.says("plants") and not problem.says("how_much"))
    )
    if problem.says("water") and not is_fertiliser:
        return ["water"]
    kinds = ["fertiliser"] * is_fertiliser
    if problem.says("seed") and not (is_counted and (given.length or given.spacing)):
        kinds.insert(0, "seed")
    elif (
        (is_counted or given.spacing)
        and not is_fertiliser
        and (problem.crops or given.spacing or problem.says("plants"))
    ):
        kinds.append("plants")
    is_about_yield = (
        not kinds or problem.says("harvest") or ("yield" in problem.question.topics and not problem.says("plants"))
    )
    if problem.says("yield") and is_about_yield and not (is_fertiliser and given.weights):
        kinds = ["yield"] if kinds == ["plants"] and not problem.says("plants") else [*kinds, "yield"]
    if not kinds and given.counts and problem.crops and problem.says("asks_area"):
        return ["plants"]
    if not kinds and given.weights and not problem.crops:
        return ["fertiliser"]  # the asker's own rate, of anything
    return kinds or ([] if problem.says("conversion") and not problem.crops else _by_topic(problem))
