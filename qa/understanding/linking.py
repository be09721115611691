"""Settles which entity each mention means, from its role in the question and the hosts that are named with it."""

from collections.abc import Sequence
from dataclasses import replace

from language.en.lexicon import asking_terms, terms
from language.names import identity_key, name_key
from qa.knowledge.catalog import Catalog, Entity, Name, Standing
from qa.understanding.intent import Intent
from qa.understanding.mentions import Mention

GENERALIST_HOSTS = 4  # a problem with this many hosts may well be on one more
MAX_OPTIONS = 6


def link(mentions: Sequence[Mention], catalog: Catalog, known_hosts: Sequence[Entity] = ()) -> list[Mention]:
    """`known_hosts` come from earlier in the conversation, and count when the question names none."""
    first_pass = [_settle(mention, _for_role(mention)) for mention in mentions]
    hosts = [m.entity for m in first_pass if m.entity and m.entity.role == m.role == "host"]
    names_host = any(m.role == "host" and (not m.names or m.names[0].entity.role == "host") for m in first_pass)
    linked = []
    for mention, settled in zip(mentions, first_pass, strict=True):
        names = _for_role(mention)
        if names and (names[0].entity.role == "problem" or (mention.role == "problem" and hosts)):
            partial = catalog.partial_names.get(
                name_key(names[0].text if mention.match == "spelling" else mention.text), []
            )
            settled = _on_host(mention, names, partial, hosts if names_host else known_hosts) or (
                _off_host(mention, names, partial) if names_host else _without_host(mention, names, partial)
            )
        linked.append(settled)
    certain = {mention.entity for mention in linked}
    # "Blight… early blight": the fuller name has said which.
    return [mention for mention in linked if not mention.ambiguous or certain.isdisjoint(mention.options)]


def without_topic_words(mentions: Sequence[Mention], intent: Intent) -> tuple[Mention, ...]:
    """In "fertilizer for wheat" the fertilizer is the topic and no subject, though the graph has such an entity."""
    generic = asking_terms(intent.topics, intent.measures)
    kept = tuple(m for m in mentions if not (m.entity and m.entity.role == "input" and set(terms(m.text)) <= generic))
    return kept or tuple(mentions)


def _for_role(mention: Mention) -> list[Name]:
    """The everyday meaning wins over an obscure namesake, and then the one that fits the mention's role."""
    key = identity_key(mention.text)  # which tells "IR 6-4" from "IR 64"
    names = [name for name in mention.names if identity_key(name.text) == key] or list(mention.names)
    names = [name for name in names if name.entity.is_everyday and name.standing] or names
    fitting = [name for name in names if name.entity.role == mention.role]
    if not any(name.entity.is_everyday for name in names) and mention.role == "host":  # a weed is a plant too
        fitting += [name for name in names if name.entity.kind == "weed" and name.standing is Standing.OWN]
    return fitting or names


def _settle(mention: Mention, names: list[Name]) -> Mention:
    if not names:
        return mention
    # A typo that is as near to an alias as to another entity's own name may be either.
    least = (
        Standing.OTHER
        if mention.match == "spelling" and len({name_key(n.text) for n in names}) > 1
        else max(n.standing for n in names)
    )
    entities = list(dict.fromkeys(name.entity for name in names if name.standing >= least))
    # A species goes before its varieties, and a group before its members.
    entities = [entity for entity in entities if set(entities).isdisjoint(entity.lineage()[1:])] or entities
    entities.sort(key=lambda entity: -entity.prominence)
    is_tied = len(entities) > 1 and (entities[0].prominence == entities[1].prominence or entities[0].variety_of)
    if is_tied or (len(entities) > 1 and entities[1].is_everyday):
        return replace(mention, options=tuple(entities[:MAX_OPTIONS]), ambiguous=True)
    return replace(mention, entity=entities[0])


def _on_host(mention: Mention, names: list[Name], partial: list[Entity], hosts: Sequence[Entity]) -> Mention | None:
    """The problem of that name, or with a name that ends so, which is recorded on one of the hosts."""
    if recorded := [name for name in names if any(map(name.entity.afflicts, hosts))]:
        return _settle(mention, recorded)
    groups = {name.entity for name in names if name.standing is Standing.OWN}
    longer = [entity for entity in partial if any(map(entity.afflicts, hosts)) and groups.isdisjoint(entity.lineage())]
    return _settle(mention, [Name(entity, Standing.OTHER, entity.name) for entity in longer]) if longer else None


def _off_host(mention: Mention, names: list[Name], partial: list[Entity]) -> Mention:
    """A short name on the wrong host is some other organism: the leaf folder of wheat is not that of rice."""
    safe = [name for name in names if name.standing is Standing.OWN]
    if len(names) == 1 and names[0].standing is Standing.ALIAS:
        is_specialist = 0 < len(names[0].entity.hosts) < GENERALIST_HOSTS
        safe = [] if is_specialist and (len(partial) > 1 or _is_shortened(names[0])) else names
    if safe:
        return _settle(mention, safe)
    return replace(mention, options=tuple(dict.fromkeys(name.entity for name in names))[:MAX_OPTIONS])


def _without_host(mention: Mention, names: list[Name], partial: list[Entity]) -> Mention:
    is_generalist = len(names) == 1 and len(names[0].entity.hosts) >= GENERALIST_HOSTS
    is_own_name = any(name.standing is Standing.OWN for name in names)
    if is_own_name or is_generalist or len(partial) < 2 or not any(map(_is_shortened, names)):
        return _settle(mention, names)
    key, listed = name_key(mention.text), [name.entity for name in names if name.standing]
    options = sorted(
        dict.fromkeys((*listed, *partial)), key=lambda e: (key not in name_key(e.name), e not in listed, -len(e.hosts))
    )
    return replace(mention, options=tuple(options[:MAX_OPTIONS]), ambiguous=True)


def _is_shortened(name: Name) -> bool:
    return name_key(name.text) in name_key(name.entity.name)
