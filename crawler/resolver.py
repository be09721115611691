"""Keeps a crawl away from the operator's own machine and network, wherever someone else chose the host."""

from collections.abc import Sequence
from ipaddress import ip_address
from typing import ClassVar

from scrapy.resolver import CachingThreadedResolver
from twisted.internet.defer import Deferred


class PrivateAddressError(Exception):
    pass


class PublicResolver(CachingThreadedResolver):
    """Checks the very address that each connection will use, so a name cannot change its answer after a check."""

    guards_all = False
    guarded: ClassVar[set[str]] = set()
    refused: ClassVar[dict[str, str]] = {}  # Twisted reports any failed look-up as an unknown host, so it is noted here

    def getHostByName(self, name: str, timeout: Sequence[int] = ()) -> Deferred[str]:
        return super().getHostByName(name, timeout).addCallback(self._if_allowed, name)

    def _if_allowed(self, address: str, name: str) -> str:
        is_public = ip_address(address).is_global and not ip_address(address).is_multicast
        if not is_public and (self.guards_all or name in self.guarded):
            self.refused[name] = address
            raise PrivateAddressError(address)
        return address
