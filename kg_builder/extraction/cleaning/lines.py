"""Flattens a tree of elements into the lines that a browser would show, noting what the markup says of each."""

from dataclasses import dataclass, field
from itertools import islice

from lxml.etree import _Element

from kg_builder.extraction.cleaning.clutter import Role, role_of, tidy
from kg_builder.extraction.cleaning.superscripts import read_superscript
from kg_builder.extraction.wording import words

MAX_LINES = 50_000
MAX_SPAN = 30
LEVELS = {f"h{level}": level for level in range(1, 7)}
OPENERS = frozenset({"b", "strong", "span", "label", "em", "u", "dfn", "small", "i"})
LABEL_TAGS = frozenset({"dt", "summary", "caption", "legend"})


@dataclass(frozen=True, slots=True)
class Cell:
    lines: tuple[str, ...]
    is_header: bool
    columns: int = 1
    rows: int = 1


@dataclass(slots=True)
class Line:
    text: str
    block: _Element  # lines that only a <br> parts share theirs
    depth: int
    marginal: bool
    level: int = 0  # of a heading
    opener: str = ""  # the words of an inline element that starts the line
    bold: bool = False  # whether that element is
    linked: bool = False  # all of it is links to other pages
    jumps: bool = False  # or to places on this one
    marked: bool = False  # the markup sets it apart as a label
    item: str = ""  # "ul" or "ol" within a list
    reach: int = MAX_LINES  # where the smallest element ends that holds this line and a later one
    reach_depth: int = 0  # that element's depth
    grid: list[list[Cell]] = field(default_factory=list)


