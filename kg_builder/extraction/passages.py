"""Cuts an article's blocks into what an answer quotes, whatever they are about and with no text lost."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from textwrap import wrap

from kg_builder.extraction.article import Block, Pair, Paragraph, Table
from kg_builder.extraction.calendars import calendar_pairs, is_calendar
from kg_builder.extraction.cleaning.lists import list_text, with_stop
from kg_builder.extraction.conditions import conditions_in
from kg_builder.extraction.wording import pattern
from kg_builder.records import PATH_SEPARATOR, Passage
from language.sentences import is_prose, split_sentences
from language.units import unit_named

SHORTEST, LONGEST = 150, 550  # characters
LONGEST_JOINED = 420
LONGEST_LEAD = 200
UNIT_IN_LABEL = re.compile(r"(.+?) ?\((?:in )?(([^ /()]+)(?:(?: ?/ ?| per )[^()]+)?)\)")
BARE_FIGURE = re.compile(r"\d[\d.,]*(?: ?(?:[-–—]|to) ?\d[\d.,]*)?")


@dataclass(frozen=True, slots=True)
class _Part:
    headings: tuple[str, ...]
    text: str
    page: int
    label: str = ""  # a pair's, or a row's first cell, which may name what it is about
    alone: bool = False
    continues: bool = False
    is_note: bool = False  # a sentence or two, as an item of a list is


def passages_of(blocks: Sequence[Block]) -> list[tuple[tuple[str, ...], Passage]]:
    """In order, each after the headings and the label that show whose it is."""
    parts: list[_Part] = []
    for before, block in zip([None, *blocks], blocks, strict=False):
        for part in _parts(block, before):
            if parts and _belong_together(parts[-1], part):
                text = f"{with_stop(parts[-1].text)} {with_stop(part.text)}"
                parts[-1] = replace(parts[-1], text=text, label="", is_note=parts[-1].is_note and part.is_note)
            elif parts and parts[-1].is_note and part.is_note and parts[-1].headings == part.headings:
                parts.append(replace(part, continues=True))
            elif part.text:
                parts.append(part)
    kept = [part for part in parts if " " in part.text or (part.headings and any(map(str.isalnum, part.text)))]
    return [
        (
            (*part.headings, part.label) if part.label else part.headings,
            Passage(
                PATH_SEPARATOR.join(part.headings),
                part.text,
                part.page,
                conditions_in(part.headings),
                position,
                part.continues,
            ),
        )
        for position, part in enumerate(kept, 1)
    ]


def _belong_together(first: _Part, second: _Part) -> bool:
    if first.alone or second.alone or first.headings != second.headings or not second.text:
        return False
    shorter, total = min(len(first.text), len(second.text)), len(first.text) + len(second.text)
    return total < (LONGEST if shorter < SHORTEST / 3 else LONGEST_JOINED) and shorter < SHORTEST


def _parts(block: Block, before: Block | None) -> Iterator[_Part]:
    if isinstance(block, Table):
        yield from _rows(block, before)
        return
    if isinstance(block, Pair):
        label = (
            block.label
            if block.label.endswith("?")
            else f"{block.label}:"
            if len(block.label) > 1 or block.label.isdigit()
            else ""
        )
        texts = list(_lists(label, block.values))
        # A label with sentences of its own is a subject apart, such as one pest among several.
        is_own = is_prose(block.values[0]) and (len(texts[0]) > SHORTEST / 3 or label.endswith("?"))
        is_list = block.headed or len(block.values) > 2 or (len(block.values) > 1 and len(texts[0]) > SHORTEST / 2)
        alone = len(texts) > 1 or is_list or (is_own and not pattern("layout.remark").fullmatch(block.label))
        headings = (*block.headings, block.label) if is_list and block.label else block.headings
        for number, text in enumerate(texts):
            yield _Part(headings, text, block.page, block.label, alone, number > 0)
        return
    texts = list(_lists(block.lead, block.items) if block.items else _packed(_sentences(block.text)))
    for number, text in enumerate(texts):
        start = max(block.text.find(text[:40]), 0) + len(text) // 2
        page = block.page + sum(turn < start for turn in block.turns)
        is_note = len(texts) == 1 and not block.items and text.count(". ") < 2
        yield _Part(block.headings, text, page, "", len(texts) > 1, number > 0, is_note)


def _sentences(text: str) -> list[str]:
    """Without the site's talk of itself."""
    sales = pattern("clutter.sales_talk")
    if len(text) <= LONGEST and not sales.search(text):
        return [text]
    sentences = [sentence for sentence in split_sentences(text) if not sales.search(sentence)]
    return [piece for sentence in sentences for piece in _cut(sentence)]


