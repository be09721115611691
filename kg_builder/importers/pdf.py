"""The text of a PDF, at a bounded cost: a few kilobytes can unpack to hours of drawing."""

import io
import logging
from collections.abc import Iterator, Sequence
from itertools import accumulate, count

from pypdf import PageObject, PdfReader, errors

from kg_builder.errors import InputError

MAX_PAGES = 1000
MAX_UNPACKED = 100_000_000  # of the pages' own contents, without pictures and fonts
MAX_OPERATIONS = 5_000_000  # with those of the forms that pages share


def pdf_text(content: bytes, name: str, enough: int) -> str:
    """Stops at the page that takes it past `enough` characters."""
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # it logs each flaw that it repairs
    try:
        pages = PdfReader(io.BytesIO(content)).pages
        if len(pages) > MAX_PAGES:
            raise InputError(f"{name} has over {MAX_PAGES:,} pages: split it into a document for each subject.")
        text = "\n".join(_texts(pages, enough))
    except InputError:
        raise
    except errors.LimitReachedError as error:
        raise InputError(f"{name} is too large or intricate once unpacked: split it, or save it as text.") from error
    except errors.FileNotDecryptedError as error:
        raise InputError(f"{name} needs a password: save a copy without one.") from error
    except Exception as error:  # a damaged file fails in many ways
        raise InputError(f"{name} is damaged, or is not a PDF: save or download it again.") from error
    if not text.strip():
        raise InputError(f"{name} has no text, so it is probably a scan: run it through OCR first.")
    return text


def _texts(pages: Sequence[PageObject], enough: int) -> Iterator[str]:
    sizes = (len(contents.get_data()) for page in pages if (contents := page.get_contents()) is not None)
    if any(total > MAX_UNPACKED for total in accumulate(sizes)):
        raise errors.LimitReachedError
    operations = count()

    def spend(*_: object) -> None:
        if next(operations) > MAX_OPERATIONS:
            raise errors.LimitReachedError

    for page in pages:
        yield (text := page.extract_text(visitor_operand_before=spend).strip())
        spend()  # pypdf passes over an error inside a form
        if (enough := enough - len(text)) < 0:
            return
