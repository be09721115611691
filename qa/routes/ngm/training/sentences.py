"""Picks the sentences that are worth asking about."""

from collections.abc import Iterable, Iterator

from qa.knowledge.retrieval.passages import Passage


def teachable(passages: Iterable[Passage]) -> Iterator[tuple[str, str, str]]:
    """(title, sentence before, sentence) for each whole sentence of an ordinary length."""
    for passage in passages:
        sentences = passage.sentences()
        for before, sentence in zip(["", *sentences], sentences, strict=False):
            if 40 < len(sentence) < 260 and sentence[0].isupper() and sentence.endswith("."):
                yield passage.title, before, sentence
