"""The import job: every file is read before any is stored, so no file is half imported."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import count
from pathlib import Path, PurePath

from crawler.page import Page
from kg_builder.collecting.effects import effects_of
from kg_builder.collecting.reports import Preview, Report, abridged
from kg_builder.collecting.targets import WIKIPEDIA
from kg_builder.errors import InputError
from kg_builder.importers.documents import FORMATS as DOCUMENTS
from kg_builder.importers.files import FACT_SHEETS, FORMATS, MAX_BYTES, FileReader, check_file
from kg_builder.knowledge_base import KnowledgeBase
from kg_builder.ledger.corrections import ADMINISTRATOR
from kg_builder.ledger.database import Ledger
from kg_builder.ledger.pages import (
    PageRow,
    digest_of,
    facts_in,
    file_digests,
    given_subject,
    held_pages,
    page_addresses,
    saved_reading,
    update_pages,
)
from kg_builder.ledger.sources import DEFAULT_RELIABILITY, Marks, Source, all_sources, save_source
from kg_builder.records import Reading
from kg_builder.starter_guide import SOURCE_NAME as STARTER

MAX_SUBJECT = 80
UNREAD_DOCUMENTS = (".doc", ".odt", ".rtf", ".ppt", ".pptx")  # in a folder, these are named as skipped


@dataclass(frozen=True, slots=True)
class File:
    name: str  # with no folders, since answers cite it
    content: bytes
    path: str  # what it is known by: its real path, or for an upload a description
    in_folder: bool = False  # it was not named itself, so it is skipped if it is a document that cannot be read
    fault: str = ""  # why it could not be opened


def open_files(paths: Iterable[str | Path]) -> Iterator[File]:
    """Each file once, however it is spelt. A folder stands for the files below it that are in a known format."""
    found: dict[Path, bool] = {}
    try:
        for path in map(Path, paths):
            inside = [each for each in sorted(path.rglob("*")) if _is_wanted(each, path)] if path.is_dir() else [path]
            if not inside:
                raise InputError(f"The folder {path} has no file to import: agriqa reads {', '.join(FORMATS)}.")
            found.update({each.resolve(strict=True): path.is_dir() for each in inside})
        for path, in_folder in found.items():
            file = File(_printable(path.name), b"", _printable(str(path)), in_folder)
            try:
                check_file(path.name, path.stat().st_size)
            except InputError as error:
                if not _may_skip(file):
                    raise
                yield replace(file, fault=str(error))
                continue
            with path.open("rb") as opened:
                yield replace(file, content=opened.read(MAX_BYTES + 1))
    except OSError as error:
        raise InputError(f"Cannot read {error.filename} ({error.strerror}): check the path.") from error


def import_files(
    knowledge: KnowledgeBase, files: Iterable[File], marks: Marks, name: str = "", subject: str | None = None
) -> list[Report]:
    """`name` names the source, and replaces the file that has that name. It needs exactly one file.

    `subject` says what the documents are about, and is remembered: None keeps what was said before.
    """
    knowledge.require_ownership()
    ledger, reader = knowledge.ledger, FileReader(knowledge.vocabulary)
    files = list(files)
    if name and len(files) > 1:
        raise InputError("--name names one file: import the files one at a time, or leave it out.")

    subject = subject and _checked(subject, files)

    @cache
    def read(file: File, subject: str) -> tuple[PageRow, tuple[str, ...], Reading]:
        if file.fault:
            raise InputError(file.fault)
        page = Page(file.name, file.content)
        reading, remarks = reader.read(page, subject)
        return PageRow.of(page, reading), abridged(remarks), reading

    def subject_of(source: Source) -> tuple[str, bool]:
        """And whether that is a change."""
        before = given_subject(ledger, source.name)
        return (before, False) if subject is None else (subject, subject != before)

    catalogue, skipped = _Catalogue(ledger), dict[File, Report]()
    arriving: list[tuple[Source, Reading]] = []
    for file in files:  # the slow part, before other writers are locked out
        source, is_unchanged, _ = catalogue.place(file, name)
        about, is_new_subject = subject_of(source)
        try:
            if is_new_subject or not is_unchanged or file.fault:
                arriving.append((marks.on(source), read(file, about)[2]))
                _refuse_emptying(ledger, file, *arriving[-1])
        except InputError as error:
            if not _may_skip(file) or len(skipped) == len(files) - 1:
                raise
            skipped[file] = Report(file.name, "failed", str(error))
            catalogue = _Catalogue(ledger)  # so that a copy of it is not taken to be held

    effects = effects_of(ledger, knowledge.vocabulary, arriving)
    reports = []
    with ledger.transaction():
        catalogue = _Catalogue(ledger)  # another writer may have taken a name, or changed a source, meanwhile
        for file in files:
            if file in skipped:
                reports.append(skipped[file])
                continue
            source, is_unchanged, notes = catalogue.place(file, name)
            about, is_new_subject = subject_of(source)
            save_source(ledger, marks.on(source))
            if is_unchanged and not is_new_subject:
                reports.append(Report(source.name, notes=notes))
                continue
            row, remarks, _ = read(file, about)
            changes = update_pages(ledger, source.name, [row], held_pages(ledger, source.name).keys() - {row.url})
            notes = (*notes, *remarks, *effects.get(source.name, ()))
            reports.append(Report(source.name, pages=changes.pages, facts=changes.facts, extracted=1, notes=notes))
    knowledge.publish()
    return reports


def preview_files(knowledge: KnowledgeBase, files: Iterable[File], subject: str | None = None) -> list[Preview]:
    reader, files, previews = FileReader(knowledge.vocabulary), list(files), []
    subject = _checked(subject, files) if subject else ""
    for file in files:
        try:
            if file.fault:
                raise InputError(file.fault)
            reading, notes = reader.read(Page(file.name, file.content), subject)
        except InputError as error:
            if not _may_skip(file):
                raise
            reading, notes = Reading(file.name), [f"It would be skipped: {error}"]
        previews.append(Preview(file.name, reading, abridged(notes)))
    if not knowledge.owns_graph():
        return previews
    catalogue = _Catalogue(knowledge.ledger)
    arriving = [(catalogue.place(file, "")[0], each.reading) for file, each in zip(files, previews, strict=True)]
    effects = effects_of(knowledge.ledger, knowledge.vocabulary, arriving)
    for place, (source, reading) in enumerate(arriving):
        notes = [*previews[place].notes, *effects.get(source.name, ())]
        if _empties(knowledge.ledger, source, reading):
            notes.append(f"It would be refused, since it would only remove what {source.name} says.")
        previews[place] = replace(previews[place], notes=tuple(notes))
    return previews


def _empties(ledger: Ledger, source: Source, reading: Reading) -> bool:
    """Whether it has no facts where the file that it replaces has some, or not even text where that has."""
    held = [saved_reading(ledger, source.name, url) for url in page_addresses(ledger, source.name)]
    if any(map(facts_in, held)):
        return not facts_in(reading)
    return any(each.entries or each.passages for each in held) and not (
        reading.answers or reading.entries or reading.passages
    )


def _refuse_emptying(ledger: Ledger, file: File, source: Source, reading: Reading) -> None:
    if _empties(ledger, source, reading):
        raise InputError(
            f"{file.name} gives no facts, so it would only remove those of {source.name}. Nothing was changed:"
            f" check the file, or `agriqa forget` the old one first."
        )


def _checked(subject: str, files: Sequence[File]) -> str:
    subject = " ".join(subject.split())
    if subject and not (len(subject) <= MAX_SUBJECT and subject.isprintable() and any(map(str.isalpha, subject))):
        raise InputError(
            f"That is not a subject's name: give a crop, animal or pest in up to {MAX_SUBJECT} characters."
        )
    if all(PurePath(file.name).suffix.lower() in FACT_SHEETS for file in files):
        raise InputError("--subject is for documents and tables. A fact sheet names its own subjects: leave it out.")
    return subject


def _may_skip(file: File) -> bool:
    """A fault in a table or a fact sheet is one to mend, whereas a folder of manuals often holds a scan."""
    return file.in_folder and PurePath(file.name).suffix.lower() in (*DOCUMENTS, *UNREAD_DOCUMENTS)


class _Catalogue:
    """Decides which source a file is: the one from its path, else one with the same bytes, else a new one."""

    def __init__(self, ledger: Ledger) -> None:
        self._sources = all_sources(ledger)
        self._digests = file_digests(ledger)
        self._by_digest = {digest: name for name, digest in self._digests.items()}
        self._by_path = {source.location: source.name for source in self._sources.values() if source.kind == "file"}

    def place(self, file: File, name: str) -> tuple[Source, bool, tuple[str, ...]]:
        """Its source, whether that already holds these bytes, and what the operator should know."""
        digest, location = digest_of(file.content), file.path
        notes: tuple[str, ...] = ()
        twin = self._by_digest.get(digest, "")
        twin = twin if self._digests.get(twin) == digest else ""
        name = _printable(name.strip()) or self._by_path.get(location) or twin
        if not name:
            name = self._free_name(file.name)
            if name != file.name:
                notes = (f"Another file is named {file.name}. If this one replaces it, `agriqa forget` the old one.",)
        source = self._sources.get(name) or Source(name, "file", location, DEFAULT_RELIABILITY["file"])
        if source.kind != "file" or name in (STARTER, ADMINISTRATOR, WIKIPEDIA):
            raise InputError(f"The name {name} is taken by a source that is not a file: choose another with --name.")
        is_unchanged = self._digests.get(name) == digest
        if is_unchanged and source.location != location and Path(source.location).exists():
            return source, True, (f"{file.name} is a copy of this file, so nothing was added.",)
        self._sources[name] = replace(source, location=location)
        self._digests[name], self._by_digest[digest] = digest, name
        return self._sources[name], is_unchanged, notes

    def _free_name(self, name: str) -> str:
        path = PurePath(name)
        numbered = (f"{path.stem} ({number}){path.suffix}" if number > 1 else name for number in count(1))
        return next(each for each in numbered if each not in self._sources)


def _is_wanted(path: Path, folder: Path) -> bool:
    """Hidden files and an office suite's lock files are not."""
    parts: Sequence[str] = path.relative_to(folder).parts
    return (
        path.suffix.lower() in (*FORMATS, *UNREAD_DOCUMENTS)
        and path.is_file()
        and not any(p.startswith((".", "~$")) for p in parts)
    )


def _printable(name: str) -> str:
    return "".join(character if character.isprintable() else "\ufffd" for character in name)
