"""Questions that ask how much of a pesticide or drug to use, and whom a dose is for."""

from collections.abc import Sequence

from language.en.lexicon import stem, words
from qa.answer import Fact
from qa.knowledge.catalog import Entity
from qa.knowledge.facts import FactReader
from qa.pairing import Request
from qa.reply import Reply
from qa.routes.toxicity import naming
from qa.safety import DOSE_WITHHELD, is_dose, medicines_in, showable
from qa.wording.facts import Wording

ASKS_AMOUNT = frozenset({"dose", "dosag", "much", "mani", "rate", "quantiti", "concentr", "dilut", "ratio", "ml"})


def asks_dose(question: str) -> bool:
    return bool(medicines_in(question)) and not ASKS_AMOUNT.isdisjoint(map(stem, words(question)))


def dose_reply(request: Request, reader: FactReader, wording: Wording) -> Reply | None:
    """A dose is given only for the product, and for the crop or animal, that the question names."""
    if not asks_dose(request.text):
        return None
    products = [word for word in medicines_in(request.text) if not word.endswith(("cide", "cides", "wormer"))]
    problems = request.entities("problem")
    for entity in (*problems, *request.entities("host"), *request.entities("input")):
        doses = [
            fact
            for fact in without_others_doses(showable(reader.all_statements(entity)), request, entity)
            if is_dose(fact.topic, fact.text, fact.entity)
        ]
        for product in products:
            doses = doses if product in entity.name.lower() else naming(doses, product)
        for problem in problems:
            doses = doses if problem is entity else naming(doses, problem)
        if doses:
            lines = (wording.paragraph(doses[:2], entity),)
            return Reply("answered", lines, "attribute", tuple(fact.text for fact in doses[:2]), tuple(doses[:2]))
    return Reply("no_data", (f"I have no approved dose for that. {DOSE_WITHHELD}",), "attribute")


def without_others_doses(facts: Sequence[Fact], request: Request, owner: Entity) -> list[Fact]:
    """Leaves out each of the owner's doses that is not for every crop or animal that the question names."""
    unlisted = (mention.text for mention in request.mentions if not mention.entity and mention.role == "host")
    hosts: list[Entity | str] = [*request.entities("host"), *unlisted]
    others = [host for host in hosts if host is not owner and owner.hosts != (host,)]
    return [
        fact
        for fact in facts
        if not is_dose(fact.topic, fact.text, fact.entity) or all(naming([fact], host) for host in others)
    ]
