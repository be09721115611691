"""A PDF's pieces in reading order."""

import subprocess
import sys
from collections import Counter
from pathlib import Path

import msgspec

from kg_builder.errors import InputError, OperationError
from kg_builder.importers.flow import Piece
from kg_builder.importers.pdf.columns import in_reading_order
from kg_builder.importers.pdf.furniture import without_furniture
from kg_builder.importers.pdf.hyphens import Joiner
from kg_builder.importers.pdf.lines import lines_of
from kg_builder.importers.pdf.paragraphs import pieces_of
from kg_builder.importers.pdf.ruled import ruled_tables
from kg_builder.importers.pdf.sheet import Sheet
from kg_builder.importers.pdf.slides import are_slides, with_slide_titles

MAX_SECONDS = 120
PACKAGES = Path(__file__).parents[3]
OCR = "run it through OCR first, such as `ocrmypdf`"


def read_pdf(content: bytes, name: str) -> tuple[list[Piece], list[str]]:
    """With notes on what could not be read."""
    sheets = _sheets(content, name)
    words = [word for sheet in sheets for word in sheet.words]
    blank = [number for number, sheet in enumerate(sheets, 1) if not sheet.words]
    if len({word.text for word in words if word.text.isalpha()}) < min(len(sheets), 10):  # at most a scanner's stamp
        raise InputError(f"{name} has no text, so it is probably a scan: {OCR}.")
    if sum(any(map(str.isalnum, word.text)) for word in words) < len(words) / 3:
        raise InputError(f"{name} has fonts that do not say which letters they show: {OCR}.")
    joiner = Joiner(word.text for word in words)
    pages = []
    for sheet in sheets:
        tables, rest = ruled_tables(sheet, joiner)
        pages.append([*tables, *lines_of(rest)])
    body_size = Counter(word.size for word in words).most_common(1)[0][0]
    pages = [list(in_reading_order(boxes, joiner)) for boxes in without_furniture(sheets, pages, body_size)]
    pieces = with_slide_titles(pages, joiner) if are_slides(sheets) else pieces_of(pages, joiner)
    listed = ", ".join(map(str, blank[:10])) + (" and more" if len(blank) > 10 else "")
    return pieces, [f"Pages with no text were left out ({listed}). If they are scans, {OCR}."] if blank else []


def _sheets(content: bytes, name: str) -> list[Sheet]:
    too_much = InputError(f"{name} is too large or intricate once unpacked: split it, or save it as text.")
    command = [sys.executable, "-m", "kg_builder.importers.pdf.worker"]
    try:
        done = subprocess.run(command, input=content, capture_output=True, timeout=MAX_SECONDS, cwd=PACKAGES)
    except subprocess.TimeoutExpired as error:
        raise too_much from error
    complaint = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
    if done.returncode == 1 and "MemoryError" not in complaint:
        raise OperationError(f"The PDF reader failed on {name} ({complaint}): check that pypdfium2 is installed.")
    if done.returncode:  # pdfium aborts when it runs out of memory
        raise too_much
    sheets: list[Sheet] | str = msgspec.msgpack.decode(done.stdout, type=list[Sheet] | str)
    if isinstance(sheets, str):
        raise InputError(f"{name} {sheets}.")
    return sheets
