"""Word vectors from a frozen pretrained reader: of a sentence alone, and of a sentence read with a question."""

import re
from dataclasses import dataclass

import numpy as np
from tokenizers import Encoding

from kg_builder.pretrained.encoder import PretrainedEncoder
from language.en.lexicon import stem
from language.models.loading import Array

WORD = re.compile(r"\w+(?:[-'’.,–/]\w+)*%?|[^\w\s]")
MAX_WORDS = 90
LONGEST_VALUE = 24  # words
LONGEST_KEY = 4
MARKS = frozenset(",;:.!?")
SENTENCE_LAYERS = 2  # enough to tell where phrases begin and end


@dataclass(frozen=True, slots=True)
class Reading:
    """One sentence, with a row for each word."""

    text: str
    spans: list[tuple[int, int]]  # each word's characters
    alone: Array  # the encoder sees only these, so its n-grams do not depend on the question
    with_question: Array
    edges: Array  # the reader's logits that an answer starts and ends here, over those for "no answer"
    asked: Array  # 1 for a word that the question has too
    bounds: Array  # [phrases, 2]: the first and last word of each run that may be a symbol, the shortest first
    keys: Array  # the first of those, which are short enough to be a program's arguments

    @property
    def inputs(self) -> dict[str, Array]:
        """What the networks take of it."""
        return {name: getattr(self, name) for name in ("alone", "with_question", "edges", "asked", "bounds", "keys")}

    def phrase(self, first: int, last: int) -> str:
        return self.text[self.spans[first][0] : self.spans[last][1]]


def read(encoder: PretrainedEncoder, question: str, lead: str, sentence: str) -> Reading:
    """`lead` is what leads up to the sentence."""
    plain = encoder.tokenizer.encode(f" {sentence}")
    paired = encoder.tokenizer.encode(_tidied(question), f"{lead} {sentence}".lstrip())
    states = encoder.encode(paired)
    logits = encoder.answer_ends(states).T
    spans = [word.span() for word in WORD.finditer(sentence)][:MAX_WORDS]
    joint = _tokens_of_words(spans, paired, 1, len(lead) + bool(lead))
    edges = np.where(joint[..., None] == 0, np.float32(-20), logits - logits[0]).max(1)
    said = {stem(word.lower()) for word in WORD.findall(question)}
    asked = np.array([stem(sentence[start:end].lower()) in said for start, end in spans], np.float32)
    alone = _tokens_of_words(spans, plain, 0, 1) @ encoder.encode(plain, SENTENCE_LAYERS)
    return Reading(sentence, spans, alone, joint @ states, edges, asked, *_phrases(sentence, spans))


def _phrases(sentence: str, spans: list[tuple[int, int]]) -> tuple[Array, Array]:
    edges = [at for at, (start, end) in enumerate(spans) if sentence[start:end] not in MARKS]
    runs = [(first, last) for first in edges for last in edges if 0 <= last - first < LONGEST_VALUE]
    bounds = np.array(sorted(runs, key=lambda run: run[1] - run[0]), np.int64).reshape(-1, 2)
    return bounds, bounds[bounds[:, 1] - bounds[:, 0] < LONGEST_KEY]


def _tidied(question: str) -> str:
    """As the reader's training questions were written."""
    return f"{question[:1].upper()}{question[1:].rstrip('?')}?"


def _tokens_of_words(spans: list[tuple[int, int]], encoding: Encoding, sequence: int, shift: int) -> Array:
    """[words, tokens]: each row averages one word's tokens."""
    words, tokens = np.array(spans) + shift, np.array(encoding.offsets)
    is_inside = np.array([number == sequence for number in encoding.sequence_ids])
    overlap = (tokens[:, 0] < words[:, 1:]) & (tokens[:, 1] > words[:, :1]) & is_inside
    shares: Array = (overlap / overlap.sum(1, keepdims=True).clip(min=1)).astype(np.float32)
    return shares
