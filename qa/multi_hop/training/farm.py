"""Turns our farm questions into examples, with the paragraphs that retrieval in hops really brings for them."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from qa.fallback import Search
from qa.multi_hop.hops import Asked, gather
from qa.multi_hop.paragraphs import Paragraph
from qa.multi_hop.training.examples import Example
from qa.retrieval.retriever import Retriever

QUESTIONS = Path(__file__).with_name("farm_questions.txt")


def farm_examples(retriever: Retriever) -> Iterator[Example]:
    """When the hops miss the answer, the example teaches that there is none."""
    for line in QUESTIONS.read_text(encoding="utf-8").splitlines():
        if line.startswith("#"):
            continue
        question, first_hop, last_hop = (part.strip() for part in line.split("|"))
        (first_title, _, clue), (title, _, given) = first_hop.partition(": "), last_hop.partition(": ")
        search = Search(question, retriever.search(question), retriever, own_documents=True)
        if not (paragraphs := [candidate.paragraph for candidate in gather(search)]):
            continue
        asked, answers = Asked(question, retriever.index), tuple(given.split(" ; "))
        last = _closest(paragraphs, title, answers, asked)
        support = {*last, *_closest(paragraphs, first_title, [clue], asked)}
        yield Example(question, answers if last else (), paragraphs, support)


def _closest(paragraphs: Sequence[Paragraph], title: str, said: Sequence[str], asked: Asked) -> list[tuple[int, int]]:
    """Of the article's sentences that say one of these, the one that fits the question best."""
    places = {
        (number, index): asked.coverage(sentence)
        for number, paragraph in enumerate(paragraphs)
        for index, sentence in enumerate(paragraph.sentences)
        if paragraph.title == title and any(words in sentence for words in said)
    }
    return sorted(places, key=lambda place: -places[place])[:1]
