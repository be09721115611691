"""The words of places.yaml."""

import re
from dataclasses import dataclass
from functools import cache

from language.en.lexicon import Words, load_table


@dataclass(frozen=True)
class PlaceWords:
    living: re.Pattern[str]
    near: re.Pattern[str]
    weak: re.Pattern[str]
    elsewhere: re.Pattern[str]
    asking: re.Pattern[str]
    compound: re.Pattern[str]
    zone: re.Pattern[str]
    around: Words
    in_place: str
    compass: dict[str, str]
    never: Words
    doubtful: Words
    aliases: dict[str, str]
    not_codes: Words

    def side_of(self, word: str) -> str:
        return next((side for side, spellings in self.compass.items() if word.lower() in spellings.split()), "")

    def side_name(self, side: str) -> str:
        return self.compass[side].split()[1]


@cache
def place_words() -> PlaceWords:
    return load_table("places.yaml", PlaceWords)
