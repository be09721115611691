"""The administrator's merges and splits. A merged entity stays whole inside its target, so that it can be split out."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from kg_builder.graph.resolve import Entity, Member, Resolver
from kg_builder.ledger.corrections import ADMINISTRATOR
from kg_builder.ledger.pages import ReadPage
from kg_builder.records import Entry, Link, Subject
from language.names import identity_key


@dataclass(eq=False, slots=True)
class Account:
    """An entry, with the entities that it is about."""

    page: ReadPage
    entry: Entry
    entity: Entity
    links: list[tuple[Link, Entity]] = field(default_factory=list)


class Groups:
    def __init__(self, resolver: Resolver, accounts: Sequence[Account]) -> None:
        self._resolver = resolver
        self._accounts = accounts
        self._heads: dict[Entity, Entity] = {}
        self._parts: dict[Entity, list[Entity]] = {}  # by their head, which is the first

    def head(self, entity: Entity) -> Entity:
        return self._heads.get(entity, entity)

    def members(self, head: Entity) -> list[Member]:
        return [member for part in self._parts.get(head, [head]) for member in part.members]

    def merge(self, head: Entity, target: Entity) -> None:
        if head is not target:
            self._regroup(self._parts.pop(target, [target]) + self._parts.pop(head, [head]))

    def split(self, head: Entity, leaving: Sequence[Account], name: str, kind: str) -> None:
        """Makes an entity of these accounts, with the relations that other pages gave them."""
        part = leaving[0].entity
        staying = [account for account in self._accounts if account.entity is part and account not in leaving]
        is_own_name = identity_key(name) in {identity_key(member.subject.name) for member in part.members}
        if head in self._parts and (is_own_name or not staying):
            self._regroup([each for each in self._parts.pop(head) if each is not part])
            self._heads.pop(part, None)
            if identity_key(name) != identity_key(part.members[0].subject.name):
                self._resolver.join(part, _renamed(part.members[0].subject, name, kind))
                part.members.insert(0, part.members.pop())
            return
        apart = self._resolver.create()
        for account in leaving:
            subject = account.entry.subject
            account.entity.members = [member for member in account.entity.members if member.subject is not subject]
            account.entity = self._resolver.join(apart, _renamed(subject, name, kind))
        self._move_links(part, apart, leaving, staying)

    def _move_links(self, old: Entity, new: Entity, leaving: Sequence[Account], staying: Sequence[Account]) -> None:
        """Those that use a name that only the leaving pages gave, and those that these pages state themselves."""
        names = {identity_key(account.entry.subject.name) for account in leaving}
        names -= {identity_key(account.entry.subject.name) for account in staying}
        pages = {id(account.page) for account in leaving} - {id(account.page) for account in staying}
        for account in self._accounts:
            for place, (link, entity) in enumerate(account.links):
                if entity is old and (
                    not staying or id(account.page) in pages or identity_key(link.other.name) in names
                ):
                    account.links[place] = link, new

    def _regroup(self, parts: list[Entity]) -> None:
        self._heads.update(dict.fromkeys(parts, parts[0]))
        if len(parts) > 1:
            self._parts[parts[0]] = parts


def _renamed(subject: Subject, name: str, kind: str) -> Member:
    return Member(replace(subject, name=name, kind=subject.kind or kind), ADMINISTRATOR, True)