def _cut(sentence: str) -> list[str]:
    """A sentence that is too long to quote is a list, or has lost its stops."""
    if len(sentence) <= 1.5 * LONGEST:
        return [sentence]
    return [piece for clause in re.split(r"(?<=[;,]) ", sentence) for piece in wrap(clause, LONGEST)]


def _groups(texts: Sequence[str], room: int) -> Iterator[list[str]]:
    """As few as fit, of about one length."""
    left = sum(len(text) + 2 for text in texts)
    group: list[str] = []
    length = 0
    for text in texts:
        aim = left / -(-left // room)
        if group and (length + len(text) > room or (left > room and length + len(text) / 2 > aim)):
            yield group
            group, left, length = [], left - length, 0
        group.append(text)
        length += len(text) + 2
    if group:
        yield group


def _packed(sentences: Sequence[str]) -> Iterator[str]:
    return map(" ".join, _groups(sentences, LONGEST))


def _lists(lead: str, items: Iterable[str]) -> Iterator[str]:
    """Each part of a long list repeats the sentence that introduces it."""
    *earlier, last = split_sentences(lead) if len(lead) > LONGEST_LEAD else [lead]
    yield from _packed(earlier)
    room = max(LONGEST - len(last), LONGEST // 2)
    pieces = [" ".join(group) for item in items for group in _groups(_sentences_of(item, room), room)]
    for group in _groups(pieces, room):
        yield f"{last} {group[0]}".strip() if len(group) == 1 else list_text(last, group)


def _sentences_of(item: str, room: int) -> list[str]:
    return [piece for text in _sentences(item) for piece in (split_sentences(text) if len(text) > room else [text])]


def _rows(table: Table, before: Block | None) -> Iterator[_Part]:
    if is_calendar(table) and (pairs := list(calendar_pairs(table))) and len(pairs) == len(table.rows):
        yield from (part for pair in pairs for part in _parts(replace(pair, page=table.page), None))
        return
    headings, band = (*table.headings, *_caption(table, before)), ""
    last_full = max((number for number, row in enumerate(table.rows) if any(row[1:])), default=0)
    for number, row in enumerate(table.rows):
        cells = list(dict.fromkeys(labelled_cells(table.header, row)))
        if len(cells) == 1 and len(row) > 2 and 0 < len(row[0]) < 100 and number < last_full:
            band = f"{band} {row[0]}" if number and not any(table.rows[number - 1][1:]) else row[0]
        elif cells:
            page, path = (
                table.page + sum(turn <= number for turn in table.turns),
                (*headings, band) if band else headings,
            )
            for index, text in enumerate(row_texts(cells)):
                yield _Part(path, text, page, row[0], alone=True, continues=index > 0)
    if not table.rows:
        yield _Part(table.headings, "; ".join(filter(None, table.header)), table.page)


def labelled_cells(header: Sequence[str], row: Sequence[str]) -> list[str]:
    return [_labelled(label, cell) for label, cell in zip(header, row, strict=True) if cell]


def _labelled(label: str, cell: str) -> str:
    """A bare figure takes the unit from its header: "Spacing: 6 cm"."""
    bracketed = UNIT_IN_LABEL.fullmatch(label)
    if bracketed and BARE_FIGURE.fullmatch(cell) and (bracketed[3] == "%" or unit_named(bracketed[3].lower())):
        return f"{bracketed[1]}: {cell} {bracketed[2]}"
    return f"{label}: {cell}" if label else cell


def row_texts(cells: list[str]) -> Iterator[str]:
    """Each part of a long row repeats its first cell."""
    if len(whole := "; ".join(cells)) <= LONGEST:
        yield whole
        return
    first, rest = (cells[:1], cells[1:]) if len(cells[0]) < LONGEST_LEAD else ([], cells)
    room = LONGEST - sum(map(len, first))
    pieces = [" ".join(group) for cell in rest for group in _groups(_sentences_of(cell, room), room)]
    for group in _groups(pieces, room):
        yield "; ".join((*first, *group))


def _caption(table: Table, before: Block | None) -> tuple[str, ...]:
    """The line above a table, if it introduces it. It often holds the unit, or what the figures are."""
    if before is None or isinstance(before, Table) or before.headings != table.headings:
        return ()
    text = before.text if isinstance(before, Paragraph) else f"{before.label}: {' '.join(before.values)}"
    if numbered := pattern("layout.table_caption").match(text):
        return tuple(filter(None, [text[numbered.end() :].strip(" .:–-")[:LONGEST_LEAD]]))
    last = split_sentences(text)[-1]
    introduces = (
        last[-1] == ":"
        or (last[-1] not in ".!?" and last.count(" ") < 12)
        or pattern("layout.points_below").search(last)
    )
    is_plain = isinstance(before, Paragraph) and not before.items and len(last) <= LONGEST_LEAD
    return (last.rstrip(" .:;-"),) if introduces and is_plain and " " in last else ()
