import json
from dataclasses import replace

import pytest
import torch
from click.testing import CliRunner
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors
from transformers import ElectraConfig, ElectraForQuestionAnswering, ElectraModel

from agriqa import Agriqa
from agriqa.commands.reader import train_reader
from kg_builder.errors import InputError, OperationError
from kg_builder.pretrained.encoder import PretrainedEncoder
from kg_builder.pretrained.training.base import TorchEncoder
from qa.routes.multi_hop.finder import Finder
from qa.routes.multi_hop.graph import MOST_TOKENS, Edge, Level, build_graph
from qa.routes.multi_hop.loading import SHIPPED_READER
from qa.routes.multi_hop.paragraphs import Paragraph
from qa.routes.multi_hop.training.examples import read_hotpot
from qa.routes.multi_hop.training.network import Network

PESTS = ["mite", "aphid", "thrips", "weevil", "midge"]
PLACES = ["soil", "bark", "straw", "buds"]
WORDS = "[PAD] [UNK] [CLS] [SEP] where does the pest of kale winter is eaten by it winters in sheds are dry . : ?"
QUESTION = "where does the pest of kale winter?"


def paragraphs(pest, place):
    return [
        Paragraph("kale", (f"kale is eaten by the {pest}.",)),
        Paragraph(pest, (f"it winters in {place}.",)),
        Paragraph("sheds", ("sheds are dry.",)),
    ]


def save_electra(folder, kind=ElectraForQuestionAnswering):
    """A small ELECTRA with random weights, whose embeddings are narrower than its layers as ELECTRA-small's are."""
    vocabulary = {word: number for number, word in enumerate([*WORDS.split(), *PESTS, *PLACES])}
    tokenizer = Tokenizer(models.WordPiece(vocabulary, unk_token="[UNK]"))
    tokenizer.normalizer, tokenizer.pre_tokenizer = normalizers.Lowercase(), pre_tokenizers.BertPreTokenizer()
    tokenizer.post_processor = processors.BertProcessing(("[SEP]", 3), ("[CLS]", 2))
    torch.manual_seed(0)
    sizes = {"embedding_size": 16, "hidden_size": 32, "intermediate_size": 64}
    config = ElectraConfig(vocab_size=len(vocabulary), num_hidden_layers=2, num_attention_heads=2, **sizes)
    kind(config).save_pretrained(folder)
    tokenizer.save(str(folder / "tokenizer.json"))
    return folder


@pytest.fixture(scope="module")
def electra(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield save_electra(tmp_path_factory.mktemp("electra"))


def test_electra_is_trained_by_the_command_and_then_finds_the_chain(electra, settings, tmp_path, monkeypatch):
    monkeypatch.setattr("qa.routes.multi_hop.training.fit.SELECTOR_STEPS", 15)
    rows = [
        {
            "question": QUESTION,
            "answer": place,
            "context": [[p.title, p.sentences] for p in paragraphs(pest, place)],
            "supporting_facts": [["kale", 0], [pest, 0]],
        }
        for pest in PESTS
        for place in PLACES
    ]
    (tmp_path / "questions.jsonl").write_text("\n".join(map(json.dumps, rows)))
    with Agriqa(replace(settings, reader_encoder=str(electra))) as app:
        result = CliRunner().invoke(train_reader, [str(tmp_path / "questions.jsonl"), "--epochs", "8"], obj=app)
    assert result.exit_code == 0, result.exception

    reading = Finder.load(electra, settings.home / "reader").reader.answer(QUESTION, paragraphs("mite", "soil"))
    assert (reading.text, set(reading.support)) == ("soil", {(0, 0), (1, 0)})


def test_weights_for_another_encoder_are_refused(electra):
    with pytest.raises(OperationError, match="another encoder"):
        Finder.load(electra, SHIPPED_READER)


def test_an_encoder_that_was_never_tuned_to_answer_is_refused(tmp_path):
    with pytest.raises(OperationError, match="tuned on SQuAD"):
        PretrainedEncoder(save_electra(tmp_path, ElectraModel))


def test_a_shared_name_links_paragraphs_unless_links_are_off(electra):
    tokenizer = PretrainedEncoder(electra).tokenizer
    for links in (True, False):
        graph = build_graph(tokenizer, QUESTION, paragraphs("mite", "soil"), [1, 1, 0], links)
        sentence, article = graph.at(Level.SENTENCE)[0], graph.at(Level.PARAGRAPH)[1]
        assert graph.edges[sentence, article] == (Edge.LINK if links else Edge.NONE)
        assert {node.level for node in graph.nodes} == set(Level)


def test_only_the_heads_with_graph_attention_depend_on_the_edges(electra):
    encoder = PretrainedEncoder(electra)
    network = Network(TorchEncoder(electra)).eval()
    graphs = [build_graph(encoder.tokenizer, QUESTION, paragraphs("mite", "soil"), [1, 1, 0], on) for on in (1, 0)]
    (linked, flat), (unlinked, flat_unlinked) = (
        network(graph, torch.from_numpy(encoder.encode(graph.tokens, 1))) for graph in graphs
    )
    assert not torch.equal(linked[2], unlinked[2])
    assert torch.equal(flat[2], flat_unlinked[2])


def test_what_does_not_fit_is_dropped_before_the_sentence_that_matches(electra):
    long = Paragraph("mite", (*["sheds are dry."] * 300, "the pest of kale winters in soil."))
    graph = build_graph(PretrainedEncoder(electra).tokenizer, QUESTION, [long], [1])
    assert len(graph.offsets) <= MOST_TOKENS
    assert graph.context.endswith("winters in soil.")


def test_a_file_in_another_format_is_refused(tmp_path):
    (tmp_path / "questions.jsonl").write_text('{"question": "why?"}')
    with pytest.raises(InputError, match="HotpotQA"):
        read_hotpot(tmp_path / "questions.jsonl")
