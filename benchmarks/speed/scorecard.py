"""The table of figures, a column for each store and size, and the targets that they meet or miss."""

import math
import operator
from collections.abc import Iterable, Iterator
from typing import NamedTuple


class Figure(NamedTuple):
    value: float
    unit: str
    slow: float | None = None  # the 95th percentile

    def __str__(self) -> str:
        if math.isnan(self.value):
            return "FAILED"
        if self.unit == "ms" and self.value >= 1000:
            return f"{_rounded(self.value / 1000)} s"
        return f"{_rounded(self.value)}{f'/{_rounded(self.slow)}' if self.slow else ''} {self.unit}".strip()


FAILED = Figure(math.nan, "")


class Target(NamedTuple):
    row: str
    test: str
    bound: float
    store: str = ""  # the only one that it applies to
    note: str = ""


Column = tuple[str, str]  # a store and a size

BERT_RATIO = "BERT-base pass ÷ attribute, %s"
# A row, with the size whose figure it is divided by and the size that is divided.
GROWTH = {
    "attribute, HTTP": ("starter", "1m"),
    **dict.fromkeys(("import", "import, memory", "publish", "publish, memory"), ("100k", "1m")),
}
LOADS = ("32 clients", "beside free-form questions", "beside a runaway query", "during a re-crawl")
TESTS = {"≥": operator.ge, "≤": operator.le, "<": operator.lt}
TARGETS = (
    Target(BERT_RATIO % "HTTP", "≥", 10),
    Target(BERT_RATIO % "HTTP", "≥", 25, note=" (the goal)"),
    Target("attribute, HTTP: 1m ÷ starter", "≤", 2),
    Target("32 clients, answers a second", "≥", 300),
    *(Target(f"{load}, 99th percentile", "<", 250) for load in LOADS),
    *(Target(f"{load}, errors", "≤", 0) for load in LOADS),
    Target("attribute, command", "≤", 1500),
    Target("--help, command", "≤", 300),
    Target("server memory, no reader", "<", 400),
    Target("server memory, everything", "<", 2000),
    Target("publish", "<", 60_000, "ladybug"),
    Target("times faster than a statement per triple", "≥", 20),
    *(Target(f"{row}: 1m ÷ 100k", "≤", 12) for row, (small, _) in GROWTH.items() if small == "100k"),
)


class Scorecard:
    def __init__(self, columns: Iterable[Column]) -> None:
        self._columns = list(columns)
        self._rows: dict[str, dict[Column, Figure]] = {}

    def add(self, column: Column, row: str, figure: Figure) -> None:
        self._rows.setdefault(row, {})[column] = figure

    def has_failures(self) -> bool:
        return any(math.isnan(figure.value) for row in self._rows.values() for figure in row.values())

    def lines(self) -> Iterator[str]:
        self._add_ratios()
        groups = list(dict.fromkeys(row.partition(",")[0] for row in self._rows))
        rows = sorted(self._rows, key=lambda row: groups.index(row.partition(",")[0]))
        table = [["median/95th percentile", *map(" ".join, self._columns)]]
        table += [[row, *(str(self._rows[row].get(column, "")) for column in self._columns)] for row in rows]
        first, *widths = (max(map(len, cells)) for cells in zip(*table, strict=True))
        for name, *cells in table:
            yield "  ".join([name.ljust(first), *map(str.rjust, cells, widths)]).rstrip()
        yield ""
        yield from filter(None, map(self._verdict, TARGETS))

    def _add_ratios(self) -> None:
        for column, bert in self._rows.get("BERT-base pass, torch", {}).items():
            for way in ("Python", "HTTP"):
                if ours := self._rows.get(f"attribute, {way}", {}).get(column):
                    self.add(column, BERT_RATIO % way, Figure(bert.value / ours.value, ""))
        for row, (small, large) in GROWTH.items():
            figures = self._rows.get(row, {})
            for (store, size), figure in figures.items():
                if size == large and (base := figures.get((store, small))):
                    self.add((store, size), f"{row}: {large} ÷ {small}", Figure(figure.value / base.value, ""))

    def _verdict(self, target: Target) -> str:
        """Nothing for a target that this run did not measure."""
        figures = {key: each for key, each in self._rows.get(target.row, {}).items() if target.store in ("", key[0])}
        if not figures:
            return ""
        bound = Figure(target.bound, next(iter(figures.values())).unit)
        missed = [
            f"{' '.join(column)} {figure._replace(slow=None)}"
            for column, figure in figures.items()
            if not TESTS[target.test](figure.value, target.bound)
        ]
        line = f"{target.row} {target.test} {bound}{target.note}{f' on {target.store}' if target.store else ''}"
        return f"MISSED  {line}: {', '.join(missed)}" if missed else f"met     {line}"


def _rounded(value: float) -> str:
    return f"{value:,.0f}" if value >= 20 or value == int(value) else f"{value:.{1 if value >= 5 else 2}f}"
