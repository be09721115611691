"""The standard passage search: fixed slices of plain text, BM25, and then a stock cross-encoder."""

import re
from collections.abc import Iterable
from pathlib import Path

import docx
import lxml.html
import pypdfium2
import tantivy
import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from agriqa.commands.ranker import BASE_CROSS_ENCODER

SLICE = 600  # characters
RERANKED = 20


class StandardSearch:
    def __init__(self, files: Iterable[Path]) -> None:
        texts = (" ".join(_plain_text(file).split()) for file in files)
        self._slices = [text[start : start + SLICE] for text in texts for start in range(0, len(text), SLICE)]
        schema = tantivy.SchemaBuilder().add_text_field("text", tokenizer_name="en_stem")
        self._index = tantivy.Index(schema.add_integer_field("number", stored=True).build())
        writer = self._index.writer(num_threads=1)
        for number, text in enumerate(self._slices):
            writer.add_document(tantivy.Document(text=text, number=number))
        writer.commit()
        self._index.reload()
        self._tokenizer = AutoTokenizer.from_pretrained(BASE_CROSS_ENCODER)
        self._model = AutoModelForSequenceClassification.from_pretrained(BASE_CROSS_ENCODER).eval()

    @torch.no_grad()
    def best(self, question: str) -> str:
        """It never declines."""
        searcher = self._index.searcher()
        query = self._index.parse_query(" ".join(re.findall(r"\w+", question.lower())), ["text"])
        found = [
            self._slices[searcher.doc(address)["number"][0]] for _, address in searcher.search(query, RERANKED).hits
        ]
        if not found:
            return ""
        inputs = self._tokenizer([question] * len(found), found, padding=True, truncation=True, return_tensors="pt")
        return str(found[int(self._model(**inputs).logits.argmax())])


def _plain_text(file: Path) -> str:
    if file.suffix == ".pdf":
        return " ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(file))
    if file.suffix == ".docx":
        return " ".join(
            paragraph.text for paragraph in docx.Document(str(file)).iter_inner_content() if hasattr(paragraph, "text")
        )
    texts = lxml.html.parse(str(file)).xpath("//body//text()[not(ancestor::script or ancestor::style)]")
    return " ".join(map(str, texts)) if isinstance(texts, list) else ""
