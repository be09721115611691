"""A user's file as text."""

import re
import unicodedata

import chardet

from kg_builder.errors import InputError

# What editors and spreadsheets save. With every code page on offer, a short file's "°" is taken for Urdu.
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
# Chinese, Cyrillic or Thai read as Windows-1252: runs of accented letters and signs, or a sign inside a word.
_LETTER, _SIGN = "À-ÖØ-öø-ÿŒœŠšŽžŸƒ", "¡-¬¯¶¸¹¿³"
GARBLED = re.compile(
    rf"(?=[^\0-\x7f]{{0,3}}[{_LETTER}])[^\0-\x7f\xa0‘-”–—…]{{3,}}|\b[{_LETTER}]{{2}}\b|[a-z][{_SIGN}][a-z]"
)


def decode(content: bytes, name: str) -> str:
    found = chardet.detect(content, include_encodings=ENCODINGS, max_bytes=len(content) + 1)
    try:
        text = content.decode(found["encoding"] or "binary")
        is_single_byte = len(text) == len(content) and not text.isascii()
        if is_single_byte and 2 * sum(map(len, GARBLED.findall(text))) > len(text) - len(
            text.encode("ascii", "ignore")
        ):
            raise LookupError("another code page")
        return unicodedata.normalize("NFC", text)
    except (UnicodeDecodeError, LookupError) as error:
        raise InputError(f"{name} is not text in an encoding that agriqa reads: save it as UTF-8.") from error
