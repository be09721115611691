"""Passages by their words (BM25, by Tantivy) and by their meaning.

The graph's index is a cache on disk; that of documents lives in memory.
"""

import math
import shutil
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

import msgspec
import tantivy
from filelock import FileLock
from tantivy import Occur, Query

from kg_builder.errors import OperationError
from kg_builder.graph.garbage import collector_paused
from kg_builder.graph.identify import short_id
from kg_builder.graph.seal import checksum, stamp_of
from kg_builder.graph.store import GraphReader
from language.en.lexicon import stem, words
from language.encoder import Vector
from language.models.word_embeddings import WordEmbeddings
from qa.knowledge.retrieval.passages import Passage, everyday_name, graph_passages
from qa.knowledge.retrieval.vectors import VectorIndex, quantised

INDEX_FORMAT = "4"  # raise it when what is indexed changes
WRITER_BYTES = 64_000_000
WORDS_FILE = "words.txt"
MOST_WORDS = 40_000  # that a typo may be mended to
LONGEST_TITLE = 6  # words
MOST_NAMESAKES = 3  # a name that more subjects share leads to none of them


class Naming(NamedTuple):
    said: str  # the text's words
    title: str  # in the form that `search` takes


class PassageIndex:
    """Safe to share between threads."""

    def __init__(
        self, index: tantivy.Index, vectors: VectorIndex, words: Sequence[str], files: Iterable[Path] = ()
    ) -> None:
        """`words` are all that the passages use, the commonest first."""
        self._vectors = vectors
        self.words = words
        self._stamps = {path: stamp_of(path) for path in files}
        index.config_reader("manual")  # nothing changes it, so no thread need watch it
        self._schema, self._searcher = index.schema, index.searcher()

    def is_sound(self) -> bool:
        """Whether nothing has written to its files since they were checked. One that is deleted can still be read."""
        with suppress(FileNotFoundError):
            return all(stamp_of(path) == stamp for path, stamp in self._stamps.items())
        return True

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
        return self._found(query, count)

    def nearest(self, embedding: Vector, count: int) -> list[Passage]:
        """The passages that are closest in meaning, in no order."""
        rows = [str(row) for row in self._vectors.nearest(embedding, count)]
        return [passage for _, passage in self._found(Query.term_set_query(self._schema, "row", rows), count)]

    def has_stem(self, stem: str) -> bool:
        return self._searcher.doc_freq("stems", stem) > 0

    def titles_in(self, text: str) -> list[str]:
        """The titles that the text names, in the form that `search` takes."""
        return [run for run in _runs(text) if self._searcher.doc_freq("title", run)]

    def subjects_in(self, text: str) -> Iterator[Naming]:
        """The subjects that the text names, by their title or by another name."""
        for run, said in _runs(text).items():
            if self._searcher.doc_freq("title", run):
                yield Naming(said, run)
            elif 0 < (namesakes := self._searcher.doc_freq("other_name", run)) <= MOST_NAMESAKES:
                for _, passage in self._found(Query.term_query(self._schema, "other_name", run, "basic"), namesakes):
                    yield Naming(said, title_key(passage.title))

    def names_for(self, passages: Iterable[Passage], text: str) -> list[str]:
        """The text's words for the subjects of these passages."""
        titles = {title_key(passage.title) for passage in passages}
        return [naming.said for naming in self.subjects_in(text) if naming.title in titles]

    def count(self, text: str, title: str = "") -> int:
        """How many passages have all of the text's words; of those with the `title`, if given."""
        wanted = [("stems", term) for term in _stems(text)] + [("title", title)] * bool(title)
        query = Query.boolean_query([(Occur.Must, Query.term_query(self._schema, *term, "basic")) for term in wanted])
        return int(self._searcher.search(query, 1).count)  # type: ignore[attr-defined]

    def idf(self, term: str) -> float:
        """A stem's inverse document frequency, kept above zero so that it still tells in a text of one passage."""
        return math.log(1 + (self._searcher.num_docs + 1) / (self._searcher.doc_freq("stems", term) + 1))

    def _found(self, query: Query, count: int) -> list[tuple[float, Passage]]:
        return [
            (score, msgspec.msgpack.decode(self._searcher.doc(address)["passage"][0], type=Passage))
            for score, address in self._searcher.search(query, count, count=False).hits
        ]


