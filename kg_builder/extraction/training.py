"""Refits the sentence-topic and kind classifiers: `python -m kg_builder.extraction.training`.

Run it whenever the encoder or the topics' cues change.
It learns from the starter guide and from the examples in data/, all model-written.
"""

import json
import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import yaml
from safetensors.numpy import save_file
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from kg_builder.extraction.gazetteer import STARTER, sheet_texts
from kg_builder.extraction.models import MAX_CHARACTERS, WORD_WEIGHT, encoder, word_features
from kg_builder.extraction.wording import FOLDER
from kg_builder.vocabulary import farm_vocabulary

MAX_PER_TOPIC = 300  # of the guide's sentences
EXAMPLE_WEIGHT = 4.0  # the examples are fewer than the guide's sentences, and more like other sites'
PRIORS = {"none": 4}
STRENGTH = 6.0


class Example(NamedTuple):
    text: str
    label: str
    weight: float = 1.0


def written_examples(name: str) -> Iterator[Example]:
    """A line in square brackets gives the label of the lines below it."""
    label = ""
    for line in (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            label = line.strip("[]")
        elif line and not line.startswith("#"):
            yield Example(line, label, EXAMPLE_WEIGHT)


def _guide_sentences(sheets: list[dict[str, Any]]) -> Iterator[Example]:
    measures = farm_vocabulary().measures
    by_topic: dict[str, list[str]] = defaultdict(list)
    for sheet in sheets:
        for key, value in sheet.get("facts", {}).items() if sheet["kind"] not in ("input", "practice") else ():
            if key not in measures or (measures[key].unit is None and key != "family"):
                by_topic[measures[key].topic if key in measures else key] += sheet_texts(value)
    for topic, sentences in by_topic.items():
        yield from (
            Example(text, topic) for text in random.Random(0).sample(sentences, min(len(sentences), MAX_PER_TOPIC))
        )


def _guide_descriptions(sheets: list[dict[str, Any]]) -> Iterator[Example]:
    for sheet in sheets:
        facts = sheet.get("facts", {})
        lead = [sheet_texts(facts[key])[0] for key in ("description", "origin", "uses", "symptoms") if key in facts]
        yield Example(f"{sheet['name']}. {' '.join(lead[:2])}", sheet["kind"])


def _balanced(examples: list[Example]) -> list[float]:
    """Weights under which every label counts alike, except that most of what any page says is on no topic."""
    totals: dict[str, float] = defaultdict(float)
    for example in examples:
        totals[example.label] += example.weight
    share = len(examples) / len(totals)
    return [example.weight * share / totals[example.label] * PRIORS.get(example.label, 1) for example in examples]


def fit(name: str, examples: list[Example]) -> None:
    texts = [example.text[:MAX_CHARACTERS] for example in examples]
    features = [word_features(text) for text in texts]
    counts = Counter(word for each in features for word in each)
    words = {word: column for column, word in enumerate(sorted(word for word, count in counts.items() if count > 2))}
    cells = [(row, words[word]) for row, each in enumerate(features) for word in each if word in words]
    present = sparse.csr_matrix(([WORD_WEIGHT] * len(cells), tuple(zip(*cells, strict=True))), (len(texts), len(words)))
    embeddings = encoder().embed(texts)
    model = LogisticRegression(C=STRENGTH, max_iter=300)
    labels = [example.label for example in examples]
    model.fit(sparse.hstack([embeddings, present], "csr"), labels, _balanced(examples))

    weights, width = np.ascontiguousarray(model.coef_.T, np.float16), embeddings.shape[1]
    arrays = {"embedding": weights[:width], "words": weights[width:], "bias": model.intercept_.astype(np.float16)}
    card = json.dumps({"labels": model.classes_.tolist(), "words": list(words)})
    save_file(arrays, FOLDER / f"{name}.safetensors", {"card": card})
    print(f"{name}: {len(examples)} examples, {len(model.classes_)} labels, {len(words)} words")


def main() -> None:
    sheets = [yaml.load(path.read_bytes(), yaml.CBaseLoader) for path in sorted(STARTER.glob("*/*.yaml"))]
    fit("topics", [*_guide_sentences(sheets), *written_examples("topic_examples")])
    fit("kinds", [*_guide_descriptions(sheets), *written_examples("kind_examples")])


if __name__ == "__main__":
    main()
