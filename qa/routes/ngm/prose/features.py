"""Word vectors from a frozen pretrained reader: of a sentence alone, and of a sentence read with a question."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from tokenizers import Encoding, Tokenizer
from torch import Tensor

from kg_builder.pretrained.encoder import PretrainedEncoder
from language.en.lexicon import stem

WORD = re.compile(r"\w+(?:[-'’.,–/]\w+)*%?|[^\w\s]")
MAX_WORDS = 90
MAX_TOKENS = 384
SENTENCE_LAYERS = 2  # enough to tell where phrases begin and end


@dataclass(frozen=True, slots=True)
class Reading:
    """One sentence, with a row for each word."""

    text: str
    spans: list[tuple[int, int]]  # each word's characters
    alone: Tensor  # the encoder sees only these, so its n-grams do not depend on the question
    with_question: Tensor
    edges: Tensor  # the reader's logits that an answer starts and ends here, over those for "no answer"
    asked: Tensor  # 1 for a word that the question has too

    def phrase(self, first: int, last: int) -> str:
        return self.text[self.spans[first][0] : self.spans[last][1]]


class Features:
    """Safe to share between threads."""

    def __init__(self, folder: Path) -> None:
        self._encoder = PretrainedEncoder.shared(folder)
        self._reader, self._shallow = self._encoder.model, self._encoder.shallow(SENTENCE_LAYERS)
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.enable_padding(pad_id=self._reader.config.pad_token_id)
        self._tokenizer.enable_truncation(MAX_TOKENS)

    @torch.no_grad()
    def read(self, items: Sequence[tuple[str, str, str]]) -> list[Reading]:
        """Takes (question, what leads up to the sentence, sentence)."""
        plain = self._tokenizer.encode_batch([f" {sentence}" for _, _, sentence in items])
        paired = self._tokenizer.encode_batch(
            [(_tidied(q), f"{lead} {sentence}".lstrip()) for q, lead, sentence in items]
        )
        alone = self._shallow(**_inputs(plain)).last_hidden_state.float()
        states = self._reader.base_model(**_inputs(paired)).last_hidden_state
        logits = self._reader.qa_outputs(states).float()
        readings = []
        for row, (question, lead, sentence) in enumerate(items):
            spans = [word.span() for word in WORD.finditer(sentence)][:MAX_WORDS]
            own = _tokens_of_words(spans, plain[row], 0, 1)
            joint = _tokens_of_words(spans, paired[row], 1, len(lead) + bool(lead))
            edges = (logits[row] - logits[row, 0]).masked_fill(joint[..., None] == 0, -20).amax(1)
            said = {stem(word.lower()) for word in WORD.findall(question)}
            asked = torch.tensor([float(stem(sentence[start:end].lower()) in said) for start, end in spans])
            readings.append(Reading(sentence, spans, own @ alone[row], joint @ states[row].float(), edges, asked))
        return readings


def _tidied(question: str) -> str:
    """As the reader's training questions were written."""
    return f"{question[:1].upper()}{question[1:].rstrip('?')}?"


def _inputs(encodings: Sequence[Encoding]) -> dict[str, Tensor]:
    return {
        "input_ids": torch.tensor([encoding.ids for encoding in encodings]),
        "attention_mask": torch.tensor([encoding.attention_mask for encoding in encodings]),
    }


def _tokens_of_words(spans: Sequence[tuple[int, int]], encoding: Encoding, sequence: int, shift: int) -> Tensor:
    """[words, tokens]: each row averages one word's tokens."""
    words, tokens = torch.tensor(spans) + shift, torch.tensor(encoding.offsets)
    is_inside = torch.tensor([number == sequence for number in encoding.sequence_ids])
    overlap = (tokens[:, 0] < words[:, 1:]) & (tokens[:, 1] > words[:, :1]) & is_inside
    return overlap / overlap.sum(1, keepdim=True).clamp(min=1)
