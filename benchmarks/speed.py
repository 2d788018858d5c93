"""Measures the program against its targets, and prints the table of docs/manual/speed.md."""

import platform
import re
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from http.client import HTTPConnection, HTTPException
from importlib.util import find_spec
from pathlib import Path
from statistics import median
from textwrap import indent
from typing import NamedTuple

import click
import random_play
from bench import RULES, Bench, Cost

from cucu_docs.analysis.workers import cores
from cucu_docs.corpus import Corpus

PAGE = RULES.parent / "docs/manual/speed.md"
ONE = "campli-2010"
"""Among the richest in rules."""
PLAYED = {"coch": 4, ONE: 6}
DEAL = f"variant: {ONE}\ncards: [5, 3, cat, 7]\nmoves: [A swap, B swap, D keep]\n"
ALL_ODDS = (
    "from cucu_docs.analysis.odds import odds_for; from cucu_docs.corpus import Corpus;"
    "odds_for(Corpus('rules').variants())"
)
HEAD = ["| Row | Work | Measured | Target | Met |", "|---|---|---|---|---|"]


class Figure(NamedTuple):
    work: str
    measured: str
    target: str
    is_met: bool


def timed(work: str, seconds: float, target: float) -> Figure:
    shown = f"{seconds:.2f}" if seconds < 3 else f"{seconds:.1f}"
    return Figure(work, f"{shown} s", f"{target:g} s", seconds <= target)


def weighed(work: str, cost: Cost, target: float) -> Figure:
    _, seconds, limit, is_met = timed(work, cost.seconds, target)
    megabytes = f"{cost.megabytes:.0f}" if cost.megabytes else "?"
    is_small = 0 < cost.megabytes < 1000
    return Figure(work, f"{seconds}, {megabytes} MB", f"{limit}, 1 GB", is_met and is_small)


def usual(bench: Bench, *words: str) -> float:
    """The median of five, after a first run has compiled the Python."""
    return median([bench.cucu(*words).seconds for _ in range(6)][1:])


def play(scratch: Path) -> Iterator[Figure]:
    corpus = Corpus(RULES)
    games = {
        id: random_play.ours(corpus.variant(id).choose().engine, n) for id, n in PLAYED.items()
    }
    rates = random_play.rates({**games, "hearts": random_play.hearts()})
    measured = "; ".join(f"`{id}` {round(rate, -3):,.0f}" for id, rate in rates.items())
    yield Figure("Decisions of random play in a CPU second, for scale", measured, "", True)


def start(scratch: Path) -> Iterator[Figure]:
    bench = Bench(scratch)
    (bench.folder / "deal.yaml").write_text(DEAL)
    yield timed("`cucu referee` on one deal", usual(bench, "referee", "deal.yaml"), 0.7)
    yield timed("`cucu --help`", usual(bench, "--help"), 0.5)


def memory(scratch: Path) -> Iterator[Figure]:
    bench = Bench(scratch)
    (bench.folder / "deals.yaml").write_text(f"-\n{indent(DEAL, '  ')}" * 20_000)
    megabytes = bench.cucu("referee", "deals.yaml").megabytes
    yield Figure(
        "`cucu referee` on 20,000 deals", f"{megabytes:.0f} MB", "under 1 GB", 0 < megabytes < 1000
    )


def check(scratch: Path) -> Iterator[Figure]:
    bench = Bench(scratch)
    file, runs = bench.rules / f"variants/{ONE}.yaml", []
    for number in range(6):
        file.write_bytes(file.read_bytes() + f"# Edit {number}.\n".encode())
        runs.append(bench.cucu("check", ONE).seconds)
    yield timed(f"`cucu check {ONE}`, after an edit", median(runs[1:]), 2)
    shutil.rmtree(bench.folder / "cache")
    seconds = bench.cucu("check", ONE).seconds
    yield Figure("The same, with an empty cache", f"{seconds:.2f} s", "", True)
    yield weighed("`cucu check`", bench.cucu("check"), 20)


def odds(scratch: Path) -> Iterator[Figure]:
    yield timed("All the odds of the site, cold", Bench(scratch).python("-c", ALL_ODDS).seconds, 80)


def serve(scratch: Path) -> Iterator[Figure]:
    bench = Bench(scratch)
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with bench.running(*bench.command("serve", "--port", str(port))) as server:
        first = until_shown(bench, server, port, "</html>")
        yield timed("First `cucu serve`, until a page can be read", first, 30)
        file, reloads = bench.rules / f"variants/{ONE}.yaml", []
        for number in range(3):
            time.sleep(1)
            name = f"Renamed {number}"
            text = re.sub("(?m)^name: .*", f"name: {name}", file.read_text(encoding="utf-8"))
            file.write_text(text, encoding="utf-8")
            reloads.append(until_shown(bench, server, port, name))
        yield timed("A saved rule file, until its new page is served", median(reloads), 5)


