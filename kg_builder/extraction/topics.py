"""Sorts a sentence into topics. The classifier, the heading and the sentence's own words must bear one another out."""

from functools import lru_cache

from kg_builder.extraction.conditions import conditions_stated
from kg_builder.extraction.headings import Meaning
from kg_builder.extraction.measures import clauses, measures_in, rules
from kg_builder.extraction.models import head
from kg_builder.extraction.wording import data_file, pattern, patterns, word_groups, words
from kg_builder.records import Statement
from kg_builder.vocabulary import Vocabulary

UNDER_HEADING, LOOSE = 0.8, 0.5  # proximities
HEADING_ODDS = 6.0  # how much likelier its heading makes a topic
WEAK_HEADING_ODDS = 2.0  # an unfamiliar one, or one such as "Cultivation" that heads sentences on anything
SURE = 0.55
SURE_WITHOUT_CUE = 0.7
SURE_UNTIED = 0.85
UNLIKELY = 0.15
PROBLEMS = ("pests", "diseases")
NO_TOPIC = ("none", "medicine")


class TopicSorter:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        # Sites repeat their sentences from page to page, so most are sorted already.
        self.statements = lru_cache(maxsize=1 << 16)(self._statements)

    def _statements(self, sentence: str, realm: str, heading: Meaning, is_tied: bool) -> tuple[Statement, ...]:
        """What the sentence says about a subject of this realm, its main topic first.

        `is_tied` is whether its wording ties it to the subject. If not, it may be an aside, and must be surer.
        """
        allowed = _allowed(sentence, realm, heading)
        cued = {topic for topic in allowed if patterns("cues.topics")[topic].search(sentence)}
        vouched = heading.exact and not _is_broad(heading) and heading.topic not in words("cues.cue_needed")
        measured = measures_in(sentence, self._vocabulary)
        if not (cued or measured or (vouched and heading.topic in allowed)):
            return ()

        chances = _chances(sentence, heading, realm)
        best = max(chances, key=chances.__getitem__)
        if best in cued:
            is_sure = chances[best] >= (SURE if is_tied or (vouched and best == heading.topic) else SURE_UNTIED)
        else:
            is_sure = vouched and best == heading.topic and best in allowed and chances[best] >= SURE_WITHOUT_CUE
        topics = [best] if is_sure and (is_tied or (best != "description" and realm != "other")) else []
        if not topics and vouched and is_tied and heading.topic in allowed:
            is_plausible = chances[heading.topic] >= (UNLIKELY if heading.topic in cued else SURE)
            topics = [heading.topic] if is_plausible and chances["none"] < chances[heading.topic] else []
        if "control" in topics and realm != "problem" and pattern("cues.remedy").search(sentence):
            return ()
        conditions = patterns("cues.conditions")
        if realm in ("plant", "weed") and sum(chances[topic] for topic in conditions) >= SURE:
            topics += [t for t, cue in conditions.items() if t in allowed and t not in topics and cue.search(sentence)]
        if best == "planting_method" and "planting_time" in cued and chances["planting_time"] > 0.1:
            topics = [*topics, "planting_time"]

        statements, stated = [], conditions_stated(sentence) if measured else ()
        if sum(chances[label] for label in NO_TOPIC) < SURE:
            for name, found in measured.items():
                rule, topic = rules()[name], self._vocabulary.measures[name].topic
                if topic in allowed and rule.realm in ("", realm) and (topic in topics or not rule.topic_needed):
                    statements.append(
                        Statement(topic, sentence, name, *found, _proximity(topic, heading), conditions=stated)
                    )
        statements += [
            Statement(topic, sentence, self._worded(sentence, topic, heading), proximity=_proximity(topic, heading))
            for topic in topics
            if all(statement.topic != topic for statement in statements)
        ]
        return tuple(sorted(statements, key=lambda statement: statement.topic != best))

    def _worded(self, sentence: str, topic: str, heading: Meaning) -> str:
        """The finer measure, among those that have no unit."""
        measures = self._vocabulary.measures
        for name, cue in patterns("cues.worded_measures").items():
            if name in measures and measures[name].topic == topic and cue.search(sentence):
                denied = any(cue.search(part) and pattern("cues.negation").search(part) for part in clauses(sentence))
                return "" if denied and name in words("cues.tolerances") else name
        return heading.measure if heading.topic == topic and heading.measure in words("cues.inherited") else ""


def _allowed(sentence: str, realm: str, heading: Meaning) -> list[str]:
    allowed = word_groups("cues.realm_topics")[realm]
    if heading.topic in PROBLEMS:
        allowed = [*PROBLEMS, "control"] if realm != "other" else []
    elif heading.topic == "control" and realm in ("plant", "animal"):  # of what, its heading does not say
        allowed = ["toxicity"]
    elif heading.exact and heading.topic in words("cues.closed_topics"):
        allowed = [heading.topic, "toxicity"]
    elif heading.exact and heading.topic:
        allowed = [*allowed, heading.topic]
    return [topic for topic in allowed if topic == "origin"] if pattern("cues.history").search(sentence) else allowed


def _chances(sentence: str, heading: Meaning, realm: str) -> dict[str, float]:
    odds = head("topics").chances(sentence)
    # For a plant, what looks like feed is fertiliser; for a pest, what looks like rotation is control.
    for seeming, meant in data_file("cues")["instead"].get(realm, {}).items():
        odds[meant], odds[seeming] = odds[meant] + odds[seeming], 0
    for topic in PROBLEMS if heading.topic in PROBLEMS else odds.keys() & {heading.topic}:
        odds[topic] *= HEADING_ODDS if heading.exact and not _is_broad(heading) else WEAK_HEADING_ODDS
    total = sum(odds.values())
    return {label: each / total for label, each in odds.items()}


def _is_broad(heading: Meaning) -> bool:
    return heading.topic in ("planting_method", "description") and not heading.measure


def _proximity(topic: str, heading: Meaning) -> float:
    return UNDER_HEADING if topic == heading.topic or {topic, heading.topic} == {*PROBLEMS} else LOOSE
