"""Says a logical form in plain words, so that the asker can see how the question was read."""

from kg_builder.vocabulary import Vocabulary
from qa.knowledge import forms
from qa.knowledge.catalog import Catalog
from qa.knowledge.forms import Form, Key, Scale, Set, Step, Tally, conjuncts, ordered
from qa.routes.logic.lexicon import Lexicon, LinkWords
from qa.wording.messages import listed

TEST_WORDS = {
    "covers": "includes",
    "between": "lies within",
    "under": "is under",
    "at_most": "is at most",
    "over": "is over",
    "at_least": "is at least",
    "reaches_below": "reaches below",
    "reaches_down_to": "reaches down to",
    "reaches_above": "reaches above",
    "reaches_up_to": "reaches up to",
}


class Reading:
    def __init__(self, lexicon: Lexicon, vocabulary: Vocabulary, catalog: Catalog) -> None:
        self._lexicon = lexicon
        self._vocabulary = vocabulary
        self._entities = catalog.entities

    def question(self, form: Form) -> str:
        match form:
            case forms.Count(of):
                return f"the number of {self.things(of)}"
            case forms.Values(of, key) | forms.Total(of, key):
                return f"the {self.label(key)} of {self.things(of)}"
            case forms.Whether(forms.Beyond(forms.Named() as subject) as comparison):
                return f"whether {self.things(subject)} has {self._excess(comparison)}"
            case forms.Whether(of):
                names = frozenset(part for part in conjuncts(of) if isinstance(part, forms.Named))
                if names:
                    rest = forms.all_of(*(conjuncts(of) - names))
                    verb = "is" if isinstance(rest, forms.Best) else "is among the"
                    return f"whether {self.things(forms.all_of(*names))} {verb} {self.things(rest)}"
                return f"whether there are any {self.things(of)}"
            case forms.Facts(of):
                return f"the facts about {self.things(of)}"
        return self.things(form)

    def things(self, form: Set) -> str:
        if isinstance(form, forms.Best):
            if not form.count:
                return f"{self.things(form.of)}, by {self.label(form.key)} from the {_extreme(form)}"
            which = "the one" if form.count == 1 else f"the {form.count}"
            return f"{which} with the {_extreme(form)} {self.label(form.key)} among {self.things(form.of)}"
        if isinstance(form, forms.Beyond):
            return f"{self.things(form.of)} with {self._excess(form)}"
        parts = _said(conjuncts(form))
        nouns = {part: noun for part in parts if (noun := self._noun(part))}
        head = " that are also ".join(nouns.values()) or self._implied_noun(form)
        return f"{head} {' and '.join(self._clause(part) for part in parts if part not in nouns)}".strip()

    def label(self, key: Key) -> str:
        if isinstance(key, Tally):
            among = self.things(key.among) if conjuncts(key.among) else self._link(key.step).ends[key.step.reverse]
            return f"number of {among} {self._link(key.step).reads[key.step.reverse]} it"
        return self._vocabulary.measures[key.measures[0]].label

    def _excess(self, form: forms.Beyond) -> str:
        way, standard = "higher" if form.most else "lower", self.things(form.standard)
        if isinstance(form.key, Tally):
            return f"a {way} {self.label(form.key)} than {standard}"
        return f"a {self.label(form.key)} that goes {way} than that of {standard}"

    def _noun(self, form: Set) -> str:
        match form:
            case forms.Named(ids):
                return listed([self._entities[key].name for key in ids])
            case forms.Class(names):
                return listed([self._plural(name) for name in names if not name.endswith(":")] or ["crops"])
            case forms.Kinds(of, itself):
                return self.things(of) if itself else f"kinds of {self.things(of)}"
            case forms.Best() | forms.Beyond():
                return self.things(form)
            case forms.Or(parts) if any(self._noun(part) for part in parts):
                parts = frozenset(part for part in parts if not self._only_widens(part))
                return " or ".join(self._noun(part) or f"those {self._clause(part)}" for part in ordered(parts))
        return ""

    def _only_widens(self, form: Set) -> bool:
        """The crops that are trees go without saying beside "trees"."""
        widenings = [words.or_has for words in self._lexicon.classes.values() if words.or_has]
        return any(form == forms.all_of(forms.Class((name,)), forms.Has(quality)) for name, quality in widenings)

    def _implied_noun(self, form: Form) -> str:
        join = next((inner for inner in forms.walk(form) if isinstance(inner, forms.Join)), None)
        return self._link(join.step).ends[join.step.reverse] if join else "those"

    def _clause(self, form: Set) -> str:
        match form:
            case forms.Join(step, of):
                return f"{self._link(step).reads[step.reverse]} {self.things(of)}"
            case forms.Figure(scale, test, low, high):
                return f"whose {self.label(scale)} {TEST_WORDS[test]} {self._amount(scale, low, high)}"
            case forms.Not(forms.Figure(scale, "covers", low, high)):
                return f"whose {self.label(scale)} does not include {self._amount(scale, low, high)}"
            case forms.Has(quality, holds):
                return f"recorded as {'' if holds else 'not '}{self._vocabulary.qualities[quality].label}"
            case forms.Stated("", text):
                return f"whose {text.replace(': ', ' is ', 1)}"
            case forms.Stated(measure, text):
                return f"whose {self._vocabulary.measures[measure].label} is {text}"
            case forms.Not(forms.Has(quality, False)):
                return f"that may be {self._vocabulary.qualities[quality].label}"
            case forms.Not(of) if noun := self._noun(of):
                return f"other than {noun}"
            case forms.Not(of):
                clause = self._clause(of)
                return (
                    f"not {clause}" if isinstance(of, forms.Join) and clause[:4] != "that" else f"except those {clause}"
                )
            case forms.And(parts) | forms.Or(parts):
                return (" and " if isinstance(form, forms.And) else " or ").join(map(self._clause, _said(parts)))
        return f"that are {self.things(form)}"

    def _amount(self, scale: Scale, low: float, high: float) -> str:
        unit = self._vocabulary.measures[scale.measures[0]].unit
        figures = " to ".join(dict.fromkeys(f"{round(end, 2):g}" for end in (low, high)))
        return figures if unit in ("", "pH") else f"{figures} {unit}"

    def _plural(self, name: str) -> str:
        words = self._lexicon.classes.get(name)
        if words and words.plural:
            return words.plural
        if name.endswith("y") and name[-2:-1] not in "aeiou":
            return f"{name[:-1]}ies"
        return name + ("es" if name.endswith(("ss", "sh", "ch", "x")) else "" if name.endswith("s") else "s")

    def _link(self, step: Step) -> LinkWords:
        links = self._lexicon.links.values()
        return next(link for link in links if len(link.path) == 1 and step.relations[0] in link.path[0].split("|"))


def _said(parts: frozenset[Set]) -> list[Set]:
    return [part for part in ordered(parts) if not isinstance(part, forms.Measured)]


def _extreme(form: forms.Best) -> str:
    return "highest" if form.most else "lowest"
