"""The probability that an answer is useful, from a logistic model fitted to judged answers. See docs/models.md."""

import json
import math
from dataclasses import replace
from functools import cache
from pathlib import Path

from language.labels import NO_TOPIC, OUT_OF_SCOPE, SELECT
from qa.lexicon import terms
from qa.pairing import Request
from qa.ranking import Ranker, particulars
from qa.reply import Reply

WEIGHTS = Path(__file__).with_suffix(".json")
PLAIN_FIT = 0.75  # stands for the fit in meaning when the question has no particulars to fit
UNSURE = "I have nothing that I am sure answers this. Try asking one thing at a time, in a short question."


def calibrated(request: Request, reply: Reply, ranker: Ranker) -> Reply:
    """Sets the reply's confidence, and withdraws it below the level at which too many answers were judged wrong."""
    if reply.status != "answered":
        return reply
    model, found = _model(), _signals(request, reply, ranker)
    probability = 1 / (1 + math.exp(-model["bias"] - sum(model[name] * value for name, value in found.items())))
    signals = tuple((name, round(value, 3)) for name, value in found.items())
    # A warning of poison, or that safety is unknown, is never withdrawn.
    if probability >= model["threshold"] or request.topics[:1] == ("toxicity",):
        return replace(reply, fit=probability, signals=signals)
    if reply.route == "diagnosis":
        line = "Those signs could have many causes. Tell me more: which part is affected, and the colour and shape of any marks."
        return Reply("clarify", (line,), "diagnosis", signals=signals)
    return Reply("no_data", (UNSURE,), signals=signals)


def _signals(request: Request, reply: Reply, ranker: Ranker) -> dict[str, float]:
    probabilities = request.intent.probabilities
    asked = [probabilities[topic] for topic in request.topics] or [0.0]
    wanted = particulars(request)
    told = {term for line in reply.lines for term in terms(line)}
    is_diagnosis = reply.route == "diagnosis"
    meaning = max(ranker.fit(request.embedding, (), reply.facts[:1]), default=0.0) if wanted else PLAIN_FIT
    linked = [mention.entity for mention in request.mentions if mention.entity]
    is_recalled = any(not mention.text for mention in request.mentions)
    return {
        "likeliest_topic": max(asked),
        "least_likely_topic": min(asked),
        "out_of_scope": 0.0 if is_recalled else probabilities[OUT_OF_SCOPE] + probabilities[NO_TOPIC],
        "selects": probabilities[SELECT],
        "unmet_particulars": 0.0 if is_diagnosis else math.log1p(len(wanted - told)),
        "share_met": len(wanted & told) / len(wanted) if wanted else 1.0,
        "meaning": meaning,
        "route_fit": reply.fit,
        "diagnosis": float(is_diagnosis),
        "diagnosis_fit": reply.fit - 0.8 if is_diagnosis else 0.0,
        "no_subject": float(not linked),
        "input_subject": float(any(entity.role == "input" for entity in linked)),
        "several_subjects": float(sum(entity.role == "host" for entity in set(linked)) > 1),
        "unsettled_name": float(len(linked) < len(request.mentions)),
        "inexact_name": float(any(mention.entity and mention.match != "exact" for mention in request.mentions)),
    }


@cache
def _model() -> dict[str, float]:
    model: dict[str, float] = json.loads(WEIGHTS.read_bytes())
    return model
