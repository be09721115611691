"""The probability that an answer is useful, from logistic models fitted to judged answers. See docs/models.md."""

import json
import math
import re
from dataclasses import replace
from functools import cache
from pathlib import Path

from language.en.lexicon import lexicon, stem, stems, terms, words
from language.labels import NO_TOPIC, OUT_OF_SCOPE, SELECT, SIGNS
from qa.pairing import Request
from qa.ranking import Ranker, particulars
from qa.reply import Reply
from qa.wording.facts import Wording, listed

WEIGHTS = Path(__file__).with_suffix(".json")
PLAIN_FIT = 0.75  # stands for the fit in meaning when the question has no particulars to fit

# An attribute answer below the first is withdrawn; below the second it says what it is about, and that it may miss.
WITHDRAWN, DOUBTED = 0.42, 0.62
DIAGNOSIS_WITHDRAWN = 0.72
NEEDS_NO_CAVEAT = re.compile(r"(?:I have nothing|Yes|No|Not recorded)\b")

UNSURE = "I have nothing that I am sure answers this. Try asking one thing at a time, in a short question."
UNSURE_CAUSE = (
    "I cannot tell the cause from that, and I cannot see pictures. Which part is affected, and what exactly do you"
    " see there? A local adviser or vet can look at it."
)


def calibrated(request: Request, reply: Reply, ranker: Ranker, wording: Wording) -> Reply:
    if reply.status != "answered":
        return reply
    is_diagnosis = reply.route == "diagnosis"
    found = _shared_signals(request) | (dict(reply.signals) if is_diagnosis else _signals(request, reply, ranker))
    model = _models()[reply.route]
    probability = 1 / (1 + math.exp(-model["bias"] - sum(model[name] * value for name, value in found.items())))
    reply = replace(reply, fit=probability, signals=tuple((name, round(value, 3)) for name, value in found.items()))
    if "toxicity" in request.topics and not is_diagnosis and (request.intent.urgent or _speaks_of_harm(request.text)):
        return reply  # a warning of poison, or that safety is unknown, is never withdrawn
    if is_diagnosis:
        is_sure = probability >= DIAGNOSIS_WITHDRAWN
        return reply if is_sure else Reply("clarify", (UNSURE_CAUSE,), "diagnosis", signals=reply.signals)
    if probability < WITHDRAWN:
        return Reply("no_data", (UNSURE,), signals=reply.signals)
    if probability < DOUBTED and reply.facts and not NEEDS_NO_CAVEAT.match(reply.lines[0]):
        topics = listed(list(dict.fromkeys(wording.label(fact.topic) for fact in reply.facts)))
        caveat = f"This may not be what you asked, but here is what I have on {topics}."
        return replace(reply, lines=(f"{caveat} {reply.lines[0]}", *reply.lines[1:]))
    return reply


def _speaks_of_harm(question: str) -> bool:
    return not {*stems(lexicon().harm), *stems(lexicon().safety), "eat", "ate", "feed"}.isdisjoint(
        map(stem, words(question))
    )


def _shared_signals(request: Request) -> dict[str, float]:
    probabilities = request.intent.probabilities
    is_recalled = any(not mention.text for mention in request.mentions)
    return {
        "likeliest_topic": max((probabilities[topic] for topic in request.topics), default=0.0),
        "out_of_scope": 0.0 if is_recalled else probabilities[OUT_OF_SCOPE] + probabilities[NO_TOPIC],
        "signs": probabilities[SIGNS],
    }


def _signals(request: Request, reply: Reply, ranker: Ranker) -> dict[str, float]:
    probabilities = request.intent.probabilities
    wanted = {term for term in particulars(request) if term.isascii()}
    told = {term for line in reply.lines for term in terms(line)}
    linked = [mention.entity for mention in request.mentions if mention.entity]
    measures = [probabilities.get(fact.measure, 0.0) for fact in reply.facts[:1] if fact.measure]
    return {
        "several_subjects": float(bool(wanted) and sum(entity.role == "host" for entity in set(linked)) > 1),
        "unsettled_name": float(len(linked) < len(request.mentions)),
        "least_likely_topic": min((probabilities[topic] for topic in request.topics), default=0.0),
        "measure_asked": max(measures, default=0.0),
        "selects": probabilities[SELECT],
        "no_particulars": float(not wanted),
        "unmet_particulars": math.log1p(len(wanted - told)),
        "met_particulars": math.log1p(len(wanted & told)),
        "meaning": max(ranker.fit(request.embedding, (), reply.facts[:1]), default=0.0) if wanted else PLAIN_FIT,
        "route_fit": reply.fit,
        "no_subject": float(not linked),
        "problem_subject": float(any(entity.role == "problem" for entity in linked)),
        "inexact_name": float(any(mention.entity and mention.match != "exact" for mention in request.mentions)),
    }


@cache
def _models() -> dict[str, dict[str, float]]:
    models: dict[str, dict[str, float]] = json.loads(WEIGHTS.read_bytes())
    return models
