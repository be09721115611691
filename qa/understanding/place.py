"""Finds the place that a question names, and never takes a breed, a variety or an everyday word for one."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from language.en.lexicon import lexicon, terms, words
from language.en.places import place_words
from qa.places.gazetteer import COUNTRY, TOWN, Entry, area_named, gazetteer, in_zone
from qa.places.place import MAX_LENGTH, Place
from qa.question import Question
from qa.understanding.mentions import Mention

TOKEN = re.compile(r"[^\W\d_]+(?:['’](?!s\b)[^\W\d_]+)?")
MAY_NAME = re.compile(r"\b(?:in|near) [A-Z]|\bIN [A-Z]{2}\b|(?i:\bzone)")
FEW_WORDS = 4
LONGEST_NAME = 5  # words
LOOKS_BACK = 40  # characters
LONGEST_CODE = 3
# How plainly the words before a name say that it is a place.
ELSEWHERE, NO_CUE, WEAK, NEAR, LIVING = range(5)


class Naming(NamedTuple):
    start: int
    end: int
    cue: int
    side: str
    entries: Sequence[Entry] = ()
    area: Place | None = None


@lru_cache(maxsize=1024)
def place_named(name: str) -> Place | None:
    """From text that is nothing but a place, such as a setting. An unknown one keeps its name."""
    if not (name := " ".join(name.split())[:MAX_LENGTH]):
        return None
    if re.fullmatch(r"\d\d?[ab]?", name):
        name = f"zone {name}"
    found = find_place(name, is_place=True)
    return found.unsaid() if found and found.is_known else Place(name)


def find_place(
    text: str,
    mentions: Sequence[Mention] = (),
    is_english: Callable[[str], bool] = lambda _: False,
    near: Place | None = None,
    is_place: bool = False,
) -> Place | None:
    """`near` is where the asker was already thought to be, which tells namesakes apart."""
    reader = _Reader(text, mentions, is_english, is_place)
    namings, place = list(reader.namings()), None
    if namings:
        first = max(namings, key=lambda naming: (naming.cue == LIVING, -naming.start))
        place = _most_exact(first, namings, near)
        end = max(each.end for each in namings if each.start - first.end <= len(", "))
        place = replace(place, said=text[first.start : end])
    if zone := place_words().zone.search(text):
        said = f"{place.said} {zone[0]}" if place else zone[0]
        return replace(in_zone(int(zone[1]), (zone[2] or "").lower(), place), said=said)
    return place or reader.unknown()


def with_place(question: Question, is_english: Callable[[str], bool], near: Place | None = None) -> Question:
    """The question with the place that it names, whose words are then no plant's or animal's name."""
    text, mentions = question.text, question.mentions
    if not question.particulars and all(mention.entity for mention in mentions) and not MAY_NAME.search(text):
        return question  # a plain question does not wait for the gazetteer
    place = find_place(text, mentions, is_english, near)
    start = text.find(place.said) if place else -1
    is_of_origin = question.topics[:1] in (("origin",), ("taxonomy",)) and bool(question.entities())
    if not place or (is_of_origin and not place_words().living.search(text[: max(start, 0)])):
        return question
    kept = tuple(m for m in mentions if m.end <= start or m.start >= start + len(place.said))
    return replace(question, place=place, mentions=kept)


def only_says_where(question: Question) -> bool:
    """ "I am in Masvingo, sandy soil", or "what about Kenya?"."""
    if not (question.place and question.place.said) or place_words().asking.search(question.text):
        return False
    is_brief = len(question.particulars - set(terms(question.place.said))) <= FEW_WORDS
    is_bare = set(words(question.text)) <= {*words(question.place.said), *lexicon().connectives, *place_words().around}
    is_stated = is_brief and bool(place_words().living.search(question.text.partition(question.place.said)[0]))
    return (is_bare or is_stated) and all(entity.role == "input" for entity in question.entities())


def moved_to(last: Question, place: Place) -> str:
    """The last question's text, asked of another place."""
    if last.place and last.place.said in last.text:
        return last.text.replace(last.place.said, place.said, 1)
    return place_words().in_place.format(question=last.text.rstrip("?. "), place=place.said)


def _most_exact(first: Naming, namings: Sequence[Naming], near: Place | None) -> Place:
    """ "Perth, Scotland" is the town in that country, and an unlisted town falls back on the country."""
    for inner in namings:
        for outer in namings:
            inside = [e for e in inner.entries if e.kind != COUNTRY and any(map(e.lies_in, outer.entries))]
            if inner is not outer and first in (inner, outer) and inside:
                return gazetteer().place(inside[0], inner.side)
    after = next((each for each in namings if 0 < each.start - first.end <= 2 and each.entries), None)
    meant = after if after and after.entries[0].kind != TOWN else first
    return meant.area or gazetteer().place(gazetteer().best_of(meant.entries, near), meant.side)


