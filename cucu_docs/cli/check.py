"""`cucu check`."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from .common import (
    Findings,
    Setting,
    WrongCall,
    echo_json,
    echo_wrapped,
    json_option,
    language_option,
    phrase,
    progress_bar,
    say,
)

if TYPE_CHECKING:
    from ..checks import Problem, Report
    from ..corpus import Corpus, Fault, Variant


@click.command()
@click.argument("names", metavar="[ID or FILE]...", nargs=-1)
@click.option("--thorough", is_flag=True, help="Sample far more, which takes minutes.")
@click.option("--github", is_flag=True, help="Also mark the lines concerned, in GitHub Actions.")
@language_option
@json_option
@click.pass_obj
def check(
    setting: Setting,
    names: tuple[str, ...],
    thorough: bool,
    github: bool,
    language: str,
    as_json: bool,
) -> None:
    """Check that variants are well written and play legally. By default, all of them."""
    from ..checks import Problem, check_variants
    from ..checks.twins import Lookalikes

    corpus, ids = _named(setting, names)
    others: Iterable[Variant]
    if not names or set(ids) >= set(corpus.ids):
        variants, faults = corpus.survey()
        others = variants
    else:
        lookalikes = Lookalikes(corpus)
        variants, faults = _survey_of(corpus, ids)
        others = lookalikes.of(variants)

    def printing() -> None:
        from ..art.cards import picture_faults
        from ..sheets.warnings import font_faults, length_faults

        faults.extend(picture_faults(corpus))
        faults.extend(font_faults(corpus.folder, variants) + length_faults(variants))

    with progress_bar(phrase("progress.checking")) as progress:
        reports = check_variants(
            variants, others=others, thorough=thorough, progress=progress, meanwhile=printing
        )
    reported = [problem for report in reports for problem in report.problems]
    of_files = [each for each in map(Problem.of, faults) if each not in reported]
    passed = all(problem.is_warning for problem in of_files + reported)
    if as_json:
        rows = [report.as_json() for report in reports]
        echo_json(
            {"passed": passed, "problems": [each.as_json() for each in of_files], "variants": rows}
        )
    else:
        _print(reports, of_files + reported, in_full=len(reports) == 1 or bool(names))
    if github:
        from ..checks.review import annotation

        for problem in of_files + reported:
            click.echo(annotation(problem, language), err=as_json)
    if not passed:
        raise Findings


def _named(setting: Setting, names: tuple[str, ...]) -> tuple["Corpus", list[str]]:
    """The corpus with any outside files laid over it, and the ids of the variants meant."""
    corpus, drafts, ids = setting.corpus(), [], []
    for name in names:
        file = Path(name)
        if not file.suffix and len(file.parts) == 1:
            ids.append(name.lower())
            if name.lower() not in corpus.ids:
                corpus.variant(name)
        elif not file.is_file():
            raise WrongCall(phrase("no-file", file=name))
        elif corpus.has_part(file):
            # A pack, a base or a list bears on every variant.
            ids += corpus.ids
        else:
            drafts.append(file)
            ids.append(file.stem.lower())
    return setting.corpus(drafts), ids


def _survey_of(corpus: "Corpus", ids: list[str]) -> "tuple[list[Variant], list[Fault]]":
    """Those of these variants that are sound, and the faults of the rest."""
    from ..corpus import FaultyFiles

    sound, faults = [], []
    for id in sorted(set(ids)):
        try:
            sound.append(corpus.variant(id))
        except FaultyFiles as error:
            faults += error.faults
    return sound, FaultyFiles(faults).faults


def _print(reports: "list[Report]", problems: "list[Problem]", in_full: bool) -> None:
    for report in reports:
        verdict, colour = ("passed", "green") if report.passed else ("failed", "red")
        click.echo(f"{report.variant}: {click.style(say(phrase(f'check.{verdict}')), colour)}")
        for each in report.checks if in_full else ():
            key = "check.part-passed" if each.passed else "check.part-failed"
            name = phrase(f"check-name.{each.name}")
            echo_wrapped(say(phrase(key, name=name, ran=each.ran)), 2, dim=True)
    for problem in problems:
        click.echo(say(problem))
    warnings = sum(problem.is_warning for problem in problems)
    errors = len(problems) - warnings
    click.echo(say(phrase("check.total", variants=len(reports), errors=errors, warnings=warnings)))
