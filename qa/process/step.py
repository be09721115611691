"""One step as words: what it says happens to a participant, and where and when."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from kg_builder.processes.events import Action
from qa.process.wording import event_pattern, near_terms, term, time_pattern, verbs, wording

TOKEN = re.compile(r"\w+|[,;.]")
NEAR_CREDIT = 0.7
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


class Step:
    def __init__(self, number: int, text: str, previous: "Step | None" = None) -> None:
        self.number, self.text = number, text
        self._times = list(time_pattern(False).finditer(text))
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
        return Phrase(opener + text, bare, frozenset(word.term for word in named))

    def time_of(self, verb: int, only_duration: bool = False) -> str:
        """From the verb's own clause, or from the start of the sentence."""
        clause = self._clause(verb, with_times=True)
        start, end = self._words[verb].end, clause[-1].end if clause else 0
        spans = list(time_pattern(True).finditer(self.text)) if only_duration else self._times
        own = (span for span in spans if start <= span.start() <= end)
        opening = (span for span in spans if span.start() == 0 and verb == min(self.positions(verbs()), default=verb))
        return next((span[0][:1].lower() + span[0][1:] for span in (*own, *opening)), "")

    def _clause(self, verb: int, *, with_times: bool = False) -> list[Word]:
        """What follows a verb, up to the next that has a phrase of its own: "splash or blow onto…" is one clause."""
        clause: list[Word] = []
        rest = self._words[verb + 1 :]
        for at, word in enumerate(rest):
            ahead = [following.term for following in rest[at + 1 : at + 5]]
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
            is_adjective = before in determiners and text.endswith("ed") and found in verbs()  # "the infected shoots"
            in_time = any(span.start() <= token.start() < span.end() for span in self._times)
            yield Word(text, text if is_adjective else found, token.start(), token.end(), in_time)


def read_steps(texts: Sequence[str]) -> list[Step]:
    steps: list[Step] = []
    for number, text in enumerate(texts, 1):
        steps.append(Step(number, text, steps[-1] if steps else None))
    return steps


def _opens_clause(joiner: Word, ahead: list[str]) -> bool:
    """ "And pupate", "and the adults fly" and ", and" do; "and leaves" and ", walls or fences" do not."""
    if joiner.text == "," and ahead[:1] in (["and"], ["or"]):
        return True
    for found in ahead[: 1 if joiner.text == "to" else None]:
        if found in verbs() or found == "be":
            return True
        if found in wording().toward or found in JOINERS:
            break
    return False


def _ends(clause: list[Word], at: int, stops: frozenset[str]) -> bool:
    """Also where a phrase of time was taken out."""
    return clause[at].text in stops or clause[at].start - clause[at - 1].end > 3
