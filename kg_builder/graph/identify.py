"""Ties each entry and relation in the ledger to an entity, applies merges and splits, and names the result."""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace

from kg_builder.graph.regrouping import Account, Groups
from kg_builder.graph.resolve import CULTIVAR_NAME, Entity, Member, Resolver
from kg_builder.graph.schema import NAME_SEPARATOR, EntityNode
from kg_builder.ledger.corrections import ADMINISTRATOR, AddAlias, Correction, MergeEntities, SplitEntity
from kg_builder.ledger.pages import ReadPage
from kg_builder.records import Entry, Link, Subject
from kg_builder.vocabulary import Vocabulary
from language.names import WORD, identity_key, latin_key, name_key

UNPLACED = " (variety)"  # after the name of one whose crop is not known
RATE = re.compile(r"(?:[\s(]+(?:at )?|[\s(]*@ ?)[\d¼-¾].*")


def short_id(*parts: str) -> str:
    return hashlib.blake2b("\0".join(parts).encode(), digest_size=8).hexdigest()


def has_rate(link: Link) -> bool:
    """A table may give a remedy as "mancozeb 2 g/l"."""
    return link.relation == "controlled_by" and not link.inverse and bool(RATE.search(link.other.name))


class Identities:
    def __init__(self, pages: Sequence[ReadPage], corrections: Sequence[Correction], vocabulary: Vocabulary) -> None:
        """`pages` come with the most trusted source first."""
        self._resolver = Resolver()
        self._vocabulary = vocabulary
        self.accounts: list[Account] = []
        self._groups = Groups(self._resolver, self.accounts)
        self.current = self._groups.head
        entries = [(page, entry) for page in pages for entry in page.reading.entries]
        # Fact sheets set the everyday names, so they and their relations go in before anything can join them.
        for curated in (True, False):
            self._add([(page, entry) for page, entry in entries if entry.curated is curated])
        self.unmatched = [
            correction.id
            for correction in corrections
            if isinstance(correction.change, AddAlias | MergeEntities | SplitEntity)
            and not self._apply(correction.change)
        ]

    def find(self, subject: Subject) -> Entity | None:
        entity = self._named(subject)
        return entity and self.current(entity)

    def nodes(self) -> Iterator[tuple[Entity, EntityNode]]:
        taken: set[str] = set()
        for entity in self._resolver.entities:
            if self.current(entity) is entity and (members := self._groups.members(entity)):
                node = _node(members)
                if members[0].subject.variety_of is not None:
                    species = next((parent.members[0].subject.name for parent in entity.parents if parent.members), "")
                    node = self._variety_names(node, species)
                endings = (node.scientific_name or node.kind, short_id(node.name, str(len(taken))))
                if not node.id or node.id in taken:
                    slugs = (_slug(f"{node.id} {ending}") for ending in endings)
                    node = node._replace(id=next(slug for slug in slugs if slug not in taken))
                taken.add(node.id)
                yield entity, node

    def _add(self, entries: list[tuple[ReadPage, Entry]]) -> None:
        species = defaultdict(set)
        for page, entry in entries:
            species[page.source, name_key(entry.subject.name)].add(latin_key(entry.subject.scientific_name))
        links = (link for _, entry in entries for link in entry.links)
        parents = {identity_key(link.other.name) for link in links if link.relation == "is_a" and not link.inverse}
        accounts = []
        # Species go before their varieties, and named species before bare names that may mean them.
        for page, entry in sorted(entries, key=lambda pair: _joining_order(pair[1], parents)):
            member = Member(entry.subject, page.source, entry.curated)
            if entry.subject.variety_of is not None:
                accounts.append(Account(page, entry, self._add_variety(member, entry)))
                continue
            entity = self._resolver.add(
                member,
                parents=[link.other for link in entry.links if link.relation == "is_a" and not link.inverse],
                sole_namesake=len(species[page.source, name_key(entry.subject.name)] - {""}) < 2,
            )
            accounts.append(Account(page, entry, entity))
            self._link(accounts[-1], known_parents_only=True)
        for account in accounts:
            self._link(account, known_parents_only=False)
        self.accounts += accounts

    def _add_variety(self, member: Member, entry: Entry) -> Entity:
        crops = [link.other for link in entry.links if link.other.name == member.subject.variety_of]
        species = self._resolver.add_mentioned(Member(crops[0], member.source)) if crops else None
        return self._resolver.add_variety(member, species)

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
            if link.relation == "is_a" and not link.inverse and account.entry.curated and other is not account.entity:
                account.entity.parents.add(other)
            if on_host and link.inverse:
                account.entity.hosts.add(other)

    def _apply(self, change: AddAlias | MergeEntities | SplitEntity) -> bool:
        """False if what it is about has gone."""
        if not (part := self._named(change.subject)):
            return False
        if isinstance(change, AddAlias):
            named = replace(part.members[0].subject, aliases=tuple(change.names()))
            part.members.append(Member(named, ADMINISTRATOR, True))
            return True
        entity = self.current(part)
        if isinstance(change, MergeEntities):
            if target := self.find(change.into):
                self._groups.merge(entity, target)
            return target is not None
        leaving = [each for each in self.accounts if self.current(each.entity) is entity and _is_split(each, change)]
        if leaving:
            self._groups.split(entity, leaving, change.name, change.subject.kind)
        return bool(leaving)

    def _named(self, subject: Subject) -> Entity | None:
        """As it was before any merge. The scientific name that a correction gives may itself be a corrected one."""
        resolver = self._resolver
        if subject.variety_of:
            species = resolver.find(Subject(subject.variety_of, subject.kind))
            found = species and resolver.find_variety(subject, species)
        else:
            key = identity_key(subject.name)
            alike = {each for each in resolver.namesakes(subject.name) if each.members and each.kind == subject.kind}
            alike = {each for each in alike if identity_key(each.members[0].subject.name) == key}
            found = alike.pop() if len(alike) == 1 else resolver.find(subject)
            found = found or resolver.find_variety(replace(subject, name=subject.name.removesuffix(UNPLACED)), None)
        return found if found and found.members else None

    def _variety_names(self, node: EntityNode, species: str) -> EntityNode:
        """One that has the name of something else goes by its crop too, so that "banana" still means the fruit."""
        bare, full = node.name, f"{node.name} {species}" if species else node.name + UNPLACED
        if species and name_key(species) in map(name_key, WORD.findall(bare)):
            return node._replace(variety_of=species)
        name, other = (full, bare) if self._resolver.namesakes(bare) else (bare, full if species else "")
        others = NAME_SEPARATOR.join(filter(None, (other, node.other_names)))
        return node._replace(id=_slug(full if species else name), name=name, other_names=others, variety_of=species)


