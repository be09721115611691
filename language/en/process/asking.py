"""What a question asks of a process, read by the written rules in questions.yaml."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import cache
from itertools import takewhile
from typing import Literal, get_args

from language.en.lexicon import Words, load_table, stem, stems, words
from language.en.process.terms import Action, life_stages, term, verbs, wording

Summary = Literal["flow", "inputs", "outputs", "conversions", "moves"]
Order = Literal["outline", "first", "last", "next", "step"]
Particular = Literal["where", "when", "duration", "whether", "fate", "product", "material"]
Ask = Summary | Order | Particular

END = -1  # as a moment: after the last step
PLACING = ("where", "when", "duration", "whether")  # these fit many questions that are on no process
SUMMARIES = get_args(Summary)
IN_ORDER = get_args(Order)  # these need only the steps
IMPLIED: dict[Ask, Action] = {"product": "destroy", "material": "create"}


@dataclass(frozen=True)
class Frame:
    ask: Ask
    says: str
    leads: bool = False
    of: str = ""
    action: Action | None = None


OUTLINE = Frame("outline", "", leads=True)


@dataclass(frozen=True)
class _Rules:
    rewordings: dict[str, str]
    frames: tuple[Frame, ...]
    actions: dict[Action, Words]
    advice: str
    anchor: str
    numbered: str
    at_start: str
    at_end: str
    setting: str
    summary_words: Words
    vague: Words
    idle: Words


@dataclass(frozen=True, slots=True)
class Asked:
    ask: Ask
    action: Action | None = None  # asked by a general verb, such as "form" or "go"
    verb: str = ""  # a term that the step itself must have, such as "pupate"
    participant: tuple[str, ...] = ()  # terms; none when it is the process's own subject
    name: str = ""  # the participant in the asker's words
    others: tuple[str, ...] = ()  # the remaining terms
    anchor: tuple[str, ...] = ()  # the terms of "after…" or "before…"
    has_anchor: bool = False
    anchor_is_event: bool = False  # "after it is baled", unlike "after the larva"
    is_before: bool = False
    step: int | None = None  # a step that is asked by its number
    moment: int | None = None  # "after step 2" is 2, and "at the start" 0
    origin: bool = False  # "where from"

    @property
    def terms(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, (*self.participant, self.verb, *self.others))))

    def without(self, dropped: Collection[str]) -> "Asked":
        participant, others = (tuple(t for t in each if t not in dropped) for each in (self.participant, self.others))
        return replace(self, participant=participant, others=others)

    @property
    def is_bare_timing(self) -> bool:
        """ "How long does it take?", which says nothing of what."""
        return self.ask in ("when", "duration") and not (self.terms or self.action or self.has_anchor)

    @property
    def is_on_stages(self) -> bool:
        return self.verb in verbs("stage_verbs") or not life_stages().isdisjoint(self.participant)

    @property
    def is_staged(self) -> bool:
        """It asks of an event, a moment or a stage of life."""
        return self.action is not None or self.moment is not None or (self.is_on_stages and self.ask != "whether")

    @property
    def is_on_process(self) -> bool:
        return self.ask not in PLACING or self.is_staged


def frame_of(question: str) -> Frame | None:
    """Quick, since every question passes through it."""
    text = _reworded(question)
    return next((frame for says, frame in _frames() if says.search(text)), None)


def asks_advice(question: str) -> bool:
    return re.search(_rules().advice, _reworded(question)) is not None


def telling_words(question: str) -> list[str]:
    return [word for word in words(question) if word not in _rules().idle]


def read_question(question: str, frame: Frame, names: Iterable[str] = (), held: frozenset[str] = frozenset()) -> Asked:
    """`names` are the question's words for the process itself, and `held` the terms that its steps have."""
    rules, text = _rules(), question.lower()
    for name in filter(None, names):
        text = re.sub(rf"(?<!\w){re.escape(name.lower())}(?:['’]s)?(?!\w)", " ", text, count=1)
    text = re.sub(rules.setting, lambda found: " in " + _only(found[1], held), _reworded(text))
    step = moment = None
    if numbered := re.search(rules.numbered, text):
        step = int(numbered[2])
        moment, text = max(0, step - (numbered[1] == "before")), text.replace(numbered[0], f" {numbered[1] or ''} ,")
    for cue, at in ((rules.at_start, 0), (rules.at_end, END)):
        text, count = re.subn(cue, " ", text)
        moment = at if count else moment
    anchor = re.search(rules.anchor, text)
    said = words(text.replace(anchor[0], " ") if anchor else text)
    said = [word for word in said if word not in rules.vague or term(word) in held]
    if frame.ask in ("product", "material", "outline", *SUMMARIES):  # their verbs only say what is asked
        said = [word for word in said if term(word) not in verbs("changes", "makes")]
    if frame.ask in SUMMARIES:
        said = [word for word in said if stem(word) not in stems(rules.summary_words)]
    at, action, verb = _main_verb(said) if frame.ask in PLACING else (0, None, "")
    participant = _participant(said, at if action or verb else None)
    rest = [word for index, word in enumerate(said) if word not in participant and (index != at or not action)]
    anchoring = words(anchor[2]) if anchor else []
    return Asked(
        frame.ask,
        action=action or (None if verb else frame.action or IMPLIED.get(frame.ask)),
        verb=verb,
        participant=_content(participant),
        name=" ".join(participant),
        others=_content(rest),
        anchor=_content(anchoring),
        has_anchor=anchor is not None,
        anchor_is_event="be" in map(term, anchoring) or not verbs().isdisjoint(_content(anchoring)),
        is_before=bool(anchor and anchor[1] == "before"),
        step=step,
        moment=moment,
        origin=action == "move" and "from" in (said[0], *said[at + 1 : at + 2]) and not _content(said[at + 1 :]),
    )


