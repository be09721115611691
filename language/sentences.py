"""Cutting prose into sentences."""

import re

_ABBREVIATION = re.compile(
    r"al|approx|c[afo]|cvs?|[dm]r|eg|fig|fl|ie|inc|ltd|mr?s|mt|prof|pv|s?sp|s[qt]|subsp|syn|var|viz|vs"
)
_BOUNDARY = re.compile(r"""[.!?]["'”’)]*(\s+)(?=["'“‘(]?[^\W_a-z])|[。।]()""")
_LAST_WORD = re.compile(r"[\w.]+$")
ENDING = re.compile(r"""[.!?。।:]["'”’)]*$""")


def split_sentences(text: str) -> list[str]:
    """Initials ("A. sativum", "Allium L. Species") and short forms such as "var." do not end a sentence."""
    sentences, start = [], 0
    for boundary in _BOUNDARY.finditer(text):
        stop = boundary.start()
        if text[stop] == "." and _is_abbreviation(text[max(start, stop - 12) : stop], text[boundary.end() :][:1]):
            continue
        sentences.append(text[start : boundary.end()].strip())
        start = boundary.end()
    return [sentence for sentence in (*sentences, text[start:].strip()) if sentence]


def is_prose(text: str) -> bool:
    """Whether text reads as a sentence or more, and not as a label or a value."""
    spaces = text.count(" ")
    return spaces > 14 or (spaces > 2 and ENDING.search(text[-4:]) is not None)


def _is_abbreviation(before: str, following: str) -> bool:
    if not (found := _LAST_WORD.search(before)):
        return False
    word = found[0].replace(".", "")
    if word.lower() in ("etc", "spp", "no"):  # these end sentences too
        return following.isdigit()
    if word in ("ft", "in", "lb", "lbs", "oz") and re.search(r"\d ?[a-z]+$", before):  # "3 ft. 6 in.", "75 lb. (34 kg)"
        return following.isdigit() or following == "("
    is_unit = re.search(r"(?:\d ?|[°º] ?|degrees |vitamin |and )[A-Z]$", before) is not None
    return (
        bool(_ABBREVIATION.fullmatch(word.lower()))
        or (len(word) == 1 and word.isupper() and not is_unit)
        or word == "US"
    )
