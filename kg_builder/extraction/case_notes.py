"""Knows a pest or disease by the shape of its section, whatever its name: a heading over "Symptoms" or "Control"."""

from collections import defaultdict

from kg_builder.extraction.article import Article, Pair, Table
from kg_builder.extraction.gazetteer import bare_name, problem_named
from kg_builder.extraction.headings import Headings
from kg_builder.extraction.kinds import category_in

PROBLEM_KINDS = {"pests": "pest", "diseases": "disease", "weeds": "weed"}
MAX_CAUSE = 60  # a longer one may name the insect that carries a disease, or a cause that it rules out


def case_notes(article: Article, headings: Headings) -> dict[tuple[str, ...], str]:
    """The path to each such heading, with the cause that its section gives in brief, if any."""
    causes: dict[tuple[str, ...], str] = defaultdict(str)
    described = []
    for block in article.blocks:
        path = (*block.headings, block.label) if isinstance(block, Pair) else block.headings
        if isinstance(block, Table) or len(path) < 2 or not headings.is_known(path[-1]):
            continue
        meaning = headings.meaning(path[-1])
        if meaning and meaning.topic in ("symptoms", "control"):
            described.append(path[:-1])
        elif meaning and isinstance(block, Pair) and (meaning.topic == "cause" or meaning.role == "type"):
            causes[path[:-1]] += f" {' '.join(block.values)}"
    # An unknown name is of the same kind as the known ones beside it.
    kinds = {path[:-1]: found.kind for path in described if (found := problem_named(bare_name(path[-1])))}
    told = {path: causes[path] if len(causes[path]) <= MAX_CAUSE else "" for path in described}
    return {path: cause if topic_shown_by(cause) else kinds.get(path[:-1], cause) for path, cause in told.items()}


def topic_shown_by(cause: str) -> str:
    """Whether words such as "Fungus" or "Insect" put a problem among the diseases or the pests."""
    kinds = {topic: PROBLEM_KINDS[topic] for topic in ("diseases", "pests")}
    return next((topic for topic, kind in kinds.items() if cause == kind or category_in(cause, kind)), "")
