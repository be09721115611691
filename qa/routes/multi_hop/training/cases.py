"""Questions with the text to search for their answers: ours over Wikipedia, and HotpotQA's over their paragraphs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from qa.documents import Document
from qa.knowledge.retrieval.index import title_key
from qa.knowledge.retrieval.library import Library
from qa.knowledge.retrieval.retriever import Retriever
from qa.routes.multi_hop.description import Description
from qa.routes.multi_hop.hops import Asked, gather
from qa.routes.multi_hop.paragraphs import Paragraph
from qa.routes.multi_hop.training.examples import Example
from qa.routes.reading import Search

QUESTIONS = Path(__file__).with_name("farm_questions.txt")


@dataclass(frozen=True, slots=True)
class Case:
    search: Search
    answers: tuple[str, ...]
    marked: Description | None = None
    first_hop: tuple[str, str] = ("", "")  # an article, and words of the sentence in it
    article: str = ""  # of the answer

    @property
    def bridge(self) -> str:
        return title_key(self.article) if self.marked and self.marked.is_whole else ""

    def example(self) -> Example:
        """With the paragraphs that retrieval in hops really brings. When they miss the answer, there is none."""
        paragraphs = [candidate.paragraph for candidate in gather(self.search)]
        asked = Asked(self.search.question, self.search.retriever.index)
        last = _closest(paragraphs, self.article, self.answers, asked)
        support = {*last, *_closest(paragraphs, self.first_hop[0], self.first_hop[1:], asked)}
        return Example(self.search.question, self.answers if last else (), paragraphs, support)


def farm_cases(retriever: Retriever) -> Iterator[Case]:
    for line in QUESTIONS.read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            question, first_hop, last_hop = (part.strip() for part in line.split("|"))
            (first_title, _, clue), (title, _, given) = first_hop.partition(": "), last_hop.partition(": ")
            marked = Description.from_marked(question)
            if (search := _search(marked.question, retriever)).hits:
                yield Case(search, tuple(given.split(" ; ")), marked, (first_title, clue), title)


def hotpot_cases(examples: Sequence[Example], library: Library) -> Iterator[Case]:
    for example in examples:
        retriever = library.of_documents([Document(p.title, p.text) for p in example.paragraphs])
        yield Case(_search(example.question, retriever), example.answers)


def _search(question: str, retriever: Retriever) -> Search:
    return Search(question, retriever.search(question), retriever, own_documents=True)


def _closest(paragraphs: Sequence[Paragraph], title: str, said: Sequence[str], asked: Asked) -> list[tuple[int, int]]:
    """Of the article's sentences that say one of these, the one that fits the question best."""
    places = {
        (number, index): asked.coverage(sentence)
        for number, paragraph in enumerate(paragraphs)
        for index, sentence in enumerate(paragraph.sentences)
        if paragraph.title == title and any(words in sentence for words in said)
    }
    return sorted(places, key=lambda place: -places[place])[:1]
