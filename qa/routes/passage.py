"""The passage route: searches every sentence fact and passage, by words and by meaning."""

from collections.abc import Iterator

from kg_builder.graph.schema import ANY_PLANT
from language.en.lexicon import terms, words
from language.sentences import split_sentences
from qa.answer import Route
from qa.candidate import Candidate
from qa.knowledge.catalog import Entity
from qa.knowledge.corpus import Corpus
from qa.knowledge.retrieval.passages import Passage
from qa.question import Question
from qa.routes.quoting import quotation, with_notes
from qa.understanding.loose_names import is_loosely_named
from qa.understanding.victims import is_named_in

BY_WORDS, BY_MEANING, OF_SUBJECTS = 25, 20, 20  # passages from each search
LONGEST_QUOTE = 650  # characters
GROUP_MEMBERS = 8


class PassageRoute:
    name: Route = "passage"

    def propose(self, question: Question, corpus: Corpus) -> Iterator[Candidate]:
        index, said = corpus.retriever.index, set(terms(question.query))
        wanted = " ".join(word for word in words(question.query) if terms(word))
        found = [passage for _, passage in index.search(wanted, BY_WORDS)]
        found += index.nearest(question.embedding, BY_MEANING)
        subjects = {each.id for e in question.entities() for each in (*e.lineage(), *e.children[:GROUP_MEMBERS])}
        if subjects and not corpus.documents:
            found += [passage for _, passage in index.search(wanted, OF_SUBJECTS, subjects)]
        for passage in {passage.id: passage for passage in found}.values():
            owner = corpus.catalog.entities.get(passage.entity_id)
            if owner and _is_another_host(owner, passage, question):
                continue
            text = passage.text if len(passage.text) <= LONGEST_QUOTE else _best_stretch(passage, said, corpus)
            # A heading that only repeats the question matches it best, and tells nothing.
            if text and not said.issuperset(terms(text)):
                yield with_notes(quotation(passage.as_fact(text), self.name), question)


def _is_another_host(owner: Entity, passage: Passage, question: Question) -> bool:
    """What is said of one plant or animal is never given for another, unless it names that other."""
    hosts = [mention for mention in question.mentions if mention.sort == "host"]
    if owner.role != "host" or owner.id == ANY_PLANT or not hosts:
        return False
    if any(owner in mention.relatives() for mention in question.mentions):
        return False
    told = f"{passage.source.section} {passage.text}"
    fact = passage.as_fact(passage.text)
    return not any(is_named_in(told, m.entity or m.text) or is_loosely_named(m, fact) for m in hosts)


def _best_stretch(passage: Passage, said: set[str], corpus: Corpus) -> str:
    """Whole sentences, from the one before that which holds most of the question."""
    sentences = [sentence for sentence in split_sentences(passage.text) if len(sentence) <= 2 * LONGEST_QUOTE]
    if not sentences:
        return ""
    weights = [sum(map(corpus.retriever.index.idf, said.intersection(terms(sentence)))) for sentence in sentences]
    first = last = weights.index(max(weights))
    if first and len(sentences[first - 1]) + len(sentences[first]) < LONGEST_QUOTE * 0.6:
        first -= 1
    while last + 1 < len(sentences) and sum(map(len, sentences[first : last + 2])) <= LONGEST_QUOTE * 0.8:
        last += 1
    return " ".join(sentences[first : last + 1])
