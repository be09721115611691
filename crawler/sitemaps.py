"""Reads a sitemap: XML or a plain list of addresses, gzipped or not."""

import zlib
from typing import NamedTuple

from lxml import etree

from crawler.plan import MAX_PAGE_BYTES

MAX_SITEMAPS = 200  # of one site


class Sitemap(NamedTuple):
    pages: list[str]
    sitemaps: list[str]  # those that an index lists


def parse_sitemap(body: bytes) -> Sitemap:
    """Of one that is too long or broken, the part before the fault."""
    if body.startswith(b"\x1f\x8b"):
        try:
            body = zlib.decompressobj(zlib.MAX_WBITS | 16).decompress(body, MAX_PAGE_BYTES)
        except zlib.error:
            return Sitemap([], [])
    body = body.removeprefix(b"\xef\xbb\xbf").strip()
    if not body.startswith(b"<"):
        return Sitemap([word for word in body.decode(errors="replace").split() if word.startswith("http")], [])
    root = etree.fromstring(body, etree.XMLParser(recover=True, resolve_entities=False))
    paths = ("{*}url/{*}loc", "{*}sitemap/{*}loc")
    return Sitemap(*([] if root is None else [(loc.text or "").strip() for loc in root.findall(at)] for at in paths))
