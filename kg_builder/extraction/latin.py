"""Finding scientific names in text."""

import re
from collections.abc import Collection

from kg_builder.extraction.gazetteer import gazetteer, problem_named
from kg_builder.extraction.wording import pattern, words

BINOMIAL = re.compile(
    r"\b(?P<genus>[A-Z][a-z]{2,}) (?:[×x] ?)?(?P<epithet>[a-z][a-z-]{2,})\b"
    r"(?: (?:var|subsp|ssp|pv|f\. ?sp)\.? [a-z][a-z-]{2,})?"
)
WHOLE_NAME = re.compile(r"(?:[×x] ?)?[A-Z][a-z]+(?: (?:[×x]|var\.|subsp\.|ssp\.|[a-z][a-z-]{2,}))*")


def latin_names(text: str, italics: Collection[str] = (), *, trusted: bool = False) -> list[str]:
    """Binomials in italics or of a known genus. Where one is expected (`trusted`), a Latin look is enough."""
    names = []
    for match in BINOMIAL.finditer(text):
        genus, epithet = match["genus"].lower(), match["epithet"]
        known = gazetteer().named(match[0])
        is_english = {genus, epithet} & words("naming.not_modifiers") or pattern("naming.not_latin").search(match[0])
        if is_english or (known and known.scientific_name != match[0]):
            continue
        in_italics = any(each.startswith(match["genus"]) and epithet in each for each in italics)
        looks_latin = pattern("naming.latin_ending").fullmatch(epithet)
        if in_italics or (looks_latin and (trusted or genus in gazetteer().genera)):
            names.append(match[0])
    return list(dict.fromkeys(names))


def bracket_latin(label: str) -> str:
    """ "Anthracnose Colletotrichum lindemuthianum" is two names, as if the second were in brackets."""
    names = [] if "(" in label else latin_names(label, trusted=True)
    for name in names:
        before, _, after = label.partition(name)
        if problem_named(common := before.strip(" ,:-–—")):
            return f"{common} ({name}{after})"
    return label


def leading_name(value: str) -> str:
    """The name at the start of a value that is labelled as a scientific one, without its authority."""
    found = WHOLE_NAME.match(value)
    return re.sub(r" (?:spp?|species|and|syn|auct|non|hort|var\.|subsp\.)(?: [A-Z].*)?$", "", found[0]) if found else ""
