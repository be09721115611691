"""Makes an article of a document's pieces: finds its title, and puts each block under its headings."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from statistics import median_high

from kg_builder.extraction.article import Article, Block, Pair, Paragraph, Table
from kg_builder.extraction.chapters import defined_name, organism_named
from kg_builder.extraction.cleaning.grids import read_grid
from kg_builder.extraction.cleaning.lists import list_paragraph
from kg_builder.extraction.gazetteer import gazetteer, problems_in
from kg_builder.extraction.headings import Headings
from kg_builder.extraction.wording import pattern
from kg_builder.importers.flow import LABELLED, Piece
from kg_builder.importers.hierarchy import Heading, body_style, find_headings
from language.sentences import ENDING, is_prose

CONTENTS_LINE = re.compile(r"(?:[.…_] ?){5,}\s*[\divx]+\b")
PAGE_REFERENCE = re.compile(r"\d+(?:-\d+)?$")
TOP = 12  # pieces, among which the title is


def outline(pieces: Sequence[Piece], file_title: str, labels: Headings) -> Article:
    pieces = list(_without_contents(pieces))
    headings = find_headings(pieces, labels)
    at = _title_place(pieces, headings)
    chapters = _mark_chapters(pieces, headings, at)
    if at is not None and at in chapters:  # the first of several subjects is no title
        at = None
    title = file_title if at is None else pieces[at].text
    if at is not None:  # a letterhead and a cover's other lines head nothing
        cover = pieces[at].page if sum(p.page == pieces[at].page and is_prose(p.text) for p in pieces) < 1 else -1
        headings = {
            index: heading
            for index, heading in headings.items()
            if index > at
            and not _is_subtitle(index, at, heading, pieces)
            and (heading.known or heading.chapter or heading.piece.page != (cover or -1))
        }
    blocks = _Outliner(labels.is_known).read([(p, headings.get(i)) for i, p in enumerate(pieces) if i != at])
    return Article(title[:300], tuple(blocks))


def _is_subtitle(index: int, title: int, heading: Heading, pieces: Sequence[Piece]) -> bool:
    """Such as a scientific name or an author, straight below the title and above no text of its own."""
    following = pieces[index + 1 : index + 3]
    is_top = (
        index <= title + 2 and heading.piece.page == pieces[title].page and not (heading.piece.level or heading.known)
    )
    return (
        is_top
        and not heading.chapter
        and not any(is_prose(each.text) or each.marker or each.grid for each in following)
    )


def _without_contents(pieces: Sequence[Piece]) -> Iterator[Piece]:
    listing = False
    for piece in pieces:
        if pattern("layout.contents").fullmatch(piece.text.strip(": ")):
            listing = True
            continue
        texts = [" ".join(line for cell in row for line in cell.lines) for row in piece.grid] or [piece.text]
        numbered = sum(bool(PAGE_REFERENCE.search(text)) or text.lower() == "page" for text in texts)
        listing = listing and not is_prose(piece.text.rstrip("0123456789")[-60:]) and not (piece.grid and not numbered)
        if not (CONTENTS_LINE.search(piece.text[-400:]) or (listing and 2 * numbered > len(texts))):
            yield piece


def _title_place(pieces: Sequence[Piece], headings: dict[int, Heading]) -> int | None:
    """The largest line near the top that is no letterhead, or one nearly as large that names a subject."""
    top = [index for index, piece in enumerate(pieces[:60]) if index < TOP or piece.page == pieces[0].page > 0]
    body = body_style(pieces).size
    choices = []
    for index in top:
        piece, heading = pieces[index], headings.get(index)
        is_first = not any(is_prose(each.text) or each.grid for each in pieces[:index])
        is_large = piece.style.size > 1.25 * body and all(
            piece.style.size > other.piece.style.size for at, other in headings.items() if at not in top
        )
        is_line = 0 < len(piece.text.split()) <= 25 and (heading or is_large or not ENDING.search(piece.text))
        is_marked = heading or is_large or (index < 3 and not LABELLED.match(piece.text) and not piece.marker)
        if is_line and is_marked and (is_first or is_large) and not (heading and heading.known):
            names = bool(problems_in(piece.text) or any(gazetteer().mentions(piece.text)))
            weight = 1.5 if names else 0.4 if pattern("layout.letterhead").search(piece.text) else 1
            choices.append((piece.level == 1, (piece.style.size or 1) * weight * (1 if index else 1.01), -index))
    if not choices or pattern("layout.part").match(pieces[-max(choices)[2]].text):
        return None
    return -max(choices)[2]


def _mark_chapters(pieces: Sequence[Piece], headings: dict[int, Heading], title: int | None) -> list[int]:
    """Where crops or animals take turns, each with its own "Soil" or "Feeding", their names head chapters."""
    places = sorted(headings)
    named = [
        index
        for index in places
        if not headings[index].known
        and (
            organism_named(headings[index].text)
            or any(defined_name(headings[index].text, each.text) for each in pieces[index + 1 : index + 2])
        )
    ]
    chapters: list[int] = []
    seen: set[str] = set()
    for start, end in zip(named, [*named[1:], len(pieces)], strict=False):
        own = headings[start]
        below = [headings[index] for index in places if start < index < end]
        labels = {each.text.lower() for each in below if each.known and each.look[:2] <= own.look[:2]}
        is_defined = any(defined_name(own.text, each.text) for each in pieces[start + 1 : start + 2])
        is_peer = not chapters or own.look[:2] >= headings[chapters[-1]].look[:2] or len(labels & seen) > 3
        is_same = bool(chapters) and organism_named(own.text) == (organism_named(headings[chapters[-1]].text) or 0)
        if labels and is_peer and not is_same and (not chapters or is_defined or len(labels & seen) > 1):
            chapters.append(start)
            seen |= labels
    if len(chapters) < 2:
        return []
    look = median_high(headings[index].look for index in chapters)
    usual = median_high(heading.look for heading in headings.values() if heading.known)
    for index in chapters:
        heading = headings[index]
        above = next((headings[at] for at in places[::-1] if at < index and headings[at].look[:4] >= look[:4]), None)
        # "Wheat varieties" is no chapter within "Winter wheat".
        is_within = heading.look < look and above and heading.text.lower().split()[0] in above.text.lower().split()
        if not is_within:
            heading.chapter, heading.look = (
                True,
                look if look[:4] > usual[:4] else usual._replace(size=usual.size + 0.1),
            )
    return chapters


class _Outliner:
    def __init__(self, is_known: Callable[[str], bool]) -> None:
        self._is_known = is_known
        self._stack: list[Heading] = []
        self._blocks: list[Block] = []
        self._before: list[int] = []  # how many blocks there were when each heading was met

    def read(self, pieces: Sequence[tuple[Piece, Heading | None]]) -> list[Block]:
        for is_text, group in groupby(pieces, lambda pair: pair[1] is None):
            if is_text:
                self._add([piece for piece, _ in group])
            else:
                for _, heading in group:
                    assert heading
                    self._open(heading)
        while self._stack:
            self._close()
        return self._blocks

    def _open(self, heading: Heading) -> None:
        stack = self._stack
        is_bare = bool(stack) and self._before[-1] == len(self._blocks) and not (heading.chapter or heading.number)
        if is_bare and stack[-1].look[:2] == heading.look[:2] and not stack[-1].outranks(heading):
            stack[-1].group = stack[-1].known or len(stack) < 2 or not stack[-2].group
        if not (is_bare and stack[-1].group):
            # It closes the first that does not outrank it, from the innermost, and every chapter if it is one.
            while stack and (
                not stack[-1].outranks(heading) or (heading.chapter and any(each.chapter for each in stack))
            ):
                peer = stack[-1]
                self._close()
                if (
                    stack
                    and stack[-1].outranks(heading)
                    and peer.is_narrow
                    and heading.is_narrow
                    and peer.look < heading.look
                ):
                    heading.look = peer.look  # it is larger by accident, as its peers have shown
        stack.append(heading)
        self._before.append(len(self._blocks))

    def _close(self) -> None:
        """A heading with nothing under it was a line of text."""
        heading = self._stack.pop()
        if self._before.pop() == len(self._blocks):
            self._keep([Paragraph(self._path(), heading.piece.text, page=heading.piece.page)])

    def _path(self) -> tuple[str, ...]:
        return tuple(heading.text for heading in self._stack)

    def _keep(self, blocks: Sequence[Block]) -> None:
        if not any(pattern("layout.back_matter").fullmatch(heading.text) for heading in self._stack[-1:]):
            self._blocks += blocks

    def _add(self, pieces: list[Piece]) -> None:
        path, blocks = self._path(), list[Block]()
        for top in self._stack[-1:]:
            top.used = True
        is_values = not any(p.grid or is_prose(p.text) or LABELLED.match(p.text) or p.text[-1] == ":" for p in pieces)
        if path and is_values and self._stack[-1].known:
            self._keep([Pair(path[:-1], path[-1], tuple(piece.text for piece in pieces), pieces[0].page, headed=True)])
            return
        # "Do not:" may be set as a heading, and its list must not be quoted without it.
        if path and pieces[0].marker and (lead := self._stack[-1].piece).text[-1] == ":" and not self._stack[-1].known:
            pieces = [replace(lead, marker=""), *pieces]
        index = 0
        while index < len(pieces):
            piece, end = pieces[index], index + 1
            while end < len(pieces) and _is_under(pieces[end], piece, pieces[index + 1]):
                end += 1
            if piece.grid:
                blocks += self._table(piece, path)
            elif end > index + 1:
                items = [each.text for each in pieces[index + 1 : end]]
                blocks.append(list_paragraph(path, piece.text, items, pieces[(index + end) // 2].page))
            else:
                blocks.append(self._text(piece, path))
            index = end
        self._keep(blocks)

    def _text(self, piece: Piece, path: tuple[str, ...]) -> Block:
        label, rest = piece.opener.rstrip(" :.-–"), piece.text.removeprefix(piece.opener).lstrip(" :.-–")
        if (found := LABELLED.fullmatch(piece.text)) and found[1].count(" ") < 7:
            return Pair(path, found[1], (found[2],), piece.page)
        if 0 < len(label.split()) < 7 and rest != piece.text and rest[:1].isupper() and not piece.style.bold:
            return Pair(path, label, (rest,), piece.page)
        return Paragraph(path, piece.text, piece.page, turns=tuple(piece.turns))

    def _table(self, piece: Piece, path: tuple[str, ...]) -> Iterator[Block]:
        for block in read_grid(piece.grid, path, self._is_known):
            if isinstance(block, Table):
                skipped = len(piece.grid) - len(block.rows)
                block = replace(block, turns=tuple(turn - skipped for turn in piece.turns))
            yield replace(block, page=piece.page)


def _is_under(piece: Piece, lead: Piece, first: Piece) -> bool:
    """Whether a piece is an item of the list that `lead` introduces."""
    if not piece.marker or lead.grid:
        return False
    if lead.marker:
        return piece.indent > lead.indent + 3 or (lead.text[-1] == ":" and _kind(piece) == _kind(first) != _kind(lead))
    return lead.text[-1] in ":;-" or not ENDING.search(lead.text[-4:])


def _kind(item: Piece) -> str:
    return re.sub(r"[a-z]+", "a", re.sub(r"\d+", "1", item.marker))
