"""How often a site is asked: the delay, robots.txt's own pace, and Retry-After."""

import asyncio
import time
from email.utils import parsedate_to_datetime

from protego import Protego
from scrapy import Request
from scrapy.http import Response

ROBOT_NAME = "agriqa"
LONGEST_WAIT = 600


class CrawlStopped(Exception):
    """The site cannot or must not be asked any more."""

    def __init__(self, reason: str, *, blocked: bool = False) -> None:
        super().__init__(reason)
        self.blocked = blocked


class PaceMiddleware:
    """Holds every request back until the site's turn has come, retries included."""

    def __init__(self) -> None:
        self.delay = 0.0
        self._next_turn = 0.0
        self._queue = asyncio.Lock()

    def obey(self, robots: Protego) -> None:
        rate = robots.request_rate(ROBOT_NAME)
        asked = max(robots.crawl_delay(ROBOT_NAME) or 0, rate.seconds / rate.requests if rate and rate.requests else 0)
        if asked > LONGEST_WAIT:
            raise CrawlStopped(f"its robots.txt asks for {asked:,.0f} seconds between requests")
        self.delay = max(self.delay, asked)
        self._rest(self.delay)

    async def process_request(self, request: Request) -> None:
        async with self._queue:
            while (wait := self._next_turn - time.monotonic()) > 0:
                await asyncio.sleep(wait)
            self._rest(self.delay)

    def process_response(self, request: Request, response: Response) -> Response:
        wait = self.delay
        if response.status == 429 or response.status >= 500:
            backoff = max(self.delay, response.status == 429) * 2 ** (request.meta.get("retry_times", 0) + 1)
            asked = _retry_after(response)
            if asked is not None and asked > LONGEST_WAIT:
                raise CrawlStopped(f"it asks not to be called for {asked / 60:,.0f} minutes")
            wait = max(wait, backoff if asked is None else asked)
        self._rest(wait)
        return response

    def _rest(self, seconds: float) -> None:
        self._next_turn = max(self._next_turn, time.monotonic() + seconds)


def header(response: Response, name: str) -> str:
    return (response.headers.get(name) or b"").decode("latin-1").strip()


def _retry_after(response: Response) -> float | None:
    value = header(response, "Retry-After")
    try:
        return float(value) if value.isdecimal() else parsedate_to_datetime(value).timestamp() - time.time()
    except ValueError:
        return None
