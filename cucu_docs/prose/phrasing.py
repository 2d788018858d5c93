"""Which phrases state each rule.

Most rules need no code here, since their type says which phrase to use. A rule whose sentence goes
by other rules has a method of its name.
"""

from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from typing import NamedTuple, TypeVar

from ..corpus.meetings import exceptions
from ..corpus.vocabulary import declarations
from ..engine import Rules
from .names import Speaker

T = TypeVar("T")


class Phrase(NamedTuple):
    key: str
    """With "-cell" added it is the short form, or else the rule has one "cell" for all."""
    details: Mapping[str, str | int]
    is_aside: bool
    """It is our completion, or follows from other rules. No citation covers it, and a table
    leaves it out."""


Phrases = Iterator[Phrase]


def phrase(key: str, /, **details: str | int) -> Phrase:
    return Phrase(key, details, False)


def aside(key: str, /, **details: str | int) -> Phrase:
    return Phrase(key, details, True)


class Phrasing:
    """The rules that every kind of game has."""

    def __init__(self, text: Speaker, rules: Rules) -> None:
        self.text, self.rules = text, rules

    def of(self, rule: str) -> list[Phrase]:
        """For a rule that the game has."""
        own = getattr(self, declarations()[rule].field, None)
        added = map(aside, exceptions(self.text.ruleset, rule))
        return [*(own() if own else self.plain(rule)), *added]

    def plain(self, rule: str, **details: str | int) -> Phrases:
        """The phrase that is named after the rule's word, or else `says`, given its value."""
        match getattr(self.rules, declarations()[rule].field):
            case StrEnum() as word:
                yield phrase(f"{rule}.{word}", **details)
            case int(n):
                yield phrase(f"{rule}.says", n=n, **details)
            case str(name):
                yield phrase(f"{rule}.says", name=name, **details)
            case Mapping() as by_card:
                for word, cards in self.grouped(by_card):
                    yield phrase(f"{rule}.{word}", **cards, **details)
            case cards:
                yield phrase(f"{rule}.says", **self.listing(cards), **details)

    def in_place_of(self, rule: str) -> list[Phrase]:
        """For a rule that the game lacks, where more can be said than that."""
        return []

    def listing(self, cards: Iterable[str]) -> dict[str, str | int]:
        """The forms of a list of cards, from high to low."""
        listed = set(cards)
        return self.text.listing(card for card in self.rules.order if card in listed)

    def grouped(self, by_card: Mapping[str, T]) -> Iterator[tuple[T, dict[str, str | int]]]:
        """For a rule that says something of each card: what it says, and of which."""
        cards = [card for card in self.rules.order if card in by_card]
        for value in dict.fromkeys(by_card[card] for card in cards):
            yield value, self.text.listing(card for card in cards if by_card[card] == value)

    def pack(self) -> Phrases:
        pack = self.text.ruleset.pack
        yield phrase("pack.says", pack=pack.name.say(self.text.language), n=pack.size)

    def players(self) -> Phrases:
        allowed = self.rules.players
        key = "players.range" if allowed[1:] else "players.exact"
        yield phrase(key, **{"from": allowed[0], "to": allowed[-1]})
