"""Finds the tables that are drawn with rules, and fills their cells."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from kg_builder.extraction.cleaning.lines import MAX_SPAN, Cell
from kg_builder.importers.pdf.hyphens import Joiner
from kg_builder.importers.pdf.lines import Box, joined, lines_of, rows_of
from kg_builder.importers.pdf.sheet import Rule, Sheet, Word

NEAR = 3.5  # points, within which two rules meet
MAX_RULES = 600  # more on one page make a chart or a map
LONGEST_CELL = 150  # words; a longer one is a panel of a page that is laid out in a frame

Place = tuple[int, int]  # a row and a column


def ruled_tables(sheet: Sheet, joiner: Joiner) -> tuple[list[Box], list[Word]]:
    """The tables, and the words outside them."""
    tables, words = [], sheet.words
    rules = [*_merged(rule for rule in sheet.rules if rule.level), *_merged(r for r in sheet.rules if not r.level)]
    for frame in _frames(rules) if len(rules) <= MAX_RULES else ():
        xs, ys = _edges(frame, level=False), _edges(frame, level=True)
        if not (2 < len(xs) <= MAX_SPAN and len(ys) > 1):
            continue
        inside = [w for w in words if xs[0] < (w.left + w.right) / 2 < xs[-1] and ys[0] < w.middle < ys[-1]]
        if grid := _grid(frame, xs, ys, inside, joiner):
            tables.append(Box(xs[0], xs[-1], ys[0], ys[-1], grid=grid))
            taken = set(inside)
            words = [word for word in words if word not in taken]
    return tables, words


def cell_of(lines: Sequence[Box], joiner: Joiner, columns: int = 1, rows: int = 1) -> Cell:
    """Wrapped lines are joined. Those of a list, or with a gap between them, stay apart."""
    texts: list[str] = []
    widest = max((line.right - line.left for line in lines), default=0)
    for above, line in zip([None, *lines], lines, strict=False):
        text = line.text.removeprefix("• ")
        if above is None or line.is_item or _stands_apart(line, above, widest):
            texts.append(text)
        else:
            texts[-1] = joiner.join_in_cell(texts[-1], text)
    return Cell(tuple(texts), bool(lines) and all(line.style.bold for line in lines), columns, rows)


def _stands_apart(line: Box, above: Box, widest: float) -> bool:
    word = line.words[0]
    had_room = above.right - above.left + word.right - word.left + word.size < widest and not line.style.bold
    are_figures = above.text[-1].isdigit() and line.text[0].isdigit()
    is_spaced = line.bottom - above.bottom > 2 * word.size
    return are_figures or (not line.text[0].islower() and (is_spaced or (had_room and line.text[0].isupper())))


def _merged(rules: Iterable[Rule]) -> Iterator[Rule]:
    """Each cell's sides are often drawn apart."""
    bands: list[list[Rule]] = []
    for rule in sorted(rules, key=lambda rule: rule.at):
        if bands and rule.at - bands[-1][0].at <= NEAR:
            bands[-1].append(rule)
        else:
            bands.append([rule])
    for band in bands:
        whole, *rest = sorted(band, key=lambda rule: rule.start)
        for rule in rest:
            if rule.start > whole.end + 1.5 * NEAR:
                yield whole
                whole = rule
            whole = whole._replace(end=max(whole.end, rule.end))
        yield whole


def _frames(rules: list[Rule]) -> list[list[Rule]]:
    """Sets of rules that meet, the smallest first, so that a table goes before a frame around it."""
    frames = [[rule] for rule in rules if not rule.level]
    for rule in (rule for rule in rules if rule.level):
        met = [frame for frame in frames if any(not other.level and _meet(rule, other) for other in frame)]
        if met:
            frames = [frame for frame in frames if frame not in met]
            frames.append([rule, *(other for frame in met for other in frame)])
    return sorted((frame for frame in frames if len(frame) > 2), key=lambda frame: max(r.end - r.start for r in frame))


def _meet(one: Rule, other: Rule) -> bool:
    return one.start - NEAR <= other.at <= one.end + NEAR and other.start - NEAR <= one.at <= other.end + NEAR


def _edges(frame: list[Rule], *, level: bool) -> list[float]:
    """Where its rows or its columns part. A table need have no rules around it."""
    across = [rule for rule in frame if rule.level is not level]
    edges: list[float] = []
    ends = (min(rule.start for rule in across), max(rule.end for rule in across))
    for at in sorted((*ends, *(rule.at for rule in frame if rule.level is level))):
        if not edges or at - edges[-1] > 1.5 * NEAR:
            edges.append(at)
    return edges


def _grid(frame: list[Rule], xs: list[float], ys: list[float], words: list[Word], joiner: Joiner) -> list[list[Cell]]:
    owners = _owners(frame, xs, ys)
    held: dict[Place, list[Word]] = defaultdict(list)
    for word in words:
        held[owners[bisect(ys, word.middle) - 1, bisect(xs, (word.left + word.right) / 2) - 1]].append(word)
    spans: dict[Place, list[Place]] = defaultdict(list)
    for place, owner in owners.items():
        spans[owner].append(place)
    longest = max(map(len, held.values()), default=0)
    if len({column for _, column in held}) < 2 or (len(held) < 7 and longest > LONGEST_CELL):
        return []
    grid = []
    for row in range(len(ys) - 1):
        places = [place for place in spans if place[0] == row]
        cells = [[joined(line) for line in rows_of(lines_of(held[place]))] for place in places]
        sizes = [(len({p[1] for p in spans[place]}), len({p[0] for p in spans[place]})) for place in places]
        is_whole = len(places) == len(xs) - 1 and all(size == (1, 1) for size in sizes)
        for part in _unruled_rows(cells, 2 if len(ys) <= 4 and row else 4) if is_whole else [cells]:
            grid.append([cell_of(lines, joiner, *size) for lines, size in zip(part, sizes, strict=True)])
    return [row for row in grid if row]


def _owners(frame: list[Rule], xs: list[float], ys: list[float]) -> dict[Place, Place]:
    """The first place of the cell that covers each place. Where no rule parts two places, they are one cell."""

    def is_ruled(level: bool, at: float, between: tuple[float, float]) -> bool:
        middle = sum(between) / 2
        return any(r.level is level and abs(r.at - at) <= 2 * NEAR and r.start < middle < r.end for r in frame)

    owners: dict[Place, Place] = {}
    for row, heights in enumerate(pairwise(ys)):
        for column, widths in enumerate(pairwise(xs)):
            if column and not is_ruled(False, widths[0], heights):
                owners[row, column] = owners[row, column - 1]
            elif row and not is_ruled(True, heights[0], widths):
                owners[row, column] = owners[row - 1, column]
            else:
                owners[row, column] = row, column
    return owners


def _unruled_rows(cells: list[list[Box]], fewest: int) -> list[list[list[Box]]]:
    """Many tables rule only their columns. A row then starts wherever the first column and most others start anew."""
    starts = [
        line.top
        for line in cells[0]
        if not line.text[0].islower()
        and line.text[0] not in "(&"
        and 2 * sum(any(_starts_at(each, line) for each in cell) for cell in cells[1:]) > len(cells) - 1
    ]
    if len(starts) < fewest or len(starts) < 0.6 * len(cells[0]):
        return [cells]
    bounds = [0, *(top - NEAR for top in starts[1:]), float("inf")]
    return [[[line for line in cell if top <= line.top < end] for cell in cells] for top, end in pairwise(bounds)]


def _starts_at(line: Box, first: Box) -> bool:
    return abs(line.bottom - first.bottom) < NEAR and not line.text[0].islower()
