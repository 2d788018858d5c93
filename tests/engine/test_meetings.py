"""Where one word changes what another does, the book says which prevails.

Each word's deal is replayed with every other word added, aimed at the cards that the first word
acted on. A pair that changes the deal from the moment at which the first word acts, and undoes what
it did, must be refused by lint or have a row in `corpus/meetings.py`."""

from collections import Counter
from dataclasses import fields
from functools import cache

import pytest

from cucu_docs.corpus.meetings import MEETINGS, exceptions
from cucu_docs.corpus.read.schemas import POWER, term
from cucu_docs.corpus.vocabulary import declarations
from cucu_docs.engine import Event, Kind
from cucu_docs.language import LANGUAGES, Catalogue
from tests.engine.words import (
    ANY_POWER,
    Word,
    follow,
    game_with,
    is_refused,
    places,
    proof,
    words_of_play,
)


def _course(deal):
    """Its events without their rules, and then its result."""
    return [*(event._replace(rule="") for event in deal.events), deal.result]


class Deed:
    """What a word did in its deal: the first step that needs it, and those that cite its rule."""

    def __init__(self, word):
        self.word, trial = word, proof(word)
        self.case, self.rule = trial.case, trial.rule
        ours, theirs = _course(self.case.deal), _course(trial.without)
        place = next(
            n for n, pair in enumerate(zip(ours, theirs, strict=False)) if len({*pair}) > 1
        )
        self.before, events = ours[:place], self.case.deal.events
        cited = [n for n in range(place, len(events)) if events[n].rule == self.rule]
        self.did = Counter(ours[n] for n in {place, *cited} if n < len(events))
        self.spared = theirs[place], ours.count(theirs[place])

    def is_undone(self, deal):
        course = _course(deal)
        if course[: len(self.before)] != self.before:
            return False
        step, times = self.spared
        if not isinstance(step, Event) and not self.did:  # Only the result shows what it did.
            return course[-1] == step
        return bool(self.did - Counter(course)) or (
            isinstance(step, Event) and course.count(step) > times
        )

    @property
    def cards(self):
        """Those that it spoke of, or that the players whom it concerned held then."""
        held = {e.seat: e.card for e in self.before if e.kind in (Kind.DEALT, Kind.RECEIVES)}
        events = [each for each in (*self.did, self.spared[0]) if hasattr(each, "seat")]
        named = (c for e in events for c in (e.card, held.get(e.seat), held.get(e.other)))
        return [card for card in dict.fromkeys(named) if card in self.case.game.order][:3]


def _additions(word, cards):
    """The values that add a word to a game, aimed at each of these cards if it speaks of any."""
    trial = proof(word)
    value = trial.case.game.values[trial.rule]
    shape = term(word.rule).value
    if word.rule == ANY_POWER:
        return [{POWER + card: value} for card in cards]
    if shape.get("propertyNames", {}).get("x-names") == "card":
        return [{word.rule: {card: word.word or max(value.values())}} for card in cards]
    if shape.get("items", {}).get("x-names") == "card" and word.rule not in ("numbers", "figures"):
        return [{word.rule: [card]} for card in cards]
    return [{word.rule: value}]


@cache
def _needs(word):
    """The rules that its own deal has to state with it."""
    case = proof(word).case
    return {r: v for r, v in case.game.values.items() if term(r).core and r in case.values}


def _quickly_changed(deed, other, change):
    """The typed rules with the change, made without reading all the values again."""
    rules, ((rule, value),) = deed.case.game.engine, change.items()
    typed = {each.name: getattr(rules, each.name) for each in fields(rules)}
    for needed, its in _needs(other).items():
        if not deed.case.game.has(needed):
            typed[declarations()[needed].field] = declarations()[needed].value(its)
    if rule.startswith(POWER):
        trial = proof(other)
        (power,) = (p for p in trial.case.game.engine.powers.values() if p.rule == trial.rule)
        typed["powers"] = {**rules.powers, rule.removeprefix(POWER): power}
    else:
        typed[declarations()[rule].field] = declarations()[rule].value(value)
    changed = object.__new__(type(rules))
    vars(changed).update(typed)
    return changed


def _may_undo(deed, other, change):
    if other.rule in _CHANGE_THE_PACK:
        return True
    try:
        return deed.is_undone(follow(_quickly_changed(deed, other, change), deed.case.script))
    except (AssertionError, LookupError, TypeError, ValueError):
        return True  # It may be no game at all, which the slow way finds out.


_CHANGE_THE_PACK = "reorder", "one-fool", "two-fools", "suits", "numbers", "figures"


def meetings():
    """Each pair of words in which the second undoes the first, with a game that lint accepts."""
    words, found = [word for word in words_of_play() if proof(word)], {}
    for deed in map(Deed, words):
        game, cards = deed.case.game, deed.cards
        for other in words:
            if game.variant.game not in term(other.rule).games:
                continue
            if other.rule == deed.word.rule != ANY_POWER or places(other, game.values):
                continue
            for change in _additions(other, cards):
                is_taken = (
                    other.rule == ANY_POWER
                    and next(iter(change)).removeprefix(POWER) in game.engine.powers
                )
                if is_taken or not _may_undo(deed, other, change):
                    continue
                needs = {r: v for r, v in _needs(other).items() if not game.has(r)}
                both = game_with(game, needs | change)
                if not (both and places(deed.word, both.values) and places(other, both.values)):
                    continue
                if not is_refused(both) and deed.is_undone(follow(both.engine, deed.case.script)):
                    found[deed.word, other] = both
                    break
    return found


def _names(word):
    """All that a row may call it."""
    if word.rule == ANY_POWER:
        return {"power", word.word}
    is_plain = word.word in term(word.rule).words or word.rule == "two-fools"
    return {word.rule, f"{word.rule}: {word.word}", *[word.word] * is_plain}


def _covers(row, one, other, game):
    pairs = (one, other), (other, one)
    if not any(row.one & _names(a) and row.other & _names(b) for a, b in pairs):
        return False
    rule = row.sentence.partition(".")[0]
    return bool(row.waiver) or (game.has(rule) and row.sentence in exceptions(game, rule))


def test_every_meeting_has_a_sentence_or_a_waiver():
    found = meetings()
    assert (Word("from-stock", "taken"), Word("drawn-cards", "not-taken")) in found
    unexplained = [
        f"'{other}' undoes '{one}' in: {proof(one).case.about}"
        for (one, other), game in found.items()
        if not any(_covers(row, one, other, game) for row in MEETINGS)
    ]
    assert not unexplained, "\n".join(["Add a row to corpus/meetings.py for:", *unexplained])


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_sentence_of_the_table_is_in_the_catalogue(language):
    said = Catalogue(language, "rules")
    assert [row.sentence for row in MEETINGS if row.sentence and not said.has(row.sentence)] == []
