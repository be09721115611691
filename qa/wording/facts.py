"""Turns facts into sentences. A source's own words are kept; only a bare value gets a frame around it."""

from collections.abc import Sequence
from itertools import groupby

from kg_builder.starter_guide import SOURCE_NAME as STARTER_SOURCE
from kg_builder.vocabulary import farm_vocabulary
from language.en.lexicon import MeasurePlan, measure_plans, terms
from language.names import name_key
from language.sentences import split_sentences
from qa.answer import Fact
from qa.knowledge.facts import bare_value, is_sentence
from qa.message import Quote, say
from qa.wording.messages import Catalogue, capital, listed, template


def quoted(quote: Quote) -> str:
    """Neighbouring values of one measure share a sentence. It says whom the facts are about, if they do not."""
    text = " ".join(_sentence(list(run), quote.is_alone) for _, run in groupby(quote.facts, _run_key))
    subject = quote.facts[0].entity if quote.facts and quote.is_alone and quote.facts[0].topic else ""
    if not subject or _stands_alone(quote.facts[0]) or name_key(subject.split()[-1]) in name_key(text):
        return text
    return worded(say("facts.about", name=subject, text=text))


worded = Catalogue(quoted).worded


def _stands_alone(fact: Fact) -> bool:
    """The guide's entries name their subjects in askers' own words, but for single lines on a problem."""
    is_line_on_problem = fact.topic in ("symptoms", "control") and len(split_sentences(fact.text)) == 1
    return fact.source.collection == STARTER_SOURCE and not is_line_on_problem


def _sentence(run: Sequence[Fact], is_alone: bool) -> str:
    fact = run[0]
    if not fact.topic:
        text = worded(say("facts.cited", text=fact.text, source=_whereabouts(fact))) if is_alone else fact.text
    else:
        text = _with_conditions(fact.text, fact) if is_sentence(fact) else capital(_framed(run))
    return worded(say("facts.region", text=text, region=fact.source.region)) if fact.source.region else text


def _framed(run: Sequence[Fact]) -> str:
    fact, vocabulary = run[0], farm_vocabulary()
    texts = list(dict.fromkeys(_with_conditions(bare_value(each).rstrip("."), each) for each in run))
    if fact.other_id:
        relation = vocabulary.relations[fact.measure]
        verb = relation.label if relation.topic == fact.topic else relation.inverse_label
        return worded(say("facts.relation", name=fact.entity, verb=verb, others=listed(texts)))
    if all(": " in each.text for each in run):
        return worded(say("facts.labelled", name=fact.entity, value="; ".join(map(_quiet_label, texts))))
    # A frame suits a figure; words such as "acid to neutral" read well only after the label.
    is_figure = fact.topic == "taxonomy" or texts[0].removeprefix("about ").lstrip("-")[:1].isdigit()
    frame = template("facts.words")
    if fact.measure and is_figure:
        frame = measure_plans().get(fact.measure, MeasurePlan()).says or template("facts.figure")
    label = (vocabulary.measures.get(fact.measure) or vocabulary.topics[fact.topic]).label
    return frame.format(label=label, name=fact.entity, value="; ".join(texts))


def _with_conditions(text: str, fact: Fact) -> str:
    if is_sentence(fact) and fact.source.collection == STARTER_SOURCE:  # its sentences name their own region
        return text
    unsaid = [condition for condition in fact.conditions if not set(terms(condition)) <= set(terms(text))]
    return worded(say("facts.condition", text=text, conditions=", ".join(unsaid))) if unsaid else text


def _whereabouts(fact: Fact) -> str:
    """A passage often leaves its subject and its conditions to the headings above it."""
    source = fact.source
    headings = dict.fromkeys([source.title, *filter(None, source.section.split(" > "))])
    unsaid = [
        condition for condition in fact.conditions if condition.lower() not in f"{source.section} {fact.text}".lower()
    ]
    page = [worded(say("facts.page", number=source.page))] if source.page else []
    return ", ".join([" › ".join(headings), *unsaid, *page])


def _quiet_label(text: str) -> str:
    """A page's "Soil Texture: sandy", as part of a sentence. "pH" and "USDA" keep their capitals."""
    label, _, value = text.partition(": ")
    return " ".join(word.lower() if word.istitle() else word for word in label.split()) + f": {value}"


def _run_key(fact: Fact) -> tuple[str, ...]:
    if is_sentence(fact) or not fact.topic:
        return (fact.id,)
    # Inherited pests and diseases join the entity's own list.
    return fact.topic, fact.measure, fact.source.region, "" if fact.topic in ("pests", "diseases") else fact.entity
