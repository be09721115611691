"""The yardstick for a crawl: Scrapy with its defaults, following every /wiki/ link and keeping nothing."""

import sys

from scrapy.crawler import AsyncCrawlerProcess
from scrapy.http import Response
from scrapy.linkextractors import LinkExtractor
from scrapy.spiders import CrawlSpider, Rule


class BareSpider(CrawlSpider):
    name = "bare"
    rules = (Rule(LinkExtractor(allow=r"^http://127\.0\.0\.1:\d+/wiki/"), callback="count", follow=True),)

    def count(self, response: Response) -> dict[str, str]:
        return {"url": response.url}


if __name__ == "__main__":
    start, max_pages = sys.argv[1:]
    consoles = {"TELNETCONSOLE_ENABLED": False, "REMOTE_CONTROL_ENABLED": False}
    process = AsyncCrawlerProcess({"LOG_LEVEL": "ERROR", "CLOSESPIDER_ITEMCOUNT": max_pages, **consoles})
    process.crawl(BareSpider, start_urls=[start], allowed_domains=["127.0.0.1"])
    process.start()
