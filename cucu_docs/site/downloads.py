"""The PDFs. A page only names them: a build prints them all, and a preview each when asked."""

import hashlib
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from importlib.metadata import version
from itertools import product
from pathlib import Path
from typing import NamedTuple

from .. import sheets
from ..analysis import cache
from ..analysis.workers import Progress, share_out
from ..corpus import Corpus, Variant
from ..corpus.release import release
from ..corpus.saving import write_whole
from ..language import LANGUAGES
from .edition import Edition
from .gallery import has_pieces

_PROGRAM = ("engine", "language", "corpus", "prose", "deals", "analysis", "art", "sheets")
_KEPT_FOR = 14 * 24 * 3600


class Pdf(NamedTuple):
    kind: str
    """`booklet`, `questionnaire`; or a variant's `sheet`, `table-card` or `pack[-with-backs]`."""
    variant: str
    language: str
    paper: str

    @property
    def path(self) -> str:
        name = f"{self.variant or 'cucu'}-{self.kind}-{self.language}-{self.paper}.pdf"
        return f"downloads/{self.variant}/{name}" if self.variant else f"downloads/{name}"

    def printed(
        self, corpus: Corpus, sheet_of: Callable[[Variant, str, str], bytes] = sheets.sheet_pdf
    ) -> bytes:
        """Raises SheetError."""
        setting = self.language, self.paper
        if self.kind == "booklet":
            return sheets.booklet_pdf(corpus.survey()[0], *setting, sheet_of=sheet_of)
        if self.kind == "questionnaire":
            return sheets.questionnaire_pdf(corpus, *setting)
        if self.kind == "sheet":
            return sheets.sheet_pdf(corpus.variant(self.variant), *setting)
        if self.kind == "table-card":
            return sheets.table_card_pdf(corpus.variant(self.variant), *setting)
        backs = self.kind == "pack-with-backs"
        return sheets.pack_pdf(corpus.variant(self.variant), *setting, backs=backs)


def versions(kind: str, variant: str = "", languages: Sequence[str] = LANGUAGES) -> list[Pdf]:
    return [Pdf(kind, variant, *setting) for setting in product(languages, sheets.PAPERS)]


def sheets_of(edition: Edition, language: str, root: str) -> dict[str, str]:
    """The address of each variant's sheet, on the usual paper."""
    return {id: root + versions("sheet", id, [language])[0].path for id in edition.by_id}


def every_pdf(edition: Edition) -> Iterator[Pdf]:
    yield from versions("booklet") + versions("questionnaire")
    for variant in edition.variants:
        for kind in "sheet", "table-card", "pack":
            yield from versions(kind, variant.id)
        if not has_pieces(variant.choose()):
            yield from versions("pack-with-backs", variant.id)


Printed = dict[Pdf, Path | bytes]
"""Each PDF's file in the cache, so that a build need not hold them all; or else the PDF itself."""


def print_all(edition: Edition, pdfs: Sequence[Pdf], progress: Progress | None = None) -> Printed:
    """From the cache, and on all cores those that it lacks. Raises SheetError."""
    files = _cache_files(edition, pdfs)
    done: Printed = {pdf: files[pdf] for pdf in pdfs if _is_kept(files[pdf])}
    missing, had = [pdf for pdf in pdfs if pdf not in done], len(done)

    def count(jobs: list[list[Pdf]], finished: int, _: int) -> None:
        if progress:
            progress(len(done) - had + sum(map(len, jobs[:finished])), len(missing))

    # A variant's PDFs share much of their work. The booklets come last, to be made of its sheets.
    own: dict[str, list[Pdf]] = {}
    for pdf in missing:
        own.setdefault(pdf.variant, []).append(pdf)
    of_all = [[pdf] for pdf in own.pop("", ())]
    for jobs in list(own.values()), of_all:
        work = partial(_print, edition.corpus, files, dict(done))
        for printed in share_out(work, jobs, partial(count, jobs)):
            done |= printed
    _forget_unused()
    return done


def _print(corpus: Corpus, files: dict[Pdf, Path], done: Printed, pdfs: list[Pdf]) -> Printed:
    def sheet_of(variant: Variant, language: str, paper: str) -> bytes:
        sheet = Pdf("sheet", variant.id, language, paper)
        found = done.get(sheet) or sheet.printed(corpus)
        return found.read_bytes() if isinstance(found, Path) else found

    printed: Printed = {}
    for pdf in pdfs:
        printed[pdf] = content = pdf.printed(corpus, sheet_of)
        with suppress(OSError):
            write_whole(files[pdf], content)
            printed[pdf] = files[pdf]
    return printed


def _is_kept(file: Path) -> bool:
    content = b""
    with suppress(OSError):
        content = file.read_bytes()
        file.touch()
    return content.rstrip().endswith(b"%%EOF")


def _forget_unused() -> None:
    for file in (cache.folder() / "pdf").glob("*.pdf"):
        with suppress(OSError):
            if file.stat().st_mtime < time.time() - _KEPT_FOR:
                file.unlink()


def _cache_files(edition: Edition, pdfs: Sequence[Pdf]) -> dict[Pdf, Path]:
    """A variant's PDFs depend on the files it rests on and those all share; the others on all."""
    corpus = edition.corpus
    shared = [
        file
        for file in sorted(corpus.folder.rglob("*"))
        if file.is_file() and file.parent != corpus.folder / "variants"
    ]
    # Sources and places may be declared in any variant's file.
    declared = repr((edition.sources, corpus.places(), release()))
    common = cache.key(_PROGRAM, _digest(shared), declared, edition.addresses, version("typst"))
    own = {v.id: _digest(corpus.files_of_play(corpus.rests_on(v))) for v in edition.variants}
    own[""] = cache.key((), own)
    return {
        pdf: cache.folder() / "pdf" / f"{cache.key((), common, own[pdf.variant], pdf)}.pdf"
        for pdf in pdfs
    }


def _digest(files: Sequence[Path]) -> str:
    parts = [(file.name, hashlib.sha256(file.read_bytes()).hexdigest()) for file in files]
    return cache.key((), parts)
