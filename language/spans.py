"""A figure that may be a range, and stays one through a sum."""

import math
from dataclasses import dataclass

from language.restating import rounded

SLACK = 1e-9  # so that 2.9999999 plants are three


@dataclass(frozen=True, slots=True)
class Span:
    """Of amounts that are never negative."""

    low: float
    high: float

    @classmethod
    def of(cls, value: "Span | float | str") -> "Span":
        """From a figure, or from a range as "2-3"."""
        if isinstance(value, Span):
            return value
        ends = [float(end) for end in value.split("-")] if isinstance(value, str) else [value]
        return cls(min(ends), max(ends))

    def __add__(self, other: "Span") -> "Span":
        return Span(self.low + other.low, self.high + other.high)

    def __mul__(self, other: "Span | float") -> "Span":
        other = Span.of(other)
        return Span(self.low * other.low, self.high * other.high)

    def __truediv__(self, other: "Span | float") -> "Span":
        other = Span.of(other)
        return Span(self.low / other.high, self.high / other.low)

    def less(self, other: "Span") -> "Span":
        """End by end, as when both follow the lower or the higher of one recommendation."""
        return Span(*sorted((max(self.low - other.low, 0), max(self.high - other.high, 0))))

    def floor(self) -> "Span":
        return Span(math.floor(self.low + SLACK), math.floor(self.high + SLACK))

    def ceil(self) -> "Span":
        return Span(math.ceil(self.low - SLACK), math.ceil(self.high - SLACK))

    def text(self, figures: int = 3) -> str:
        """To so many significant figures, but never rounding away whole units below ten thousand."""
        ends = (
            f"{end + SLACK:,.0f}" if 1000 <= end < 10_000 else rounded(end + SLACK * end, figures + (end >= 10_000))
            for end in (self.low, self.high)
        )
        return "–".join(dict.fromkeys(ends))

    def whole(self) -> str:
        return "–".join(dict.fromkeys(f"{end:,.0f}" for end in (self.low, self.high)))
