"""Amounts in the asker's units."""

import re

from language.en.amounts import AREA, BAG, MASS, Amounts, Land, Weight, unit_of
from language.en.sums import says
from language.restating import unit_system
from language.spans import Span
from language.units import UNITS, VARYING_AREAS, System, factor
from qa.message import Line, Message, say
from qa.places.place import Place
from qa.routes.calculation.tables import tables

ASKED = r"(?:\b(?:many|much|in|into|to|total|what) |^)"
MANY_KILOS = 5000  # from which tonnes read better
SMALL_PLOT = 1000  # square metres, below which hectares read badly


class Display:
    def __init__(self, text: str, given: Amounts, place: Place | None, remembered: System | None) -> None:
        self._text, self._given = text, given
        self._country = place.country if place else ""
        system = unit_system(text) or remembered
        usual = (place.units or "metric") if place and place.country else None
        if re.search(r"\b(?:lbs?|pounds?|gallons?|bushels?)\b", text):
            system = "imperial"
        elif usual and (system in (None, "acres") or usual != "imperial"):
            system = usual
        # Feet and acres are used with kilograms as often as with pounds.
        self._is_open = system == "acres" or (
            system == "imperial" and not usual and not re.search(r"lb|pound|gallon|bushel", text)
        )
        self.is_imperial = system == "imperial" and not self._is_open

    def mass(self, kilos: Span, crop: str = "", like: str = "") -> str:
        """`like` is the unit of a figure that the asker gave."""
        asked = self._asked(MASS)
        if "bushel" in f"{self._text} {like}" and (pounds := tables().pounds_per_bushel.get(crop)):
            return f"{(kilos / (pounds * factor('pound', 'kg'))).text()} bu ({self._in(kilos, 'kg', 'pound')})"
        unit = asked or (like if like in UNITS and like != "bushel" else "")
        if unit == "short_ton" and not self.is_imperial:
            unit = "tonne"
        metric = (
            "g" if kilos.high < 1 else "tonne" if kilos.low >= MANY_KILOS / 2 and kilos.high >= MANY_KILOS else "kg"
        )
        imperial = "ounce" if kilos.high < factor("pound", "kg") else "pound"
        if unit or not self._is_open or (metric == "tonne" and "acre" in self._text):
            return self._in(kilos, "kg", unit or (imperial if self.is_imperial else metric))
        return f"{self._in(kilos, 'kg', metric)} ({self._in(kilos, 'kg', imperial)})"

    def volume(self, litres: Span) -> str:
        wants_litres = re.search(r"\blit(?:re|er)s?\b", self._text) and not self._asked(r"gallons?")
        return self._in(litres, "liter", "gallon" if self.is_imperial and not wants_litres else "liter")

    def area(self, metres: Span, is_floor: bool = False) -> str:
        is_small = is_floor or metres.high < SMALL_PLOT
        if (asked := self._asked(AREA)) and asked not in VARYING_AREAS:
            return self._in(metres, "m**2", asked)
        units = ("m**2", "foot**2") if is_small else ("hectare", "acre")
        first, second = reversed(units) if self.is_imperial else units
        return f"{self._in(metres, 'm**2', first)} ({self._in(metres, 'm**2', second)})"

    def land(self, land: Land) -> str:
        if land.sides:
            return f"{land.sides[0]:g} × {land.sides[1]:g} {UNITS[land.unit].symbol}"
        return with_unit(land.size, land.unit, 4)

    def converted(self, land: Land, unit: str = "hectare") -> Line:
        """The step that turns the asker's land into the unit of a rate, if one is needed."""
        if land.unit == unit:
            return ""
        return say(
            "sums.equals", left=self.land(land), right=with_unit(land.square_metres / factor(unit, "m**2"), unit, 4)
        )

    def bag(self, holding: str = "") -> tuple[float, str]:
        """The kilograms in one, and that weight in words."""
        if own := self._given.bag:
            return own.size.low * factor(own.unit, "kg"), with_unit(own.size, own.unit)
        sizes, country = tables().bags, "US" if self.is_imperial else self._country
        kilos = sizes.get(holding) or sizes.get(f"{country} {holding}") or sizes.get(country) or sizes["usual"]
        return kilos, self._in(Span.of(kilos), "kg", "pound" if self.is_imperial else "kg")

    def bags(self, kilos: Span, holding: str = "", to_buy: bool = True) -> Message:
        size, weight = self.bag(holding)
        count, word = kilos / size, re.search(BAG, self._text)
        kind = word[0].removesuffix("s") if word else "bag"
        whole = Span(
            *(float(end.replace(",", "")) for end in (Span.of(count.low).text(), Span.of(count.high).text()))
        ).ceil()
        key = "bags_to_buy" if to_buy and count.text() != whole.text() else "bags"
        key = "one_bag" if count.text() == "1" else key
        return say(f"sums.{key}", count=count.text(), kind=kind, weight=weight, whole=whole.whole())

    def with_bags(self, kilos: Span, holding: str = "", crop: str = "", like: str = "", of: Line = "") -> Line:
        """Bags as well, if they were spoken of, or if fertiliser or feed fills one."""
        mass: Line = self.mass(kilos, crop, like)
        mass = say("sums.mass_of", mass=mass, name=of) if of else mass
        is_bagged = holding not in ("seed", "yield", "loose")
        if says("bags", self._text) or holding == "bale" or (is_bagged and kilos.high >= self.bag(holding)[0]):
            return say("sums.mass_and_bags", mass=mass, bags=self.bags(kilos, holding, holding != "yield"))
        return mass

    def kilos(self, weight: Weight, holding: str = "", crop: str = "") -> Span:
        """A litre is taken for a kilogram."""
        if weight.unit == "bag":
            return weight.size * self.bag(holding)[0]
        if weight.unit == "bushel":
            return weight.size * tables().pounds_per_bushel.get(crop, 60) * factor("pound", "kg")
        if weight.unit in ("liter", "ml", "gallon"):
            return weight.size * factor(weight.unit, "liter")
        is_metric_ton = weight.unit == "short_ton" and not self.is_imperial
        return weight.size * factor("tonne" if is_metric_ton else weight.unit, "kg")

    def weight(self, weight: Weight, holding: str = "", name: str = "") -> Line:
        """As the asker gave it."""
        unit = "tonne" if weight.unit == "short_ton" and not self.is_imperial else weight.unit
        amount: Line = with_unit(weight.size, unit)
        if unit == "bag":
            key = "one_bag" if weight.size == Span.of(1) else "bags"
            amount = say(f"sums.{key}", count=weight.size.text(), kind="bag", weight=self.bag(holding)[1])
        amount = say("sums.of", amount=amount, name=name) if name else amount
        if not weight.per:
            return amount
        return say("sums.per", amount=amount, basis=self.land(weight.per).removeprefix("1 "))

    def _asked(self, units: str) -> str:
        found = re.findall(rf"{ASKED}({units})", self._text)
        return unit_of(found[-1]) if found and len(found[-1]) > 1 else ""

    def _in(self, amount: Span, source: str, unit: str) -> str:
        return with_unit(amount * factor(source, unit), unit)


def with_unit(amount: Span, unit: str, figures: int = 3) -> str:
    is_spelt_out = unit in ("acre", "decitonne", "tonne") or unit not in UNITS
    symbol = unit.replace("decitonne", "quintal") + "s" * (amount.high > 1) if is_spelt_out else UNITS[unit].symbol
    return f"{amount.text(figures)} {symbol}"
