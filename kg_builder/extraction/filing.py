"""Files each of an article's passages under the subject of its section, and gathers the entries."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from kg_builder.extraction.article import Article
from kg_builder.extraction.drafts import Draft
from kg_builder.extraction.entries import EntryBuilder
from kg_builder.extraction.passages import passages_of
from kg_builder.extraction.titles import names_in_title
from kg_builder.processes.choosing import procedures_in
from kg_builder.records import PATH_SEPARATOR, Passage, Reading
from language.names import name_key


def filed(article: Article, builders: Mapping[tuple[str, ...], EntryBuilder], ignored: Collection[str]) -> Reading:
    """`builders` has each chapter's, under the headings that lead to it. What is under `ignored` is left out."""
    subjectless: list[Passage] = []
    for path, passage in passages_of(article.blocks):
        if ignored and any(heading.lower() in ignored for heading in path):
            continue
        chapter = max((path[:depth] for depth in range(len(path) + 1) if path[:depth] in builders), key=len)
        builder = builders[chapter]
        owner = next((builder.named[each] for each in reversed(path) if each in builder.named), builder.main)
        if not chapter and (owner.subject.name or owner is builder.main) and _title_adds(article.title, owner):
            passage = replace(passage, heading=PATH_SEPARATOR.join(filter(None, (article.title, passage.heading))))
        (owner.passages if owner.subject.name else subjectless).append(passage)

    drafts: dict[str, Draft] = {}
    for draft in (draft for builder in builders.values() for draft in builder.drafts if draft.subject.name):
        if (first := drafts.setdefault(draft.subject.name, draft)) is not draft:
            first.absorb(draft)
    entries = []
    for draft in drafts.values():
        entry = draft.entry()
        if entry.statements or entry.links or len(entry.passages) > 1 or any(procedures_in(entry, article.title)):
            entries.append(entry)
        else:
            subjectless += entry.passages
    subjectless.sort(key=lambda passage: passage.position)
    return Reading(article.title, tuple(entries), article.licence, tuple(subjectless))


def _title_adds(title: str, owner: Draft) -> bool:
    """Whether it tells more than the subject's name: "Broiler guide" for the chicken, or the crop for a pest."""
    names = names_in_title(title)
    return len(names) != 1 or bool(names[0].place) or name_key(names[0].name) != name_key(owner.subject.name)
