"""The crops that a sum or a calendar is for."""

from itertools import pairwise

from language.en.lexicon import words
from language.en.sums import sum_words
from language.names import name_key
from qa.knowledge.catalog import Catalog, Entity, Standing
from qa.question import Question


def crops_in(question: Question, text: str, catalog: Catalog) -> list[Entity]:
    """Among so many figures the tagger may miss a name, so `text`, with its typos mended, is searched as well."""
    if hosts := question.entities("host"):
        return [entity for entity in hosts if entity.kind != "livestock"]
    said = words(text)
    for name in (*map(" ".join, pairwise(said)), *(word for word in said if word not in sum_words().not_crops)):
        for each in catalog.names.get(name_key(name), ()):
            is_crop = each.entity.kind == "crop" or each.entity.category == "grass"
            if is_crop and each.entity.is_everyday and each.standing >= Standing.ALIAS and each.text.isascii():
                return [each.entity]
    return []
