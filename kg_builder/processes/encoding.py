"""The encoder's frozen lower layers over "where is E?" and the text. A long text is read in windows of whole steps."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from kg_builder.errors import InputError
from kg_builder.pretrained.encoder import PretrainedEncoder
from kg_builder.processes.words import ProcessText
from language.models.loading import Array

FROZEN_LAYERS = 2
WINDOW = 256  # tokens of text; the processes that the model learnt from are no longer
LONGEST_STEP = 400  # tokens: with its question, a step must fit the encoder's 512
LONGEST_QUESTION = 48


@dataclass(frozen=True, slots=True)
class Window:
    """Some steps, as one question found them."""

    states: Array  # tokens by width
    words: Array  # each word's first token
    part: slice  # of the text's words

    def token_marks(self, marks: Array) -> Array:
        """From a mark for each of the text's words."""
        marked = np.zeros(len(self.states), np.int64)
        marked[self.words] = marks[self.part]
        return marked


def where_is(participant: str) -> str:
    return f"Where is {' or '.join(alias.strip() for alias in participant.lower().split(';'))}?"


def indices(text: ProcessText) -> dict[str, Array]:
    """The text's structure, as the networks take it."""
    phrases = np.array([(p.first, p.last, p.name) for p in text.phrases], np.int64).reshape(-1, 3)
    firsts, lasts, names = phrases.T.copy()
    word_steps, numbers = np.array([word.step for word in text.words], np.int64), np.arange(1, len(text.steps) + 1)
    return {"firsts": firsts, "lasts": lasts, "names": names, "word_steps": word_steps, "step_numbers": numbers}


class LowerLayers:
    def __init__(self, encoder: PretrainedEncoder) -> None:
        self._encoder, self._tokenizer = encoder, encoder.tokenizer

    def read(self, text: ProcessText, question: str) -> list[Window]:
        return [self._window(text, steps, question) for steps in self._windows(text)]

    def _windows(self, text: ProcessText) -> Iterator[range]:
        sizes = [len(self._tokenizer.encode(f" {step}", add_special_tokens=False)) + 1 for step in text.steps]
        if max(sizes) > LONGEST_STEP:
            raise InputError(f"Step {sizes.index(max(sizes)) + 1} is too long to read: split it into sentences.")
        share = sum(sizes) / -(-sum(sizes) // WINDOW)  # even windows, so that no step is left on its own
        first = filled = 0
        for index, size in enumerate(sizes):
            if filled and (filled >= share or filled + size > LONGEST_STEP):
                yield range(first, index)
                first, filled = index, 0
            filled += size
        yield range(first, len(sizes))

    def _window(self, text: ProcessText, steps: range, question: str) -> Window:
        passage, offsets = "", {}
        for index in steps:
            offsets[index + 1] = len(passage) + 1
            passage += f" {text.steps[index]}" + "." * text.steps[index][-1].isalnum()
        starts = [offsets[word.step] + word.start for word in text.words if word.step in offsets]
        before = sum(word.step <= steps.start for word in text.words)
        encoded = self._tokenizer.encode(passage, add_special_tokens=False)
        firsts = np.searchsorted([end for _, end in encoded.offsets], starts, "right").clip(max=len(encoded) - 1)
        asked = self._tokenizer.encode(question, add_special_tokens=False)
        asked.truncate(LONGEST_QUESTION)
        pair = self._tokenizer.post_process(asked, encoded)
        words = firsts + len(pair) - 1 - len(encoded)  # one closing token follows the passage
        return Window(self._encoder.encode(pair, FROZEN_LAYERS), words, slice(before, before + len(starts)))
