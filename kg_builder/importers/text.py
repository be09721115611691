"""A user's file as text."""

import unicodedata

import chardet

from kg_builder.errors import InputError

# What editors and spreadsheets save. With every code page on offer, a short file's "°" is taken for Urdu.
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


def decode(content: bytes, name: str) -> str:
    found = chardet.detect(content, include_encodings=ENCODINGS, max_bytes=len(content) + 1)
    try:
        return unicodedata.normalize("NFC", content.decode(found["encoding"] or "binary"))
    except (UnicodeDecodeError, LookupError) as error:
        raise InputError(f"{name} is not text in an encoding that agriqa reads: save it as UTF-8.") from error
