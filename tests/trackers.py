"""Two processes, and a tracker that gives what a test has written for them."""

from dataclasses import replace

from kg_builder.processes.tracking import Track, Tracking

MIDGE = (
    "Adults emerge from the soil in spring.",
    "The adults lay eggs in the flower buds.",
    "The eggs hatch into larvae in 4–6 days.",
    "The larvae bore into the fruit.",
    "The larvae leave the fruit and drop to the soil.",
    "The larvae pupate in the soil.",
)
WHEY = (
    "The milk is poured into a vat.",
    "Rennet turns the milk into curd and whey.",
    "The whey drains into a bucket.",
    "The curd is pressed into cheese.",
)


def track(participant, places, confidence=0.9):
    found = tuple(None if place == "-" else place for place in places.split())
    return Track(participant, found, (confidence,) * len(found))


SCRIPT = {
    MIDGE: (
        track("adults", "- ? ? ? ? ? ?"),
        track("eggs", "- - buds - - - -"),
        track("larvae", "- - - buds fruit soil -"),
    ),
    WHEY: (
        track("milk", "? vat - - -"),
        track("curd", "- - vat vat -"),
        track("whey", "- - vat bucket bucket"),
        track("cheese", "- - - - vat"),
    ),
}


def as_list(steps):
    return "\n".join(f"{number}. {step}" for number, step in enumerate(steps, 1))


MIDGE_PAGE = f"# Pear midge\n\nThe pear midge is a pest of pear orchards.\n\n## Life cycle\n\n{as_list(MIDGE)}\n"
WHEY_PAGE = f"# How to make cheese\n\n{as_list(WHEY)}\n"


class ScriptedTracker:
    def __init__(self):
        self.script = dict(SCRIPT)
        self.calls = []
        self.fault = None

    def track(self, steps, participants=()):
        if self.fault:
            raise self.fault
        self.calls.append(tuple(steps))
        tracks = self.script.get(tuple(steps), ())
        return Tracking(tuple(steps), tuple(t for t in tracks if not participants or t.participant in participants))


def with_tracker(app, *, tracking=True):
    app._wiring.settings = replace(app.settings, tracking=tracking)
    app._wiring.tracker = ScriptedTracker()
    return app._wiring.tracker


def import_text(app, name, text):
    path = app.settings.home.parent / name
    path.write_text(text, encoding="utf-8")
    return app.import_files([path])[0]
