"""Reads a PDF from standard input, and writes its sheets, or why it cannot, to standard output.

It is a process of its own since pdfium is not safe in threads, and a few kilobytes can unpack to hours of drawing.
"""

import sys
from contextlib import suppress

import msgspec
import pypdfium2 as pdfium
import pypdfium2.raw as raw

from kg_builder.importers.pdf.glyphs import read_sheet
from kg_builder.importers.pdf.sheet import MAX_CHARACTERS, MAX_OBJECTS, MAX_PAGES, Sheet

MAX_MEMORY = 2 << 30
SPLIT = "split it into smaller files"


def read_sheets(content: bytes) -> list[Sheet] | str:
    """The sheets, or else the rest of a sentence that starts with the file's name."""
    sheets, characters = [], 0
    try:
        document = pdfium.PdfDocument(content)
        if len(document) > MAX_PAGES:
            return f"has over {MAX_PAGES:,} pages: {SPLIT}"
        for page in document:  # counting is quick, so a refusal is too
            if raw.FPDFPage_CountObjects(page.raw) > MAX_OBJECTS and _count_texts(page) > MAX_OBJECTS:
                return f"has over {MAX_OBJECTS:,} pieces of text on one page: save it as text"
            if (characters := characters + page.get_textpage().count_chars()) > MAX_CHARACTERS:
                return f"has over {MAX_CHARACTERS:,} characters: {SPLIT}"
            page.close()
        for page in document:
            sheets.append(read_sheet(page))
            page.close()
    except pdfium.PdfiumError as error:
        if error.err_code == raw.FPDF_ERR_PASSWORD:
            return "needs a password: save a copy without one"
        return "is damaged, or is not a PDF: save or download it again"
    return sheets


def _count_texts(page: pdfium.PdfPage) -> int:
    return sum(1 for _ in page.get_objects([raw.FPDF_PAGEOBJ_TEXT]))


if __name__ == "__main__":
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # a lower limit is already set, or the system takes none
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
    sys.stdout.buffer.write(msgspec.msgpack.encode(read_sheets(sys.stdin.buffer.read())))
