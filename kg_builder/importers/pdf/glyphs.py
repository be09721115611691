"""Gathers a page's characters into words, and its drawing into rules, with pdfium."""

import ctypes
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from kg_builder.extraction.cleaning.superscripts import read_superscript
from kg_builder.importers.pdf.sheet import MAX_OBJECTS, Rule, Sheet, Word

BOLD = re.compile(r"bold|black|heavy|demi|medi\b|[-,]bd|^(?:\w{6}\+)?cmbx", re.IGNORECASE)
ITALIC = re.compile(r"ital|oblique|-it$", re.IGNORECASE)
DINGBATS = re.compile(r"dings|dingbat", re.IGNORECASE)
# pdfium gives a hyphen that ends a line as a control code. The Symbol font's signs come as private characters.
PLAIN = str.maketrans(
    {"\x02": "-", "\ufffe": "-", "\xad": "-", "\uf0b0": "°", "\uf0b1": "±", "\uf0b4": "×", "\uf06d": "µ"}
    | {"\uf0a3": "≤", "\uf0b3": "≥", "\uf0fc": "✓", "\uf020": " ", "\uf03c": "<", "\uf03e": ">", "\uf03d": "="}
    | {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"}
)
THIN = 3  # points; a box that is no thicker is a rule
MAX_SEGMENTS = 1000  # a longer path is a picture


class Font(NamedTuple):
    size: float
    bold: bool
    italic: bool
    colour: int
    turns: int  # quarter turns of its text, anticlockwise
    dingbats: bool


class Glyph(NamedTuple):
    text: str
    left: float
    right: float
    base: float
    font: Font
    spaced: bool  # a space comes before it


def read_sheet(page: pdfium.PdfPage) -> Sheet:
    glyphs = list(_glyphs(page.get_textpage()))
    turns = max(Counter(glyph.font.turns for glyph in glyphs).items(), key=lambda each: each[1], default=(0, 0))[0]
    x0, y0, x1, y1 = page.get_bbox()
    (left, right), (top, bottom) = map(sorted, zip(_turned(x0, y0, turns), _turned(x1, y1, turns), strict=True))
    words: list[Word] = []
    last: Glyph | None = None
    for run in _with_scripts(list(_runs(glyphs))):
        font = max(run, key=lambda glyph: (glyph.text.isalnum(), glyph.font.size)).font
        first = next(glyph for glyph in run if glyph.font is font)
        start, end, base = run[0].left, run[-1].right, first.base
        if font.turns != turns:  # such as a column's header, written upwards
            x, y = _turned(start, -base, -font.turns)
            start, base = _turned(x, -y, turns)
            end = start + 1
            if words and last is not None and (last.font, last.base) == (font, first.base):  # it stays one line
                words[-1] = words[-1]._replace(text=f"{words[-1].text} {_text(run, first)}")
                continue
        last = first if font.turns != turns else None
        if (text := _text(run, first)).strip("_") and left - 1 <= start <= right and top <= base <= bottom + 1:
            words.append(Word(text, start - left, end - left, base - top, *font[:4]))
    rules = []
    for points in _strokes(page):
        xs, ys = zip(*(_turned(*point, turns) for point in points), strict=True)
        xa, xb, ya, yb = min(xs), max(xs), min(ys), max(ys)
        if yb - ya <= THIN < xb - xa:
            rules.append(Rule(True, (ya + yb) / 2 - top, xa - left, xb - left))
        elif xb - xa <= THIN < yb - ya:
            rules.append(Rule(False, (xa + xb) / 2 - left, ya - top, yb - top))
    return Sheet(right - left, bottom - top, words, rules)


def _turned(x: float, y: float, turns: int) -> tuple[float, float]:
    """Along the text, and down from it."""
    return ((x, -y), (y, x), (-x, y), (-y, -x))[turns % 4]


def _glyphs(text: pdfium.PdfTextPage) -> Iterator[Glyph]:
    fonts: dict[bytes, Font | None] = {}
    handle, box, x, y, spaced = text.raw, raw.FS_RECTF(), ctypes.c_double(), ctypes.c_double(), True
    for index in range(text.count_chars()):
        code = raw.FPDFText_GetUnicode(handle, index)
        letter = chr(code).translate(PLAIN) if code < 0xD800 or 0xE000 <= code <= 0x10FFFF else "\0"
        if letter.isspace():
            spaced = True
            continue
        key = bytes(drawn := raw.FPDFText_GetTextObject(handle, index))
        if key not in fonts:
            fonts[key] = _font(handle, index, drawn) if drawn else None
        if (font := fonts[key]) is None:
            continue
        if not letter.isprintable() or (font.dingbats and letter != "✓"):
            letter = "•" if spaced else ""
        raw.FPDFText_GetLooseCharBox(handle, index, box)
        raw.FPDFText_GetCharOrigin(handle, index, x, y)
        start, base = _turned(x.value, y.value, font.turns)
        end = (box.right, box.top, -box.left, -box.bottom)[font.turns]
        # Small capitals may all be given the origin of the first.
        yield Glyph(letter, max(start, end - font.size * 1.1), end, base, font, spaced)
        spaced = False


def _font(text: Any, index: int, drawn: Any) -> Font | None:
    """None for slanting text, which is a watermark."""
    matrix, buffer, shades = raw.FS_MATRIX(), ctypes.create_string_buffer(200), [ctypes.c_uint() for _ in range(4)]
    raw.FPDFText_GetMatrix(text, index, matrix)
    raw.FPDFText_GetFontInfo(text, index, buffer, len(buffer), None)
    raw.FPDFText_GetFillColor(text, index, *shades)
    name, turns = buffer.value.decode(errors="replace"), math.atan2(matrix.b, matrix.a) / (math.pi / 2)
    scale = abs(matrix.a * matrix.d - matrix.b * matrix.c) / (math.hypot(matrix.a, matrix.b) or 1)
    size = round(abs(raw.FPDFText_GetFontSize(text, index)) * scale, 1)
    if abs(turns - round(turns)) > 0.15 or not size:
        return None
    is_outlined = raw.FPDFTextObj_GetTextRenderMode(drawn) == raw.FPDF_TEXTRENDERMODE_FILL_STROKE
    red, green, blue = (shade.value >> 6 for shade in shades[:3])
    colour = 0 if max(red, green, blue) < 2 and red == green == blue else red << 4 | green << 2 | blue
    bold, italic, dingbats = (bool(look.search(name)) for look in (BOLD, ITALIC, DINGBATS))
    return Font(size, bold or is_outlined, italic, colour, round(turns) % 4, dingbats)


def _runs(glyphs: list[Glyph]) -> Iterator[list[Glyph]]:
    """A word each, with its superscripts and subscripts."""
    run: list[Glyph] = []
    for glyph in glyphs:
        if run:
            last = run[-1]
            size = max(last.font.size, glyph.font.size)
            gap, rise = (glyph.left - last.right) / size, abs(glyph.base - last.base) / size
            is_script = 0.1 < rise < 0.7 and min(last.font.size, glyph.font.size) < 0.9 * size
            touches = gap < 0.12 if is_script else gap < 0.4 and rise < 0.3 and not glyph.spaced
            if not touches or glyph.right < last.left or last.text == "•":
                yield run
                run = []
        run.append(glyph)
    if run:
        yield run


def _with_scripts(runs: list[list[Glyph]]) -> list[list[Glyph]]:
    """Some printers draw a line's superscripts before or after the rest of it."""
    by_line: dict[int, list[list[Glyph]]] = defaultdict(list)
    for run in runs:
        by_line[round(run[0].base)].append(run)
    kept = []
    for run in runs:
        mark, size = run[0], run[0].font.size
        heights = (
            range(round(mark.base + 0.25 * size), round(mark.base + size) + 1) if len(run) < 4 and size < 30 else ()
        )
        hosts = (
            host
            for height in heights
            for host in by_line.get(height, ())
            if size < 0.9 * host[0].font.size and host[0].left < mark.left < host[-1].right + 0.5 * size
        )
        if host := next(hosts, None):
            host[:] = sorted((*host, *run), key=lambda glyph: glyph.left)
        else:
            kept.append(run)
    return kept


def _text(run: list[Glyph], normal: Glyph) -> str:
    size = normal.font.size

    def is_raised(glyph: Glyph) -> bool:
        return glyph.font.size < 0.9 * size and glyph.base < normal.base - 0.15 * size

    parts = [(raised, "".join(glyph.text for glyph in group)) for raised, group in groupby(run, is_raised)]
    text = ""
    for (raised, part), (_, after) in pairwise([*parts, (False, "")]):
        text += read_superscript(text, part, after) if raised else part
    return text.strip()


def _strokes(page: pdfium.PdfPage) -> Iterator[tuple[tuple[float, float], ...]]:
    """The two ends of each straight line. A filled shape has none unless it is thin."""
    matrices = [pdfium.PdfMatrix()]
    x, y, filled, stroked = ctypes.c_float(), ctypes.c_float(), ctypes.c_int(), ctypes.c_int()
    for number, drawn in enumerate(page.get_objects()):
        if number > MAX_OBJECTS:
            return
        if drawn.type not in (raw.FPDF_PAGEOBJ_FORM, raw.FPDF_PAGEOBJ_PATH):
            continue
        matrix = drawn.get_matrix().multiply(matrices[drawn.level])
        if drawn.type == raw.FPDF_PAGEOBJ_FORM:
            matrices[drawn.level + 1 :] = [matrix]
            continue
        raw.FPDFPath_GetDrawMode(drawn.raw, filled, stroked)
        count = raw.FPDFPath_CountSegments(drawn.raw)
        shapes: list[list[tuple[float, float]]] = [[]]
        for index in range(count if count <= MAX_SEGMENTS else 0):
            segment = raw.FPDFPath_GetPathSegment(drawn.raw, index)
            raw.FPDFPathSegment_GetPoint(segment, x, y)
            if raw.FPDFPathSegment_GetType(segment) != raw.FPDF_SEGMENT_LINETO:
                shapes.append([])
            shapes[-1].append(matrix.on_point(x.value, y.value))
        for shape in filter(None, shapes):
            yield from pairwise(shape) if stroked.value else [tuple(shape)]
