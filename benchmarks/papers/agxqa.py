"""AgXQA with all its paragraphs given at once: the whole path of a question, against plain retrieve-then-read."""

import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import mean

import torch
from sklearn.feature_extraction.text import TfidfVectorizer
from transformers import AutoModelForQuestionAnswering, AutoTokenizer

from agriqa import Agriqa, Settings
from benchmarks.papers.prose import Asked, agxqa

BASELINE = "distilbert/distilbert-base-cased-distilled-squad"
LONGEST_SPAN = 30  # tokens


def report_agxqa(settings: Settings) -> None:
    documents, asked = agxqa()
    print(f"AgXQA, {len(asked)} questions; a decline scores 0")
    spans = _retrieve_then_read([case.question for case in asked], documents[0].paragraphs())
    print(f"  TF-IDF, then DistilBERT: F1 {100 * mean(map(Asked.f1, asked, spans)):.1f}")
    with tempfile.TemporaryDirectory() as home, Agriqa(replace(settings, home=Path(home), starter=False)) as app:
        for route in (None, "multi_hop"):
            answers = [app.ask(case.question, documents=documents, route=route) for case in asked]
            f1 = mean(case.f1("".join(answer.values[:1])) for case, answer in zip(asked, answers, strict=True))
            print(f"  {route or 'whole chain'}: F1 {100 * f1:.1f}, by {dict(Counter(a.route for a in answers))}")


def _retrieve_then_read(questions: Sequence[str], paragraphs: Sequence[str]) -> Iterator[str]:
    tokenizer, model = AutoTokenizer.from_pretrained(BASELINE), AutoModelForQuestionAnswering.from_pretrained(BASELINE)
    tfidf = TfidfVectorizer(sublinear_tf=True, stop_words="english").fit(paragraphs)
    closest = (tfidf.transform(questions) @ tfidf.transform(paragraphs).T).toarray().argmax(1)
    for question, paragraph in zip(questions, (paragraphs[index] for index in closest), strict=True):
        tokens = tokenizer(question, paragraph, truncation="only_second", return_tensors="pt")
        with torch.inference_mode():
            found = model(tokens["input_ids"])
        inside = torch.tensor([side == 1 for side in tokens.sequence_ids()])
        allowed = (inside[:, None] & inside).triu().tril(LONGEST_SPAN)
        scores = (found.start_logits.T + found.end_logits).masked_fill(~allowed, -torch.inf)
        first, last = divmod(int(scores.argmax()), len(inside))
        yield paragraph[tokens.token_to_chars(first).start : tokens.token_to_chars(last).end]