@lru_cache(maxsize=1 << 12)
def title_key(title: str) -> str:
    return " ".join(_stems(everyday_name(title)))


def index_in_memory(passages: Iterable[Passage], embeddings: WordEmbeddings) -> PassageIndex:
    return PassageIndex(*_write(passages, embeddings, None))


def index_of_graph(graph: GraphReader, embeddings: WordEmbeddings, cache: Path) -> PassageIndex:
    """Built once for each edition, by whichever process needs it first. Those of other editions are deleted."""
    folder = _folder_of(graph, embeddings, cache)
    cache.mkdir(exist_ok=True)
    with FileLock(cache / "lock"):
        if not _is_intact(folder):
            for stale in filter(Path.is_dir, cache.iterdir()):
                shutil.rmtree(stale, ignore_errors=True)  # Windows keeps a folder that another process reads
            try:
                folder.mkdir(exist_ok=True)
                with collector_paused():
                    _, vectors, said = _write(graph_passages(graph), embeddings, str(folder))
                vectors.save(folder)
                (folder / WORDS_FILE).write_text("\n".join(said), encoding="utf-8")
                (folder / "checksum").write_text(checksum(*_files(folder)))
            except (OSError, ValueError) as error:  # Tantivy reports a full disk as a ValueError
                shutil.rmtree(folder, ignore_errors=True)
                raise OperationError(f"Cannot write the passage index in {cache} ({error}): check the disk.") from error
        said = (folder / WORDS_FILE).read_text(encoding="utf-8").split()
        return PassageIndex(tantivy.Index.open(str(folder)), VectorIndex.load(folder), said, _files(folder))


def is_indexed(graph: GraphReader, embeddings: WordEmbeddings, cache: Path) -> bool:
    return _is_intact(_folder_of(graph, embeddings, cache))


def _folder_of(graph: GraphReader, embeddings: WordEmbeddings, cache: Path) -> Path:
    return cache / short_id(
        INDEX_FORMAT, version("tantivy"), embeddings.identity, graph.edition.ledger, graph.edition.version
    )


def _files(folder: Path) -> list[Path]:
    return sorted(folder.glob("[!.]*.*"))


def _is_intact(folder: Path) -> bool:
    with suppress(OSError):
        return (folder / "checksum").read_bytes() == checksum(*_files(folder)).encode()
    return False


def _write(
    passages: Iterable[Passage], embeddings: WordEmbeddings, folder: str | None
) -> tuple[tantivy.Index, VectorIndex, list[str]]:
    builder = tantivy.SchemaBuilder()
    builder.add_text_field("stems", tokenizer_name="whitespace", index_option="freq")
    builder.add_text_field("entity", tokenizer_name="raw", index_option="basic")
    builder.add_text_field("title", tokenizer_name="raw", index_option="basic")
    builder.add_text_field("other_name", tokenizer_name="raw", index_option="basic")
    builder.add_text_field("row", tokenizer_name="raw", index_option="basic")
    builder.add_bytes_field("passage", stored=True)
    index = tantivy.Index(builder.build(), folder, reuse=False)
    vectors, counts = bytearray(), Counter[str]()
    with index.writer(WRITER_BYTES, num_threads=1) as writer:
        for row, passage in enumerate(passages):
            said = words(f"{passage.title} {passage.heading} {passage.text}")
            stems = list(map(stem, said))
            counts.update(said)
            vectors += quantised(embeddings.embed(stems)).tobytes()
            document = tantivy.Document(
                stems=" ".join(stems), entity=passage.entity_id, title=title_key(passage.title), row=str(row)
            )
            for name in passage.other_names:
                document.add_text("other_name", title_key(name))
            document.add_bytes("passage", msgspec.msgpack.encode(passage))
            writer.add_document(document)
    index.reload()
    common = [word for word, _ in counts.most_common(MOST_WORDS) if word.isalpha()]
    return index, VectorIndex.of(vectors, embeddings.size), common


def _runs(text: str) -> dict[str, str]:
    """The stems of each few words in a row, with those words."""
    said = words(text)
    stems = list(map(stem, said))
    spans = (slice(at, at + size) for at in range(len(said)) for size in range(1, LONGEST_TITLE + 1))
    return {" ".join(stems[span]): " ".join(said[span]) for span in spans}


def _stems(text: str) -> Iterable[str]:
    return map(stem, words(text))
