"""Variants that play exactly alike, and should say so."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import fields
from hashlib import sha256
from pathlib import Path

from ..analysis import cache
from ..analysis.order import lineage
from ..corpus import Corpus, FaultyFiles, Location, Variant
from .report import Problem, phrase

_PROGRAM = "engine", "corpus", "checks"


def twins_of(variant: Variant, others: Sequence[Variant]) -> Iterator[Problem]:
    """Warns of a variant that plays exactly like another without saying so, or the reverse."""
    game, where = _as_played(variant), Location(variant.file)
    twins = {v.id: v for v in others if v.id != variant.id and _as_played(v) == game}
    if variant.plays_like and variant.plays_like not in twins:
        yield Problem.warning(where, phrase("lint.unlike", other=variant.plays_like))
    # What a source does not give is no ground for saying that it agrees with another.
    if variant.silent_on or not twins.keys().isdisjoint(_said_to_be_like(variant)):
        return
    # Of two that are alike, the one that builds on the other should say so.
    elders = [
        id
        for id, twin in twins.items()
        if variant not in lineage(twin) and twins.keys().isdisjoint(_said_to_be_like(twin))
        if variant.id not in _said_to_be_like(twin)
    ]
    if elders:
        yield Problem.warning(where, phrase("lint.alike", other=elders[0]))


def _as_played(variant: Variant) -> object:
    ruleset = variant.choose()
    in_words = {(each.rules, each.text) for each in ruleset.unplayed}
    return ruleset.engine, in_words


def _said_to_be_like(variant: Variant) -> set[str]:
    return {variant.plays_like, variant.parent.id if variant.parent and variant.likeness else ""}


class Lookalikes:
    """Finds the variants that may be twins of some others, without loading them all.

    Each variant's outline is kept in the cache, and is trusted until a file that it rests on
    changes. Make this before loading any, so that a file that is saved meanwhile counts as
    changed."""

    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus
        self._digests = {file: _digest(file) for file in corpus.files_of_play()}

    def of(self, variants: Sequence[Variant]) -> Iterator[Variant]:
        """The sound variants, less those that are known to play unlike any of these."""
        wanted, known = list(map(_outline, variants)), cache.recall("twins", "outlines")
        kept = {}
        for id in self._corpus.ids:
            match known.get(id) if isinstance(known, dict) else None:
                case [ids, state, outline] if outline not in wanted and state == self._state(ids):
                    kept[id] = known[id]
                case _:
                    with suppress(FaultyFiles):
                        ids = self._corpus.rests_on(other := self._corpus.variant(id))
                        kept[id] = [ids, self._state(ids), _outline(other)]
                        yield other
        if kept != known:
            cache.remember("twins", "outlines", kept)

    def _state(self, ids: Sequence[str]) -> str:
        return cache.key(_PROGRAM, [self._digests[f] for f in self._corpus.files_of_play(ids)])


def _digest(file: Path) -> str:
    with suppress(OSError):
        return sha256(file.read_bytes()).hexdigest()
    return ""


def _outline(variant: Variant) -> str:
    """A text that twins have in common: the cards, and each rule that is one word or number."""
    rules = variant.choose().engine
    values = [getattr(rules, field.name) for field in fields(rules) if field.compare]
    plain = [each for each in values if isinstance(each, str | int)]
    return cache.key(_PROGRAM, rules.cards, plain)
