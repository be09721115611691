"""Groups lines under their headings and labels, as paragraphs and pairs."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise, takewhile

from kg_builder.extraction.article import Block, Pair, Paragraph
from kg_builder.extraction.cleaning.clutter import is_clutter_heading, is_placeholder
from kg_builder.extraction.cleaning.grids import pair, read_grid
from kg_builder.extraction.cleaning.lines import MAX_LINES, Line, is_two_spans
from kg_builder.extraction.cleaning.lists import list_paragraph
from kg_builder.extraction.wording import pattern
from language.sentences import is_prose

LABEL_RANK = 7  # below every heading
LONGEST_TEASER = 350  # characters
COLON = re.compile(
    r"((?i:(?:min|max|avg|approx|no)\. )?[^\W\d][^:.!?;]{0,50}?) ?:(?!:|//|\d\d\b(?<=\d:\d\d))[\s–—-]*(.*)"
)
DASH = re.compile(r"([^\W\d][^:.!?;]{0,40}?) ?(?:[–—]+|- |\. )\s*(.+)")
UNPARTED = re.compile(r"([A-Za-z ]{2,40}?) ((?<=known as ).+|\d.*)")  # "Sprouts in 7-14 days"


@dataclass(slots=True)
class _Heading:
    text: str
    rank: float
    reach: int
    skipped: bool = False
    marginal: bool = False
    reach_depth: int = 0
    bold: bool = False
    used: bool = False  # something under it has been read, so what comes next is not its value
    had_lines: bool = False
    introduces: bool = False  # it ends in a colon, as "Do not:" does, so a list under it must not be quoted without it
    lines: list[Line] = field(default_factory=list)  # directly under it, and not yet made into blocks


class Outline:
    def __init__(self, is_known: Callable[[str], bool]) -> None:
        """`is_known` tells a familiar label, which needs no markup to be taken as one."""
        self._is_known = is_known
        self._stack = [_Heading("", 0, MAX_LINES)]
        self._blocks: list[Block] = []
        self._box: tuple[str, ...] = ()  # the headings above the last familiar label in a sidebar

    def read(self, lines: list[Line]) -> list[Block]:
        self._put_labels_first(lines)
        resume = 0
        for index, line in enumerate(lines):
            if index < resume:
                continue
            while self._stack[-1].reach <= index:
                self._close()
            in_run = line.level > 2 and index > 1 and lines[index - 1].level == lines[index - 2].level == line.level
            if in_run and (found := COLON.match(line.text)):
                self._close_from(line.level)  # a run of headings is only large type, and this one is a pair
                self._keep(pair(self._path(), found[1], (found[2],)), line.marginal)
            elif line.level:
                reach = line.reach if line.level > 2 or line.marginal else MAX_LINES
                self._open(line, line.level, reach, has_prose=_prose_below(lines, index) > LONGEST_TEASER)
            elif line.jumps:
                continue
            elif line.grid:
                self._add_table(line)
            elif split := self._split(line):
                resume = index + 1
                while (
                    resume < len(lines) and lines[resume].block is line.block and not self._starts_pair(lines[resume])
                ):
                    resume += 1
                self._close_from(LABEL_RANK + line.depth + 1)
                self._flush()
                values = (split[1], *(more.text for more in lines[index + 1 : resume]))
                self._keep(pair(self._path(), split[0], values), line.marginal)
            elif self._is_label(line):
                self._open(line, self._label_rank(line), line.reach)
            else:
                self._stack[-1].lines.append(line)
        self._flush()
        return self._blocks

    def _put_labels_first(self, lines: list[Line]) -> None:
        """A card may show its figure above its label."""
        for index, (figure, label) in enumerate(pairwise(lines)):
            is_card = figure.reach == index + 2 and figure.text[:1].isdigit() and not figure.level
            if is_card and figure.block is not label.block and _is_short(figure.text) and self._is_known(label.text):
                figure.text, label.text = label.text, figure.text
                figure.marked, label.marked, label.level = True, False, 0

    def _starts_pair(self, line: Line) -> bool:
        return bool(self._split(line)) or line.bold or line.text.endswith(":")

    def _split(self, line: Line) -> tuple[str, str] | None:
        """The label and value of a line that holds both."""
        text, opener = line.text, line.opener
        if ":" in text[:55] and (found := COLON.fullmatch(text)) and _is_short(found[1]):
            return (found[1], found[2]) if found[2] else None
        if opener and opener != text and _is_short(opener) and text.startswith(opener):
            rest = text[len(opener) :].lstrip()
            parted = rest[0] in ":–—-" or opener[-1] in "–—-." or rest[0].isupper() or rest[0].isdigit()
            if (parted and (line.bold or is_two_spans(line.block))) or (
                self._is_known(opener) and (parted or not is_prose(text))
            ):
                return opener.rstrip("."), rest.lstrip(" :–—").removeprefix("- ")
        if len(text) >= 80 or is_prose(text):
            return None
        found = DASH.fullmatch(text)
        above = self._stack[-1].text  # under a known label or a question, "Zone 5" and "About 3 cm" are values
        if not found and not (self._is_known(above) or above.endswith("?")):
            found = UNPARTED.fullmatch(text)
        return (found[1], found[2]) if found and self._is_known(found[1]) else None

    def _is_label(self, line: Line) -> bool:
        text, above = line.text, self._stack[-1]
        if text[-1] == "?" and len(text) < 200 and (line.marked or (line.bold and line.opener == text)):
            return True
        if not _is_short(text) or (text[-1] in ".!," or not text[0].isalpha()):
            return False
        if text[-1] == ":":
            return line.marked or not is_prose(text) or self._is_known(text)
        awaited = above.rank >= LABEL_RANK and not (above.lines or above.used) and above.reach_depth >= line.reach_depth
        is_bold = line.bold and line.opener == text
        is_peer = (line.marked and self._is_known(text)) or (is_bold and above.bold)
        if awaited and not (is_peer and int(above.rank) == LABEL_RANK + line.depth):
            return False  # the label above has no value yet, so this is it
        if line.marked or is_bold:
            return True
        return not line.item and not line.linked and self._is_known(text)

    def _label_rank(self, line: Line) -> float:
        """Where bold lines are the only headings, a familiar one with no text of its own heads the unfamiliar."""
        rank, above = LABEL_RANK + line.depth, self._stack[-1]
        is_group = above.rank == rank and not (above.lines or above.used) and self._is_known(above.text)
        in_group = any(heading.rank == rank + 0.5 for heading in self._stack)
        return rank + 0.5 if (is_group or in_group) and not self._is_known(line.text) else rank

    def _open(self, line: Line, rank: float, reach: int, *, has_prose: bool = False) -> None:
        self._close_from(rank)
        self._flush()
        above = self._stack[-1]
        # A title that links away heads a teaser, unless it is one of a known section's items.
        teaser = line.linked and bool(line.level) and not self._is_known(above.text) and not self._is_known(line.text)
        skipped = teaser and line.text.count(" ") > 2 and not has_prose
        if is_clutter_heading(line.text):
            skipped = not (has_prose and pattern("clutter.doubtful_headings").search(line.text))
        reach = min(line.reach if skipped else reach, above.reach if above.rank >= LABEL_RANK else MAX_LINES)
        above.used = True
        text, bold = line.text.rstrip(": "), line.bold and not line.text.endswith(":")
        self._stack.append(_Heading(text, rank, reach, skipped or above.skipped, line.marginal, line.reach_depth, bold))
        self._stack[-1].introduces = line.text.endswith(":") and not self._is_known(text)

    def _close_from(self, rank: float) -> None:
        while self._stack[-1].rank >= rank:
            self._close()

    def _close(self) -> None:
        """A heading or a bold line with nothing under it was text, such as a subtitle."""
        self._flush()
        heading = self._stack.pop()
        is_text = (
            (heading.bold or heading.rank < LABEL_RANK) and " " in heading.text and not self._is_known(heading.text)
        )
        if is_text and not (heading.used or heading.skipped or heading.had_lines):
            self._keep(iter([Paragraph(self._path(), heading.text)]), heading.marginal)

    def _path(self) -> tuple[str, ...]:
        return tuple(heading.text for heading in self._stack if heading.text)

    def _add_table(self, line: Line) -> None:
        self._flush()
        headings = (*self._path(), line.text) if line.text else self._path()
        self._keep(read_grid(line.grid, headings, self._is_known), line.marginal)

    def _flush(self) -> None:
        heading = self._stack[-1]
        if heading.lines:
            heading.had_lines = True
            lines, heading.lines = (
                [line for line in heading.lines if line.marginal is heading.marginal or not line.marginal],
                [],
            )
            if lines:
                self._keep(self._section(lines), lines[0].marginal)

    def _section(self, lines: list[Line]) -> Iterator[Block]:
        path = self._path()
        heading = self._stack[-1]
        if (
            heading.text
            and not heading.used
            and not any(is_prose(line.text) for line in lines)
            and not _is_steps(lines)
        ):
            if self._is_known(heading.text) or len(lines) < 2 or not all(line.linked for line in lines):  # no index
                yield from pair(path[:-1], path[-1], tuple(line.text for line in lines))
            return
        index = 0
        while index < len(lines):
            line, start = lines[index], index
            introduces = line.text.endswith(":") and not line.item
            index += 1
            while index < len(lines) and lines[index].item and (introduces or line.item == lines[index].item):
                index += 1
            run = [each for each in lines[start:index] if not is_placeholder(each.text)]
            items = run[1:] if introduces else run
            if (
                items
                and line.item
                and path
                and (self._is_known(path[-1]) or not all(each.linked for each in items))
                and not any(is_prose(item.text) for item in items)
                and not _is_steps(items)
            ):
                yield from pair(path[:-1], path[-1], tuple(item.text for item in items))
            elif len(run) > 1 and (introduces or _is_steps(run)) and not all(each.linked for each in items):
                yield list_paragraph(path, line.text if introduces else "", [item.text for item in items])
            elif heading.introduces and line.item and not start and items:
                yield list_paragraph(path, heading.text, [item.text for item in items])
            else:
                yield from (Paragraph(path, each.text) for each in run if not each.linked)

    def _keep(self, blocks: Iterator[Block], marginal: bool) -> None:
        if not self._stack[-1].skipped:
            self._blocks += (
                block
                for block in blocks
                if not (isinstance(block, Pair) and is_clutter_heading(block.label))
                and (not marginal or self._is_in_fact_box(block))
            )
        self._stack[-1].used = True

    def _is_in_fact_box(self, block: Block) -> bool:
        """Of a sidebar, the familiar labels count, and so do the brief pairs that carry on from one."""
        if not isinstance(block, Pair):
            return False
        if self._is_known(block.label):
            self._box = block.headings
            return True
        return bool(block.headings) and block.headings == self._box and all(map(_is_short, block.values))


def _prose_below(lines: list[Line], index: int) -> int:
    """The characters of a heading's own text, without links."""
    below = takewhile(lambda line: not line.level, lines[index + 1 : min(index + 20, lines[index].reach)])
    return sum(len(line.text) for line in below if not line.linked and not line.text.endswith(("…", "...", "]")))


def _is_steps(lines: list[Line]) -> bool:
    """Whether lines make a schedule: a list of short items, most of which hold a figure."""
    with_figures = sum(any(map(str.isdigit, line.text)) for line in lines)
    is_list = len(lines) > 1 and all(line.item and len(line.text) < 200 for line in lines)
    return is_list and with_figures > len(lines) / 2 and lines[0].item == "ol"


@lru_cache(maxsize=1 << 12)
def _is_short(text: str) -> bool:
    return len(text) <= 60 and text.count(" ") < 7
