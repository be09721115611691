"""The result of one check."""

from dataclasses import dataclass
from typing import Literal, Self


@dataclass(frozen=True, slots=True)
class Finding:
    check: str
    status: Literal["ok", "note", "problem"]
    detail: str
    remedy: str = ""

    @classmethod
    def of_fault(cls, check: str, error: Exception) -> Self:
        """A fault's message is its cause, a colon and its remedy."""
        cause, _, remedy = str(error).rpartition(": ")
        return cls(check, "problem", f"{cause}.", remedy[:1].upper() + remedy[1:])
