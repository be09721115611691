"""A token bucket for each client. Addresses stay in memory, and only until their bucket has refilled."""

import math
import threading
import time
from ipaddress import IPv6Address, ip_address

SWEEP_SECONDS = 60


class Throttle:
    def __init__(self, burst: int, per_minute: float) -> None:
        self._interval = 60 / per_minute
        self._credit = (burst - 1) * self._interval
        self._full_at: dict[str, float] = {}
        self._next_sweep = 0.0
        self._lock = threading.Lock()

    def take(self, client: str, tokens: int = 1) -> int:
        """0 if the client may go on, and the tokens are then spent. Otherwise the seconds until it may."""
        with self._lock:
            now = time.monotonic()
            if now > self._next_sweep:
                self._full_at = {other: full for other, full in self._full_at.items() if full > now}
                self._next_sweep = now + SWEEP_SECONDS
            full_at = max(now, self._full_at.get(client, now))
            if not (seconds := max(0, math.ceil(full_at - now - self._credit))):
                self._full_at[client] = full_at + tokens * self._interval
            return seconds


def client_key(address: str) -> str:
    """One IPv6 subscriber holds a whole /64."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or int(parsed) >> 64) if isinstance(parsed, IPv6Address) else address
