"""Joins a PDF's lines into paragraphs and its tables' parts into tables, across columns and pages."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kg_builder.extraction.cleaning.lines import Cell
from kg_builder.extraction.wording import words
from kg_builder.importers.flow import LABELLED, Piece, Style
from kg_builder.importers.pdf.hyphens import Joiner
from kg_builder.importers.pdf.lines import Box
from language.sentences import ENDING

LOOK_BACK = 4  # pieces; footnotes and captions may come between the two parts of a sentence


@dataclass(slots=True)
class _Open:
    """A piece that may yet go on."""

    piece: Piece
    first: Box
    last: Box
    page: int  # of its last line
    leading: float = 0


def pieces_of(pages: Sequence[list[Box]], joiner: Joiner) -> list[Piece]:
    opened: list[_Open] = []
    for page, lines in enumerate(pages, 1):
        for line in lines:
            if line.grid:
                _add_table(opened, line, page)
            elif earlier := _continued(opened, line, page):
                piece, style = earlier.piece, earlier.piece.style
                if style.bold and not line.style.bold:
                    piece.opener = f"{piece.text} {line.opener}".strip()
                piece.style = replace(
                    style, bold=style.bold and line.style.bold, italic=style.italic and line.style.italic
                )
                if page != earlier.page:
                    piece.turns.append(len(piece.text))
                piece.text = joiner.join(piece.text, line.text)
                earlier.leading, earlier.last, earlier.page = line.bottom - earlier.last.bottom, line, page
            else:
                text = " ".join(word.text for word in line.unmarked)
                marker = line.words[0].text if line.is_item else ""
                piece = Piece(text, line.style, page, marker=marker, indent=line.left, opener=line.opener)
                opened.append(_Open(piece, line, line, page))
    return [each.piece for each in opened]


def _continued(opened: list[_Open], line: Box, page: int) -> _Open | None:
    if not opened or line.is_item:
        return None
    last = opened[-1]
    is_below = last.page == page and line.bottom > last.last.bottom and line.left < last.last.right
    if is_below and not last.piece.grid and _same_size(last.last.style, line.style):
        return last if _runs_on(last, line) else None
    for earlier in reversed(opened[-LOOK_BACK:]):
        if not earlier.piece.grid and _same_size(earlier.last.style, line.style):
            is_open = not ENDING.search(earlier.piece.text[-4:]) and earlier.last.style.bold == line.style.bold
            is_full = not _ends_early(earlier.last, line) and len(earlier.last.words) > 4 and earlier is last
            return earlier if is_open and (_reads_on(earlier.last, line) or (is_full and not line.opener)) else None
    return None


def _runs_on(earlier: _Open, line: Box) -> bool:
    above, size = earlier.last, line.style.size
    drop = (line.bottom - above.bottom) / size
    is_ended = bool(ENDING.search(above.text[-4:]))
    is_restyled = (above.style.bold, above.style.colour) != (line.style.bold, line.style.colour)
    if _reads_on(above, line) and not is_ended:
        return drop < 3.2 and not (is_restyled and above.style.bold and _ends_early(above, line))
    is_centred = abs(above.left + above.right - line.left - line.right) < size and abs(above.left - line.left) > size
    if is_centred and above.style == line.style and not is_ended and (line.style.bold or size > 14):
        return drop < 1.5  # a title of several lines
    if _ends_early(above, line) or drop > (1.25 * earlier.leading / size if earlier.leading > 0 else 2.2):
        return False
    if not is_ended:
        return not (is_restyled and (len(above.words) < 7 or line.style.bold)) and not (
            line.opener and LABELLED.match(line.text)
        )
    start = earlier.first.unmarked[0].left if earlier.first is above else above.left
    is_indented = line.left > start + 0.6 * size or (earlier.first.is_item and line.left < start - 0.6 * size)
    is_tight = earlier.leading > 0 or drop < 1.5
    return is_tight and not (is_indented or is_restyled or line.opener or LABELLED.match(line.text))


def _reads_on(above: Box, line: Box) -> bool:
    return line.text[0].islower() or (above.words[-1].text in words("layout.dangling") and line.style == above.style)


def _ends_early(line: Box, following: Box) -> bool:
    """Whether the next word would have fitted on it."""
    word = following.words[0]
    room = line.margin - line.right - (word.right - word.left)
    return room > max(word.size, 0.06 * (line.margin - line.left)) or (len(line.words) < 4 and room > -word.size)


def _same_size(one: Style, other: Style) -> bool:
    return abs(one.size - other.size) <= 0.09 * one.size


def _add_table(opened: list[_Open], table: Box, page: int) -> None:
    """One that starts a page, as wide as the one that ended the last, is the rest of it."""
    last, rows = opened[-1] if opened else None, table.grid
    if last and last.piece.grid and last.page == page - 1 and _width(last.piece.grid[-1]) == _width(rows[0]):
        grid = last.piece.grid
        if rows[0] in grid[:2] or not all(cell.is_header for cell in rows[0] if cell.lines):
            rows = [row for number, row in enumerate(rows) if number > 1 or row not in grid[:2]]
            if rows and len(rows[0]) == len(grid[-1]) and _is_rest_of_row(rows[0]):
                grid[-1] = [_extended(*cells) for cells in zip(grid[-1], rows.pop(0), strict=True)]
            last.piece.turns.append(len(grid))
            grid += rows
            last.page = page
            return
    opened.append(_Open(Piece("", table.style, page, grid=rows), table, table, page))


def _width(row: list[Cell]) -> int:
    return sum(cell.columns for cell in row)


def _is_rest_of_row(row: list[Cell]) -> bool:
    return not row[0].lines or row[0].lines[0][0].islower()


def _extended(cell: Cell, rest: Cell) -> Cell:
    return replace(cell, lines=(*cell.lines[:-1], " ".join((*cell.lines[-1:], *rest.lines)))) if rest.lines else cell
