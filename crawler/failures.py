"""A failed download, in an operator's words."""

from urllib.parse import urlsplit

from scrapy import exceptions

from crawler.resolver import PublicResolver

_CAUSES: dict[type[Exception], str] = {
    exceptions.CannotResolveHostError: "the host's name is unknown",
    exceptions.DownloadConnectionRefusedError: "the connection was refused",
    exceptions.DownloadTimeoutError: "no answer in time",
    exceptions.ResponseDataLossError: "the reply was cut short",
}


def describe(error: Exception, url: str) -> str:
    if address := PublicResolver.refused.get(urlsplit(url).hostname or ""):
        return f"{address} is a private address, and only public ones are allowed"
    if "certificate" in str(error).lower() or "VerificationError" in str(error):
        return "its certificate could not be verified"
    return _CAUSES.get(type(error), "the connection failed")
