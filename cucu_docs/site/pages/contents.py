"""Every generated file of the site, and the menu that leads to them."""

from collections.abc import Collection, Iterator
from itertools import islice

from ...analysis.traditions import Tradition, traditions
from ...analysis.workers import share_out_if_forked
from ...art import OUTLINES, outlines
from ...corpus.settings import folder_of
from ...language import FIRST_LANGUAGE, LANGUAGES
from .. import exports
from ..addresses import source_of, split
from ..downloads import Pdf, every_pdf
from ..edition import Edition
from ..markdown_pages import GUIDE, Written, written_pages
from ..phrases import Words
from ..rendering import Data, Page, Renderer
from . import (
    atlas,
    comparison,
    history,
    installing,
    listing,
    play,
    referee,
    reference,
    variants,
    workshop,
)

Menu = list[tuple[str, "str | Menu"]]
"""Titles as HTML, each with a page or a further menu. An empty title is the page's own."""

_FOR_USERS = (
    "index", "live", "printing", "deals", "odds", "site", "export", "workshop", "variants",
    "in-words", "format", "checks", "commands", "api", "compatibility",
)  # fmt: skip
_FOR_PROGRAMMERS = "code", "new-rule", "testing", "speed"
_COMPARING = "index", "rules/index", "round-games", "trick-games", "packs", "deals", "odds"


def _in_one_language(renderer: Renderer) -> Iterator[tuple[str, Page | Written | Data]]:
    yield from listing.pages(renderer)
    yield from variants.pages(renderer)
    yield play.page(renderer)
    yield referee.page(renderer)
    yield workshop.page(renderer)
    yield from comparison.files(renderer)
    yield from atlas.pages(renderer)
    yield from history.pages(renderer)
    yield renderer.page("downloads/index.md", "downloads", hide=("navigation",))
    yield from exports.files(renderer)
    yield renderer.page("checks.md", "checks", hide=("toc",))
    yield reference.page(renderer)
    yield installing.manifest(renderer)
    for path, page in written_pages(renderer.edition.written, renderer.language):
        yield folder_of(renderer.language) + path, page


class Site:
    """By their paths under `docs/`. Making one is quick: nothing is rendered until it is read."""

    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self.pages: dict[str, Page | Written] = {}
        self._data: dict[str, Data] = {OUTLINES: outlines}
        self._pictures: dict[str, str] = {}
        for language in LANGUAGES:
            for path, made in _in_one_language(Renderer(edition, language, self._pictures)):
                if isinstance(made, Page | Written):
                    self.pages[path] = made
                else:
                    self._data[path] = made

    def file(self, path: str) -> str | bytes | None:
        """Data, or a picture of a page that has been read."""
        if path in self._data:
            return self._data[path]()
        return self._pictures.get(path) or self.edition.data_files.get(path)

    def files(self) -> Iterator[tuple[str, str | bytes | Pdf]]:
        """All but the pages, which have to be rendered to learn what pictures they use."""
        made = self._make_all()
        yield from ((path, made[path]) for path in self._data)
        yield from self._pictures.items()
        yield from self.edition.data_files.items()
        yield from (self.edition.runtime or {}).items()
        yield from ((pdf.path, pdf) for pdf in every_pdf(self.edition))

    def _make_all(self) -> dict[str, str | bytes]:
        """The pages and the data, on all cores. A file's languages go to one worker, since they
        share much of the work."""
        pages = {path: page for path, page in self.pages.items() if isinstance(page, Page)}
        jobs: dict[str, list[str]] = {}
        for path in *pages, *self._data:
            jobs.setdefault(split(path)[1], []).append(path)

        def make(paths: list[str]) -> tuple[dict[str, str | bytes], dict[str, str]]:
            known = len(self._pictures)
            done = {x: pages[x].html if x in pages else self._data[x]() for x in paths}
            return done, dict(islice(self._pictures.items(), known, None))

        made: dict[str, str | bytes] = {}
        for done, new_pictures in share_out_if_forked(make, list(jobs.values())):
            made |= done
            self._pictures |= new_pictures
        for path, page in pages.items():
            page.keep(str(made[path]))
        return made


def _menu_entry(tradition: Tradition, t: Words) -> tuple[str, str | Menu]:
    pages: Menu = [(t.titled(each), source_of(each.id)) for each in tradition.members]
    name = t.plain(tradition.lead.name_by_language)
    return (t("tradition", name=name, n=len(pages)), pages) if tradition.others else pages[0]


def navigation(edition: Edition, pages: Collection[str], language: str = FIRST_LANGUAGE) -> Menu:
    """`pages` are the paths of all that exist. The menu's are without the language's folder."""
    t = Words(language)
    listed: Menu = [
        (t(f"group.{id}"), [_menu_entry(each, t) for each in traditions(members)])
        for id, members in variants.groups(edition.variants).items()
    ]

    def those(*paths: str) -> Menu:
        return [("", path) for path in paths if path in pages]

    def within(folder: str, *names: str) -> Menu:
        return those(*(f"{folder}/{name}.md" for name in names))

    for_users = within("manual", *_FOR_USERS)
    for_programmers = within("manual", *_FOR_PROGRAMMERS)
    manual = those(*sorted(page for page in pages if page.startswith("manual/")))
    for_users += [each for each in manual if each not in for_users + for_programmers]
    guides: Menu = [(t("menu.manual"), for_users), (t("menu.programmers"), for_programmers)]

    return [
        (t("menu.home"), "index.md"),
        (t("menu.variants"), [*those("variants/index.md"), *listed]),
        (t("play"), "play/index.md"),
        (t("referee"), "referee/index.md"),
        (t("workshop.menu"), "workshop/index.md"),
        (
            t("menu.compare"),
            within("compare", *_COMPARING),
        ),
        (
            t("menu.history"),
            within("history", "index", "makers", "glossary", "bibliography", "open-questions"),
        ),
        (t("menu.print"), "downloads/index.md"),
        (t("menu.contribute"), [*those(GUIDE), *guides]),
        (t("menu.about"), those("about.md", "checks.md")),
    ]
