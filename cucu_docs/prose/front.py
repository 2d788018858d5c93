"""The first layer of a guide: what it is made of, and how a rule gets onto it.

A rule is on the front unless its kind of game lists it as rare, so a new rule is never hidden. It
has a form of its own in `guide.ftl`, or else the sentence of the rule book.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from typing import ClassVar, NamedTuple

from ..corpus.meetings import exceptions
from ..corpus.read.schemas import ADDED, POWER, term
from ..engine import Rules
from .book import aim
from .lesson import Lesson
from .names import Speaker
from .rule_text import special_cards

_OTHER = "other"


class Line(NamedTuple):
    text: str
    rules: tuple[str, ...] = ()
    """Those that it tells. A gesture has none, nor has what goes without saying."""
    language: str = ""
    """That of the text, where it is a contributor's and lacks the one asked for."""


class Step(NamedTuple):
    id: str
    title: str
    lines: tuple[Line, ...]


class Seat(NamedTuple):
    name: str
    card: str
    """Empty for a card that lies face down, or is not yet played."""
    is_marked: bool = False
    """The picture is about this player."""


class Scene(NamedTuple):
    """A picture of the table, from the first player to the dealer."""

    seats: tuple[Seat, ...]
    text: str = ""
    arrow: tuple[int, int] | None = None
    """From one place to another. One beyond the last seat is the stock."""
    move: str = ""
    """What the arrow is: `swap`, `blocked` or `back`."""


class Panel(NamedTuple):
    """All that one card does; or several, which do just the same."""

    cards: tuple[str, ...]
    title: str
    cries: tuple[Line, ...]
    lines: tuple[Line, ...]
    diagram: Scene | None = None


