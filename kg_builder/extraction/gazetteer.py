"""The names that the starter guide knows, and finding those and other problems' names in text."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import yaml

from kg_builder.extraction.wording import patterns, words
from kg_builder.records import Subject
from language.names import IRREGULAR_PLURALS, latin_key, name_key, word_key

STARTER = Path(__file__).parents[1] / "starter"
REALMS = {
    "crop": "plant",
    "plant": "plant",
    "livestock": "animal",
    "pest": "problem",
    "disease": "problem",
    "weed": "problem",
}
TOKEN = re.compile(r"[^\W\d_]+(?:['’]s\b)?")
FACTS = re.compile(r"^facts:\n(?: .*\n)*", re.MULTILINE)
LINKS = frozenset({"and", "common"})  # within a whole name: "fruit and shoot borer", "common scab"
LONGEST_NAME = 5
MANY_HOSTS = 8


@dataclass(frozen=True, slots=True)
class Mention:
    subject: Subject
    start: int
    end: int


def realm_of(kind: str) -> str:
    return REALMS.get(kind, "other") if kind else ""


def topic_realm(kind: str) -> str:
    """A weed is a problem to one page and a plant to another, so it takes the topics of both."""
    return kind if kind == "weed" else realm_of(kind)


class Gazetteer:
    def __init__(self, sheets: list[dict[str, Any]]) -> None:
        self._by_name: dict[str, Subject] = {}
        self._hosts: dict[str, set[str]] = {}
        self._parents: dict[str, list[str]] = {}
        aliased, species = defaultdict(set), defaultdict(list)
        for sheet in sheets:
            subject = Subject(sheet["name"], sheet["kind"], sheet.get("category", ""), sheet.get("scientific_name", ""))
            self._by_name[name_key(subject.name)] = subject
            self._hosts[subject.name] = set(sheet_texts(sheet.get("hosts", [])))
            self._parents[subject.name] = sheet_texts(sheet.get("relations", {}).get("is_a", []))
            for alias in sheet.get("aliases", ()):
                aliased[name_key(alias)].add(subject)
            for latin in filter(None, map(latin_key, (subject.scientific_name, *sheet.get("synonyms", ())))):
                species[latin].append(subject)
        for vague in words("naming.vague_aliases"):
            aliased.pop(name_key(vague), None)
        self._by_name.pop("plant", None)  # the group of all plants is no page's subject
        self._by_alias = {key: found.pop() for key, found in aliased.items() if len(found) == 1 and len(key) > 2}
        self._by_latin = {latin: found[0] for latin, found in species.items()}
        self.genera = {latin.split()[0] for latin in species}

    def may_attack(self, problem: Subject, host: Subject) -> bool:
        """Whether a known problem is known on this host, or on so many that it may well be."""
        hosts, known = self._hosts[problem.name], self.named(host.name) or host
        return (
            len(hosts) >= MANY_HOSTS
            or not hosts
            or not hosts.isdisjoint(("plants", known.name, *self._parents.get(known.name, ())))
        )

    def named(self, name: str, *, aliases: bool = True) -> Subject | None:
        key = name_key(name)
        return self._by_name.get(key) or (self._by_alias.get(key) if aliases else None)

    def of_species(self, scientific_name: str) -> Subject | None:
        return self._by_latin.get(latin_key(scientific_name))

    def mentions(self, text: str) -> Iterator[Mention]:
        """Known names from left to right, the longest first."""
        tokens = list(TOKEN.finditer(text))
        keys = [word_key(token[0]) for token in tokens]
        start = 0
        while start < len(tokens):
            length = 1
            for end in range(min(start + LONGEST_NAME, len(tokens)), start, -1):
                key = "".join(keys[start:end])
                subject = self._by_name.get(key) or (self._by_alias.get(key) if len(key) > 3 else None)
                span = tokens[start].start(), tokens[end - 1].end()
                if subject and "," not in text[span[0] : span[1]]:
                    yield Mention(subject, *span)
                    length = end - start
                    break
            start += length


def sheet_texts(value: Any) -> list[str]:
    """The texts under one key of a fact sheet, which may be one or a list, each bare or with a credit."""
    items = value if isinstance(value, list) else [value]
    return [item if isinstance(item, str) else item["text"] for item in items]


@cache
def gazetteer() -> Gazetteer:
    # The facts are nine tenths of each sheet, and are not needed here.
    texts = (FACTS.sub("", path.read_text(encoding="utf-8")) for path in sorted(STARTER.glob("*/*.yaml")))
    return Gazetteer([yaml.load(text, yaml.CBaseLoader) for text in texts])


def singular(name: str) -> str:
    head, space, last = name.rpartition(" ")
    if known := IRREGULAR_PLURALS.get(last.lower()):
        return head + space + known
    if re.search(r"(?:ss|us|is|['’]s|thrips|yellows|species|ides|ens|ans)$", last, re.IGNORECASE) and not re.search(
        r"(?:bean|chicken|hen|pecan|green)s$", last, re.IGNORECASE
    ):
        return name
    return (
        re.sub(r"(?<=..)ies$", "y", name)
        if name.endswith("ies")
        else re.sub(r"(?<=ch|sh|ss|to|go|.x)es$|(?<=...)s$", "", name)
    )


def bare_name(label: str) -> str:
    """Without the number before it, or the remark and footnote sign after it."""
    return re.sub(r" ?\(.*|^\d+\. ", "", label).strip(" .*")


def everyday_case(name: str) -> str:
    return " ".join(word.capitalize() if word in words("naming.proper") else word for word in name.lower().split())


@lru_cache(maxsize=1 << 12)
def problem_named(name: str) -> Subject | None:
    """The pest, disease or weed that a whole phrase names, whether or not it is a known one."""
    known = gazetteer().named(name, aliases=False)
    if known and realm_of(known.kind) == "problem":
        return Subject(known.name, known.kind, known.category)
    parts = name.lower().split()
    if (
        not 0 < len(parts) <= 6
        or known
        or re.search(r"[,/;]|^\d", name)
        or not (words("naming.not_modifiers") - LINKS).isdisjoint(parts)
    ):
        return None
    if singular(name.lower()) in words("naming.vague_words"):
        return None
    if (alias := gazetteer().named(name)) and realm_of(alias.kind) == "problem":
        return Subject(everyday_case(singular(name)), alias.kind, alias.category)
    for shown, head in patterns("naming.problem_heads").items():
        if not alias and (head.fullmatch(parts[-1]) or head.fullmatch(singular(parts[-1]))):
            kind, _, category = shown.partition(" ")
            return Subject(everyday_case(singular(name)), kind, category)
    return None


def problems_in(text: str) -> list[Mention]:
    """Pests and diseases that a sentence names. "Leek moth" is one though unknown, but "moth" alone is not."""
    found = [mention for mention in gazetteer().mentions(text) if realm_of(mention.subject.kind) == "problem"]
    spans = {(mention.start, mention.end) for mention in found}
    for head in patterns("naming.problem_heads").values():
        spans |= {(_modifiers_start(text, match.start()), match.end()) for match in head.finditer(text)}
    mentions: list[Mention] = []
    for start, end in sorted(spans, key=lambda span: (span[0], -span[1])):
        phrase = text[start:end]
        specific = " " in phrase or gazetteer().named(phrase, aliases=False) or len(phrase) > 8
        if specific and (not mentions or start >= mentions[-1].end) and (subject := problem_named(phrase)):
            mentions.append(Mention(subject, start, end))
    return mentions


def _modifiers_start(text: str, start: int) -> int:
    for _ in range(3):
        before = re.search(r"([^\W\d_][\w'’-]*) $", text[max(start - 30, 0) : start])
        word = before[1].lower() if before else ""
        inflected = word.endswith(("ed", "ing", "ly")) and word.rpartition("-")[2] not in words(
            "naming.participle_modifiers"
        )
        if not word or inflected or word in words("naming.not_modifiers") or singular(word) != word:
            break
        start -= len(word) + 1
    return start
