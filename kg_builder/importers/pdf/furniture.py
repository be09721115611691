"""Takes running headers, footers and page numbers off the pages."""

import re
from collections import defaultdict
from collections.abc import Sequence

from kg_builder.importers.pdf.lines import Box, joined, rows_of
from kg_builder.importers.pdf.sheet import Sheet

MARGIN = 0.13  # of the page's height
DATE = re.compile(r"\d{1,4}([/.-])\d\d?\1\d{1,4}(?:,? [\d:]+)?")
PAGE_NUMBER = re.compile(r"\W*(?:(?:p ?a ?g ?e\W*)?(?:\d{1,4}|[ivx]{1,5})(?: ?(?:of|/) ?\d+)?(?:\W*p ?a ?g ?e)?)\W*")


def without_furniture(sheets: Sequence[Sheet], pages: Sequence[list[Box]], body_size: float) -> list[list[Box]]:
    """Furniture is at the very top or foot, and comes again in the same place with at most its numbers changed."""
    outermost = [_outermost(sheet, boxes) for sheet, boxes in zip(sheets, pages, strict=True)]
    seen: dict[str, list[tuple[int, float]]] = defaultdict(list)
    for number, rows in enumerate(outermost):
        for box in (box for row in rows for box in row):
            seen[_wording(box)].append((number, box.bottom))

    def is_running(box: Box, number: int) -> bool:
        places = sorted({page for page, height in seen[_wording(box)] if abs(height - box.bottom) < 4})
        is_everywhere = len(places) > max(1, len(pages) / 2)
        if box.style.size > 1.1 * body_size or (box.style.bold and not is_everywhere):
            # A chapter's or a slide's title, which counts once. "Table 2" and "Step 3" are no repeats.
            return is_everywhere and (number > 0 or len(pages) > 3) and not re.search(r"\d\W*$", box.text)
        nearby = sum(abs(page - number) <= 4 for page in places)
        return is_everywhere or nearby >= 3 or (nearby == 2 and box.style.size < 0.95 * body_size)

    kept = []
    for number, (boxes, rows) in enumerate(zip(pages, outermost, strict=True)):
        dropped: set[int] = set()
        for row in rows:
            running = [box for box in row if is_running(box, number) and _wording(box)]
            numbers = [box for box in row if PAGE_NUMBER.fullmatch(box.text.lower())]
            is_small = joined(row).style.size < 0.95 * body_size and len(row) == 2
            if len({*map(id, running + numbers)}) == len(row) or (numbers and is_small):
                dropped.update(map(id, row))
        kept.append([box for box in boxes if id(box) not in dropped])
    return kept


def _outermost(sheet: Sheet, boxes: list[Box]) -> list[list[Box]]:
    rows = rows_of(boxes)
    top = [row for row in rows[:3] if row[0].bottom < MARGIN * sheet.height]
    foot = [row for row in rows[-4:] if row[0].top > (1 - MARGIN) * sheet.height]
    # Some printers leave a wide margin below the page's number.
    foot = foot or [row for row in rows[-1:] if len(row) == 1 and row[0].text.isdecimal() and len(rows) > 5]
    return [row for row in (*top, *foot) if not row[0].grid]


def _wording(box: Box) -> str:
    """Without a page's number. Figures with no words count only as a date, since a table may end each page alike."""
    text = box.text.lower()
    if not any(map(str.isalpha, text)):
        return text if DATE.fullmatch(text) else ""
    return re.sub(r"^\d+\W*|\W*\d+(?: of \d+)?$", "", text)
