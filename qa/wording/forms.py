"""Says a logical form in plain words, so that the asker can see how the question was read."""

from collections.abc import Iterable
from functools import reduce

from kg_builder.vocabulary import farm_vocabulary
from language.en.logic.plurals import plural
from qa.knowledge import forms
from qa.knowledge.forms import Form, Key, Set, Step, Tally, all_of, conjuncts, ordered
from qa.message import Paraphrase, Value, say
from qa.routes.logic.lexicon import LinkWords, farming_lexicon


class Paraphraser:
    def __init__(self, paraphrase: Paraphrase) -> None:
        self._names = dict(paraphrase.names)
        self._last_list = paraphrase.last_list
        self._lexicon = farming_lexicon()
        self._vocabulary = farm_vocabulary()

    def question(self, form: Form) -> Value:
        match form:
            case forms.Count(of):
                return say("forms.count", of=self._things(of))
            case forms.Values(of, key) | forms.Total(of, key):
                return say("forms.values", key=self._label(key), of=self._things(of))
            case forms.Whether(forms.Beyond(forms.Named() as subject) as comparison):
                return say("forms.whether_exceeds", subject=self._things(subject), excess=self._excess(comparison))
            case forms.Whether(of):
                names = {part for part in conjuncts(of) if isinstance(part, forms.Named) and part != self._last_list}
                if not names:
                    return say("forms.whether_any_of" if self._last_list else "forms.whether_any", of=self._things(of))
                rest = all_of(*(conjuncts(of) - names))
                message = "forms.whether_best" if isinstance(rest, forms.Best) else "forms.whether_among"
                return say(message, subject=self._things(all_of(*names)), rest=self._things(rest))
            case forms.Facts(of):
                return say("forms.facts", of=self._things(of))
        return self._things(form)

    def _things(self, form: Set) -> Value:
        if isinstance(form, forms.Best):
            message = {0: "forms.ranking", 1: "forms.best"}.get(form.count, "forms.best_few")
            extreme = say("forms.highest" if form.most else "forms.lowest")
            return say(message, of=self._things(form.of), key=self._label(form.key), extreme=extreme, count=form.count)
        if isinstance(form, forms.Beyond):
            return say("forms.exceeding", of=self._things(form.of), excess=self._excess(form))
        parts = sorted(_said(conjuncts(form)), key=lambda part: part != self._last_list)
        nouns = {part: noun for part in parts if (noun := self._noun(part))}
        head = _joined("also", nouns.values()) or self._implied_noun(form)
        clauses = _joined("both", (self._clause(part) for part in parts if part not in nouns))
        return _joined("described", (head, clauses))

    def _label(self, key: Key) -> Value:
        if isinstance(key, Tally):
            link, side = self._link(key.step), key.step.reverse
            among = self._things(key.among) if conjuncts(key.among) else link.ends[side]
            return say("forms.tally", among=among, link=link.reads[side])
        return self._vocabulary.measures[key.measures[0]].label

    def _excess(self, form: forms.Beyond) -> Value:
        message = "forms.excess_count" if isinstance(form.key, Tally) else "forms.excess"
        way = say("forms.higher" if form.most else "forms.lower")
        return say(message, key=self._label(form.key), way=way, standard=self._things(form.standard))

    def _noun(self, form: Set) -> Value:
        """Empty for a set that only a clause can describe."""
        match form:
            case forms.Named(ids):
                return say("forms.last_list") if form == self._last_list else tuple(self._names[key] for key in ids)
            case forms.Class(names):
                return tuple(map(self._plural, [name for name in names if not name.endswith(":")] or ["crop"]))
            case forms.Kinds(of, itself):
                return self._things(of) if itself else say("forms.kinds", of=self._things(of))
            case forms.Best() | forms.Beyond():
                return self._things(form)
            case forms.Or(parts) if any(map(self._noun, parts)):
                said = [part for part in ordered(parts) if not self._only_widens(part)]
                return _joined("either", (self._noun(p) or say("forms.those", clause=self._clause(p)) for p in said))
        return ""

    def _only_widens(self, form: Set) -> bool:
        """The crops that are trees go without saying beside "trees"."""
        widenings = [words.or_has for words in self._lexicon.classes.values() if words.or_has]
        return any(form == all_of(forms.Class((name,)), forms.Has(quality)) for name, quality in widenings)

    def _implied_noun(self, form: Form) -> Value:
        join = next((inner for inner in forms.walk(form) if isinstance(inner, forms.Join)), None)
        return self._link(join.step).ends[join.step.reverse] if join else say("forms.any")

    def _clause(self, form: Set) -> Value:
        qualities = self._vocabulary.qualities
        match form:
            case forms.Join(step, of):
                return say("forms.link", link=self._link(step).reads[step.reverse], of=self._things(of))
            case forms.Not(forms.Join(step, of)):
                return say("forms.link", link=self._link(step).denies[step.reverse], of=self._things(of))
            case forms.Figure():
                return self._test(form.test, form)
            case forms.Not(forms.Figure(test="covers") as figure):
                return self._test("not_covers", figure)
            case forms.Has(quality, holds):
                return say("forms.has" if holds else "forms.lacks", quality=qualities[quality].label)
            case forms.Not(forms.Has(quality, False)):
                return say("forms.may_have", quality=qualities[quality].label)
            case forms.Stated("", text):
                label, _, value = text.partition(": ")
                return say("forms.stated", label=label, text=value)
            case forms.Stated(measure, text):
                return say("forms.stated", label=self._vocabulary.measures[measure].label, text=text)
            case forms.Not(of):
                noun = self._noun(of)
                return say("forms.other_than", noun=noun) if noun else say("forms.except", clause=self._clause(of))
            case forms.And(parts) | forms.Or(parts):
                return _joined("both" if isinstance(form, forms.And) else "either", map(self._clause, _said(parts)))
        return say("forms.that_are", of=self._things(form))

    def _test(self, test: str, figure: forms.Figure) -> Value:
        measure = self._vocabulary.measures[figure.scale.measures[0]]
        low, high = round(figure.low, 2), round(figure.high, 2)
        amount: Value = f"{low:g}" if low == high else say("forms.range", low=low, high=high)
        unit = "" if measure.unit == "pH" else measure.unit or ""
        return say(f"forms.{test}", label=measure.label, amount=_joined("described", (amount, unit)))

    def _plural(self, name: str) -> str:
        words = self._lexicon.classes.get(name)
        return words.plural if words and words.plural else plural(name)

    def _link(self, step: Step) -> LinkWords:
        links = self._lexicon.links.values()
        return next(link for link in links if len(link.path) == 1 and step.relations[0] in link.path[0].split("|"))


def _said(parts: frozenset[Set]) -> list[Set]:
    return [part for part in ordered(parts) if not isinstance(part, forms.Measured)]


def _joined(joint: str, phrases: Iterable[Value]) -> Value:
    said = [phrase for phrase in phrases if phrase]
    return reduce(lambda first, second: say(f"forms.{joint}", first=first, second=second), said) if said else ""
