"""Keeps a crawl that someone else asked for away from the operator's own machine and network."""

from collections.abc import Sequence
from ipaddress import ip_address

from scrapy.resolver import CachingThreadedResolver
from twisted.internet.defer import Deferred


class PrivateAddressError(Exception):
    pass


class PublicResolver(CachingThreadedResolver):
    """Checks the very address that each connection will use, so a name cannot change its answer after a check."""

    refused = ""  # Twisted reports any failed look-up as an unknown host, so the reason is left here

    def getHostByName(self, name: str, timeout: Sequence[int] = ()) -> Deferred[str]:
        return super().getHostByName(name, timeout).addCallback(self._if_public)

    @classmethod
    def _if_public(cls, address: str) -> str:
        if not ip_address(address).is_global or ip_address(address).is_multicast:
            cls.refused = address
            raise PrivateAddressError(address)
        return address