def _main_verb(said: list[str]) -> tuple[int, Action | None, str]:
    """In "where do moths go to lay eggs" it is "lay"; in "where do flies feed" it is not "flies"."""
    telling = [(at, word) for at, word in enumerate(said) if word not in _rules().idle]
    if staged := [(at, None, term(word)) for at, word in telling if term(word) in verbs("stage_verbs")]:
        return staged[0]
    for at, word in telling:
        for action, listed in _rules().actions.items():
            if stem(word) in stems(listed):
                return at, action, ""
    return next(((at, None, term(word)) for at, word in reversed(telling) if term(word) in verbs()), (0, None, ""))


def _participant(said: list[str], verb: int | None) -> list[str]:
    """What is made or laid if the verb has an object, and else the first thing that is named."""
    breaks = wording().function_words

    def first_phrase(part: list[str]) -> list[str]:
        start = next(
            (at for at, word in enumerate(part) if word not in _rules().idle and word not in breaks), len(part)
        )
        return [word for word in takewhile(lambda word: word not in breaks, part[start:]) if word not in _rules().idle]

    if verb is None:
        return first_phrase(said)
    has_object = term(said[verb]) in verbs("makes", "uses", "carries") and not said[verb].endswith("ed")
    following = list(takewhile(lambda word: word not in breaks, said[verb + 1 :])) if has_object else []
    return first_phrase(following) or first_phrase(said[:verb])


def _content(said: list[str]) -> tuple[str, ...]:
    """ "Leaves" is idle as a verb, which the article after it shows."""
    rules, following = _rules(), [*said[1:], ""]
    return tuple(
        term(word)
        for word, after in zip(said, following, strict=False)
        if (word not in rules.idle or (word == "leaves" and after != "the")) and word not in wording().function_words
    )


def _only(text: str, held: frozenset[str]) -> str:
    return " ".join(word for word in words(text) if term(word) in held or word in _rules().idle)


def _reworded(question: str) -> str:
    text = question.lower().replace("’", "'")
    for cue, plain in _rewordings():
        text = cue.sub(plain, text)
    return text


@cache
def _rules() -> _Rules:
    return load_table("process/questions.yaml", _Rules)


@cache
def _frames() -> list[tuple[re.Pattern[str], Frame]]:
    return [(re.compile(frame.says), frame) for frame in _rules().frames]


@cache
def _rewordings() -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(cue), plain) for cue, plain in _rules().rewordings.items()]
