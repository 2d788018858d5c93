"""How many small faults in the engine and in the prose of the rules do the tests notice?

In a scratch copy of the checkout:
1. The tests run unmutated. They must pass, and they show which test reaches which mutant.
2. Each mutant meets the quickest of the tests that reach it.
3. Those that are left meet all the tests together, since most will change nothing.

A mutant counts as killed only when a test fails with that mutant alone.
"""

import builtins
import gc
import os
import resource
import shutil
import signal
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir, suppress
from functools import partial
from importlib import import_module
from importlib.machinery import SourceFileLoader
from itertools import accumulate, pairwise
from multiprocessing import get_context
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import click
import pytest
from mutants import Mutant, mutant_at, mutated, places, probed

ROOT = Path(__file__).parent.parent
PROSE = "book lesson moot phrasing rule_text exchange/powers */rules"
MUTATED = [
    "cucu_docs/engine/**/*.py",
    "cucu_docs/corpus/meetings.py",
    *(f"cucu_docs/prose/{name}.py" for name in PROSE.split()),
]
TESTS = [
    "tests/engine/test_words.py",
    "tests/prose/books/test_*.py",
    "tests/corpus/test_editor_schemas.py::test_the_published_schemas_are_not_stale",
    "tests/engine/test_trick*.py",
    "tests/engine/test_*.py",
    "tests/prose/test_moot.py",
    "tests/prose/test_phrases.py",
    "tests/prose/test_book.py",
    "tests/prose/test_exceptions.py",
    "tests/checks/test_crowded_games.py",
    "tests/prose/test_agreeing.py",
    "tests/checks/test_lint.py",
    "tests/deals/test_referee.py",
    "tests/deals/test_last_card.py",
    "tests/prose/test_teaching.py",
    "tests/in_words/test_*.py",
    "tests/checks/test_*recombinations.py",
]
"""The likeliest killers first. The other tests could only kill more."""
LIBRARIES = "babel.dates click.testing fluent.runtime hypothesis.strategies jsonschema yaml"
"""Imported once, before any fork. The package itself is imported afresh with each mutant."""
QUICK_SECONDS, QUICK_FILES = 0.6, 3
"""The second step takes so much of each of so many files of tests."""
MOST_BYTES = 2 << 30


class Test(NamedTuple):
    id: str
    seconds: float
    reaches: set[int]
    """The numbers of the mutants whose statements it runs."""


class Lot(NamedTuple):
    """A file of tests, as it ran unmutated in a process of its own."""

    name: str
    seconds: float
    tests: list[Test]
    reaches: set[int]
    """The mutants that are reached before its first test, and so may bear on any."""

    @property
    def limit(self) -> float:
        """In CPU seconds, so that a busy machine kills no mutant."""
        return 3 * self.seconds + 2

    def reaching(self, numbers: set[int]) -> list[Test]:
        return [test for test in self.tests if numbers & (test.reaches | self.reaches)]


class Failure(NamedTuple):
    test: str
    is_endless: bool


class Reporter:
    """A pytest plugin that runs only some tests, and reports on each to another process."""

    def __init__(self, pipe: Connection, only: Sequence[str] | None) -> None:
        self.pipe, self.only, self.reached = pipe, only, set()

    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        if self.only is not None:
            by_id = {item.nodeid: item for item in items}
            items[:] = [by_id[id] for id in self.only if id in by_id]

    def pytest_runtest_logstart(self, nodeid: str) -> None:
        self.report(nodeid)

    def report(self, next_test: str) -> None:
        self.pipe.send((next_test, time.process_time(), self.reached))
        self.reached.clear()


def _in_child(name: str, sources: Mapping[str, Any], reporter: Reporter, limit: float) -> None:
    changed = {str(Path.cwd() / file): source for file, source in sources.items()}
    get_code = SourceFileLoader.get_code
    SourceFileLoader.get_code = lambda self, module: (
        compile(changed[self.path], self.path, "exec")
        if self.path in changed
        else get_code(self, module)
    )
    builtins.reached = reporter.reached.add
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    signal.setitimer(signal.ITIMER_PROF, limit)
    words = [name, "-xqq", "--assert=plain", "--override-ini=addopts=--import-mode=importlib"]
    # That plugin only warns, and its search for garbage takes as long as most kills.
    words += "-p", "no:unraisableexception"
    if reporter.only is not None:
        words.append("--tb=no")
        for stream in sys.stdout, sys.stderr:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    code = pytest.main([*words, f"--basetemp={tempfile.mkdtemp(dir='..')}"], [reporter])
    reporter.report("")
    sys.exit(0 if code == pytest.ExitCode.NO_TESTS_COLLECTED else int(code))


def _forked(
    name: str, sources: Mapping[str, Any], only: Sequence[str] | None = None, limit: float = 0
) -> tuple[int, list[tuple[str, float, set[int]]]]:
    """Runs a file of tests with these sources, up to the first failure. Gives the exit code and
    the reports."""
    context, reports = get_context("fork"), []
    ours, theirs = context.Pipe(duplex=False)
    child = context.Process(target=_in_child, args=(name, sources, Reporter(theirs, only), limit))
    child.start()
    theirs.close()
    with ours, suppress(EOFError):
        while True:
            reports.append(ours.recv())
    child.join()
    return child.exitcode, reports


def unmutated(mutants: Sequence[Mutant], name: str) -> Lot:
    code, reports = _forked(name, probed(mutants))
    if code or len(reports) < 2:
        raise click.ClickException(f"{name} does not pass unmutated.")
    tests = [
        Test(id, end - start, reached) for (id, start, _), (_, end, reached) in pairwise(reports)
    ]
    return Lot(name, reports[-1][1], tests, reports[0][2])


