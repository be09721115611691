"""Questions that ask how much of a pesticide or drug to use."""

from qa.facts import FactReader
from qa.lexicon import stem, words
from qa.pairing import Request
from qa.reply import Reply
from qa.safety import DOSE_WITHHELD, is_dose, medicines_in
from qa.toxicity import naming
from qa.wording import Wording

ASKS_AMOUNT = frozenset({"dose", "dosag", "much", "mani", "rate", "quantiti", "concentr", "dilut", "ratio", "ml"})


def asks_dose(question: str) -> bool:
    return bool(medicines_in(question)) and not ASKS_AMOUNT.isdisjoint(map(stem, words(question)))


def dose_reply(request: Request, reader: FactReader, wording: Wording) -> Reply | None:
    """A dose is given only for the product, and for the crop or animal, that the question names."""
    if not asks_dose(request.text):
        return None
    medicines = medicines_in(request.text)
    hosts = request.entities("host")
    products = [word for word in medicines if not word.endswith(("cide", "cides", "wormer"))]
    for entity in (*request.entities("problem"), *hosts, *request.entities("input")):
        doses = [
            fact
            for fact in reader.all_statements(entity)
            if fact.source.doses_approved and is_dose(fact.topic, fact.text, fact.entity)
        ]
        for product in products:
            doses = doses if product in entity.name.lower() else naming(doses, [product])
        for other in (*hosts, *request.entities("problem")):
            is_implied = other is entity or entity.hosts == [other]
            doses = doses if is_implied else naming(doses, [other.name, *other.aliases])
        if doses:
            lines = (wording.paragraph(doses[:2], entity),)
            return Reply("answered", lines, "attribute", tuple(fact.text for fact in doses[:2]), tuple(doses[:2]))
    return Reply("no_data", (f"I have no approved dose for that. {DOSE_WITHHELD}",), "attribute")
