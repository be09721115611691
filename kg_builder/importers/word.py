"""A Word file's pieces, as they are shown with tracked changes accepted."""

import io
import zipfile
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, takewhile
from typing import Any, NamedTuple

import docx
from docx.oxml.ns import qn
from docx.text.font import Font
from docx.text.run import Run

from kg_builder.errors import InputError
from kg_builder.extraction.cleaning.lines import MAX_SPAN, Cell
from kg_builder.extraction.cleaning.superscripts import read_superscript
from kg_builder.importers.flow import MARKER, Piece, Style

MAX_UNPACKED = 200_000_000
MAX_XML = 30_000_000  # bytes, about 2,000 pages
PARAGRAPH, TABLE, RUN, TEXT_BOX = map(qn, ("w:p", "w:tbl", "w:r", "w:txbxContent"))
# A drawing's fallback repeats its text for older programs.
UNSEEN = {qn("w:del"), qn("w:moveFrom"), "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"}


class _Span(NamedTuple):
    text: str
    style: Style
    raised: bool


def read_word(content: bytes, name: str) -> list[Piece]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            sizes = [(member.filename.endswith((".xml", ".rels")), member.file_size) for member in archive.infolist()]
        if sum(size for _, size in sizes) > MAX_UNPACKED or sum(size for is_xml, size in sizes if is_xml) > MAX_XML:
            limits = f"{MAX_UNPACKED // 1_000_000} MB, or {MAX_XML // 1_000_000} MB of text and markup"
            raise InputError(f"{name} unpacks to over {limits}: split it into smaller files.")
        document = docx.Document(io.BytesIO(content))
        return list(_WordReader(document).pieces(document.element.body))
    except InputError:
        raise
    except Exception as error:  # a damaged file fails in many ways
        raise InputError(f"{name} is damaged, has a password or is not a Word file: save it again as .docx.") from error


class _WordReader:
    def __init__(self, document: Any) -> None:
        self._document = document
        self._by_id = {style.style_id: style for style in document.styles}
        self._styles = lru_cache(maxsize=None)(self._style_chain)

    def pieces(self, parent: Any) -> Iterator[Piece]:
        for element in _within(parent, PARAGRAPH, TABLE):
            if element.tag == TABLE:
                yield from self._table(element)
                continue
            yield from self._paragraph(element)
            for box in _within(element, TEXT_BOX):
                yield from self.pieces(box)

    def _paragraph(self, element: Any) -> Iterator[Piece]:
        """A piece for each line, since many people end a heading with a line break."""
        styles = self._styles(element.style or "Normal")
        names = [(style.name or "").lower() for style in styles]
        if any(name.startswith("toc ") for name in names):
            return
        holders = (element, *(style.element for style in styles))
        outline = [int(level) + 2 for each in holders for level in each.xpath("w:pPr/w:outlineLvl/@w:val")]
        level = 1 if "title" in names else next((level for level in outline[:1] if level <= 10), 0)
        is_item = [number for each in holders for number in each.xpath("w:pPr/w:numPr/w:numId/@w:val")][:1] > ["0"]
        indent = sum(map(int, element.xpath("w:pPr/w:numPr/w:ilvl/@w:val"))) * 20
        for number, spans in enumerate(self._lines(element, styles)):
            text = ""
            for index, span in enumerate(spans):
                after = "".join(each.text for each in spans[index + 1 : index + 3])
                text += read_superscript(text, span.text, after) if span.raised else span.text
            first, _, rest = (text := " ".join(text.split())).partition(" ")
            marker = "•" if is_item and not number else ""
            if rest and not marker and MARKER.fullmatch(first):
                marker, text = first, rest
            if worded := [span for span in spans if any(map(str.isalnum, span.text))]:
                look = max(worded, key=lambda span: len(span.text)).style
                bold, italic = all(each.style.bold for each in worded), all(each.style.italic for each in worded)
                opener = "".join(span.text for span in takewhile(lambda s: s.style.bold or s.text.isspace(), spans))
                style = Style(look.size, bold, italic, look.colour)
                yield Piece(text, style, 0, level, marker, indent, " ".join(opener.split()))

    def _lines(self, element: Any, styles: list[Any]) -> list[list[_Span]]:
        lines: list[list[_Span]] = [[]]
        for run in (Run(each, self._document) for each in _within(element, RUN)):
            fonts = [run.font, *(style.font for style in (*self._styles(run.element.style), *styles))]
            if any(_setting(fonts, name) for name in ("hidden", "strike", "double_strike")):
                continue
            size = _setting(fonts, "size")
            style = Style(size.pt if size else 11, bool(_setting(fonts, "bold")), bool(_setting(fonts, "italic")))
            first, *rest = (_Span(text, style, bool(_setting(fonts, "superscript"))) for text in run.text.split("\n"))
            lines[-1].append(first)
            lines += ([span] for span in rest)
        return [
            [_Span("".join(span.text for span in group), *look) for look, group in groupby(line, lambda s: s[1:])]
            for line in lines
        ]

    def _style_chain(self, style_id: str | None) -> list[Any]:
        """A style, and those that it is based on."""
        chain: list[Any] = []
        while (style := self._by_id.get(style_id)) is not None and len(chain) < 10:
            chain.append(style)
            style_id = style.element.basedOn_val
        return chain

    def _table(self, table: Any) -> Iterator[Piece]:
        rows = [[(cell, list(self.pieces(cell))) for cell in _within(row, qn("w:tc"))] for row in table.tr_lst]
        cells = [pieces for row in rows for _, pieces in row]
        is_frame = any(
            piece.grid or piece.level for pieces in cells[max(map(len, rows), default=0) :] for piece in pieces
        )
        if is_frame or all(len(row) < 2 for row in rows) or (len(rows) < 3 and max(map(len, cells)) > 5):
            yield from (piece for pieces in cells for piece in pieces)  # it only lays out the page
            return
        grid: list[list[Cell]] = []
        above: dict[int, Cell] = {}
        for row in rows:
            grid.append([])
            column = 0
            for element, pieces in row:
                is_bold = bool(pieces) and all(piece.style.bold for piece in pieces)
                if element.vMerge != "continue" or column not in above:
                    lines = tuple(piece.text for piece in pieces if piece.text)
                    above[column] = Cell(lines, is_bold, min(max(element.grid_span, 1), MAX_SPAN))
                grid[-1].append(above[column])
                column += above[column].columns
        yield Piece("", grid=[row for row in grid if row])


def _within(parent: Any, *tags: str) -> Iterator[Any]:
    """The nearest descendants with these tags, through content controls, links and insertions."""
    for child in parent:
        if child.tag in tags:
            yield child
        elif child.tag not in UNSEEN:
            yield from _within(child, *tags)


def _setting(fonts: list[Font], name: str) -> Any:
    return next((value for font in fonts if (value := getattr(font, name)) is not None), None)
