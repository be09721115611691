"""Association scores: how strongly a statement belongs to its entity, from four parts between 0 and 1."""

from datetime import date
from functools import cache, lru_cache

# Reliability weighs most, so that loose prose from a collected source outranks the starter guide.
WEIGHTS = {"recency": 0.1, "reliability": 0.55, "popularity": 0.15, "proximity": 0.2}
HALF_LIFE_YEARS = 10


def recency(retrieved: str, today: date) -> float:
    """Falls by whole years, so that a nightly publish does not rewrite every fact."""
    years = max(0, (today - date.fromisoformat(retrieved)).days // 365)
    return round(float(0.5 ** (years / HALF_LIFE_YEARS)), 3)


@cache
def popularity(independent_sources: int) -> float:
    return round(1 - float(0.5**independent_sources), 3)


@lru_cache(maxsize=1 << 10)  # a graph has few distinct parts, and rounding is slow
def association_score(recency: float, reliability: float, popularity: float, proximity: float) -> float:
    return round(
        WEIGHTS["recency"] * recency
        + WEIGHTS["reliability"] * reliability
        + WEIGHTS["popularity"] * popularity
        + WEIGHTS["proximity"] * proximity,
        3,
    )


def ranges_overlap(first: tuple[float | None, float | None], second: tuple[float | None, float | None]) -> bool:
    """A missing end is open."""
    return all(low is None or high is None or low <= high for (low, _), (_, high) in ((first, second), (second, first)))
