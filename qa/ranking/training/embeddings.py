"""Distils the question model's embedding of a passage into a vector for each word."""

import math
import random
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from language.en.lexicon import stem, words
from language.encoder import Encoder
from language.models.training import Hyperparameters, batches_of, fit, padded
from language.models.word_embeddings import save_word_embeddings

MOST_WORDS = 18_000
LONGEST_TEXT = 450  # characters
BATCH_SIZE, RATE, TEMPERATURE = 256, 6e-3, 0.05
SETTINGS = Hyperparameters(epochs=5, weight_decay=0.0, mixed_precision=False)


def train_embeddings(texts: Sequence[str], encoder: Encoder, path: Path) -> None:
    """Each word starts at its own embedding, weighted by IDF, so that a rare one still means something."""
    texts = [text[:LONGEST_TEXT] for text in texts]
    spellings = Counter(word for text in texts for word in set(words(text)) if word.isalpha())
    counts, commonest = Counter[str](), dict[str, str]()
    for word, count in spellings.most_common():
        counts[stem(word)] += count
        commonest.setdefault(stem(word), word)
    stems = [each for each, _ in counts.most_common(MOST_WORDS)]
    rows = {each: row for row, each in enumerate(stems)}
    start = torch.from_numpy(encoder.embed([commonest[each] for each in stems]))
    idf = torch.tensor([math.log(1 + len(texts) / counts[each]) for each in stems])
    table = nn.EmbeddingBag.from_pretrained((start - start.mean(0)) * idf[:, None] / 4, freeze=False, mode="sum")
    bags = [[rows[each] for each in dict.fromkeys(map(stem, words(text))) if each in rows] for text in texts]
    targets = torch.from_numpy(encoder.embed(texts))

    def loss_of(batch: list[int]) -> Tensor:
        ids, mask = padded([bags[at] for at in batch])
        ours, theirs = functional.normalize(table(ids, per_sample_weights=mask.float())), targets[batch]
        telling_apart = functional.cross_entropy(
            theirs @ ours.T / TEMPERATURE, (theirs @ theirs.T / TEMPERATURE).softmax(1)
        )
        return (1 - (ours * theirs).sum(1)).mean() + 0.1 * telling_apart

    shuffler, usable = random.Random(0), [at for at, bag in enumerate(bags) if bag]
    fit(table, [(table.parameters(), RATE)], lambda: batches_of(usable, BATCH_SIZE, shuffler), loss_of, SETTINGS)
    save_word_embeddings(stems, table.weight.detach().numpy(), path)
