"""Timing some work on each of several inputs."""

import statistics
import time
from collections.abc import Callable, Iterable, Sequence


def timed(work: Callable[[str], object], inputs: Iterable[str]) -> list[float]:
    """In milliseconds."""
    times = []
    for given in inputs:
        start = time.perf_counter()
        work(given)
        times.append(1000 * (time.perf_counter() - start))
    return times


def percentile(times: Sequence[float], percent: int) -> float:
    return sorted(times)[len(times) * percent // 100]


def summary(times: Sequence[float]) -> str:
    return f"median {statistics.median(times):6.2f} ms, 95th percentile {percentile(times, 95):6.2f} ms"
