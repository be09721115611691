"""Rewrites a question so that its figures can be read: digits for words, and typos in its key words mended."""

import re
import unicodedata
from collections.abc import Callable

from rapidfuzz import process
from rapidfuzz.distance import OSA
from text_to_num import alpha2digit

from language.en.sums import sum_words

NUMBER = r"(?<![\w.])\d{1,9}(?:\.\d{1,6})?(?!\d)"
LAND = r"(?:acre|hectare|ha|bigha|kanal|guntha|lima)"
SHORTEST_MENDED, LONG = 5, 8  # letters: a long word may have two slips
FRACTIONS = {"half": 1 / 2, "quarter": 1 / 4, "3rd": 1 / 3, "4th": 1 / 4, "5th": 1 / 5, "8th": 1 / 8, "10th": 1 / 10}
MULTIPLES = {"dozen": 12, "100": 100, "1000": 1000, "k": 1000, "lakh": 100_000}
# These are products only in capitals, or where the everyday word cannot stand.
ACRONYMS = {
    "CAN": "calcium ammonium nitrate",
    "AN": "ammonium nitrate",
    "MAP": "monoammonium phosphate",
    "SA": "ammonium sulphate",
}


def _digits(value: float) -> str:
    return f"{value:.6f}".rstrip("0").rstrip(".")


def _fraction(match: re.Match[str]) -> str:
    whole, top, bottom = (int(part or 0) for part in match.groups())
    return _digits(whole + top / bottom)


REWRITES: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"(?<=\d),(?=\d{3}\b|\d\d,\d{3}\b)", ""),
    (r"(?<=\d),(?=\d{1,2} ?[a-z])", "."),
    (r"(?<![\w.])\.(?=\d)|\bpoint (?=\d)", "0."),
    (r"(?:(\d{1,6}) ?)?([¼-¾⅓-⅞])", lambda m: _digits(int(m[1] or 0) + unicodedata.numeric(m[2]))),
    (
        rf"(?<![\d/])(?:(\d{{1,6}}) )?([1-7])/([2-8])(?:th)?(?: of)?(?: an?)?(?=[ -]?(?:{LAND}|kg|lb|bag|ton))",
        _fraction,
    ),
    (r"(\d{1,6}) and (?:a )?(half|quarter)", lambda m: _digits(int(m[1]) + FRACTIONS[m[2]])),
    (rf"\b(an?|\d{{1,6}}) ({LAND})s? and a half", lambda m: f"{(int(m[1]) if m[1].isdigit() else 1) + 0.5} {m[2]}"),
    (
        rf"\b(?:(?:an?|([1-3]))[ -])?({'|'.join(FRACTIONS)})s?(?: of)?(?: an?)?[ -](?={LAND}|bag|ton|year|kilo|kg)",
        lambda m: _digits(int(m[1] or 1) * FRACTIONS[m[2]]) + " ",
    ),
    (r"\bhalf a dozen\b", "6"),
    (
        r"\b(?:an?|(\d{1,6})) ?(dozen|lakh)\b|(?<![\d.])(\d{1,3})k(?= [a-z]{4})",
        lambda m: str(int(m[1] or m[3] or 1) * MULTIPLES[m[2] or "k"]),
    ),
    (r"\ba (1000?)\b", r"\1"),
    (r"\ba (?:couple|pair) of\b", "2"),
    (r"\b(?:a )?fortnight\b", "2 weeks"),
    (r"\b(?:a|the) weekend\b", "2 days"),
    (r"\ban inch\b", "1 inch"),
    (rf"\b(for|on|in|from|have|has|got|is|plant|sow|cover|fill|fit|of|about) (?:an?|my|the) (?={LAND}\b)", r"\1 1 "),
    (r"(?<=\d) ?[×*] ?(?=\d)|(?<=[\dmt'\"]) ?[x×] ?(?=\d)|-by-", " by "),
    (r"(?<=\d) ?(?:'|′)(?!s)", " ft"),
    (r"(?<=\d) ?(?:\"|″|”)", " inch"),
    (r"(?<=\d)-(?=[a-z])|(?<=\d)(?=(?!st\b|nd\b|rd\b|th\b|o5\b|o\b)[a-z])|(?<=[a-z])-(?=old\b)", " "),
    (r"\b(?:sq\.|square) ?(?=[mfy])", "sq "),
    (r"\bm[2²]", "sq m"),
    (r"\bft[2²]", "sq ft"),
    (r"\b(of|much) can\b(?! (?:i|we|you|a|an|my|be|it|they|\d))", r"\1 " + ACRONYMS["CAN"]),
    (r" {2,}", " "),
)


def plain(text: str, is_known: Callable[[str], bool] = lambda _: True) -> str:
    """`is_known` says whether a word is right as it stands."""
    if not text.isupper():
        text = re.sub(rf"(?<=\S )(?:{'|'.join(ACRONYMS)})\b", lambda match: ACRONYMS[match[0]], text)
    text = " ".join(text.lower().replace("’", "'").replace("–", "-").replace("₂", "2").replace("₅", "5").split())
    text = re.sub(r"(?<![a-z'])[a-z]+", lambda word: _mended(word[0], is_known), text)
    text = re.sub(r"\b(\d{1,3}) (hundred|thousand)\b", lambda m: m[1] + ("00" if m[2] == "hundred" else "000"), text)
    text = alpha2digit(text, "en", 0)
    for pattern, replacement in REWRITES:
        text = re.sub(pattern, replacement, text)
    return text


def _mended(word: str, is_known: Callable[[str], bool]) -> str:
    words = sum_words()
    if word in words.shorthand or len(word) < SHORTEST_MENDED or word in words.keywords or is_known(word):
        return words.shorthand.get(word, word)
    near = process.extract(word, sorted(words.keywords), scorer=OSA.distance, score_cutoff=1 + (len(word) >= LONG))
    return next((other for other, _, _ in near if other[0] == word[0]), word)
