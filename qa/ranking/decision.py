"""The one decision: which of the ranked candidates make the answer, if any do."""

from collections.abc import Sequence

from language.en.lexicon import terms
from qa.candidate import ASKS_AFTER, ASKS_FIRST, Candidate, combine
from qa.places.locality import FOR_ELSEWHERE, FOR_HERE
from qa.question import Question
from qa.routes.first_fact import FIRST_FACT
from qa.routes.standing import FROM_TABLE, LEAVES_ROOM, standing

THRESHOLD = 0.3  # a candidate answers from this probability, set on the development questions
SAME_QUESTION = 0.6  # a stored answer goes before all else and speaks for the operator, so it needs more
SURE = 0.88  # an answer this likely is not searched past
WORTH_ADDING = 0.65  # as a share of the best candidate's probability
LIKELY_CAUSE = 0.4  # from which the causes follow any general advice
POSSIBLE_CAUSE = 0.1  # as a share of the likeliest cause's
MOST_PARTS, MOST_CAUSES = 3, 3
LONG_ENOUGH = 480  # characters, after which nothing is added that was not asked for
MOSTLY_REPEATED = 0.42

# Added to a probability when choosing which answer leads. None lifts a candidate over the threshold.
FOR_COMPUTED = 1.0  # a result that meets every condition never loses to a quotation that drops one
FOR_FIGURE = 0.1
FOR_TABLE = 0.25
FOR_AS_TYPED = 1.0  # a stored answer to these very words
FOR_LOCAL = 0.35
FOR_RELIABILITY = 0.2
FOR_PLACE = 0.15


def acceptable(ranked: Sequence[Candidate]) -> list[Candidate]:
    """Those that answer, the one to lead with first."""
    good = [
        each
        for each in ranked
        if each.probability >= (SAME_QUESTION if "stored_answer" in each.features else THRESHOLD)
    ]
    return sorted(good, key=lambda each: (FIRST_FACT not in each.features, _preference(each)), reverse=True)


def is_settled(question: Question, ranked: Sequence[Candidate]) -> bool:
    """Whether the quick routes have answered so surely that a search could add nothing."""
    best = acceptable(ranked)[:1]
    if best and best[0].route != "attribute" and best[0].is_computed:
        return "stored_answer" not in best[0].features
    sure = [each for each in ranked if each.probability >= SURE and (each.is_computed or not question.particulars)]
    if sure and not {"verdict", "on_victim"}.isdisjoint(sure[0].features):
        return True
    return bool(sure) and {fact.topic for each in sure for fact in each.facts}.issuperset(question.topics)


def choose(question: Question, ranked: Sequence[Candidate]) -> list[Candidate]:
    """The lead, then whatever else was asked for, then whatever helps and repeats nothing."""
    if not (good := acceptable(ranked)):
        return []
    lead = _lead(question, good)
    if lead.is_computed and lead.route not in ("attribute", "passage", "diagnosis"):
        return [lead]
    causes = [each for each in ranked if each.route == "diagnosis"]
    causes = [each for each in causes if each.probability >= POSSIBLE_CAUSE * causes[0].probability][:MOST_CAUSES]
    if lead.route == "diagnosis":
        return causes
    quoted = [each for each in ranked if each.route != "diagnosis" and "stored_answer" not in each.features]
    chosen = [lead]
    for wanted in _also_asked(question, lead, quoted):
        if wanted not in chosen:
            chosen.append(wanted)
    least = max(THRESHOLD, WORTH_ADDING * ranked[0].probability)
    if causes and causes[0].probability >= min(least, LIKELY_CAUSE):
        return chosen + causes
    is_whole = lead.is_computed and not lead.facts[0].source.local and LEAVES_ROOM not in lead.features
    for each in good if not is_whole else ():
        has_room = len(chosen) < MOST_PARTS and (_length(chosen) < LONG_ENOUGH or _is_all_local(chosen))
        if (
            has_room
            and each in quoted
            and FIRST_FACT not in each.features
            and each.probability >= least
            and not _repeats(each, chosen)
        ):
            chosen.append(each)
    return chosen


def missing_input(chosen: Sequence[Candidate], reasons: Sequence[Candidate]) -> Candidate | None:
    """Asks for what a sum or a calendar lacks. A general quotation does not stand in for the asker's own figure."""
    is_exact = bool(chosen) and chosen[0].route in ("calculation", "logical_form")
    is_exact = is_exact or any(each.features.get("stored_as_typed") for each in chosen[:1])
    if is_exact or any(fact.source.local for each in chosen[:1] for fact in each.facts[:1]):
        return None
    for reason in reasons:
        if ASKS_FIRST in reason.features:
            return reason
        if ASKS_AFTER in reason.features:
            return combine([*chosen, reason])
    return None


def _lead(question: Question, good: Sequence[Candidate]) -> Candidate:
    """The operator's sentence gives way to a likelier one that meets more of the question."""
    first = good[0]
    if first.is_computed or first.route == "diagnosis" or not standing(first.facts[0]):
        return first
    met = question.particulars.intersection(terms(first.evidence))
    better = (
        each
        for each in good
        if each.probability > first.probability and met < question.particulars.intersection(terms(each.evidence))
    )
    return next(better, first)


def _preference(candidate: Candidate) -> float:
    fact = candidate.facts[0] if candidate.facts else None
    preference = candidate.probability
    if candidate.is_computed:
        preference += FOR_FIGURE if candidate.route in ("attribute", "diagnosis") else FOR_COMPUTED
    preference += FOR_TABLE * (FROM_TABLE in candidate.features)
    preference += FOR_AS_TYPED * candidate.features.get("stored_as_typed", 0)
    preference += FOR_PLACE * ((FOR_HERE in candidate.features) - (FOR_ELSEWHERE in candidate.features))
    if fact:
        preference += FOR_LOCAL * fact.source.local + FOR_RELIABILITY * fact.score_parts.get("reliability", 1.0)
    return preference


def _also_asked(question: Question, lead: Candidate, ranked: Sequence[Candidate]) -> list[Candidate]:
    """For a plain question on several topics or subjects, the best candidate on each of the others."""
    if question.particulars or not lead.facts or not lead.facts[0].topic or "verdict" in lead.features:
        return []
    role = next((entity.role for entity in question.entities() if entity.id == lead.facts[0].entity_id), "")
    subjects = [entity.id for entity in question.entities(role)] if role else [lead.facts[0].entity_id]
    best: dict[tuple[str, str], Candidate] = {(fact.entity_id, fact.topic): lead for fact in lead.facts}
    for each in ranked:
        for fact in each.facts[:1] if each.probability >= WORTH_ADDING * THRESHOLD else ():
            if fact.entity_id in subjects and fact.topic in question.topics:
                best.setdefault((fact.entity_id, fact.topic), each)
    return list(best.values())


def _length(chosen: Sequence[Candidate]) -> int:
    return sum(len(fact.text) for each in chosen for fact in each.facts)


def _is_all_local(chosen: Sequence[Candidate]) -> bool:
    """Local advice goes first, and hides nothing."""
    return all(fact.source.local for each in chosen for fact in each.facts)


def _repeats(candidate: Candidate, chosen: Sequence[Candidate]) -> bool:
    said = {term for fact in candidate.facts for term in terms(fact.text)}
    told = {term for each in chosen for fact in each.facts for term in terms(fact.text)}
    return len(said & told) >= MOSTLY_REPEATED * min(len(said), len(told))
