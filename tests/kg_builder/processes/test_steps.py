import pytest

from kg_builder.errors import InputError
from kg_builder.processes.steps import MAX_PARTICIPANTS, MAX_STEPS, checked, split_steps

STEPS = [
    "Moths lay eggs on the leaves.",
    "The eggs hatch into larvae in approx. 6 days.",
    "The larvae enter the fruit.",
]


def listed(pattern, separator="\n"):
    return separator.join(pattern.format(number, step) for number, step in enumerate(STEPS, 1))


@pytest.mark.parametrize(
    "text",
    [
        listed("{1}"),
        listed("{1}", " "),
        listed("{1}  ", "\r\n\r\n"),
        listed("{}. {}"),
        listed("{}.{}"),
        listed("{}. {}", " "),
        listed("  ({})\t{}"),
        listed("Step {}: {}"),
        listed("Step {}\n{}"),
        listed("- {1}"),
        listed("•\t{1}", "\r"),
        "# Codling moth\n" + listed("{1}"),
        "Codling moth\n\n" + listed("{1}", " "),
        "Codling moth\n" + listed("{}) {}"),
        "Its life cycle:\n" + listed("{1}") + "\n---\n",
        listed("{1}", " ").replace("lay ", "lay\n").replace("in approx", "in\napprox"),
        listed("{}. {}").replace("into ", "into\n   "),
        listed("{1}").replace(" on", "\u00a0on").replace("fruit", "fr\u00aduit"),
    ],
)
def test_every_usual_layout_gives_the_same_steps(text):
    assert split_steps(text) == STEPS


def test_lines_without_full_stops_are_steps():
    assert split_steps("eggs hatch\nlarvae feed\npupae form") == ["eggs hatch", "larvae feed", "pupae form"]


def test_the_writers_own_numbering_is_kept():
    assert split_steps("1. Mow the grass. Let it wilt.\n2. Bale it.") == ["Mow the grass. Let it wilt.", "Bale it."]


def test_a_figure_at_the_start_of_a_line_is_no_number_of_a_step():
    assert split_steps("Heat the milk.\n2.5 kg of salt goes in.") == ["Heat the milk.", "2.5 kg of salt goes in."]


def test_control_characters_are_dropped():
    assert checked(["Eggs\x1b[2J hatch\ud800."], ())[0] == ("Eggs[2J hatch.",)


@pytest.mark.parametrize(
    ("steps", "participants", "words"),
    [
        ([], [], "empty"),
        (["Eggs hatch.", " "], [], "Step 2 is empty"),
        (["Eggs hatch."] * (MAX_STEPS + 1), [], "61 steps"),
        (["egg " * 300], [], "Step 1 has over"),
        (["egg " * 200] * 20, [], "16,000 characters"),
        (STEPS, [" "], "in words"),
        (STEPS, [f"egg {number}" for number in range(MAX_PARTICIPANTS + 1)], "31 participants"),
    ],
)
def test_input_past_a_limit_is_refused(steps, participants, words):
    with pytest.raises(InputError, match=words):
        checked(steps, participants)
