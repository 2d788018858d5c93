"""Results by variant: recalled from the cache, or computed on all cores and remembered."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import fields, is_dataclass, replace
from typing import Any, NamedTuple

from ...corpus import Ruleset, UnknownName, Variant
from ...corpus.faults import sentences
from ...engine import ExchangeRules, Game
from ...engine.exchange.words import TwoLeft
from ...language import Sayable, Topic
from .. import cache
from ..workers import Progress, share_out
from .advice import advice
from .figures import Sample, as_reckoned, compute
from .results import Odds

TABLE_SIZES = (2, 4, 6, 10)
SAMPLE = Sample()
_phrase = Topic("play")


class NoOdds(UnknownName):
    """There are none for this game, or this size of table."""


class _Job(NamedTuple):
    key: str
    rules: ExchangeRules
    players: int
    sample: Sample


def has_odds(variant: Variant) -> bool:
    """Whether it is a kind of game for which odds are worked out."""
    return variant.game is Game.EXCHANGE


def odds_for(
    variants: Iterable[Variant], progress: Progress | None = None
) -> dict[str, dict[int, Odds]]:
    """By variant id and number of players: the exchange variants, with their default choices, at
    those of TABLE_SIZES that they allow. Slow the first time."""
    rulesets = [variant.choose() for variant in variants if has_odds(variant)]
    wanted = [(ruleset, players) for ruleset in rulesets for players in _sizes(ruleset)]
    found: dict[str, dict[int, Odds]] = {ruleset.variant.id: {} for ruleset in rulesets}
    for (ruleset, players), odds in zip(wanted, _obtain(wanted, progress), strict=True):
        found[ruleset.variant.id][players] = odds
    return found


def recalled_odds(variant: Variant) -> dict[int, Odds] | None:
    """What `odds_for` would give, or None while any of it is pending. It never computes.
    Empty for a trick game, and for one that allows none of TABLE_SIZES."""
    ruleset, found = variant.choose(), {}
    for players in _sizes(ruleset) if has_odds(variant) else ():
        if (odds := _recall(_job(ruleset, players))) is None:
            return None
        found[players] = replace(odds, advice=advice(odds, ruleset))
    return found


def odds_at(ruleset: Ruleset, players: int, progress: Progress | None = None) -> Odds:
    """For any table that the game allows, and for the two that every game can come down to."""
    id, allowed = ruleset.variant.id, ruleset.engine.players
    if not has_odds(ruleset.variant):
        raise NoOdds(_phrase("no-odds.tricks", variant=id))
    if players != 2 and players not in allowed:
        last_two = _phrase("table.last-two") if 2 not in allowed else None
        raise NoOdds(sentences(wrong_table(ruleset, players), last_two))
    if not _has_deal(ruleset, players):
        raise NoOdds(_phrase("no-odds.no-deal", variant=id))
    return _obtain([(ruleset, players)], progress)[0]


def wrong_table(ruleset: Ruleset, players: int) -> Sayable:
    id, allowed = ruleset.variant.id, ruleset.engine.players
    key = "table.range" if allowed[1:] else "table.exact"
    return _phrase(key, variant=id, players=players, fewest=allowed[0], most=allowed[-1])


def _has_deal(ruleset: Ruleset, players: int) -> bool:
    """Whether any deal is played out, and not thrown in."""
    rules = ruleset.exchange
    kept = [card for card in rules.pack_for(2) if rules.two_left.get(card) is not TwoLeft.NEW_DEAL]
    return players > 2 or len(kept) > 1


def _sizes(ruleset: Ruleset) -> list[int]:
    allowed = ruleset.engine.players
    return [size for size in TABLE_SIZES if size in allowed and _has_deal(ruleset, size)]


def _obtain(wanted: Sequence[tuple[Ruleset, int]], progress: Progress | None) -> list[Odds]:
    jobs = [_job(ruleset, players) for ruleset, players in wanted]
    distinct = {job.key: job for job in jobs}
    known = {key: odds for key, job in distinct.items() if (odds := _recall(job))}
    # The largest first, so that no core is left with a long one at the end.
    missing = sorted((distinct[key] for key in distinct if key not in known), key=_smallness)
    if progress and missing:
        progress(0, len(missing))
    known.update(
        zip((job.key for job in missing), share_out(_work, missing, progress), strict=True)
    )
    return [
        replace(known[job.key], advice=advice(known[job.key], ruleset))
        for job, (ruleset, _) in zip(jobs, wanted, strict=True)
    ]


def _smallness(job: _Job) -> int:
    return -job.players


def _work(job: _Job) -> Odds:
    odds = compute(job.rules, job.players, job.sample)
    cache.remember("odds", job.key, odds.as_json())
    return odds


def _recall(job: _Job) -> Odds | None:
    with suppress(LookupError, TypeError, AttributeError):
        return Odds.from_json(cache.recall("odds", job.key))
    return None


def _job(ruleset: Ruleset, players: int) -> _Job:
    """Keyed on what the engine plays, so variants that differ only in name share a result."""
    rules = as_reckoned(ruleset.exchange, players)
    played = _plain(rules)
    del played["players"], played["pack"]
    key = cache.key(("engine", "analysis/odds"), played, players, SAMPLE)
    return _Job(key, rules, players, SAMPLE)


def _plain(value: Any) -> Any:
    if is_dataclass(value):
        parts = {each.name: getattr(value, each.name) for each in fields(value) if each.compare}
        return _plain(parts) | {"": type(value).__name__}
    if isinstance(value, Mapping):
        return {str(key): _plain(part) for key, part in value.items()}
    if isinstance(value, tuple):
        return list(map(_plain, value))
    return sorted(value) if isinstance(value, frozenset) else value
