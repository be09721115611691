"""The process that runs one crawl: a plan on standard input, visits on standard output. See process.py."""

import asyncio
import os
import pickle
import ssl
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import certifi
from scrapy.crawler import AsyncCrawlerProcess

from crawler.addresses import is_local
from crawler.plan import MAX_PAGE_BYTES, Ending, Plan, Visit
from crawler.politeness import PaceMiddleware
from crawler.resolver import PublicResolver
from crawler.spider import SiteSpider
from crawler.wikipedia import WikipediaSpider


def scrapy_settings(plan: Plan) -> dict[str, Any]:
    return {
        "USER_AGENT": plan.user_agent,
        "DOWNLOAD_TIMEOUT": plan.timeout,
        "DNS_TIMEOUT": plan.timeout,
        "DOWNLOAD_MAXSIZE": MAX_PAGE_BYTES,
        "DOWNLOAD_VERIFY_CERTIFICATES": True,
        "DOWNLOAD_HANDLERS": dict.fromkeys(("data", "file", "ftp", "s3")),
        "DOWNLOADER_MIDDLEWARES": {PaceMiddleware: 560},  # sees a reply before it is retried
        "CONCURRENT_REQUESTS_PER_DOMAIN": SiteSpider.parallel,
        "RESPONSE_MAX_ACTIVE_SIZE": 0,  # the spider's own workers bound it
        "REDIRECT_ENABLED": False,
        "METAREFRESH_ENABLED": False,
        # A proxy cannot reach a local site, and would resolve names out of PublicResolver's sight.
        "HTTPPROXY_ENABLED": not (plan.public_only or is_local(plan.starts[0])),
        "COOKIES_ENABLED": False,
        "TELNETCONSOLE_ENABLED": False,
        "REMOTE_CONTROL_ENABLED": False,
        "LOG_LEVEL": "CRITICAL",  # every failed request is reported as a visit
        "TWISTED_DNS_RESOLVER": PublicResolver,
    }


def supply_certificate_roots() -> None:
    """The system's, or certifi's where OpenSSL finds none, as on Windows. The operator's own choice stands."""
    if not {"SSL_CERT_FILE", "SSL_CERT_DIR"} & os.environ.keys():
        system = ssl.get_default_verify_paths()
        os.environ["SSL_CERT_FILE"] = system.cafile or certifi.where()
        os.environ.update({"SSL_CERT_DIR": system.capath} if system.capath else {})


def main() -> None:
    supply_certificate_roots()
    plan: Plan = pickle.load(sys.stdin.buffer)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    writer = ThreadPoolExecutor(1)  # a full pipe must not stall the downloads under way

    async def sink(message: Visit | Ending) -> None:
        await asyncio.wrap_future(writer.submit(_send, message))

    PublicResolver.guards_all = plan.public_only
    process = AsyncCrawlerProcess(scrapy_settings(plan))
    process.crawl(WikipediaSpider if plan.wikipedia else SiteSpider, plan=plan, sink=sink)
    process.start(install_signal_handlers=False)


def _send(message: Visit | Ending) -> None:
    pickle.dump(message, sys.stdout.buffer)
    sys.stdout.buffer.flush()


def _exit_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    main()
