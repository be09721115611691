"""The logical language. A `Set` denotes entities, and a `Form` is a whole question about one."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, fields, replace
from typing import Literal, TypeVar

End = Literal["low", "high"]

# How a recorded range must stand to the asked one. Each row is (recorded end, operator, asked end).
TESTS: dict[str, tuple[tuple[End, str, End], ...]] = {
    "covers": (("low", "<=", "low"), ("high", ">=", "high")),
    "between": (("low", ">=", "low"), ("high", "<=", "high")),
    "under": (("high", "<", "high"),),
    "at_most": (("high", "<=", "high"),),
    "over": (("low", ">", "low"),),
    "at_least": (("low", ">=", "low"),),
    "reaches_below": (("low", "<", "low"),),
    "reaches_down_to": (("low", "<=", "low"),),
    "reaches_above": (("high", ">", "high"),),
    "reaches_up_to": (("high", ">=", "high"),),
}


@dataclass(frozen=True, slots=True)
class Scale:
    """Measures in order of preference: an entity goes by the first that it has."""

    measures: tuple[str, ...]
    end: End | None = None  # the end that ranks, when it is not simply the highest for most and the lowest for least


@dataclass(frozen=True, slots=True)
class Step:
    """From a subject to its objects, or back when `reverse`. A kind has the relations of what it is a kind of."""

    relations: tuple[str, ...]
    reverse: bool = False
    inherited: bool = True


@dataclass(frozen=True, slots=True)
class Named:
    ids: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Class:
    """The entities of some kinds or categories, and their kinds. "plant:" is the plants that have no category."""

    names: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Kinds:
    """The varieties and breeds of a set, however far down."""

    of: "Set"
    itself: bool = False


@dataclass(frozen=True, slots=True)
class Join:
    step: Step
    of: "Set"


@dataclass(frozen=True, slots=True)
class And:
    parts: frozenset["Set"]


@dataclass(frozen=True, slots=True)
class Or:
    parts: frozenset["Set"]


@dataclass(frozen=True, slots=True)
class Not:
    of: "Set"


@dataclass(frozen=True, slots=True)
class Figure:
    """The entities whose range on a scale passes one of `TESTS`. The asked range is in the measures' unit."""

    scale: Scale
    test: str
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class Measured:
    scale: Scale


@dataclass(frozen=True, slots=True)
class Has:
    """The entities whose facts affirm a quality, or deny it. Silence is neither."""

    quality: str
    holds: bool = True


@dataclass(frozen=True, slots=True)
class Stated:
    """The entities with a fact in exactly these words, such as a family's name, and their kinds."""

    measure: str  # empty for a fact that has none
    text: str


@dataclass(frozen=True, slots=True)
class Tally:
    """For each entity, how many of `among` the step leads to. One with none has no tally."""

    step: Step
    among: "Set"


Key = Scale | Tally


@dataclass(frozen=True, slots=True)
class Best:
    """Argmax or argmin: the first `count` in order with any that tie, or the whole order when `count` is 0."""

    of: "Set"
    key: Key
    most: bool
    count: int = 1


@dataclass(frozen=True, slots=True)
class Beyond:
    """Those of a set that have more, or less, than every entity of the standard."""

    of: "Set"
    key: Key
    most: bool
    standard: "Set"


Set = Named | Class | Kinds | Join | And | Or | Not | Figure | Measured | Has | Stated | Best | Beyond


@dataclass(frozen=True, slots=True)
class Count:
    of: Set


@dataclass(frozen=True, slots=True)
class Whether:
    """Yes when the set has a member."""

    of: Set


@dataclass(frozen=True, slots=True)
class Values:
    """Each member's figure, from the most down or from the least up."""

    of: Set
    key: Key
    most: bool = True


@dataclass(frozen=True, slots=True)
class Total:
    of: Set
    key: Scale


@dataclass(frozen=True, slots=True)
class Facts:
    """An attribute question: the members' facts on a topic, or with no topic all that are not relations."""

    of: Set
    topic: str | None = None


Form = Set | Count | Whether | Values | Total | Facts
Nested = TypeVar("Nested", bound=Form | Tally)


def conjuncts(form: Set) -> frozenset[Set]:
    return form.parts if isinstance(form, And) else frozenset({form})


def all_of(*forms: Set) -> Set:
    parts = frozenset().union(*map(conjuncts, forms))
    return next(iter(parts)) if len(parts) == 1 else And(parts)


def any_of(*forms: Set) -> Set:
    parts = frozenset(part for form in forms for part in (form.parts if isinstance(form, Or) else (form,)))
    if all(isinstance(part, Named) for part in parts):
        return Named(tuple(sorted({key for part in parts if isinstance(part, Named) for key in part.ids})))
    return next(iter(parts)) if len(parts) == 1 else Or(parts)


def ordered(parts: frozenset[Set]) -> list[Set]:
    return sorted(parts, key=notation)


def rewritten(form: Nested, change: Callable[[Set], Set]) -> Nested:
    """The form with `change` applied to each set directly inside it."""
    changes: dict[str, object] = {}
    for field in fields(form):
        value = getattr(form, field.name)
        if isinstance(value, frozenset):
            changes[field.name] = frozenset(map(change, ordered(value)))
        elif isinstance(value, Set):
            changes[field.name] = change(value)
        elif isinstance(value, Tally):
            changes[field.name] = rewritten(value, change)
    return replace(form, **changes)  # type: ignore[arg-type]


def walk(form: Form | Tally) -> Iterator[Form | Tally]:
    """The form and all that is inside it."""
    yield form
    for field in fields(form):
        value = getattr(form, field.name)
        for inner in ordered(value) if isinstance(value, frozenset) else (value,):
            if isinstance(inner, Set | Tally):
                yield from walk(inner)


def notation(form: object) -> str:
    """One line that is the same for equal forms: `and(class(cereal), join(~has_pest, named(aphid)))`."""
    match form:
        case Step(relations, reverse):
            return "~" * reverse + "|".join(relations)
        case Scale(measures, end):
            return "|".join(measures) + (f".{end}" if end else "")
        case And(parts) | Or(parts):
            arguments = sorted(map(notation, parts))
        case Named(names) | Class(names):
            arguments = list(names)
        case Kinds(of, itself):
            arguments = [notation(of), *["itself"] * itself]
        case Has(quality, holds):
            arguments = [quality, *["denied"] * (not holds)]
        case bool():
            return "most" if form else "least"
        case float():
            return f"{form:g}"
        case _ if isinstance(form, Form | Tally):
            arguments = [notation(getattr(form, field.name)) for field in fields(form)]
        case _:
            return str(form)
    return f"{type(form).__name__.lower()}({', '.join(arguments)})"
