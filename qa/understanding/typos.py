"""Mends typos in a question's ordinary words, to words that the searched text has. `spelling` mends names."""

from rapidfuzz import process
from rapidfuzz.distance import OSA

from language.en.lexicon import stem, terms, words
from language.encoder import Encoder
from qa.knowledge.corpus import Corpus
from qa.question import Question

SHORTEST, LONG = 5, 8  # letters: a long word may have two slips
MOST_MENDED = 12


def respellings(question: Question, encoder: Encoder, corpus: Corpus) -> dict[str, str]:
    """An unknown plant or animal keeps its name, or it would be answered as some other."""
    named = {word for m in question.mentions if m.entity or m.role == "host" for word in words(m.text)}
    named.update(words(question.place.said if question.place else ""))
    said = [word for word in dict.fromkeys(words(question.text)) if len(word) >= SHORTEST and word not in named]
    strange = [word for word in said if word.isascii() and word.isalpha() and terms(word) and not encoder.knows(word)]
    mended = {}
    for word in strange[:MOST_MENDED]:
        index = corpus.retriever.index
        if not index.has_stem(stem(word)):
            near = process.extract(word, index.words, scorer=OSA.distance, score_cutoff=1 + (len(word) >= LONG))
            if alike := [other for other, _, _ in near if other[0] == word[0]]:
                mended[word] = alike[0]
    return mended
