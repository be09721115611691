"""The training recipe from end to end, on a tiny encoder with random weights."""

import pytest

from language.en.training.examples import parse_line
from language.en.training.generator import Generator
from language.encoder import SHIPPED_MODEL, Encoder

NAMES = {"plant": ["wheat", "leek", "kale", "oat", "pea", "rye", "yam", "fig", "hop", "okra", "taro", "lime"]}


def test_marked_names_keep_their_roles():
    example = parse_line("control | [white fly](p) on [okra](h)?")
    assert example.text == "white fly on okra?"
    assert [piece for piece in example.pieces if piece[1]] == [("white fly", "problem"), ("okra", "host")]


def test_the_generator_makes_single_and_multi_label_questions():
    generator = Generator(NAMES, seed=0)
    seeds = [parse_line("soil | soil for [wheat](h)"), parse_line("light | sun for [wheat](h)")]
    examples = list(generator.generate(100, seeds))
    assert {"soil", "light"} in [example.labels for example in examples]
    assert any(len(example.labels) == 1 and "wheat" not in example.text for example in examples)


@pytest.mark.filterwarnings("ignore")
def test_training_gives_a_served_model_that_has_learned(tmp_path):
    from transformers import BertConfig, BertModel, PreTrainedTokenizerFast

    from language.en.training.train import Corpus, train

    config = BertConfig(hidden_size=32, num_hidden_layers=1, num_attention_heads=2, intermediate_size=32)
    BertModel(config).save_pretrained(tmp_path / "base")
    PreTrainedTokenizerFast(tokenizer_file=str(SHIPPED_MODEL / "tokenizer.json")).save_pretrained(tmp_path / "base")
    questions = [
        parse_line(f"{topic} | {opening} {word} for [{name}](h)")
        for topic, word in (("soil", "ground"), ("light", "sunshine"))
        for opening in ("which", "best", "what", "tell me the", "any", "right", "good", "ideal")
        for name in NAMES["plant"]
    ]
    train(
        Corpus(["soil", "light"], [], questions, NAMES, ["Leeks like loam."]),
        str(tmp_path / "base"),
        30,
        tmp_path / "out",
    )

    labels = Encoder(tmp_path / "out").read("sunshine for leek").labels
    assert labels["light"] > 0.5 > labels["soil"]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["base", "out"]
