from kg_builder.processes.events import conversions, events, inputs, moves, outputs
from kg_builder.processes.tracking import Track, Tracking
from kg_builder.processes.training.examples import labelled


def events_of(**places):
    tracks = tuple(labelled(name, track.split()) for name, track in places.items())
    return events(Tracking(("",) * (len(tracks[0].places) - 1), tracks))


def names(found):
    return [event.participant for event in found]


SILAGE = events_of(grass="field clamp clamp - -", acid="- - clamp - -", silage="- - - clamp trough")


def test_events_come_in_order_with_their_places():
    assert [(event.step, event.participant, event.action, event.place) for event in SILAGE] == [
        (1, "grass", "move", "clamp"),
        (2, "acid", "create", "clamp"),
        (3, "grass", "destroy", "clamp"),
        (3, "acid", "destroy", "clamp"),
        (3, "silage", "create", "clamp"),
        (4, "silage", "move", "trough"),
    ]


def test_what_is_made_and_used_up_is_neither_input_nor_output():
    assert (names(inputs(SILAGE)), names(outputs(SILAGE))) == (["grass"], ["silage"])
    assert [(move.before, move.after) for move in moves(SILAGE)] == [("field", "clamp"), ("clamp", "trough")]


def test_things_that_end_as_another_begins_are_converted():
    [conversion] = conversions(events_of(milk="vat - -", curd="- vat press", whey="- tank tank"), 2)
    assert (conversion.step, conversion.places) == (1, ("vat", "tank"))
    assert (names(conversion.destroyed), names(conversion.created)) == (["milk"], ["curd", "whey"])


def test_a_conversion_may_take_two_steps():
    [conversion] = conversions(events_of(egg="leaf - - -", larva="- - stem stem"), 3)
    assert (conversion.step, names(conversion.destroyed), names(conversion.created)) == (1, ["egg"], ["larva"])


def test_an_event_is_as_sure_as_the_less_sure_of_its_places():
    [event] = events(Tracking(("",), (Track("egg", (None, "leaf"), (0.9, 0.4)),)))
    assert event.confidence == 0.4
