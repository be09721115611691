"""BM25 over passages, by Tantivy. The graph's index is a cache on disk; that of documents lives in memory."""

import math
import shutil
from collections.abc import Collection, Iterable
from importlib.metadata import version
from pathlib import Path

import msgspec
import tantivy
from filelock import FileLock
from tantivy import Occur, Query

from kg_builder.graph.identify import short_id
from kg_builder.graph.store import GraphReader
from qa.lexicon import stem, words
from qa.retrieval.passages import Passage, everyday_name, graph_passages

INDEX_FORMAT = "2"  # raise it when what is indexed changes
WRITER_BYTES = 64_000_000
LONGEST_TITLE = 6  # words


class PassageIndex:
    """Safe to share between threads."""

    def __init__(self, index: tantivy.Index) -> None:
        index.config_reader("manual")  # nothing changes it, so no thread need watch it
        self._schema, self._searcher = index.schema, index.searcher()

    def search(
        self, text: str, count: int, about: Collection[str] = (), title: str = ""
    ) -> list[tuple[float, Passage]]:
        """The best passages with their BM25 scores; only those of the entities `about`, or of the `title`, if given."""
        said = [Query.term_query(self._schema, "stems", term, "freq") for term in dict.fromkeys(_stems(text))]
        query = Query.boolean_query([(Occur.Should, term) for term in said])
        if about:
            owners = Query.const_score_query(Query.term_set_query(self._schema, "entity", list(about)), 0)
            query = Query.boolean_query([(Occur.Must, query), (Occur.Must, owners)])
        if title:
            titled = Query.const_score_query(Query.term_query(self._schema, "title", title, "basic"), 0)
            query = Query.boolean_query([(Occur.Should, query), (Occur.Must, titled)])
        return [
            (score, msgspec.msgpack.decode(self._searcher.doc(address)["passage"][0], type=Passage))
            for score, address in self._searcher.search(query, count, count=False).hits
        ]

    def titles_in(self, text: str) -> list[str]:
        """The titles that the text names, in the form that `search` takes."""
        said = list(_stems(text))
        runs = (" ".join(said[at : at + size]) for at in range(len(said)) for size in range(1, LONGEST_TITLE + 1))
        return [run for run in dict.fromkeys(runs) if self._searcher.doc_freq("title", run)]

    def rarity(self, term: str) -> float:
        """A stem's inverse document frequency, kept above zero so that it still tells in a text of one passage."""
        return math.log(1 + (self._searcher.num_docs + 1) / (self._searcher.doc_freq("stems", term) + 1))


def index_in_memory(passages: Iterable[Passage]) -> PassageIndex:
    return PassageIndex(_write(passages, None))


def index_of_graph(graph: GraphReader, cache: Path) -> PassageIndex:
    """Built once for each edition, by whichever process needs it first. Those of other editions are deleted."""
    folder = cache / short_id(INDEX_FORMAT, version("tantivy"), graph.edition.ledger, graph.edition.version)
    cache.mkdir(exist_ok=True)
    with FileLock(cache / "lock"):
        if not (folder / "complete").exists():
            for stale in filter(Path.is_dir, cache.iterdir()):
                shutil.rmtree(stale, ignore_errors=True)  # Windows keeps a folder that another process reads
            folder.mkdir(exist_ok=True)
            _write(graph_passages(graph), str(folder))
            (folder / "complete").touch()
        return PassageIndex(tantivy.Index.open(str(folder)))


def _write(passages: Iterable[Passage], folder: str | None) -> tantivy.Index:
    builder = tantivy.SchemaBuilder()
    builder.add_text_field("stems", tokenizer_name="whitespace", index_option="freq")
    builder.add_text_field("entity", tokenizer_name="raw", index_option="basic")
    builder.add_text_field("title", tokenizer_name="raw", index_option="basic")
    builder.add_bytes_field("passage", stored=True)
    index = tantivy.Index(builder.build(), folder, reuse=False)
    with index.writer(WRITER_BYTES, num_threads=1) as writer:
        for passage in passages:
            stems = " ".join(_stems(f"{passage.title} {passage.heading} {passage.text}"))
            title = " ".join(_stems(everyday_name(passage.title)))
            document = tantivy.Document(stems=stems, entity=passage.entity_id, title=title)
            document.add_bytes("passage", msgspec.msgpack.encode(passage))
            writer.add_document(document)
    index.reload()
    return index


def _stems(text: str) -> Iterable[str]:
    return map(stem, words(text))
