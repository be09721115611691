"""Plain text as pieces: wrapped lines are joined, and lines of tabs or bars are a table."""

import re
from collections.abc import Iterator
from itertools import dropwhile, groupby, pairwise

from kg_builder.extraction.cleaning.lines import MAX_SPAN, Cell
from kg_builder.importers.flow import LABELLED, MARKER, Piece
from language.sentences import ENDING

MARKED_HEADING = re.compile(r"(#{1,6}(?= )|={1,6}) *([^=#].{0,100}?)[ =#]*")
UNDERLINED = re.compile(r"^(\S.{0,100})\n(?:(={3,})|-{3,}) *$", re.MULTILINE)
RULE = re.compile(r"[-=_*~|+: ]{3,}|(?:page )?\d{1,4}(?: of \d+)?", re.IGNORECASE)  # or a page's number
RUN_ON = re.compile(r"(?<=[a-z)]{2}\.)(?=[A-Z][a-z]+ )")  # where a footnote mark was cut out with its space
CELL_BREAK = re.compile(r" *[\t|] *|(?<![.!?]) {3,}")


def read_plain(text: str) -> list[Piece]:
    text = RUN_ON.sub(" ", "\n".join(text.splitlines()))
    text = UNDERLINED.sub(
        lambda found: found[0] if _cells(found[1]) else f"{'#' if found[2] else '##'} {found[1]}", text
    )
    lines = [line.strip() for line in text.split("\n")]
    lines = ["" if RULE.fullmatch(line) else line for line in lines if not (RULE.fullmatch(line) and "--" in line)]
    lengths = sorted(len(line) for line in lines if line)
    width = min(max(lengths[len(lengths) * 9 // 10], 50), 120) if lengths else 0
    pieces: list[Piece] = []
    for is_row, group in groupby(lines, lambda line: bool(_cells(line))):
        run = list(group)
        if is_row and len(run) > 1 and len({len(_cells(line)) for line in run[1:]}) == 1:
            pieces.append(Piece("", grid=[[Cell((cell,) * bool(cell), False) for cell in _cells(row)] for row in run]))
        else:
            pieces += map(_piece, _paragraphs([" ".join(line.split()) for line in run], width))
    # A stray mark, such as "#copyright", may come before the title.
    return list(dropwhile(lambda piece: piece.text[:1] in "#@" and " " not in piece.text and not piece.grid, pieces))


def _cells(line: str) -> list[str]:
    cells = CELL_BREAK.split(line.strip("| "))
    return cells if 1 < len(cells) <= MAX_SPAN and not MARKER.fullmatch(cells[0]) else []


def _piece(text: str) -> Piece:
    if marked := MARKED_HEADING.fullmatch(text):
        return Piece(marked[2], level=len(marked[1]))
    first, _, rest = text.partition(" ")
    return Piece(rest, marker=first) if _is_item(text) else Piece(text)


def _is_item(line: str) -> bool:
    first, _, rest = line.partition(" ")
    return bool(rest and MARKER.fullmatch(first))


def _paragraphs(lines: list[str], width: int) -> Iterator[str]:
    """Text that was copied from a PDF has no empty line between paragraphs, so a line that ends early ends one."""
    block: list[str] = []
    for line, following in pairwise([*lines, ""]):
        block.append(line)
        ends_early = len(line) + len(following.partition(" ")[0]) < 0.8 * width
        is_brief = len(following.split()) <= 10 and following[-1:] not in '.,;!"”)'
        is_ended = ENDING.search(line[-4:]) and (LABELLED.match(following) or is_brief or len(line) > 1.5 * width)
        opens = _is_item(following) or MARKED_HEADING.fullmatch(following) or MARKED_HEADING.fullmatch(line)
        if not line or not following or opens or ((ends_early or is_ended) and not following[0].islower()):
            if joined := " ".join(block).strip():
                yield joined
            block = []