class _Reader:
    def __init__(self, text: str, mentions: Sequence[Mention], is_english: Callable[[str], bool], is_place: bool):
        self._text, self._is_english, self._is_place = text, is_english, is_place
        self._words = place_words()
        self._tokens = list(TOKEN.finditer(text))
        self._names = [m for m in mentions if m.text and m.entity and m.match != "spelling"]
        self._has_case = not text.isupper()

    def namings(self) -> Iterator[Naming]:
        at, last_end = 0, -LOOKS_BACK
        while at < len(self._tokens):
            follows = bool(re.fullmatch(r",? \(?|,", self._text[max(last_end, 0) : self._tokens[at].start()]))
            for count in range(min(LONGEST_NAME, len(self._tokens) - at), 0, -1):
                if naming := self._naming(at, count, follows and last_end > 0):
                    yield naming
                    at, last_end = at + count - 1, naming.end
                    break
            at += 1

    def unknown(self) -> Place | None:
        """A strange name after "I live in", or one with a capital that ends "… in X"."""
        for at, token in enumerate(self._tokens):
            word, cue = token[0], self._cue(at)[0]
            is_titled = self._has_case and word.istitle()
            ends = not self._text[token.end() :].strip() or self._text[token.end()] in "?.,"
            if (cue == LIVING or (cue == NEAR and is_titled and ends)) and self._is_strange(token):
                return Place(word.title(), said=word)
        return None

    def _naming(self, at: int, count: int, follows: bool) -> Naming | None:
        start, end = self._tokens[at].start(), self._tokens[at + count - 1].end()
        name = self._text[start:end]
        if re.search(r"[^\w .'’-]|\d", name) or (name.lower() in self._words.never and not self._is_place):
            return None
        entries = gazetteer().named(name) if count > 1 or len(name) > LONGEST_CODE else self._coded(name, end)
        if count > 1:  # "to go" is not Togo
            entries = [entry for entry in entries if not entry.name.isalpha() or name[0].isupper() or self._is_place]
        area = None if entries or count > 2 else area_named(name)
        if not (entries or area or count == 1):
            return None
        cue, side, first = self._cue(at)
        cue = max(cue, NEAR) if follows else cue
        if area:
            return Naming(first, end, cue, side, area=area) if cue >= WEAK and area.name[0].isupper() else None
        if not entries and cue >= NEAR and not follows and self._is_strange(self._tokens[at]):
            entries = gazetteer().misspelt(name)
        if entries and (self._is_place or self._is_meant(name, start, end, entries[0], cue)):
            return Naming(first, end, cue, side, entries)
        return None

    def _coded(self, name: str, end: int) -> list[Entry]:
        """A name this short is a code, such as "TX" or "UK", or else a small word."""
        is_capitals = name.isupper() and (self._has_case or self._is_place)
        ends = self._text[end : end + 1] in ("", "?", ".", ",", ")")
        is_word = name.upper() in self._words.not_codes
        if is_capitals or ((ends or not is_word) and name not in ("us", "oz")):
            coded = is_capitals or (ends and not is_word)
            return gazetteer().named(name) or (gazetteer().coded(name.upper()) if coded else [])
        return []

    def _is_meant(self, name: str, start: int, end: int, entry: Entry, cue: int) -> bool:
        rest = self._text[end:]
        is_of_a_name = cue == NO_CUE and any(m.start == end + 1 for m in self._names) and not name.islower()
        if cue == ELSEWHERE or (cue < LIVING and self._words.compound.match(rest)) or (is_of_a_name and self._has_case):
            return False
        is_titled = self._has_case and name[0].isupper()
        is_alone = not self._text[:start].strip() and not rest.strip(" .!?")
        overlapped = [m for m in self._names if m.start < end and start < m.end]
        if any(m.start < start or m.end > end for m in overlapped):
            return False
        if overlapped or name.lower() in self._words.doubtful:
            # "Wheat in Turkey" names a place, but "mastitis in Jersey" a breed.
            has_crop = any(m.entity and m.entity.kind == "crop" for m in self._names if m not in overlapped)
            return cue == LIVING or (cue == NEAR and (has_crop or (is_titled and not overlapped)))
        if len(name) <= LONGEST_CODE:
            if entry.kind == TOWN and cue < LIVING:
                return False
            is_known_code = name.upper() in ("UK", "USA", "NZ", "NSW", "QLD", "KZN")
            return cue >= NEAR or is_known_code or (is_alone and name.isupper() and entry.kind == COUNTRY)
        if entry.is_word and entry.kind != COUNTRY and not (entry.kind != TOWN and entry.state and " " in name):
            return is_titled and (cue >= NEAR or is_alone)
        if entry.kind == COUNTRY or (entry.kind != TOWN and entry.state and entry.country != "GB"):
            return True
        ends = not rest.strip(" .!?") or rest[0] in ",."
        is_distinct = is_titled or not self._is_english(name.lower())
        return cue >= NEAR or is_alone or (is_distinct and (cue == WEAK or ends) and not rest.startswith("'"))

    def _cue(self, at: int) -> tuple[int, str, int]:
        """With any side of the compass that comes between the cue and the name, and where that starts."""
        side, first = "", at
        while first and at - first < 2 and (found := self._words.side_of(self._tokens[first - 1][0])):
            side, first = found, first - 1
        start = self._tokens[first].start()
        before = self._text[max(start - LOOKS_BACK, 0) : start].replace("’", "'")
        if self._is_place or self._words.living.search(before):
            return LIVING, side, start
        cues = ((NEAR, self._words.near), (WEAK, self._words.weak), (ELSEWHERE, self._words.elsewhere))
        return next((cue for cue, pattern in cues if pattern.search(before)), NO_CUE), side, start

    def _is_strange(self, token: re.Match[str]) -> bool:
        word = token[0].lower()
        is_name = any(m.start < token.end() and token.start() < m.end for m in self._names)
        return len(word) > LONGEST_CODE and not (is_name or word in self._words.never or self._is_english(word))
