"""Makes sense of a tagged name that the catalog does not list: a typo, a variety, part of a name, or a stranger."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, cached_property

from rapidfuzz import process
from rapidfuzz.distance import DamerauLevenshtein

from language.en.lexicon import lexicon, load_table
from language.names import name_key, word_key
from qa.knowledge.catalog import Catalog, Name, Standing
from qa.understanding.mentions import Mention, Span, is_ordinary, key_of, mean_tagged, mention_of, role_of
from qa.understanding.spelling import Speller, other_organisms

UNKNOWN_TAGGED = 0.7


class UnlistedNames:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog

    @cached_property
    def speller(self) -> Speller:
        return Speller(self._catalog)

    def resolve(self, text: str, span: Span, listed: Sequence[tuple[int, int]]) -> list[Mention]:
        """`listed` are the places of listed names inside the span. They stand if nothing is returned."""
        covered = {at for first, last in listed for at in range(first, last)}
        telling = _telling([word for at, word in enumerate(span) if at not in covered])
        if not telling:
            return []
        if names := self._respelt(text, span):
            return [mention_of(text, span, "spelling", names)]
        if key_of(span) not in other_organisms():
            if staged := self._life_stage(text, span):
                return staged
            if variety := self.variety(text, span):
                return [variety]
            if role_of(span) == "problem" and (parts := self._problem(text, span)):
                return parts
        is_foreign = not any(word.key.isascii() for word in telling)
        if mean_tagged(span) < UNKNOWN_TAGGED or (listed and (is_foreign or role_of(span) == "input")):
            return []
        return [self.unknown(text, span)]

    def unknown(self, text: str, span: Span) -> Mention:
        """Offers the listed name that it ends in: a sea kale is no kale, but the asker may want to hear of kale."""
        endings = (self._catalog.names.get(key_of(span[at:]), ()) for at in range(1, len(span)))
        options = [name.entity for names in endings for name in names if name.standing and not name.is_variety]
        species = options[0] if options and key_of(span) not in other_organisms() else None
        return replace(mention_of(text, span, "none"), options=tuple(options[:1]), species=species)

    def _respelt(self, text: str, span: Span) -> list[Name]:
        # Words that are all spelt right make another name, however near: "red beech" is not "red beet".
        names = [] if is_ordinary(span) else self.speller.correct(text[span[0].start : span[-1].end])
        names = [name for name in names if not name.is_variety or name_key(name.text) != key_of(span)]
        return [name for name in names if (name.entity.role == "input") == (role_of(span) == "input")]

    def _named(self, text: str, span: Span) -> list[Name]:
        listed = [name for name in self._catalog.names.get(key_of(span), ()) if not name.is_variety]
        return listed or self._respelt(text, span)

    def variety(self, text: str, span: Span) -> Mention | None:
        """A listed name with a known variety, a variety's code or a harmless word beside it."""
        cuts = [(span[at:], span[:at]) for at in range(1, len(span))]
        cuts += [(span[:at], span[at:]) for at in range(len(span) - 1, 0, -1)]
        for head, rest in cuts:
            telling = _telling(rest)
            is_code = any(character.isdigit() for word in telling for character in word.key)
            for name in self._named(text, head):
                known = _varieties().get(name_key(name.entity.name), frozenset())
                if name.standing is Standing.OTHER or (is_code and name.entity.role != "host"):
                    continue
                if not telling or _is_among(telling, _harmless()):
                    return mention_of(text, span, "spelling", [name])
                if is_code or _is_among(telling, known) or _is_among(rest, known):
                    return mention_of(text, span, "variety", [name])
        owners = [owner for owner, known in _varieties().items() if key_of(span) in known]
        if len(owners) == 1 and not is_ordinary(span):  # "Honeycrisp", with no "apple"
            names = [name for name in self._catalog.names.get(owners[0], ()) if name.standing is Standing.OWN]
            return mention_of(text, span, "variety", names) if names else None
        return None

    def _life_stage(self, text: str, span: Span) -> list[Mention]:
        """The problem of "apple scab spores". A "cabbage maggot" is no stage of the cabbage."""
        name, endings = span, lexicon().life_stages | lexicon().life_events
        if is_larval := any(word.key.endswith(tuple(lexicon().larval_endings)) for word in span):
            endings |= lexicon().adult_forms
        while name[1:] and text[name[-1].start : name[-1].end].lower() in endings:
            if key_of(name := name[:-1]) in self._catalog.names:
                break
        if len(name) == len(span):
            return []
        if names := [found for found in self._named(text, name) if found.entity.role != "host"]:
            return [mention_of(text, name, "exact" if key_of(name) in self._catalog.names else "spelling", names)]
        parts = self._problem(text, name) if role_of(span) == "problem" else []
        is_disease = any(found.entity.kind == "disease" for part in parts for found in part.names)
        return parts if all(part.names for part in parts) and not (is_larval and is_disease) else []

    def _problem(self, text: str, span: Span) -> list[Mention]:
        """The end of a longer name ("blight"), or a problem with its host before or after it ("wheat termite")."""
        bare = span[:-1] if len(span) > 1 and span[-1].key in _harmless() else span
        if partial := self._catalog.partial_names.get(key_of(bare)):
            return [mention_of(text, bare, "partial", (Name(e, Standing.OTHER, e.name) for e in partial))]
        for at in range(1, len(span)):
            for named, rest in ((span[:at], span[at:]), (span[at:], span[:at])):
                hosts = [name for name in self._named(text, named) if name.entity.role == "host" and name.standing]
                if not hosts:
                    continue
                host = replace(mention_of(text, named, "exact", hosts), role="host")
                if names := [name for name in self._named(text, rest) if name.entity.role == "problem"]:
                    return [host, mention_of(text, rest, "exact", names)]
                if named[0] is span[0]:  # an unknown word before a plant's name may make it a weed: "wild oat"
                    return [host, *(self._problem(text, rest) or [mention_of(text, span, "none")])]
        return []


def _telling(span: Span) -> Span:
    return [word for word in span if word.key not in _harmless()]


def _is_among(span: Span, keys: frozenset[str]) -> bool:
    key = key_of(span)
    if key in keys or is_ordinary(span) or len(key) < 5:
        return key in keys
    return process.extractOne(key, list(keys), scorer=DamerauLevenshtein.distance, score_cutoff=1) is not None


@cache
def _harmless() -> frozenset[str]:
    return frozenset(map(word_key, lexicon().harmless_modifiers | lexicon().harmless_endings | lexicon().filler))


@cache
def _varieties() -> dict[str, frozenset[str]]:
    table = load_table("varieties.yaml", dict[str, list[str]])
    return {name_key(name): frozenset(map(name_key, listed)) for name, listed in table.items()}
