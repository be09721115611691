"""The log, on standard error. Whatever writes to it, credentials are struck out."""

import logging
import re

from agriqa.settings import Settings

PACKAGES = ("agriqa", "web", "qa", "kg_builder", "crawler", "language")
CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")  # crawled text must not drive the terminal
CREDENTIALS = re.compile(
    r"(?<=://)(?![^\s/@]*:\d+/)[^\s/:]*(?::\S*)?(?=@)"  # a user and password, and not a port
    r"|(?P<name>[?&;][\w-]{0,40}(?:password|secret|token|key|sig|signature)=)[^\s&'\"]+",
    re.IGNORECASE,
)
SHORTEST_STRUCK = 8  # a shorter password may be an ordinary word, which its gaps would give away


def start_logging(settings: Settings, *, timestamps: bool = False) -> None:
    """Libraries stay at warnings, since below that they log what they send."""
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(settings, "%(asctime)s %(levelname)s %(message)s" if timestamps else "%(message)s"))
    logging.basicConfig(handlers=[handler], force=True)
    logging.getLogger("neo4j").setLevel(logging.CRITICAL)  # its faults reach us as exceptions, and are reported once
    for package in PACKAGES:
        logging.getLogger(package).setLevel(settings.log_level.upper())


def without_secrets(text: str, *passwords: str) -> str:
    for password in passwords:
        if len(password) >= SHORTEST_STRUCK:
            text = text.replace(password, "***")
    return CREDENTIALS.sub(r"\g<name>***", CONTROL_CHARACTERS.sub("", text))


class _Formatter(logging.Formatter):
    def __init__(self, settings: Settings, layout: str) -> None:
        super().__init__(layout, "%Y-%m-%dT%H:%M:%S%z")
        self._passwords = (settings.neo4j_password, settings.admin_password)

    def formatMessage(self, record: logging.LogRecord) -> str:
        return super().formatMessage(record).replace("\n", " ")  # so that no address or title can forge a line

    def format(self, record: logging.LogRecord) -> str:
        return without_secrets(super().format(record), *self._passwords)
