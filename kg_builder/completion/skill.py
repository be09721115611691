"""Decides from held-out links whether the model may speak about a relation, and whether it may say "likely"."""

from dataclasses import replace

import numpy as np
from scipy.special import betaincinv, expit

from kg_builder.completion.forecast import LIKELY, Skill
from kg_builder.completion.judge import Cases, Schooling, train_panel
from kg_builder.completion.matrices import Floats
from kg_builder.completion.model import Model

SURE_GAIN = 3.0  # standard errors
DOUBT = 0.05
BASELINE = Schooling(steps=100, width=8, decay=0.1)
NO_SKILL = "on held-out links the model did no better than guessing the most frequent"


def measured(model: Model, skills: list[Skill]) -> list[Skill]:
    """`skills` has one for each relation, in order. One that is silent already stays so."""
    cases = model.cases
    guessing = train_panel(replace(cases, figures=cases.figures[:, : model.score_column]), BASELINE)[1]
    gains = cases.losses(guessing) - cases.losses(model.held_out_odds)
    owned = [np.flatnonzero(cases.relations == relation) for relation in range(len(skills))]
    return [
        skill if skill.silence else _measured(skill, cases[own], model.held_out_odds[own], gains[own])
        for skill, own in zip(skills, owned, strict=True)
    ]


def _measured(skill: Skill, cases: Cases, log_odds: Floats, gains: Floats) -> Skill:
    if not len(gains) or gains.sum() <= SURE_GAIN * gains.std() * len(gains) ** 0.5:
        return replace(skill, silence=NO_SKILL)
    is_called = expit(log_odds) >= LIKELY
    right = float(cases.truth[is_called].sum())
    wrong = float(((1 - cases.truth) * np.exp(cases.offsets))[is_called].sum())
    if not right:
        return skill
    # Where the false pairs were thinly sampled, the counts are worth that much less.
    thinning = float(np.exp(cases.offsets[is_called]).mean())
    earned = bool(betaincinv(right / thinning, wrong / thinning + 1, DOUBT) >= LIKELY)  # a lower confidence bound
    precision = round(right / (right + wrong), 3)
    return replace(skill, called_likely=round(right + wrong), precision=precision, may_say_likely=earned)
