"""A text as the steps of a process, and the limits on them, which are checked before any model is loaded."""

import re
from collections.abc import Iterator, Sequence

from kg_builder.errors import InputError
from language.names import WORD
from language.sentences import ENDING, split_sentences

MAX_STEPS = 60
MAX_CHARACTERS = 12_000
MAX_STEP_CHARACTERS = 1000
MAX_PARTICIPANTS = 30
MAX_NAME_CHARACTERS = 200

NUMBER = re.compile(
    r"(?i)(?:(?:step|stage) \d{1,3} ?[.:)–—-]?|\(?\d{1,3}[.):]|\(?[a-z]\))(?: +|$)|\d{1,3}[.)](?=[^\W\d])"
)
BULLET = re.compile(r"[-*+–—>] +|[•◦▪●·‣\uf0b7] *")
HEADING = re.compile(r"#{1,6} ")
INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x1f\x7f-\x9f\u00ad\u200b\ufeff\ud800-\udfff]")
WRAPPED_AT = 60  # characters: a shorter line was ended on purpose
LONGEST_TITLE = 10  # words


def split_steps(text: str) -> list[str]:
    """A sentence is a step, unless the writer has numbered the steps or put them one to a line."""
    if len(text) > 2 * MAX_CHARACTERS:
        raise InputError(_too_long(len(text)))
    lines = [clean(line) for line in text.strip().splitlines()]
    items = [item for item in _unwrapped(_without_title(lines)) if not HEADING.match(item)]
    sentences = [[step for part in split_sentences(_bare(item)) if (step := _bare(part))] for item in items]
    is_numbered = sum(bool(NUMBER.match(item)) for item in items) > 1
    is_line_a_step = 4 * sum(len(parts) > 1 for parts in sentences) <= len(sentences)
    steps = []
    for item, parts in zip(items, sentences, strict=True):
        steps += [_bare(item)] if (NUMBER.match(item) if is_numbered else is_line_a_step) else parts
    return [step for step in steps if WORD.search(step)]


def clean(text: str) -> str:
    return " ".join(INVISIBLE.sub("", " ".join(text.split())).split())


def checked(steps: Sequence[str], participants: Sequence[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The steps as the tracker reads them, and each participant once."""
    if (size := sum(map(len, steps))) > MAX_CHARACTERS:
        raise InputError(_too_long(size))
    if len(steps) > MAX_STEPS:
        raise InputError(f"The text has {len(steps):,} steps: track {MAX_STEPS} or fewer at a time.")
    if not steps:
        raise InputError("The text is empty: give the steps of a process, a sentence each.")
    steps = tuple(map(clean, steps))
    for number, step in enumerate(steps, 1):
        if not step:
            raise InputError(f"Step {number} is empty: leave it out.")
        if len(step) > MAX_STEP_CHARACTERS:
            raise InputError(f"Step {number} has over {MAX_STEP_CHARACTERS:,} characters: split it into sentences.")
    if len(participants := tuple(dict.fromkeys(participants))) > MAX_PARTICIPANTS:
        raise InputError(f"There are {len(participants):,} participants: name {MAX_PARTICIPANTS} or fewer.")
    if any(len(name) > MAX_NAME_CHARACTERS or not WORD.search(name) for name in participants):
        raise InputError(f"Name each participant in words, and in {MAX_NAME_CHARACTERS} characters or fewer.")
    return steps, participants


def _too_long(size: int) -> str:
    return f"The text has {size:,} characters: track one process at a time, in {MAX_CHARACTERS:,} or fewer."


def _marker(line: str) -> re.Match[str] | None:
    return NUMBER.match(line) or BULLET.match(line)


def _bare(item: str) -> str:
    return item[marker.end() :] if (marker := _marker(item)) else item


def _without_title(lines: list[str]) -> list[str]:
    """A title is a short first line that is no sentence, set off from sentences by a gap, a list or a colon."""
    title, *rest = lines or [""]
    following = next(filter(None, rest), "")
    if not following or _marker(title) or len(title.split()) > LONGEST_TITLE or title.endswith((".", "!")):
        return lines
    is_set_off = title.endswith((":", "?")) or _marker(following) or (not rest[0] and any(map(ENDING.search, rest)))
    return rest if is_set_off else lines


def _unwrapped(lines: list[str]) -> Iterator[str]:
    """Joins a sentence that was broken over lines. A text without full stops has no such sentence."""
    is_punctuated = any(map(ENDING.search, lines))
    item = last = ""
    for line in lines:
        is_open = is_punctuated and last and not ENDING.search(last) and not HEADING.match(last)
        if is_open and line and not _marker(line) and (not line[0].isupper() or len(last) >= WRAPPED_AT):
            item += f" {line}"
        else:
            yield from filter(None, [item])
            item = line
        last = line
    yield from filter(None, [item])
