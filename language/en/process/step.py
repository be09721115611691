"""One step as words: what it says happens to a participant, and where and when."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, dropwhile

from language.en.process.terms import Action, event_pattern, life_stages, near_terms, term, verbs, wording
from language.en.process.times import is_one_of_several, times_in

TOKEN = re.compile(r"\w+|[,;.]")
GERUND = re.compile(r"\w*[aeiouy]\w*ings?")  # not "bring"
NEAR_CREDIT = 0.7
BE = "be"  # the term of "is", "are" and the like
JOINERS = frozenset({"and", "or", ",", "to"})


@dataclass(frozen=True, slots=True)
class Word:
    text: str  # in lower case
    term: str
    start: int
    end: int
    in_time: bool  # part of "in spring" or "for two weeks"


@dataclass(frozen=True, slots=True)
class Phrase:
    text: str  # "under loose bark"
    bare: str  # "loose bark"
    terms: frozenset[str]
    is_whole: bool  # else the step goes on to another place: "in the leaf, or drop to pupate in the soil"


class Step:
    def __init__(self, number: int, text: str, previous: "Step | None" = None) -> None:
        self.number, self.text = number, text
        self._times = times_in(text)
        self._words = list(self._read())
        self.terms = frozenset(found for word in self._words for found in (word.term, term(word.text)))
        self.is_denial = any(word.text in wording().denials for word in self._words)
        leans = previous is not None and any(word.text in wording().pronouns for word in self._words[:4])
        self._carried: frozenset[str] = previous.terms | previous._carried if previous and leans else frozenset()
        makings = ((term(verb), term(made)) for verb, made in wording().makings.items())
        self._implied = {made: verb for verb, made in makings if self.tells("create", made)}
        self.terms |= set(self._implied.values())

    def credit(self, wanted: str) -> float:
        """1 if the step has the term, and less if it has only one that is near."""
        return 1.0 if wanted in self.terms else NEAR_CREDIT * (not near_terms(wanted).isdisjoint(self.terms))

    def mentions(self, head: str) -> bool:
        """By name, or by a pronoun that may stand for it."""
        return head in self.terms or head in self._carried

    def tells(self, action: Action, head: str = "") -> bool:
        """Whether its wording has that happen to the participant whose name ends in `head`, or to any."""
        if not head:
            return any(self.tells(action, word.term) for word in self._words if word.term not in verbs())
        marked, is_known = [], head in self._carried
        for word in self._words:
            is_known = is_known or word.term == head
            marked.append("IT" if word.term == head or (is_known and word.text in wording().pronouns) else word.term)
        return is_known and event_pattern(action).search(f" {' '.join(marked)} ") is not None

    def positions(self, wanted: Collection[str]) -> list[int]:
        return [
            at for at, word in enumerate(self._words) if word.term in wanted or self._implied.get(word.term) in wanted
        ]

    @property
    def tells_change(self) -> bool:
        return bool(self.positions(verbs("changes") | {term("become")}))

    def is_left_at(self, position: int) -> bool:
        """Whether the word there names what is moved away from."""
        return any(0 < position - before <= 3 for before in self.positions({term("from"), term("leave")}))

    @property
    def durations(self) -> list[str]:
        """Empty for each that is one of several alternatives, and so cannot be stated alone."""
        times = [time for time in self._times if time.is_duration]
        return ["" if is_one_of_several(time, self.text) else self.text[time.start : time.end] for time in times]

    def place_after(self, verb: int, origin: bool = False) -> Phrase | None:
        """The phrase that says where the verb at that position happens or leads, or else where it leads from."""
        table, clause, doing = wording(), self._clause(verb), self._words[verb].term
        # What a thing turns into is no place.
        products = {"into", "to"} if doing in verbs("changes") - verbs("goes") else set()
        openers = (table.away if origin else table.toward) - products
        takes_object = doing in ({term("leave")} if origin else verbs("enters"))
        start = 0 if takes_object else next((at for at, word in enumerate(clause) if word.text in openers), len(clause))
        stops = table.clause_ends | (table.toward if origin else table.away) | products
        phrase = clause[start : next((at for at in range(start + 1, len(clause)) if _ends(clause, at, stops)), None)]
        while phrase and (phrase[-1].text in JOINERS or phrase[-1].text in table.toward):
            phrase = phrase[:-1]
        named = [word for word in phrase if word.text not in table.function_words | table.determiners | {"of"}]
        if not named:
            return None
        text, bare = (self.text[first.start : phrase[-1].end] for first in (phrase[0], named[0]))
        opener = "" if not takes_object else "from " if origin else "into "
        return Phrase(opener + text, bare, frozenset(word.term for word in named), self._is_all(phrase[-1], doing))

    def time_of(self, verb: int, only_duration: bool = False) -> str:
        """From the verb's own clause, or from the start of the sentence."""
        clause = self._clause(verb, with_times=True)
        start, end = self._words[verb].end, clause[-1].end if clause else 0
        times = [time for time in self._times if time.is_duration or not only_duration]
        own = (time for time in times if start <= time.start <= end)
        opening = (time for time in times if time.start == 0 and verb == min(self.positions(verbs()), default=verb))
        if (time := next(chain(own, opening), None)) is None or is_one_of_several(time, self.text):
            return ""
        return self.text[time.start].lower() + self.text[time.start + 1 : time.end]

    def _is_all(self, last: Word, doing: str) -> bool:
        rest = (word for word in self._words if word.start > last.start and not word.in_time)
        other = list(dropwhile(lambda word: word.text != "or", rest))[1:]
        return not (other and (other[0].text in wording().function_words or any(w.term == doing for w in other)))

    def _clause(self, verb: int, *, with_times: bool = False) -> list[Word]:
        """What follows a verb, up to the next that has a phrase of its own: "splash or blow onto…" is one clause."""
        clause: list[Word] = []
        rest = self._words[verb + 1 :]
        for at, word in enumerate(rest):
            ahead = rest[at + 1 : at + 5]
            if word.text in (";", ".") or (word.text in ("which", "while", "but", "where", "if") and clause):
                break
            if word.text in JOINERS and not word.in_time and (at or word.text == ",") and _opens_clause(word, ahead):
                break
            clause.append(word)
        return clause if with_times else [word for word in clause if not word.in_time]

    def _read(self) -> Iterator[Word]:
        tokens = list(TOKEN.finditer(self.text))
        texts, determiners = ["", *(token[0].lower() for token in tokens), ""], wording().determiners
        for token, before, text, after in zip(tokens, texts, texts[1:], texts[2:], strict=False):
            found = term("leave" if text == "leaves" and after in determiners else text)
            opens_phrase = before in determiners or (before in ("", ",") and term(after) in life_stages())
            is_adjective = opens_phrase and text.endswith("ed") and found in verbs()  # "the infected shoots"
            in_time = any(time.start <= token.start() < time.end for time in self._times)
            yield Word(text, text if is_adjective else found, token.start(), token.end(), in_time)


