"""Makes question–answer pairs: one pretrained model asks about a sentence, and another finds the answer in it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import torch
from transformers import AutoModelForQuestionAnswering, AutoModelForSeq2SeqLM, AutoTokenizer

ASKER = "google/flan-t5-base"
CHECKER = "deepset/roberta-base-squad2"
PROMPT = "{}\n\nGenerate a question about the above context."
LEAST_AGREEMENT = 0.25
BATCH = 48


@dataclass(frozen=True, slots=True)
class Pair:
    title: str
    before: str
    sentence: str
    question: str
    start: int  # of the answer, in the sentence's characters
    end: int


def make_pairs(sentences: Sequence[tuple[str, str, str]]) -> Iterator[Pair]:
    """Takes (title, sentence before, sentence). A question whose answer the second model doubts is dropped."""
    asker = AutoModelForSeq2SeqLM.from_pretrained(ASKER, dtype=torch.float32)
    checker = AutoModelForQuestionAnswering.from_pretrained(CHECKER, dtype=torch.float32)
    asker_tokens, checker_tokens = AutoTokenizer.from_pretrained(ASKER), AutoTokenizer.from_pretrained(CHECKER)
    ordered = sorted(sentences, key=lambda row: len(row[2]))
    for first in range(0, len(ordered), BATCH):
        batch = ordered[first : first + BATCH]
        texts = [sentence for _, _, sentence in batch]
        prompts = [PROMPT.format(f"{title}: {sentence}") for title, _, sentence in batch]
        with torch.inference_mode():
            written = asker.generate(
                **asker_tokens(prompts, padding=True, return_tensors="pt"), max_new_tokens=20, do_sample=True, top_k=3
            )
            questions = asker_tokens.batch_decode(written, skip_special_tokens=True)
            read = checker_tokens(questions, texts, padding=True, return_tensors="pt")
            found = checker(**read)
        padding = read["attention_mask"] == 0
        starts, ends = (
            logits.masked_fill(padding, -1e4).softmax(-1) for logits in (found.start_logits, found.end_logits)
        )
        for row, question in enumerate(questions):
            start, end = int(starts[row].argmax()), int(ends[row].argmax())
            is_inside = read.sequence_ids(row)[start] == read.sequence_ids(row)[end] == 1 and start <= end
            if is_inside and question.endswith("?") and starts[row, start] * ends[row, end] >= LEAST_AGREEMENT:
                offsets = read.encodings[row].offsets
                yield Pair(*batch[row], question, offsets[start][0], offsets[end][1])