def _is_split(account: Account, change: SplitEntity) -> bool:
    subject, meant = account.entry.subject, change.entry or account.entry.subject
    is_meant = (subject.name, subject.kind, subject.variety_of) == (meant.name, meant.kind, meant.variety_of)
    return is_meant and change.page_id.startswith(short_id(account.page.source, account.page.url))


def _slug(name: str) -> str:
    return "-".join(WORD.findall(name.lower().replace("'", "")))


def _joining_order(entry: Entry, parents: Container[str]) -> tuple[int, bool]:
    subject = entry.subject
    if subject.variety_of is not None:
        return (2 if subject.variety_of else 3), False
    if any(link.relation == "is_a" and not link.inverse for link in entry.links):
        return 1, not subject.scientific_name
    may_be_variety = CULTIVAR_NAME.match(subject.name) and not (subject.scientific_name or entry.curated)
    return (4 if may_be_variety and identity_key(subject.name) not in parents else 0), not subject.scientific_name


def _with_defaults(link: Link, entity: Entity) -> Subject:
    other = link.other
    if has_rate(link):  # a name is shown everywhere, so it must not carry a dose
        return replace(other, name=RATE.sub("", other.name).rstrip(",:") or other.name)
    if link.relation == "caused_by" and not link.inverse and other.kind in ("", "pest") and not other.category:
        return replace(other, kind="pest", category="pathogen")
    return replace(other, kind=entity.kind) if link.relation == "is_a" and not other.kind else other


def _node(members: Sequence[Member]) -> EntityNode:
    subjects = [member.subject for member in members]
    scientific_name = next((subject.scientific_name for subject in subjects if subject.scientific_name), "")
    everyday = (s.name for s in subjects if not s.scientific_name or latin_key(s.name) != latin_key(s.scientific_name))
    name = next(everyday, subjects[0].name)
    kind = next((subject.kind for subject in subjects if subject.kind), "plant")
    category = next((s.category for s in subjects if s.category and s.kind in (kind, "")), "")

    aliases: dict[str, None] = {}
    other_names: dict[str, None] = {}
    for member in members:
        subject = member.subject
        (aliases if member.curated else other_names).update(dict.fromkeys((subject.name, *subject.aliases)))
        other_names.update(dict.fromkeys((subject.scientific_name, *subject.synonyms)))
    curated = any(member.curated for member in members)
    sources = Counter(member.source for member in members)

    return EntityNode(
        id=_slug(name),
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