class Flattener:
    def __init__(self, spine: set[_Element], main: set[_Element]) -> None:
        """`spine` holds the article, and so is never clutter. If there is a `main`, all outside it is marginal."""
        self.lines: list[Line] = []
        self.italics: list[str] = []
        self._spine, self._main = spine, main
        self._inline = words("clutter.inline_tags")
        self._open: list[int] = []  # lines whose reach is not yet known
        self._pieces: list[str] = []
        self._opener, self._bold, self._linked_length, self._jump = "", False, 0, ""
        self._marginal, self._level, self._item = bool(main), 0, ""

    def add_block(self, element: _Element, depth: int = 0, role: Role = Role.CONTENT) -> None:
        tag, start = element.tag, len(self.lines)
        outer = self._marginal, self._level, self._item
        self._marginal = element not in self._main and (self._marginal or role is Role.MARGIN)
        self._level = _level_of(element) or (self._level if start and self.lines[-1].level != self._level else 0)
        self._item = tag if tag in ("ul", "ol") else self._item
        if tag == "table" and element not in self._spine and _holds_data(element):
            self._add_table(element, depth)
        else:
            self._add_content(element, element, depth)
            self._end_line(element, depth)
        self._marginal, self._level, self._item = outer

        lines, end = self.lines, len(self.lines)
        if end == start + 1 and (role is Role.LABEL or tag in LABEL_TAGS):
            lines[start].marked = True
        elif end > start + 1:
            if end == start + 2 and len(element) == 2 and not lines[start].item and not lines[end - 1].marked:
                lines[start].marked |= _differ(*element) and lines[start].block is not lines[end - 1].block
            self._open.pop()
            while self._open and self._open[-1] >= start:
                line = lines[self._open.pop()]
                line.reach, line.reach_depth = end, depth
            self._open.append(end - 1)

    def _add_content(self, element: _Element, block: _Element, depth: int) -> None:
        if text := element.text:
            self._pieces.append(text)
        for child in element:
            tag = child.tag
            role = Role.CONTENT if child in self._spine else role_of(child)
            if role is Role.CLUTTER or len(self.lines) >= MAX_LINES - 2:
                if child.text == "+":  # hidden between the whole number and the fraction, for screen readers
                    self._pieces.append(" ")
            elif tag == "br":
                self._end_line(block, depth)
            elif tag in self._inline:
                self._add_inline(child, block, depth, role)
            else:
                self._end_line(block, depth)
                self.add_block(child, depth + 1, role)
            if tail := child.tail:
                self._pieces.append(tail)

    def _add_inline(self, element: _Element, block: _Element, depth: int, role: Role) -> None:
        tag = element.tag
        bold = tag in ("b", "strong") or role is Role.LABEL
        if tag in OPENERS and (element.text or "").rstrip().endswith(":") and ":" in "".join(self._pieces[-20:]):
            self._end_line(block, depth)  # several pairs run on in one line
        pieces, line_count = self._pieces, len(self.lines)
        start = len(pieces)
        self._add_content(element, block, depth)
        leads_away = tag == "a" and not element.get("href", "#").startswith("#")
        if pieces is not self._pieces:
            for line in self.lines[line_count:]:
                line.linked |= leads_away
            return
        text = "".join(pieces[start:])
        if leads_away:
            self._linked_length += sum(map(str.isalnum, text))
        elif tag == "a" and element.get("href"):
            self._jump = text
        elif tag in ("i", "em") and len(self.italics) < 40:
            self.italics.append(tidy(text))
        elif tag == "sup":
            following = element.getnext()
            rest = (element.tail or "") + ("" if following is None else following.text or "")
            pieces[start:] = [read_superscript("".join(pieces[max(start - 3, 0) : start]), text, rest)]
        elif tag == "span" and not element.tail and (after := element.getnext()) is not None and after.tag == "span":
            pieces.append(" " if text[-1:].isalpha() and (after.text or "")[:1].isalnum() else "")
        if tag in OPENERS and start < 6 and text.strip() and not tidy("".join(pieces[:start])):
            self._bold = bold or (self._bold and self._opener.strip() == text.strip())
            self._opener = text

    def _end_line(self, block: _Element, depth: int) -> None:
        if not self._pieces:
            return
        if text := tidy("".join(self._pieces)):
            linked = self._linked_length > 0 and self._linked_length >= 0.95 * sum(map(str.isalnum, text))
            opener = self._opener and tidy(self._opener)
            self._append(
                Line(
                    text,
                    block,
                    depth,
                    self._marginal,
                    self._level,
                    opener,
                    self._bold,
                    linked,
                    self._jump.strip() == text,
                    item=self._item,
                )
            )
        self._pieces, self._opener, self._bold, self._linked_length, self._jump = [], "", False, 0, ""

    def _append(self, line: Line) -> None:
        self._open.append(len(self.lines))
        self.lines.append(line)

    def _add_table(self, table: _Element, depth: int) -> None:
        rows = table.xpath("tr | */tr")
        assert isinstance(rows, list)
        grid = [
            [self._cell(cell) for cell in islice(row.iterchildren("td", "th"), MAX_SPAN)]
            for row in rows[:MAX_LINES]
            if isinstance(row, _Element) and role_of(row) is not Role.CLUTTER
        ]
        caption = table.find("caption")
        text = "" if caption is None else " ".join(self._cell(caption).lines)
        self._append(Line(text, table, depth, self._marginal, grid=[row for row in grid if row] or [[]]))

    def _cell(self, element: _Element) -> Cell:
        inner = Flattener(set(), set())
        inner.italics = self.italics
        inner.add_block(element)
        texts = [
            text
            for line in inner.lines
            for text in ([line.text] if not line.grid else [" ".join(c.lines) for row in line.grid for c in row])
        ]
        all_bold = len(inner.lines) == 1 and inner.lines[0].bold and inner.lines[0].opener == inner.lines[0].text
        spans = (element.get(name, "1").strip()[:3] for name in ("colspan", "rowspan"))
        columns, rows = (min(max(int(span), 1), MAX_SPAN) if span.isdecimal() else 1 for span in spans)
        return Cell(tuple(filter(None, texts)), element.tag == "th" or all_bold, columns, rows)


def _level_of(element: _Element) -> int:
    """As the whole of a term or its definition, a heading's tag is only there for its type size."""
    level = LEVELS.get(element.tag, 0)
    parent = element.getparent() if level else None
    return 0 if parent is not None and parent.tag in ("dt", "dd") and len(parent) == 1 else level


def _differ(first: _Element, second: _Element) -> bool:
    """Two siblings that are styled apart are a label and its value; two that are styled alike are a list."""
    return (first.tag, first.get("class")) != (second.tag, second.get("class"))


def is_two_spans(block: _Element) -> bool:
    """Whether a block is nothing but a label and its value, side by side."""
    if len(block) != 2 or any(child.tag != "span" for child in block):
        return False
    return _differ(*block) and not "".join(text or "" for text in (block.text, block[0].tail, block[1].tail)).strip()


def _holds_data(table: _Element) -> bool:
    """Older sites lay the whole page out in a table."""
    if table.xpath("boolean((tr | */tr)/td[.//table and count(.//p | .//br) > 8])"):
        return False
    is_long = "count(.//p) > 3 or count(.//b | .//strong) > 5 or string-length() > 3000"
    if table.xpath(f"boolean(.//h1 | .//h2 | .//h3 | (tr | */tr)/td[{is_long}])"):
        return bool(table.xpath("count((tr | */tr)[count(th | td) > 1]) > 4"))
    return bool(table.xpath("boolean((tr | */tr)[count(th | td) > 1])"))
