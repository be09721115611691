import random

import pytest
import torch

from qa.routes.ngm.executor import Function, Statement, run, written
from qa.routes.ngm.store import NGram, Store
from qa.routes.ngm.words.expectation import ExpectedStore, Variable


def store_of(*ngrams):
    return Store(NGram(tuple(ngram.split()), time) for time, ngram in enumerate(ngrams))


def results(store, *statements):
    program = tuple(Statement(Function[name], tuple(arguments)) for name, *arguments in statements)
    return [match.symbol for match in run(program, store)]


@pytest.mark.parametrize(
    ("statement", "expected"),
    [
        (("Pref", "ewe", "to"), ["barn", "field"]),
        (("PrefMax", "ewe", "to"), ["field"]),
        (("Suff", "to", "barn"), ["ewe", "ram"]),
        (("SuffMax", "to", "barn"), ["ram"]),
        (("Pref", "ram"), ["to"]),
        (("Pref", "goat", "to"), []),
    ],
)
def test_each_function_gives_the_symbol_beside_its_match(statement, expected):
    assert results(store_of("ewe to barn", "ram to barn", "ewe to field"), statement) == expected


def test_a_variable_sees_only_what_was_said_while_its_ngram_held():
    story = ["ana got pail", "ana to barn", "ana to well"]
    program = (("SuffMax", "got", "pail"), ("PrefMax", 0, "to"))
    assert results(store_of(*story), *program) == ["well"]
    assert results(store_of(*story[:2], "ana left pail", story[2]), *program) == ["barn"]


def test_code_assist_offers_only_what_the_store_holds():
    store = store_of("ewe to barn", "ewe ate hay", "ram to barn")
    assert list(store.continuations(("ewe",), is_prefix=True)) == ["to", "ate"]
    assert list(store.continuations(("barn",), is_prefix=False)) == ["to"]


def test_a_program_is_written_with_its_symbols_quoted():
    program = (Statement(Function.Pref, ('a "b"', "is")), Statement(Function.SuffMax, ("is", 0)))
    assert written(program) == 'V1 = Pref("a \\"b\\"", "is")\nV2 = SuffMax("is", V1)'


@pytest.mark.parametrize("seed", range(20))
def test_the_expected_result_of_a_certain_store_is_the_executors(seed):
    draw, size = random.Random(seed), 3
    ngrams = [[draw.randrange(size) for _ in range(3)] for _ in range(12)]
    store = store_of(*(" ".join(map(str, ngram)) for ngram in ngrams))
    expected = ExpectedStore(torch.nn.functional.one_hot(torch.tensor([ngrams]), size).float())
    variable, program = Variable(torch.eye(size)[None, :1], torch.ones(1, 1, 1)), ()
    for subject, functions in (("0", [Function.PrefMax, Function.SuffMax]), (0, list(Function))):
        function, middle = draw.choice(functions), draw.randrange(size)
        program += (Statement(function, (subject, str(middle))[:: 1 if function.is_prefix else -1]),)
        variable = expected.run(variable, torch.tensor([[function.value * size + middle]]))
        held = {str(symbol) for symbol in range(size) if variable.symbols[0, 0, symbol] > 0.5}
        assert held == {match.symbol for match in run(program, store)}
