"""bAbI stories for the word machine. The supporting-fact labels are never read."""

import gzip

from benchmarks.data import DATA
from qa.routes.ngm.words.training import Example

TASKS = (1, 2, 11, 15, 16)


def examples(task: int, split: str) -> list[Example]:
    (path,) = (DATA / "benchmarks" / "babi" / "en-10k").glob(f"qa{task}_*_{split}.txt.gz")
    found: list[Example] = []
    story: list[str] = []
    for line in gzip.decompress(path.read_bytes()).decode().splitlines():
        number, _, text = line.partition(" ")
        story = [] if number == "1" else story
        if "\t" in text:
            found.append(Example(tuple(story), *text.split("\t")[:2]))
        else:
            story.append(text)
    return found
