"""Finds a process's participants: the things that it makes, moves or uses up."""

from collections.abc import Sequence

from kg_builder.processes.words import Phrase, ProcessText

QUESTION = "What is made, moved or used up?"
MOST_FOUND = 12


def choose(text: ProcessText, chances: Sequence[float], threshold: float) -> list[str]:
    """The likely names in the order of the text, but for one that always overlaps a likelier one."""
    taken: set[int] = set()
    chosen: list[Phrase] = []
    for name in sorted(range(len(chances)), key=lambda name: -chances[name]):
        if chances[name] < threshold or len(chosen) == MOST_FOUND:
            break
        spans = {phrase: range(phrase.first, phrase.last + 1) for phrase in text.phrases if phrase.name == name}
        if free := [phrase for phrase, span in spans.items() if taken.isdisjoint(span)]:
            chosen.append(free[0])
            taken.update(word for span in spans.values() for word in span)
    return [text.wording(phrase) for phrase in sorted(chosen, key=lambda phrase: phrase.first)]
