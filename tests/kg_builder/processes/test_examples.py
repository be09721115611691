import json

import pytest

from benchmarks.papers.processes import FARM
from kg_builder.errors import InputError
from kg_builder.processes.lattice import path_of
from kg_builder.processes.training.examples import UNSTATED, read_farm, read_propara, with_opinions
from kg_builder.processes.words import ProcessText, phrase_key


def test_a_label_holds_until_the_next(tmp_path):
    text = "# Ours\r\n\r\nHay\r\nMow.\r\nCart.\r\nFeed.\r\n> grass: field | 2 old barn | 3 -\r\n"
    (tmp_path / "own.txt").write_text(text, encoding="utf-16", newline="")
    [example] = read_farm(tmp_path / "own.txt")
    assert example.gold.tracks[0].places == ("field", "field", "old barn", None)


@pytest.mark.parametrize(
    ("labels", "words"), [("> grass field", "Write"), ("> grass: - | 4 barn", "not there"), ("", "no participant")]
)
def test_a_bad_label_is_refused_with_its_process(tmp_path, labels, words):
    (tmp_path / "own.txt").write_text(f"Hay\nMow.\n{labels}\n")
    with pytest.raises(InputError, match=f"own.txt, Hay: .*{words}"):
        read_farm(tmp_path / "own.txt")


def test_each_annotators_events_become_tracks(tmp_path):
    grid = {"para_id": "7", "sentence_texts": ["A.", "B."], "participants": ["egg", "hen"], "states": [["?"] * 3] * 2}
    (tmp_path / "grids.v1.train.json").write_text(json.dumps(grid))
    (tmp_path / "all-moves.full-grid.tsv").write_text(
        "7\t2\tB.\tegg\tcreate\t-\tnest\n\t\n7\t1\tA.\then\tmove\t?\tnest\n"
    )
    [example] = with_opinions(read_propara(tmp_path, "train"), tmp_path)
    unstated = (UNSTATED,) * 3
    assert [t.places for t in example.opinions] == [(None, None, "nest"), unstated, unstated, ("?", "nest", "nest")]


def test_a_folder_without_propara_is_refused(tmp_path):
    with pytest.raises(InputError, match="holds no grids"):
        read_propara(tmp_path, "train")


def test_the_farm_labels_are_lawful_and_use_their_texts_words():
    for example in [*read_farm(), *read_farm(FARM)]:
        text = ProcessText(example.gold.steps)
        for track in example.gold.tracks:
            assert path_of(track.places) and text.first_mention(track.participant), example.name
            assert all(phrase_key(place) in text.names for place in set(track.places) - {None, "?"}), example.name


def test_the_benchmark_shares_no_subject_or_sentence_with_training():
    taught = " ".join(" ".join([example.name, *example.gold.steps]) for example in read_farm()).lower()
    benchmark = read_farm(FARM)
    assert len(benchmark) == 30
    assert not {example.name for example in benchmark} & {example.name for example in read_farm()}
    assert [step for example in benchmark for step in example.gold.steps if step.lower() in taught] == []
