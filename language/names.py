"""Keys under which the spellings of one name meet: case, accents, spaces and plurals do not count."""

import unicodedata
from functools import lru_cache

import regex

WORD = regex.compile(r"(?V1)\p{Han}|[[\p{L}\p{M}\p{N}]--\p{Han}]+(?:['’]s\b)?")
LATIN_ACCENTS = regex.compile(r"[\u0300-\u036f]|['’]s$")
PLURAL_ENDING = regex.compile(r"(?<=..(?:o|ch|sh|x|ss))es?$|(?<=...u)ses$|(?<=..[^s])s$")
DIGITS = regex.compile(r"\d+")
ASIDE_OR_CROSS = regex.compile(r"\(.*?\)|×")
IRREGULAR_PLURALS = {
    "cacti": "cactus",
    "calves": "calf",
    "fungi": "fungus",
    "geese": "goose",
    "irises": "iris",
    "larvae": "larva",
    "leaves": "leaf",
    "lice": "louse",
    "mice": "mouse",
    "oxen": "ox",
}
NOT_PLURALS = frozenset({"rabies", "scabies"})  # else "rabi", the season, is rabies
RANKS = frozenset({"x", "var", "ssp", "subsp", "spp", "sp", "cv", "convar", "forma", "pv", "group", "ex", "et", "de"})


@lru_cache(maxsize=1 << 16)
def word_key(word: str) -> str:
    """Not a word itself: "chilli", "chilly" and "chillies" all give "chilly"."""
    word = LATIN_ACCENTS.sub("", unicodedata.normalize("NFKD", word.casefold()))
    if word in NOT_PLURALS:
        return word
    word = PLURAL_ENDING.sub("", IRREGULAR_PLURALS.get(word, word))
    return word.removesuffix("e")[:-1] + "y" if len(word) > 3 and word.endswith(("i", "ie")) else word


@lru_cache(maxsize=1 << 12)
def name_key(name: str) -> str:
    return "".join(map(word_key, WORD.findall(name)))


@lru_cache(maxsize=1 << 12)
def identity_key(name: str) -> str:
    """Spaces and hyphens count only between digits: "IR 64" is "IR-64", but not "IR 6-4"."""
    figures = DIGITS.findall(name)
    return " ".join((name_key(name), *figures)) if len(figures) > 1 else name_key(name)


@lru_cache(maxsize=1 << 12)
def latin_key(name: str) -> str:
    """Genus, species and lower ranks with no authority: "Beta vulgaris L. var. cicla" gives "beta vulgaris cicla"."""
    words = [word for word in ASIDE_OR_CROSS.sub(" ", name).split() if word.lower() != "x"]
    kept: list[str] = []
    for index, word in enumerate(words):
        cultivar = word[0] in "'‘\"" or word[-1] in "'’\"" or words[index + 1 : index + 2] in (["Group"], ["group"])
        bare = word.strip("'‘’\",").lower()
        is_epithet = bare.replace("-", "").isalpha() and (index < 2 or word.islower() or cultivar)
        if is_epithet and bare not in RANKS and bare not in kept[1:]:
            kept.append(bare)
    return " ".join(kept)