def until_shown(bench: Bench, server: subprocess.Popen[bytes], port: int, words: str) -> float:
    begun = time.perf_counter()
    while server.poll() is None and time.perf_counter() - begun < 300:
        with suppress(OSError, HTTPException):
            connection = HTTPConnection("127.0.0.1", port, timeout=300)
            connection.request("GET", f"/variants/{ONE}/")
            answer = connection.getresponse()
            if answer.status == 200 and words.encode() in answer.read():
                return time.perf_counter() - begun
        time.sleep(0.1)
    raise bench.failure()


def build(scratch: Path) -> Iterator[Figure]:
    bench = Bench(scratch)
    yield weighed("`cucu build`, cold", bench.cucu("build"), 300)
    yield weighed("`cucu build`, warm", bench.cucu("build"), 30)


def live(scratch: Path) -> Iterator[Figure]:
    import live_page

    found = live_page.measure(scratch, list(PLAYED))
    ratio, slowest = found.first_move / found.bare, found.answers[-1]
    megabytes = (found.download + found.kept) / 1e6
    yield Figure(
        "In the browser, until the first move can be made",
        f"{ratio:.2f} × ({found.first_move:.1f} s)",
        f"1.5 × bare Pyodide ({found.bare:.1f} s)",
        ratio <= 1.5,
    )
    yield Figure(
        f"A move answered, the slowest of {len(found.answers)}",
        f"{slowest:.0f} ms (median {median(found.answers):.0f} ms)",
        "100 ms",
        slowest <= 100,
    )
    yield Figure(
        f"A step of the referee answered, the slowest of {len(found.steps)}",
        f"{found.steps[-1]:.0f} ms (median {median(found.steps):.0f} ms)",
        "100 ms",
        found.steps[-1] <= 100,
    )
    yield Figure(
        "The download, compressed",
        f"{megabytes:.1f} MB, of which {found.kept / 1e6:.1f} MB later, for use offline",
        "8 MB",
        megabytes < 8,
    )


def printing(scratch: Path) -> Iterator[Figure]:
    import printing_memory

    alone, peak = printing_memory.measure(scratch, RULES / f"variants/{ONE}.yaml")
    measured = f"{peak:.0f} MB ({alone:.0f} MB before it prints)"
    yield Figure("The workshop's tab, printing in the browser", measured, "700 MB", peak < 700)


def tenfold(scratch: Path) -> Iterator[Figure]:
    bench = Bench(scratch)
    bench.multiply(10)
    alike = [f"{ONE}-copy{number}" for number in range(1, 9)]
    bench.cucu("list")  # It compiles the Python.
    seconds = bench.cucu("compare", *alike).seconds
    yield timed("Ten times the variants, `cucu compare` of eight look-alikes", seconds, 5)
    seconds, megabytes = bench.cucu("booklet", "-o", "booklet.pdf")
    measured = f"{megabytes:.0f} MB, in {seconds:.0f} s"
    yield Figure("Ten times the variants, `cucu booklet`", measured, "1 GB", 0 < megabytes < 1000)


ROWS: dict[str, Callable[[Path], Iterator[Figure]]] = {
    row.__name__: row
    for row in (play, check, start, memory, serve, odds, build, live, printing, tenfold)
}


def hardware() -> str:
    model = platform.processor() or platform.machine()
    with suppress(OSError):
        named = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
        model = named[1] if named else model
    software = f"{platform.system()}, Python {platform.python_version()}"
    return f"Measured on {cores()} cores of {model}, {software}."


def rewrite(lines: dict[str, list[str]]) -> None:
    """The rows that were not measured stay as they are."""
    page = PAGE.read_text(encoding="utf-8")
    before = re.search(r"(?m)^Measured on .*\n\n(\|.*\n)+", page)
    assert before, "The page has lost its table."
    old = before[0].splitlines()
    rows = [
        line
        for row in ROWS
        for line in lines.get(row) or [each for each in old if each.startswith(f"| `{row}` |")]
    ]
    table = "\n".join([hardware(), "", *HEAD, *rows, ""])
    PAGE.write_text(page.replace(before[0], table), encoding="utf-8")


@click.command()
@click.argument("rows", nargs=-1, type=click.Choice(list(ROWS)))
@click.option("--write", is_flag=True, help="Also put the figures into the manual.")
def main(rows: tuple[str, ...], write: bool) -> None:
    """Measure the named rows, or all of them."""
    rows = rows or tuple(ROWS)
    if "play" in rows and not find_spec("pyspiel"):
        raise click.UsageError("The row 'play' needs OpenSpiel: use 'uv run --group benchmark'.")
    click.echo("\n".join([hardware(), "", *HEAD]))
    for row in rows:
        lines = []
        with tempfile.TemporaryDirectory() as scratch:
            for work, measured, target, is_met in ROWS[row](Path(scratch)):
                verdict = target and ("yes" if is_met else "**no**")
                lines.append(f"| `{row}` | {work} | {measured} | {target} | {verdict} |")
                click.echo(lines[-1])
        if write:
            rewrite({row: lines})


if __name__ == "__main__":
    main()
