"""Ties each entry and relation in the ledger to an entity, applies merges and splits, and names the result."""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from kg_builder.graph.resolve import Entity, Member, Resolver
from kg_builder.graph.schema import NAME_SEPARATOR, EntityNode
from kg_builder.ledger.corrections import AddAlias, Change, MergeEntities, SplitEntity
from kg_builder.ledger.pages import ReadPage
from kg_builder.records import Entry, Link, Subject
from kg_builder.vocabulary import Vocabulary
from language.names import WORD, latin_key, name_key

ADMINISTRATOR = "administrator"
RATE = re.compile(r"(?:[\s(]+(?:at )?|[\s(]*@ ?)[\d¼-¾].*")


@dataclass(slots=True)
class Account:
    """An entry, with the entities that it is about."""

    page: ReadPage
    entry: Entry
    entity: Entity
    links: list[tuple[Link, Entity]] = field(default_factory=list)


def short_id(*parts: str) -> str:
    return hashlib.blake2b("\0".join(parts).encode(), digest_size=8).hexdigest()


def has_rate(link: Link) -> bool:
    """A table may give a remedy as "mancozeb 2 g/l"."""
    return link.relation == "controlled_by" and not link.inverse and bool(RATE.search(link.other.name))


class Identities:
    def __init__(self, pages: Sequence[ReadPage], changes: Sequence[Change], vocabulary: Vocabulary) -> None:
        """`pages` come with the most trusted source first."""
        self._resolver = Resolver()
        self._vocabulary = vocabulary
        self._merged: dict[Entity, Entity] = {}
        self.accounts: list[Account] = []
        entries = [(page, entry) for page in pages for entry in page.reading.entries]
        # Fact sheets set the everyday names, so they and their relations go in before anything can join them.
        for curated in (True, False):
            self._add([(page, entry) for page, entry in entries if entry.curated is curated])
        for change in changes:
            self._apply(change)

    def find(self, subject: Subject) -> Entity | None:
        entity = self._resolver.find(subject)
        return entity and self.current(entity)

    def current(self, entity: Entity) -> Entity:
        while entity in self._merged:
            entity = self._merged[entity]
        return entity

    def nodes(self) -> Iterator[tuple[Entity, EntityNode]]:
        taken: set[str] = set()
        for entity in self._resolver.entities:
            if entity.members and entity not in self._merged:
                node = _node(entity, taken)
                taken.add(node.id)
                yield entity, node

    def _add(self, entries: list[tuple[ReadPage, Entry]]) -> None:
        species = defaultdict(set)
        for page, entry in entries:
            species[page.source, name_key(entry.subject.name)].add(latin_key(entry.subject.scientific_name))
        accounts = []
        # Species go before their varieties, and named species before bare names that may mean them.
        for page, entry in sorted(entries, key=lambda pair: _joining_order(pair[1])):
            entity = self._resolver.add(
                Member(entry.subject, page.source, entry.curated),
                parents=[link.other for link in entry.links if link.relation == "is_a" and not link.inverse],
                sole_namesake=len(species[page.source, name_key(entry.subject.name)] - {""}) < 2,
            )
            accounts.append(Account(page, entry, entity))
            self._link(accounts[-1], known_parents_only=True)
        for account in accounts:
            self._link(account, known_parents_only=False)
        self.accounts += accounts

    def _link(self, account: Account, *, known_parents_only: bool) -> None:
        for link in account.entry.links:
            if known_parents_only:
                if link.relation == "is_a" and not link.inverse and (parent := self._resolver.find(link.other)):
                    account.entity.parents |= {parent} - {account.entity}
                continue
            on_host = self._vocabulary.relations[link.relation].inverse_topic == "hosts"
            member = Member(_with_defaults(link, account.entity), account.page.source)
            # A disease's alias may be its pathogen's name, so that too must not match freely.
            host = account.entity if (on_host or link.relation == "caused_by") and not link.inverse else None
            other = self._resolver.add_mentioned(member, host)
            account.links.append((link, other))
            if on_host and link.inverse:
                account.entity.hosts.add(other)

    def _apply(self, change: Change) -> None:
        if not isinstance(change, AddAlias | MergeEntities | SplitEntity) or not (entity := self.find(change.subject)):
            return
        if isinstance(change, AddAlias):
            entity.members.append(Member(replace(change.subject, aliases=(change.alias,)), ADMINISTRATOR, True))
        elif isinstance(change, MergeEntities):
            if (target := self.find(change.into)) and target is not entity:
                target.members += entity.members
                self._merged[entity] = target
        else:
            self._split(entity, change)

    def _split(self, entity: Entity, change: SplitEntity) -> None:
        apart = self._resolver.create()
        for account in self.accounts:
            page_id = short_id(account.page.source, account.page.url)
            if self.current(account.entity) is entity and change.page_id.startswith(page_id):
                subject = account.entry.subject
                entity.members = [member for member in entity.members if member.subject is not subject]
                renamed = replace(subject, name=change.name, kind=subject.kind or change.subject.kind)
                account.entity = self._resolver.join(apart, Member(renamed, ADMINISTRATOR, True))


def _joining_order(entry: Entry) -> tuple[bool, bool]:
    is_variety = any(link.relation == "is_a" and not link.inverse for link in entry.links)
    return is_variety, not entry.subject.scientific_name


def _with_defaults(link: Link, entity: Entity) -> Subject:
    other = link.other
    if has_rate(link):  # a name is shown everywhere, so it must not carry a dose
        return replace(other, name=RATE.sub("", other.name).rstrip(",:") or other.name)
    if link.relation == "caused_by" and not link.inverse and other.kind in ("", "pest") and not other.category:
        return replace(other, kind="pest", category="pathogen")
    return replace(other, kind=entity.kind) if link.relation == "is_a" and not other.kind else other


def _node(entity: Entity, taken: set[str]) -> EntityNode:
    subjects = [member.subject for member in entity.members]
    scientific_name = next((subject.scientific_name for subject in subjects if subject.scientific_name), "")
    everyday = (s.name for s in subjects if not s.scientific_name or latin_key(s.name) != latin_key(s.scientific_name))
    name = next(everyday, subjects[0].name)
    kind = entity.kind or "plant"
    category = next((s.category for s in subjects if s.category and s.kind in (kind, "")), "")

    aliases: dict[str, None] = {}
    other_names: dict[str, None] = {}
    for member in entity.members:
        subject = member.subject
        (aliases if member.curated else other_names).update(dict.fromkeys((subject.name, *subject.aliases)))
        other_names.update(dict.fromkeys((subject.scientific_name, *subject.synonyms)))
    curated = any(member.curated for member in entity.members)
    sources = Counter(member.source for member in entity.members)

    options = (name, f"{name} {scientific_name or kind}", f"{name} {short_id(name, str(len(taken)))}")
    slugs = ("-".join(WORD.findall(option.lower().replace("'", ""))) for option in options)
    return EntityNode(
        id=next(slug for slug in slugs if slug and slug not in taken),
        name=" ".join(name.split()),
        kind=kind,
        category=category,
        scientific_name=scientific_name,
        aliases=NAME_SEPARATOR.join(alias for alias in aliases if alias != name),
        other_names=NAME_SEPARATOR.join(
            n for n in other_names if n not in aliases and n not in ("", name, scientific_name)
        ),
        prominence=round(curated + 1 - 1 / (1 + len(sources)), 3),
    )
