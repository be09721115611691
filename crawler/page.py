"""What a crawl hands over."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Page:
    """A fetched page or an imported file, byte for byte."""

    url: str
    content: bytes
    content_type: str = ""
    etag: str = ""
    last_modified: str = ""
