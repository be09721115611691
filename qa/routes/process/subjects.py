"""Which processes a question may be on: those of what it names, or of what the conversation is about."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from language.en.process.terms import life_stages, near_terms, terms_in
from language.names import WORD, name_key
from qa.knowledge.catalog import Catalog, Entity, Standing
from qa.routes.process.process import Process, ProcessReader
from qa.understanding.mentions import Mention

LONGEST_NAME = 3  # words
ROLES = ("problem", "input", "host")  # "the life cycle of scab on apple" is the scab's


@dataclass(frozen=True, slots=True)
class Named:
    process: Process
    names: tuple[str, ...]  # the question's words that only say which process is meant


def with_overlooked(question: str, mentions: Sequence[Mention], catalog: Catalog) -> Sequence[Mention]:
    """The tagger passes over the silage of "does the fodder move in silage?", which it takes for no farm question."""
    if any(mention.entity and not is_stage(mention) for mention in mentions):
        return mentions
    said = list(WORD.finditer(question))
    for size in range(LONGEST_NAME, 0, -1):
        for first, last in zip(said, said[size - 1 :], strict=False):
            text, span = question[first.start() : last.end()], (first.start(), last.end())
            if all(mention.end <= span[0] or mention.start >= span[1] for mention in mentions):
                for name in catalog.names.get(name_key(text), ()):
                    if name.standing is Standing.OWN and name.entity.role == "input":
                        return (*mentions, Mention(text, *span, "input", "exact", (name,), name.entity))
    return mentions


def processes_named(mentions: Sequence[Mention], earlier: Sequence[Entity], reader: ProcessReader) -> list[Named]:
    """Those of the likeliest subject that has any. "The caterpillars" are first of all the conversation's."""
    said = [mention for mention in mentions if mention.text]
    linked = sorted(((m, m.entity) for m in said if m.entity), key=lambda pair: ROLES.index(pair[1].role))
    specific = [(mention, entity) for mention, entity in linked if not is_stage(mention)]
    general = [(mention, entity) for mention, entity in linked if is_stage(mention)]
    for mention, entity in (*specific, *((None, entity) for entity in earlier[:2]), *general):
        others = [other for other in said if other is not mention and not (mention and _is_within(other, mention))]
        found = (_named(process, mention, others) for process in _processes(entity, reader))
        if fitting := list(filter(None, found)):
            return fitting
    return []


def is_stage(mention: Mention) -> bool:
    return life_stages().issuperset(terms_in(mention.text))


def _processes(entity: Entity, reader: ProcessReader) -> Iterator[Process]:
    """A breed has its species' processes, and a pathogen its disease's. One pest's cycle is never another's."""
    owners = entity.lineage() if entity.role == "host" else [entity, *entity.effects[: len(entity.effects) == 1]]
    for owner in owners:
        if found := list(reader.of_entity(owner)):
            yield from found
            return


def _named(process: Process, subject: Mention | None, others: Sequence[Mention]) -> Named | None:
    """Any other organism that the question names must be in the steps, or be the subject's host."""
    names = [subject.text] if subject else []
    for other in others:
        lacking = set(terms_in(other.text)) - process.terms
        if is_stage(other) or all(subject and near_terms(found) & process.terms for found in lacking):
            continue
        if other.entity and process.entity and process.entity.afflicts(other.entity):
            names.append(other.text)
        elif other.role != "input" and (other.entity or subject is None or other.role == "problem"):
            return None
    return Named(process, tuple(names))


def _is_within(inner: Mention, outer: Mention) -> bool:
    return outer.start <= inner.start and inner.end <= outer.end
