"""The encoder's frozen lower layers over "where is E?" and the text. A long text is read in windows of whole steps."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from kg_builder.errors import InputError
from kg_builder.pretrained.encoder import PretrainedEncoder
from kg_builder.processes.words import ProcessText

FROZEN_LAYERS = 2
WINDOW = 256  # tokens of text; the processes that the model learnt from are no longer
LONGEST_STEP = 400  # tokens: with its question, a step must fit the encoder's 512
LONGEST_QUESTION = 48


@dataclass(frozen=True, slots=True)
class Window:
    states: Tensor  # questions by tokens by width
    present: Tensor  # questions by tokens: False for padding
    words: Tensor  # questions by words: each word's first token

    def rows(self, chosen: Tensor) -> "Window":
        return Window(self.states[chosen], self.present[chosen], self.words[chosen])


def where_is(participant: str) -> str:
    return f"Where is {' or '.join(alias.strip() for alias in participant.lower().split(';'))}?"


class LowerLayers:
    def __init__(self, encoder: PretrainedEncoder, layers: int = FROZEN_LAYERS) -> None:
        self._tokenizer = encoder.tokenizer
        self._layers: nn.Module = encoder.shallow(layers)
        self._padding: int = encoder.model.config.pad_token_id

    def read(self, text: ProcessText, questions: Sequence[str]) -> list[Window]:
        return [self._window(text, steps, questions) for steps in self._windows(text)]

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

    def _window(self, text: ProcessText, steps: range, questions: Sequence[str]) -> Window:
        passage, offsets = "", {}
        for index in steps:
            offsets[index + 1] = len(passage) + 1
            passage += f" {text.steps[index]}" + "." * text.steps[index][-1].isalnum()
        starts = [offsets[word.step] + word.start for word in text.words if word.step in offsets]
        encoded = self._tokenizer.encode(passage, add_special_tokens=False)
        ends = torch.tensor([end for _, end in encoded.offsets])
        firsts = torch.searchsorted(ends, torch.tensor(starts), right=True).clamp(max=len(ends) - 1)
        pairs = []
        for question in questions:
            asked = self._tokenizer.encode(question, add_special_tokens=False)
            asked.truncate(LONGEST_QUESTION)
            pairs.append(self._tokenizer.post_process(asked, encoded))
        tokens = pad_sequence([torch.tensor(pair.ids) for pair in pairs], True, self._padding)
        sides = pad_sequence([torch.tensor(pair.type_ids) for pair in pairs], True)
        lengths = torch.tensor([len(pair) for pair in pairs])[:, None]
        present = torch.arange(tokens.shape[1]) < lengths
        with torch.no_grad():
            states = self._layers(input_ids=tokens, attention_mask=present, token_type_ids=sides).last_hidden_state
        return Window(states, present, firsts + lengths - 1 - len(encoded))  # one closing token follows the passage
