"""The season route: tells whether a question is about the time to plant, and nothing else."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date

from language.en.figures import plain
from language.en.lexicon import terms, words
from language.en.seasons import idle_terms, says
from qa.answer import Calendar, Fact, Route
from qa.candidate import ASKS_AFTER, ASKS_FIRST, Candidate, combine
from qa.knowledge.catalog import Entity
from qa.knowledge.corpus import Corpus
from qa.knowledge.facts import is_sentence
from qa.message import Quote, say
from qa.question import SENTENCE_END, Question
from qa.routes.crops import crops_in
from qa.routes.season.many_crops import weather, what_to_plant
from qa.routes.season.one_crop import SURE, own_calendar, when_to_plant
from qa.routes.season.times import Time, now, time_asked

TOPIC = "planting_time"
LONG_POST = 50  # words
MOST_OTHER_WORDS = 2  # in the sentence that asks
SHORT = 14  # words
MOST_CROPS = 3
ALSO_MET = frozenset({TOPIC, "planting_method", "temperature", "harvest", "description"})


class SeasonRoute:
    name: Route = "calculation"

    def __init__(
        self,
        is_english: Callable[[str], bool],
        has_own_sources: Callable[[], bool],
        today: Callable[[], date] = date.today,
    ) -> None:
        self._is_english, self._has_own_sources, self._today = is_english, has_own_sources, today

    def propose(self, question: Question, corpus: Corpus) -> Iterator[Candidate]:
        is_plain = not question.particulars and not question.place and TOPIC not in question.topics
        if is_plain or question.text.count(" ") > LONG_POST or not says("may_ask", question.text):
            return
        if question.entities("problem") or any(
            entity.kind == "livestock" and entity.name != "pig" for entity in question.entities()
        ):
            return
        named = {word for mention in question.mentions if mention.entity for word in words(mention.text)}
        named.update(words(question.place.said if question.place else ""))
        text = plain(question.text, lambda word: word in named or self._is_english(word))
        sentences = SENTENCE_END.split(text)
        asking = " ".join(each for each in sentences if says("when_to_plant", each) or says("what_to_plant", each))
        others = _other_words(text, named)
        # In a longer post, one sentence must ask plainly, and little else be asked.
        if len(others) > MOST_OTHER_WORDS and not _is_the_point(question, asking, named):
            return
        if says("barred", asking or text) or (question.intent.has_signs and len(others) > 1):
            return
        crops = [e for e in crops_in(question, text, corpus.catalog) if not set(terms(e.name)) <= idle_terms()]
        time = time_asked(asking or text, question.place, self._today())
        if not time or (not says("dated", asking) and says("dated", text)):
            time = time_asked(text, question.place, self._today()) if len(others) <= MOST_OTHER_WORDS or time else None
        if crops and not (says("what_to_plant", text) and "instead" in text):
            found = self._of_crops(question, crops, time, text, corpus)
        else:
            found = self._of_place(question, time, text, len(others), corpus)
        if found:
            yield found

    def _of_crops(
        self, question: Question, crops: list[Entity], time: Time | None, text: str, corpus: Corpus
    ) -> Candidate | None:
        place, is_on_topic = question.place, question.topics[:1] == (TOPIC,)
        is_timed = bool(time) or any(says(name, text) for name in ("when", "too_late", "too_early"))
        is_of_harvest = says("harvest", text) and not says("planting", text)
        if is_of_harvest:
            is_asked = bool(place and place.said and says("when", text) and not time)
        else:
            is_on_topic |= says("bare", text)
            is_asked = (is_timed and says("when_to_plant", text)) or (is_on_topic and not says("done", text))
        if not is_asked or (" and " in text and not ALSO_MET.issuperset(question.topics)):
            return None
        if not (place or self._has_own_sources() or own_calendar(crops[0], place, text, corpus)):
            found = []
        else:
            found = [each for crop in crops[:MOST_CROPS] if (each := when_to_plant(crop, place, time, text, corpus))]
        if is_of_harvest:
            found = [each for each in found if any(fact.topic == "harvest" for fact in each.facts)]
        if len(found) == len(crops[:MOST_CROPS]):
            rows = tuple(row for each in found if each.calendar for row in each.calendar.rows)
            return replace(combine(found), calendar=found[0].calendar and Calendar(rows, found[0].calendar.asked))
        if place and (place.region or not place.is_known):
            return None
        general = _general_advice(crops[0], corpus)
        if not (time or says("here", text)):
            is_plain = question.topics == (TOPIC,) and len(question.mentions) == 1 and not question.particulars
            return _in_general(general) if general and is_plain and says("for_me", text) else None
        if not general or len(crops) > 1 or not (says("here", text) or says("dated", text)) or text.count(" ") > SHORT:
            return _ask("where_after", ASKS_AFTER)
        asked = _ask("where", ASKS_FIRST)
        return replace(asked, lines=(*asked.lines, say("season.in_general", advice=Quote(general))), facts=general)

    def _of_place(
        self, question: Question, time: Time | None, text: str, other_words: int, corpus: Corpus
    ) -> Candidate | None:
        place, region = question.place, question.place.region if question.place else None
        is_weather = (says("frost", text) or says("rains", text)) and not says("planting", text.replace("start", ""))
        if is_weather and place and region:
            return weather(place, region, says("frost", text))
        is_calendar = says("calendar", text) or (says("of_the_year", text) and not other_words)
        is_planting, is_bare = says("planting", text), bool(time and not other_words)
        is_list = is_calendar and says("planting", text)
        is_list = is_list or says("what_to_plant", text) or (is_bare and says("sort", text) and says("what", text))
        is_list = is_list or (is_bare and TOPIC in question.topics and says("sort", text))
        is_list = is_list or (is_bare and is_planting and not says("when", text) and not says("timely", text))
        if any(not m.entity and m.role == "host" and not set(terms(m.text)) <= idle_terms() for m in question.mentions):
            return None
        if not is_list:
            return None
        is_here = says("here", text) or bool(place and (place.said or (region and "grow" not in text)))
        if not (time or is_calendar or (is_here and not other_words)):
            return None
        if not (place and region):
            is_by_month = not time or bool(time.windows)
            return (
                _ask("where", ASKS_FIRST)
                if is_by_month and other_words < MOST_OTHER_WORDS
                else _ask("where_after", ASKS_AFTER)
                if is_by_month
                else None
            )
        if time and not time.windows:
            return None
        is_now = not time and not is_calendar and "grow" not in text
        return what_to_plant(place, region, now(self._today()) if is_now else time, text, question.among, corpus)


def _other_words(text: str, named: set[str]) -> set[str]:
    """Those that are no name, and have nothing to do with the time of planting."""
    return {term for term in terms(text) if term.isalpha()} - idle_terms() - set(terms(" ".join(named)))


def _is_the_point(question: Question, asking: str, named: set[str]) -> bool:
    is_only_question = question.text.count("?") <= 1 and says("timed", asking)
    return bool(asking) and is_only_question and len(_other_words(asking, named)) <= MOST_OTHER_WORDS


def _in_general(advice: tuple[Fact, ...]) -> Candidate:
    """With no place, what holds anywhere goes before the months of some other country."""
    lines, hint = (Quote(advice),), (say("season.where_hint"),)
    return Candidate("answered", lines, "attribute", (advice[0].text,), advice, prior=SURE, notes=hint)


def _general_advice(crop: Entity, corpus: Corpus) -> tuple[Fact, ...]:
    told = (fact for owner in crop.lineage() for fact in corpus.facts.on_topic(owner, TOPIC))
    return tuple(fact for fact in told if is_sentence(fact) and not fact.conditions)[:1]


def _ask(key: str, feature: str) -> Candidate:
    return Candidate("clarify", (say(f"season.{key}"),), "calculation", features={feature: 1.0})
