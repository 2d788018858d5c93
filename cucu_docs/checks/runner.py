"""All five checks, for any number of variants."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from ..analysis import cache
from ..analysis.workers import Progress, share_out
from ..corpus import Variant
from ..language import Text
from . import plan
from .report import Check, Report
from .twins import twins_of
from .without_play import check_examples, check_lint

_PROGRAM = ("engine", "language", "corpus", "deals", "analysis", "checks")


def check_variants(
    variants: Sequence[Variant],
    *,
    others: Iterable[Variant] = (),
    thorough: bool = False,
    cached: bool = False,
    progress: Progress | None = None,
    meanwhile: Callable[[], None] = lambda: None,
) -> list[Report]:
    """Runs all five checks. `others` are looked through for a variant that plays the same. With
    `cached`, play that found nothing is remembered, and not repeated for the same rules and
    program. `others` is read, and `meanwhile` called, while the workers play."""
    lints: dict[Variant, Check] = {}
    examples, plans, played = {}, {}, {}
    for variant in variants:
        examples[variant], scripts = check_examples(variant)
        if cached and (remembered := _recall(variant, thorough)):
            played[variant] = remembered
        else:
            plans[variant] = plan.plans(variant, scripts, thorough)

    def without_play() -> None:
        known = list(others) or variants
        for variant in variants:
            lint, twins = check_lint(variant, thorough), twins_of(variant, known)
            lints[variant] = replace(lint, problems=(*lint.problems, *twins))
        meanwhile()

    jobs = [job for three in plans.values() for each in three for job in each.jobs]
    results = iter(_run(jobs, progress, without_play))
    for variant, three in plans.items():
        played[variant] = tuple(each.conclude([next(results) for _ in each.jobs]) for each in three)
        if cached and not any(check.problems for check in played[variant]):
            ran = [[check.name, dict(check.ran.versions)] for check in played[variant]]
            cache.remember("checks", _key(variant, thorough), ran)
    return [Report(each.id, (lints[each], examples[each], *played[each])) for each in variants]


def recalled(variant: Variant) -> Report | None:
    """A variant's report, if its play is in the cache."""
    return check_variants([variant], cached=True)[0] if _recall(variant, False) else None


def _run(
    jobs: list[plan.Job], progress: Progress | None, meanwhile: Callable[[], None]
) -> list[Any]:
    """Does the jobs. Variants with the same rules ask for the same runs, which are made once."""
    distinct: list[plan.Job] = []
    seen: dict[tuple[Any, ...], list[int]] = {}
    places = []
    for job in jobs:
        alike = seen.setdefault((job.func, repr(getattr(job.args[0], "powers", id(job)))), [])
        place = next((n for n in alike if distinct[n].args == job.args), len(distinct))
        if place == len(distinct):
            alike.append(place)
            distinct.append(job)
        places.append(place)
    results = share_out(_call, distinct, progress, meanwhile)
    return [results[place] for place in places]


def _call(job: plan.Job) -> Any:
    return job()


def _key(variant: Variant, thorough: bool) -> str:
    rules = [
        (change, cache.rules_of(variant.choose(change))) for change in variant.single_changes()
    ]
    return cache.key(_PROGRAM, rules, [example.data for example in variant.examples], thorough)


def _recall(variant: Variant, thorough: bool) -> tuple[Check, ...]:
    known = cache.recall("checks", _key(variant, thorough)) or ()
    return tuple(Check(name, Text.of(ran)) for name, ran in known)