def read_steps(texts: Sequence[str]) -> list[Step]:
    steps: list[Step] = []
    for number, text in enumerate(texts, 1):
        steps.append(Step(number, text, steps[-1] if steps else None))
    return steps


def _opens_clause(joiner: Word, ahead: list[Word]) -> bool:
    """ "And pupate", "and plugs the hole" and ", and" do; "and rotting wood" and ", walls or fences" do not."""
    table, said = wording(), [word.text for word in ahead]
    if joiner.text == "," and said[:1] in (["and"], ["or"]):
        return True
    if joiner.text == "and" and said[1:] and said[0] not in table.function_words and said[1] in ("a", "an", "the"):
        return True
    if joiner.text == "," and said[1:2] == ["or"] and not any(map(_is_verb, ahead[2:3])):  # ", sheds or barns"
        return False
    for word in ahead[: 1 if joiner.text == "to" else None]:
        if _is_verb(word):
            return True
        if word.term in table.toward or word.term in JOINERS:
            break
    return False


def _is_verb(word: Word) -> bool:
    return word.term == "be" or (word.term in verbs() and not GERUND.fullmatch(word.text))


def _ends(clause: list[Word], at: int, stops: frozenset[str]) -> bool:
    """Also where a phrase of time was taken out."""
    return clause[at].text in stops or clause[at].start - clause[at - 1].end > 3