def failure(mutants: Sequence[Mutant], lot: Lot, ids: Sequence[str]) -> Failure | None:
    """The first of these tests that fails. A fault in importing them falls to the first."""
    code, reports = _forked(lot.name, mutated(mutants), ids, lot.limit)
    if code in (-signal.SIGKILL, -signal.SIGTERM, pytest.ExitCode.INTERNAL_ERROR):
        raise click.ClickException(f"{lot.name} was broken off, with {mutants[0]}")
    begun = [ids[0], *(id for id, _, _ in reports if id)]
    return Failure(begun[-1], code == -signal.SIGPROF) if code else None


def quick_kill(lots: Sequence[Lot], number: int, mutant: Mutant) -> Failure | None:
    lots = [lot._replace(tests=[t for t in lot.tests if t.seconds < QUICK_SECONDS]) for lot in lots]
    choices = [(lot, [test for test in lot.tests if number in test.reaches]) for lot in lots]
    if not any(tests for _, tests in choices):
        choices = [(lot, lot.reaching({number})) for lot in lots]
    for lot, tests in [each for each in choices if each[1]][:QUICK_FILES]:
        tests.sort(key=lambda test: test.seconds)
        starts = accumulate((test.seconds for test in tests), initial=0)
        ids = [test.id for test, start in zip(tests, starts, strict=False) if start < QUICK_SECONDS]
        if found := failure([mutant], lot, ids):
            return found
    return None


def late_kills(lots: Sequence[Lot], left: Mapping[int, Mutant]) -> dict[int, Failure]:
    """Runs the tests with these mutants together, and finds who is to blame for each failure."""
    killed: dict[int, Failure] = {}
    for done, lot in enumerate(lots):
        tests = lot.reaching(set(left))
        while tests and left and (found := failure([*left.values()], lot, [t.id for t in tests])):
            place = [test.id for test in tests].index(found.test)
            blamed = _culprit(lot, found.test, [*left.items()])
            if not blamed and len(left) > 1:
                # It takes several, and together they would fail many more tests.
                for half in [*left.items()][::2], [*left.items()][1::2]:
                    killed |= late_kills(lots[done:], dict(half))
                return killed
            killed |= blamed
            left = {number: each for number, each in left.items() if number not in blamed}
            tests = tests[place if blamed else place + 1 :]
    return killed


def _culprit(lot: Lot, test: str, suspects: Sequence[tuple[int, Mutant]]) -> dict[int, Failure]:
    """One mutant with which a test fails, found by halving. None, if it takes several."""
    while middle := len(suspects) // 2:
        fails = failure([mutant for _, mutant in suspects[:middle]], lot, [test])
        suspects = suspects[:middle] if fails else suspects[middle:]
    ((number, mutant),) = suspects
    return {number: found} if (found := failure([mutant], lot, [test])) else {}


def apart(mutants: Mapping[int, Mutant]) -> Iterator[dict[int, Mutant]]:
    """The mutants in groups, in none of which two overlap."""
    while mutants:
        group: dict[int, Mutant] = {}
        for number, mutant in mutants.items():
            if not any(map(mutant.overlaps, group.values())):
                group[number] = mutant
        yield group
        mutants = {number: each for number, each in mutants.items() if number not in group}


def matching(patterns: Sequence[str]) -> list[str]:
    found = (
        file.as_posix() + mark + test
        for pattern, mark, test in (each.partition("::") for each in patterns)
        for file in sorted(Path().glob(pattern))
    )
    return list(dict.fromkeys(found))


def measure(size: int, seed: int, pool: ProcessPoolExecutor) -> None:
    every = sorted(place for some in pool.map(places, matching(MUTATED)) for place in some)
    mutants = list(pool.map(mutant_at, Random(seed).sample(every, size)))
    lots = list(pool.map(partial(unmutated, mutants), matching(TESTS)))
    tests, seconds = sum(len(lot.tests) for lot in lots), sum(lot.seconds for lot in lots)
    click.echo(f"Unmutated, {tests:,} tests pass in {seconds:.0f} s of CPU time.")
    tried = pool.map(partial(quick_kill, lots), range(size), mutants)
    killed = {number: found for number, found in enumerate(tried) if found}
    click.echo(f"The quickest tests kill {len(killed)}.")
    groups = apart({number: each for number, each in enumerate(mutants) if number not in killed})
    for more in pool.map(partial(late_kills, lots), groups):
        killed |= more
    for number, mutant in sorted(enumerate(mutants), key=lambda each: each[1]):
        if number not in killed:
            is_reached = any(lot.reaching({number}) for lot in lots)
            click.echo(f"{'Survived' if is_reached else 'Never reached'}: {mutant}")
        elif killed[number].is_endless:
            click.echo(f"Killed by the CPU limit: {mutant}")
    share = len(killed) / size
    click.echo(f"{len(killed)} of {size} killed ({share:.1%}), out of {len(every):,} possible.")


@click.command()
@click.option("--size", default=200, show_default=True, help="Mutants to try.")
@click.option("--seed", default=1717, show_default=True)
@click.option("--workers", default=os.cpu_count(), help="By default, one for each core.")
def main(size: int, seed: int, workers: int) -> None:
    """Print the mutants that survive, and the share that were killed."""
    for library in LIBRARIES.split():
        import_module(library)
    gc.freeze()
    sys.dont_write_bytecode = False
    os.environ.update(CUCU_WORKERS="1", PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch).resolve() / "checkout"
        shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".*", "__pycache__"))
        sys.path.insert(0, str(folder))
        with chdir(folder), ProcessPoolExecutor(workers, get_context("fork")) as pool:
            measure(size, seed, pool)


if __name__ == "__main__":
    main()
