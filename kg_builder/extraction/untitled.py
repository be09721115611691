"""The subject of a document whose title does not tell it. A wrong one would be worse than none, so it must be plain."""

import re
from collections import Counter

from kg_builder.extraction.article import Article
from kg_builder.extraction.gazetteer import Mention, gazetteer, problems_in, realm_of, singular
from kg_builder.extraction.naming import TOP
from kg_builder.extraction.survey import article_text
from kg_builder.extraction.wording import pattern, words
from language.names import WORD

OPENING = 200  # characters, within which it must be named
NAMED_EVERY = 1500  # characters, on average
OFTEN = 4
LEAD = 3  # how many times as often as all of its rivals together
LONGEST_WORD = 30
WORD_BEFORE = re.compile(r"([^\W\d_][\w'’-]*) $")
WORD_AFTER = re.compile(r" ([^\W\d_]+)")


def plain_subject(article: Article) -> str:
    """The known name that the text keeps to, or ""."""
    text = article_text(article)
    mentions = _mentions(text)
    if not mentions or _title_tells(article.title, text):
        return ""
    counts = Counter(mention.subject for mention in mentions)
    (subject, count), *others = counts.most_common()
    own = [mention for mention in mentions if mention.subject == subject]
    # A crop's text names its pests, and a pest's its hosts, so those are no rivals.
    rivals = sum(number for other, number in others if realm_of(other.kind) == realm_of(subject.kind))
    leads = count >= max(LEAD * rivals, len(text) / NAMED_EVERY, 1 + max((number for _, number in others), default=0))
    opens = mentions[0] is own[0] and own[0].start <= OPENING
    return subject.name if leads and ((opens and _is_whole_name(own, text)) or _stands_alone(own, text)) else ""


def _stands_alone(mentions: list[Mention], text: str) -> bool:
    """Whether it is named often, and not mostly after one word, as the goat of "Toggenburg goat" is."""
    modifiers = Counter(filter(None, (_modifier(mention, text).lower() for mention in mentions)))
    return len(mentions) >= OFTEN and 2 * max(modifiers.values(), default=0) < len(mentions)


def _title_tells(title: str, text: str) -> bool:
    """Such a title was turned down for a reason: it names two crops, say, or a dish."""
    named = {singular(word) for word in WORD.findall(title.lower()) if word.isalpha()} - words("naming.not_modifiers")
    is_used = (
        0 < len(named) < 3 and len(text) < TOP and named <= {singular(word) for word in WORD.findall(text.lower())}
    )
    return bool(is_used or _mentions(title) or pattern("naming.not_a_subject").fullmatch(title))


def _mentions(text: str) -> list[Mention]:
    """In order. "Leek moth" is no mention of the leek."""
    problems = problems_in(text)
    taken = {position for each in problems for position in range(each.start, each.end)}
    others = (each for each in gazetteer().mentions(text) if taken.isdisjoint(range(each.start, each.end)))
    return sorted((*problems, *others), key=lambda each: each.start)


def _is_whole_name(mentions: list[Mention], text: str) -> bool:
    """False for the goat of "Toggenburg goat" and the apple of "apple cactus".

    "Water chestnuts" may be an order or a name, so it counts only if the name also stands alone.
    """
    modifiers = [_modifier(mention, text) for mention in mentions]
    is_order = modifiers[0].istitle() and pattern("cues.instruction").fullmatch(modifiers[0])
    return bool(is_order or not modifiers[0]) and not all(modifiers) and not _runs_on(mentions[0], text)


def _modifier(mention: Mention, text: str) -> str:
    before = WORD_BEFORE.search(text, max(mention.start - LONGEST_WORD, 0), mention.start)
    return before[1] if before and before[1].lower() not in words("naming.not_modifiers") else ""


def _runs_on(mention: Mention, text: str) -> bool:
    """A plural ends a name, as a problem's last word does, and a word such as "likes" is a verb."""
    name, after = text[mention.start : mention.end], WORD_AFTER.match(text, mention.end)
    if not after or singular(name) != name or realm_of(mention.subject.kind) == "problem":
        return False
    return after[1].lower() not in words("naming.not_modifiers") and singular(after[1]) == after[1]
