"""Is it safe? Only a fact that names both the thing and its victim answers that; anything less is unknown."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from language.en.lexicon import lexicon, stem, stems, terms, terms_of, words
from qa.answer import Fact, Route
from qa.candidate import Candidate, combine
from qa.doses import showable
from qa.knowledge.catalog import Entity
from qa.knowledge.corpus import Corpus
from qa.knowledge.facts import FactReader
from qa.message import Line, Quote, say
from qa.question import Question
from qa.understanding.victims import Victim, is_named_in, is_victim, names_of, says_any, things_and_victims

MOST_FACTS = 2


class ToxicityRoute:
    name: Route = "attribute"

    def propose(self, question: Question, corpus: Corpus) -> Iterator[Candidate]:
        if "toxicity" not in question.topics and not (question.topics == ("feed",) and question.intent.is_closed):
            return
        things, victims = things_and_victims(question)
        prior = max(question.intent.probabilities[topic] for topic in ("toxicity", "feed"))
        if things and victims:
            is_closed = question.intent.is_closed and len(things) == len(victims) == 1
            pairs = [_pair(question, thing, victim, corpus.facts, is_closed) for thing in things for victim in victims]
            yield replace(combine(pairs), prior=prior, features={"on_victim": 1.0})
        elif "toxicity" in question.topics:
            yield from _alone(question, things, corpus.facts, prior)


def _alone(question: Question, things: Sequence[Entity | str], reader: FactReader, prior: float) -> Iterator[Candidate]:
    """For "is oleander poisonous?", where the verdict is for people."""
    if not things:
        if all(map(is_victim, question.mentions)):
            yield Candidate("clarify", (say("toxicity.which_thing"),))
        return
    thing = things[0]
    if isinstance(thing, Entity) and len(question.mentions) == 1 and not question.particulars - _parts_asked(question):
        facts = tuple(showable(reader.on_topic(thing, "toxicity")))[: MOST_FACTS + 1]
        values = tuple(fact.text for fact in facts)
        found = Candidate("answered", (Quote(facts),), "attribute", values, facts, prior=prior)
        on_people = [fact for fact in facts if says_any(fact.text, tuple(lexicon().victims["people"]))]
        if facts:
            yield _with_verdict(question, found, on_people) if question.intent.is_closed else found
    if isinstance(thing, Entity):
        yield Candidate("no_data", (say("toxicity.unknown", name=thing.name),), "attribute")


def _pair(question: Question, thing: Entity | str, victim: Victim, reader: FactReader, is_closed: bool) -> Candidate:
    own = showable(reader.on_topic(thing, "toxicity")) if isinstance(thing, Entity) else []
    theirs = [fact for topic in ("toxicity", "feed") if victim.entity for fact in reader.on_topic(victim.entity, topic)]
    direct = [fact for fact in own if says_any(fact.text, victim.names)]
    related = direct + [fact for fact in showable(theirs) if is_named_in(fact.text, thing)]
    parts = _parts_asked(question)
    if covering := [fact for fact in related if _is_whole(fact) or parts <= set(terms(fact.text))]:
        facts = tuple(dict.fromkeys([*covering, *related]))[:MOST_FACTS]
        found = Candidate("answered", (Quote(facts),), "attribute", tuple(fact.text for fact in facts), facts)
        # The verdict needs the thing's own fact: "green potatoes" in an animal's list says nothing of all potatoes.
        return _with_verdict(question, found, direct[:MOST_FACTS]) if is_closed else found
    detail = ", ".join(dict.fromkeys(word for word in words(question.text) if parts.intersection(terms(word))))
    name = f"{names_of(thing)[0]} ({detail})" if detail else names_of(thing)[0]
    nearest = tuple(dict.fromkeys([*own[:MOST_FACTS], *related]))[:MOST_FACTS]
    lines: list[Line] = [say("toxicity.unknown_for", name=name, victim=victim.name)]
    lines += [say("toxicity.recorded", facts=Quote(nearest))] if nearest else []
    return Candidate("no_data", tuple(lines), "attribute", (), nearest)


def _with_verdict(question: Question, found: Candidate, facts: Sequence[Fact]) -> Candidate:
    """Yes to "is it poisonous?" and no to "is it safe?", when a fact plainly says harm. Never a verdict of safety."""
    harm, safe, doubt = stems(lexicon().harm), stems(lexicon().safety), stems(lexicon().hedges)
    said = {stem(word) for fact in facts for word in words(fact.text)}
    asked = set(map(stem, words(question.text)))
    asks_harm, asks_safety = not asked.isdisjoint(harm), not asked.isdisjoint(safe | {"eat", "feed"})
    if asks_harm == asks_safety or said & (safe | doubt) or asked & doubt:
        return found
    expected = said.union(harm, safe, {"eat", "feed"}, _parts_asked(question), *map(stems, lexicon().victims.values()))
    if question.particulars - expected or not any(_condemns(fact, question) for fact in facts):
        return found
    verdict = "yes" if asks_harm else "no"
    return replace(found, lines=(say(f"verdict.{verdict}", grounds=found.lines[0]),), values=(verdict,))


def _parts_asked(question: Question) -> set[str]:
    named = {term for mention in question.mentions if mention.entity for term in terms(mention.text)}
    return set(terms(question.text)) & terms_of(lexicon().parts_and_states) - named


def _condemns(fact: Fact, question: Question) -> bool:
    """Whether it calls harmful just what was asked: "potato leaves are poisonous" is no verdict on potatoes."""
    said = terms(fact.text)
    subject = list(takewhile(lambda term: term not in terms_of(lexicon().harm), said))
    limits, parts = set(subject).difference(terms(fact.entity)), _parts_asked(question)
    return len(subject) < len(said) and (_is_whole(fact) or not limits or (bool(parts) and parts <= limits))


def _is_whole(fact: Fact) -> bool:
    return says_any(fact.text, ("all parts", "every part"))
