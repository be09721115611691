"""Turns an amount in a question into a test on a recorded range."""

from dataclasses import replace

from kg_builder.vocabulary import Vocabulary
from qa.knowledge.forms import Figure
from qa.routes.logic.meanings import Amount, Dimension

# "Under 2 m" is about all of a range, but "tolerates under pH 5" only about how far the range reaches.
OF_THE_WHOLE = {
    "under": "under",
    "at_most": "at_most",
    "up_to": "at_most",
    "over": "over",
    "at_least": "at_least",
    "down_to": "at_least",
}
OF_THE_REACH = {
    "under": "reaches_below",
    "at_most": "reaches_down_to",
    "down_to": "reaches_down_to",
    "over": "reaches_above",
    "at_least": "reaches_up_to",
    "up_to": "covers",
}
HOTTEST_CELSIUS = 50  # more "degrees" than this are Fahrenheit


def figure_of(amount: Amount, dimension: Dimension, vocabulary: Vocabulary) -> Figure | None:
    """None if the amount cannot be on that scale."""
    words, scale, quantity = dimension.words, replace(dimension, mood=amount.mood).scale, amount.quantity
    unit = vocabulary.measures[scale.measures[0]].unit or ""
    if unit == "°C" and quantity.unit in ("", "degree"):
        quantity = replace(quantity, unit="degF" if (quantity.high or 0) > HOTTEST_CELSIUS else "degC")
    low, high = quantity.range_in(unit) or (None, None)
    if low is None or high is None or low < words.within[0] or high > words.within[1] or amount.bound == "than":
        return None
    if not amount.bound:
        is_span = low != high and words.point != "reaches_below"
        test = ("covers" if words.tolerance else "between") if is_span else words.point
    elif words.tolerance and (amount.mood == "tolerate" or amount.bound in ("up_to", "down_to")):
        test = OF_THE_REACH[amount.bound]
    else:
        test = OF_THE_WHOLE[amount.bound]
    if test == "covers" and not (words.tolerance or amount.dimension):
        return None  # "in a 10 ft bed" is no height
    return Figure(replace(scale, end=None), test, low, high)
