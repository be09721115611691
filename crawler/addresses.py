"""One spelling for each web address, and which addresses are worth a request."""

import re
from collections import Counter
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import unquote, urljoin, urlsplit, urlunsplit

from w3lib.url import safe_url_string

DEFAULT_PORTS = {"http": 80, "https": 443}
MAX_LENGTH = 2000

_ESCAPE = re.compile(r"%[0-9a-fA-F]{2}")
_PLAIN = re.compile(r"[\w.~:,()'!*-]", re.ASCII)
_TRACKING = re.compile(r"(utm_\w+|fbclid|gclid|mc_[ce]id|phpsessid|jsessionid|sessionid)=", re.IGNORECASE)
_NOT_AN_ARTICLE = re.compile(
    r"""
      [/=](special|file|image|media|mediawiki|user|talk|template|help|property|form|module|\w+[_ ]talk):
    | [?&](action=(?!view\b)|do=(?!show\b)|(veaction|oldid|diff|curid|printable|redlink|mobileaction)=)
    | [?&](replytocom|add-to-cart|add_to_wishlist|share|orderby|redirect_to)=
    | /(wp-admin|wp-json|wp-login\.php|xmlrpc\.php|cdn-cgi|log-?in|log-?out|sign-?in|cart|checkout|my-account)(/|\?|$)
    | \.(jpe?g|png|gif|webp|avif|svg|ico|bmp|tiff?|mp[34]|avi|mov|webm|ogg|wav|css|js|json|xml|rss|woff2?|ttf
        |pdf|docx?|xlsx?|pptx?|od[tsp]|csv|epub|zip|gz|xz|bz2|tar|rar|7z|exe|dmg|apk|iso)(\?|$)
    """,
    re.IGNORECASE | re.VERBOSE,
)


def normalise(url: str) -> str | None:
    """None for what is not an HTTP(S) address. A user name and password are dropped, since addresses are cited."""
    try:
        parts = urlsplit(safe_url_string(url))
        name, port = parts.hostname, parts.port
    except ValueError:
        return None
    if parts.scheme not in DEFAULT_PORTS or not name or len(url) > MAX_LENGTH:
        return None
    host = f"[{name}]" if ":" in name else name
    if port not in (None, DEFAULT_PORTS[parts.scheme]):
        host += f":{port}"
    path = _ESCAPE.sub(_respell, parts.path.partition(";jsessionid=")[0]) or "/"
    query = "&".join(pair for pair in parts.query.split("&") if pair and not _TRACKING.match(pair))
    return urlunsplit((parts.scheme, host, path, query, ""))


def joined(base: str, target: str) -> str:
    try:
        return urljoin(base, target)
    except ValueError:
        return ""


def host_of(url: str) -> str:
    """With its port, if that is not the usual one."""
    return urlsplit(url).netloc


def is_local(url: str) -> bool:
    """Whether the address alone shows that it is on the operator's own machine or network."""
    name = urlsplit(url).hostname or ""
    try:
        return not ip_address(name).is_global
    except ValueError:
        return "." not in name or name.endswith((".localhost", ".local", ".internal", ".home.arpa"))


def site_of(url: str) -> str:
    """Its scheme and host."""
    return "{}://{}".format(*urlsplit(url))


def twin_of(host: str) -> str:
    """www.example.org for example.org, and the other way round."""
    return host.removeprefix("www.") if host.startswith("www.") else f"www.{host}"


def upgraded(url: str, site: str) -> str:
    """A crawl that began over TLS never leaves it."""
    return f"https{url[4:]}" if site.startswith("https:") and url.startswith("http:") else url


@lru_cache(maxsize=50_000)
def on_site(url: str, site: str) -> str | None:
    """The address as a crawl of `site` (a scheme and host) would request it, or None if it leads elsewhere."""
    address, host = normalise(url), host_of(site)
    if address is None or host_of(address) not in (host, twin_of(host)):
        return None
    return upgraded(address.replace(f"//{host_of(address)}", f"//{host}", 1), site)


def may_be_article(url: str) -> bool:
    """False for media, a wiki's own machinery, a shop's actions, and relative links that nest without end."""
    if _NOT_AN_ARTICLE.search(unquote(url), pos=url.find("/", len("https://")) if "://" in url[:8] else 0):
        return False
    return url.count("/") < 6 or max(Counter(filter(None, url.split("/"))).values(), default=0) < 4


def _respell(escape: re.Match[str]) -> str:
    character = chr(int(escape[0][1:], 16))
    return character if _PLAIN.match(character) else escape[0].upper()
