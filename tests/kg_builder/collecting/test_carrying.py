"""An earlier reader is played by storing its reading in place of today's."""

import pytest

from crawler.page import Page
from kg_builder.ledger.corrections import HideFact, add_correction
from kg_builder.ledger.pages import replace_pages
from kg_builder.ledger.sources import Source, save_source
from kg_builder.records import Entry, Reading, Statement, Subject

LEEK = "# Leek\n\n## Spacing\n\n### Irrigated\n\nSpace the plants 90 cm apart.\n\n## Lore\n\nWe like them raw.\n"
NO_SUBJECT = "# Minutes\n\nWe like them raw.\n\n## Next time\n\nThe hall is booked for Tuesday evening.\n"


@pytest.mark.parametrize(
    ("text", "hidden"),
    [(LEEK, "Space the plants 90 cm apart."), (LEEK, "We like them raw."), (NO_SUBJECT, "We like them raw.")],
    ids=["its subject and conditions change", "it is now only a passage", "its passage now has no subject"],
)
def test_a_hidden_fact_stays_hidden_when_its_page_is_read_better(app, text, hidden):
    ledger, subject = app._wiring.knowledge.ledger, Subject("district leaflet", "crop")
    save_source(ledger, Source("a.md", "file", "a.md", 0.8))
    old = Reading("a", (Entry(subject, (Statement("spacing", hidden),)),))
    replace_pages(ledger, "a.md", [(Page("a.md", text.encode()), old)])
    [(key,)] = app.cypher("MATCH (f:Fact) RETURN f.id").rows
    add_correction(ledger, HideFact(subject, key, hidden))
    for _ in range(2):
        app.rebuild()
        texts = [row[0] for label in ("Fact", "Passage") for row in app.cypher(f"MATCH (n:{label}) RETURN n.text").rows]
        assert texts and not any(hidden in each for each in texts)