class Front(ABC):
    """It notes each rule as it tells it, so `steps` comes last: they take what is left."""

    rare: ClassVar[Mapping[str, tuple[str, ...]]]
    """The rules that wait under "What if…?", each with those that it takes away from."""
    heads: ClassVar[Mapping[str, str]]
    """The rules that are told under another's question."""
    sections: ClassVar[Mapping[str, str]]
    """The step that takes any other rule of each chapter of the book."""
    told_anyway: ClassVar[frozenset[str]] = frozenset()
    """The exceptions of `corpus/meetings.py` that the front's own forms already make plain."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson, self.game, self.text = lesson, lesson.ruleset, lesson.text
        self.words = Speaker(self.game, self.text.language, "guide")
        said = ((rule, lesson.statement(rule)) for rule in self.game.rules)
        self.rules = {rule: told for rule, told in said if told and not told.is_moot}
        """All that can come into play, and what the game is said to lack."""
        self._gestures = [note for note in self.game.variant.notes if note.is_gesture]
        self._told, self._begun = set[str](), set[str]()

    def aim(self) -> str:
        return aim(self.game.variant, self.text.language)

    @abstractmethod
    def needs(self) -> Iterator[Line]: ...

    @abstractmethod
    def plan(self) -> dict[str, Iterable[Line]]:
        """The lines of each step."""

    def panels(self) -> Iterator[Panel]:
        yield from ()

    def asking(self) -> Iterator[Line]:
        yield from ()

    def steps(self) -> tuple[Step, ...]:
        plan = {step: list(lines) for step, lines in self.plan().items()}
        for rule in self.untold():
            if self.has(rule) and rule not in self.rare:
                step = self.sections.get(term(rule).section, _OTHER)
                plan.setdefault(step, []).extend(self.whole(rule))
        found = (
            Step(step, self.words.sentence(f"step.{step}"), self.kept(lines))
            for step, lines in plan.items()
        )
        return tuple(step for step in found if step.lines)

    def kept(self, lines: Iterable[Line]) -> tuple[Line, ...]:
        """The lines that say anything, with the gestures that go with their rules."""
        said, language = [line for line in lines if line.text], self.text.language
        told = {rule for line in said for rule in line.rules}
        for note in [each for each in self._gestures if each.explains in told]:
            self._gestures.remove(note)
            places = [n for n, line in enumerate(said) if note.explains in line.rules]
            # A power's gesture comes before its effects.
            place = places[0] if note.explains.startswith(POWER) else places[-1] + 1
            written_in = note.text.language_for(language)
            foreign = "" if written_in == language else written_in
            said.insert(place, Line(note.text.say(language), (), foreign))
        return tuple(said)

    def has(self, rule: str) -> bool:
        return rule in self.rules and bool(self.game.has(rule) or self.game.in_words(rule))

    def untold(self) -> list[str]:
        """Words that stand under several rules are told under the first."""
        return [r for r, said in self.rules.items() if r not in self._told and said.evidence]

    def in_full(self, rule: str) -> Line:
        said, words = self.rules[rule], self.game.in_words(rule)
        if words:
            text = f"{said.title}: {said.text}" if rule.startswith(ADDED) else said.text
            return Line(text, tuple(r for r in words.rules if r in self.rules), said.language)
        return Line(self.text.sentences(rule) if said.points else said.text, (rule,))

    def whole(self, *rules: str) -> Iterator[Line]:
        """The rule book's own sentences for those of the rules that are not yet told. Their
        exceptions wait under "What if…?"."""
        for rule in rules:
            words = self.game.in_words(rule)
            first = words.rules[0] if words and words.rules[0] in self.rules else rule
            if not self.has(first) or first in self._told or first in self._begun:
                continue
            if words:
                self._told.add(first)
                yield self.in_full(first)
            else:
                self._note(rule)
                yield Line(self.text.gist(rule), (rule,))

    def _note(self, *rules: str) -> None:
        self._begun.update(rules)
        self._told.update(r for r in rules if self.told_anyway >= {*exceptions(self.game, r)})

    def partly(self, lines: Iterable[Line], *, only_if: bool = True) -> Iterator[Line]:
        """Lines that leave something out, so their rules are also told under "What if…?"."""
        for line in lines:
            if only_if:
                self._told -= {rule for rule in line.rules if not self.game.in_words(rule)}
            yield line

    def short(self, key: str, /, *rules: str, **details: str | int) -> Iterator[Line]:
        """A form that tells these rules, if the game has the first. It knows only typed rules, so
        it gives way to words. A rule that has an exception is also told under "What if…?"."""
        if not self.has(rules[0]):
            return
        names_a_side = self.words.uses(key) & {"next", "previous"}
        if any(map(self.game.in_words, (*rules, *[Rules.direction] * bool(names_a_side)))):
            yield from self.whole(*rules)
            return
        told = tuple(filter(self.has, rules))
        self._note(*told)
        yield Line(self.words.sentence(key, **self.text.bearings, **details), told)

    def plain(self, key: str, **details: str | int) -> Line:
        return Line(self.words.sentence(key, **details))

    def table(self, players: range, *of_the_pack: str) -> Iterator[Line]:
        """For whom the game is, and its pack. The row of cards tells the rules for their order."""
        key = "need.players" if players[1:] else "need.players-exact"
        yield from self.short(key, Rules.players, fewest=players[0], most=players[-1])
        name, size = self.game.pack.name.say(self.text.language), self.game.pack.size
        yield from self.short("need.pack", Rules.pack, *of_the_pack, pack=name, n=size)
        if self.game.order_in_words:
            yield from self.whole(*of_the_pack)

    def head_of(self, rule: str) -> str:
        head = self.heads.get(rule, rule)
        return head if head in self.rules else rule

    def limited_by(self, rule: str) -> tuple[str, ...]:
        return self.rare.get(rule, ()) if self.has(rule) else ()

    def question(self, rule: str) -> str:
        key = f"what-if.{rule}"
        if not (self.has(rule) and self.words.has(key)):
            return ""
        cards = special_cards(self.game)
        special = self.words.noun(cards[0]).a if len(cards) == 1 else self.text.say("power.any")
        return self.words.say(key, special=special, **self.asked_about())

    def asked_about(self) -> dict[str, str | int]:
        """What else the questions name."""
        return {}

    def title(self, rule: str) -> str:
        card = self.game.card_of(rule)
        is_typed = card and not self.game.in_words(rule)
        return self.text.title(POWER + card) if is_typed else self.text.heading(rule)
