"""Settles which entity each mention means, from its role in the question and the hosts that are named with it."""

from collections.abc import Sequence
from dataclasses import replace

from language.names import name_key
from qa.catalog import Catalog, Entity, Name, Standing
from qa.recognition import Mention

GENERALIST_HOSTS = 4  # a problem with this many hosts may well be on one more
MAX_OPTIONS = 6


def link(mentions: Sequence[Mention], catalog: Catalog, known_hosts: Sequence[Entity] = ()) -> list[Mention]:
    """`known_hosts` come from earlier in the conversation, and count when the question names none."""
    first_pass = [_settle(mention, _for_role(mention)) for mention in mentions]
    hosts = [m.entity for m in first_pass if m.entity and m.entity.role == m.role == "host"]
    has_unknown_host = any(m.role == "host" and not m.names for m in first_pass)
    linked = []
    for mention, settled in zip(mentions, first_pass, strict=True):
        names = _for_role(mention)
        if names and (names[0].entity.role == "problem" or (mention.role == "problem" and hosts)):
            others = hosts or ([] if has_unknown_host else list(known_hosts))
            settled = _settle_problem(mention, names, others, has_unknown_host and not hosts, catalog)
        linked.append(settled)
    certain = {mention.entity for mention in linked}
    # "Blight… early blight": the fuller name has said which.
    return [mention for mention in linked if not mention.ambiguous or certain.isdisjoint(mention.options)]


def _for_role(mention: Mention) -> list[Name]:
    """The everyday meaning wins over an obscure namesake, and then the one that fits the mention's role."""
    names = [name for name in mention.names if name.entity.is_everyday and name.standing] or list(mention.names)
    return [name for name in names if name.entity.role == mention.role] or names


def _settle(mention: Mention, names: list[Name]) -> Mention:
    if not names:
        return mention
    standing = max(name.standing for name in names)
    entities = list(dict.fromkeys(name.entity for name in names if name.standing == standing))
    # A species goes before its varieties, and a group before its members.
    entities = [entity for entity in entities if set(entities).isdisjoint(entity.lineage()[1:])] or entities
    entities.sort(key=lambda entity: -entity.prominence)
    if len(entities) > 1 and (entities[1].is_everyday or entities[0].prominence == entities[1].prominence):
        return replace(mention, options=tuple(entities[:MAX_OPTIONS]), ambiguous=True)
    return replace(mention, entity=entities[0])


def _settle_problem(
    mention: Mention, names: list[Name], hosts: list[Entity], host_unknown: bool, catalog: Catalog
) -> Mention:
    partial = [
        Name(entity, Standing.OTHER, entity.name)
        for entity in catalog.partial_names.get(
            name_key(names[0].text if mention.match == "spelling" else mention.text), ()
        )
    ]
    is_own_name = any(name.standing is Standing.OWN for name in names)
    for candidates in (names, partial):
        if on_host := [name for name in candidates if any(map(name.entity.afflicts, hosts))]:
            is_narrower = all(set(name.entity.lineage()) & {n.entity for n in names} for name in on_host)
            if candidates is names or not is_own_name or not is_narrower:
                return _settle(mention, on_host)
    if hosts or host_unknown:
        # A short name on the wrong host is some other organism: the leaf folder of wheat is not that of rice.
        safe = [
            name
            for name in names
            if name.standing is Standing.OWN
            or (len(names) == 1 and name.standing and not 0 < len(name.entity.hosts) < GENERALIST_HOSTS)
            or (len(names) == 1 and name.standing and len(partial) < 2 and not _is_shortened(name))
        ]
        if not safe:
            return replace(mention, options=tuple(dict.fromkeys(name.entity for name in names))[:MAX_OPTIONS])
        return _settle(mention, safe)
    if not is_own_name and len(partial) > 1 and any(map(_is_shortened, names)):
        generalists = [name for name in names if len(name.entity.hosts) >= GENERALIST_HOSTS]
        if len(names) > 1 or not generalists:
            options = sorted({name.entity: None for name in (*names, *partial)}, key=lambda e: -len(e.hosts))
            return replace(mention, options=tuple(options[:MAX_OPTIONS]), ambiguous=True)
    return _settle(mention, names)


def _is_shortened(name: Name) -> bool:
    return name_key(name.text) in name_key(name.entity.name)
