import random

import torch

from agriqa import Settings
from kg_builder.pretrained.encoder import PretrainedEncoder
from kg_builder.pretrained.hub import base_folder
from qa.routes.ngm.training.fit import fit_machine, lessons
from qa.routes.ngm.training.pairs import Pair
from qa.routes.ngm.words.training import Example, Recipe, accuracy, train

ANIMALS, PLACES = ("Daisy", "Bess", "Dolly"), ("barn", "field", "yard", "pond")


def wanderings(seed, count):
    draw = random.Random(seed)
    for _ in range(count):
        moves = [(draw.choice(ANIMALS), draw.choice(PLACES)) for _ in range(4)]
        story = tuple(f"{animal} {draw.choice(['ran', 'strayed'])} to the {place}." for animal, place in moves)
        animal = draw.choice(moves)[0]
        yield Example(story, f"Where is {animal}?", dict(moves)[animal])


def test_the_word_machine_learns_a_task_from_answers_alone():
    machine, _ = train(list(wanderings(0, 300)), Recipe(warm_up=20, steps=220))
    assert accuracy(machine, list(wanderings(1, 40))) >= 95


def test_the_prose_encoder_learns_to_write_the_phrases_that_answer():
    pairs = []
    for animal in ANIMALS:
        for place in PLACES:
            opening = f"On wet days {animal} shelters in "
            sentence, question = f"{opening}the old {place} until dusk.", f"Where does {animal} shelter?"
            pairs.append(Pair("notes", "It often rains.", sentence, question, len(opening), sentence.index(" until")))
    taught = list(lessons(pairs, PretrainedEncoder(base_folder(Settings().ngm_base))))
    encoder = fit_machine(taught, epochs=12).encoder
    with torch.no_grad():
        for lesson in [lesson for lesson in taught if lesson.rewards.any()]:
            best = encoder(encoder.vectors(lesson.sentence), lesson.sentence).ngrams[0, 0]
            assert lesson.reading.phrase(*lesson.sentence.bounds[best]).startswith("the old ")
