"""Which facts are the operator's own, and so go before the others."""

from collections.abc import Sequence

from kg_builder.ledger.sources import DEFAULT_RELIABILITY
from language.en.lexicon import terms
from qa.answer import Fact

# Features of a candidate: the operator's table gives it, and other advice may follow it.
FROM_TABLE, LEAVES_ROOM = "from_table", "leaves_room"


def standing(fact: Fact) -> int:
    """2 for a local source, 1 for an imported file or a correction that overrules, and 0 for the rest."""
    return 2 if fact.source.local else int(fact.score_parts.get("reliability", 0) >= DEFAULT_RELIABILITY["file"])


def is_from_table(fact: Fact) -> bool:
    """The operator filed it under its topic, in a table or a fact sheet. The topic of prose is only a guess."""
    return bool(standing(fact)) and fact.score_parts.get("proximity") == 1


def foremost(facts: Sequence[Fact]) -> list[Fact]:
    highest = max(map(standing, facts), default=0)
    return [fact for fact in facts if standing(fact) == highest]


def best_met(facts: Sequence[Fact], said: set[str]) -> list[Fact]:
    """Those whose conditions share most terms with the question."""
    met = [len(said.intersection(terms(" ".join(fact.conditions)))) for fact in facts]
    return [fact for fact, count in zip(facts, met, strict=True) if count == max(met)]
