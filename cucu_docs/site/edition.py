"""All that one build of the site is made from. Files are read here, and nowhere after."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Self, TypeVar

from ..analysis.features import feature_id
from ..analysis.odds import Odds, has_odds, odds_for, recalled_odds
from ..analysis.order import in_reading_order
from ..analysis.tables import columns
from ..analysis.telling import TellingDeal, telling_deals
from ..analysis.workers import Progress
from ..art.cards import picture_faults
from ..checks import Report, check_variants, recalled
from ..corpus import Corpus, Fault, FaultyFiles, Source, Variant
from ..corpus.history import Dispute, History
from ..corpus.locate import shipped
from ..corpus.release import Release, release
from ..corpus.settings import Addresses, addresses
from ..deals import Ruling, examples
from ..language import Text
from .citing import lasting_links
from .markdown_pages import read_written

T = TypeVar("T")


@dataclass(frozen=True)
class Edition:
    """Whatever rests on a faulty file is left out, so that a preview can show the rest."""

    corpus: Corpus
    variants: tuple[Variant, ...]
    """The sound ones, in reading order."""
    errors: tuple[Fault, ...]
    release: Release
    addresses: Addresses
    sources: Mapping[str, Source]
    history: History | None
    disputes: tuple[Dispute, ...]
    deals: tuple[TellingDeal, ...]
    examples: Mapping[str, list[Ruling]]
    data_files: Mapping[str, bytes]
    """The schemas and each variant's own file, by their paths on the site."""
    written: Mapping[str, Text]
    """The pages in Markdown, by their paths."""
    warnings: tuple[Fault, ...]
    """Those that are about no one variant."""
    is_preview: bool = False
    """Warnings are for whoever is editing, so only a preview shows them."""
    reports: Mapping[str, Report] = field(default_factory=dict)
    """A variant that is missing here, or from `odds`, is shown as pending."""
    odds: Mapping[str, Mapping[int, Odds]] = field(default_factory=dict)
    runtime: Mapping[str, bytes] | None = None
    """The files that the live pages run on, by their paths. A preview makes them on demand."""

    @classmethod
    def read(cls, corpus: Corpus, project: Path) -> Self:
        """Quick: the checks and the odds are left pending."""
        sound, faults = corpus.survey()
        if sound and (unfit := list(picture_faults(corpus))):
            # Cards are drawn on nearly every page.
            sound, faults = [], faults + unfit
        variants = tuple(in_reading_order(sound))

        def attempt(load: Callable[..., T], *details: object) -> T | None:
            try:
                return load(*details)
            except FaultyFiles as error:
                faults.extend(error.faults)
                return None

        history, disputes = attempt(corpus.history), attempt(corpus.disputes)
        deals = attempt(telling_deals, corpus, variants)
        rulings = {variant.id: attempt(examples, variant) or [] for variant in variants}
        found, where = FaultyFiles(faults).faults, addresses()
        errors = tuple(fault for fault in found if not fault.is_warning)
        placed = {*errors, *(fault for variant in variants for fault in variant.warnings)}
        return cls(
            corpus,
            variants,
            errors,
            release()._replace(version="draft") if errors else release(corpus),
            where,
            attempt(corpus.sources) or {},
            history,
            disputes or (),
            tuple(deals or ()),
            rulings,
            dict(_data_files(variants)),
            read_written(project, where.repository),
            tuple(fault for fault in found if fault not in placed),
        )

    @cached_property
    def by_id(self) -> dict[str, Variant]:
        return {variant.id: variant for variant in self.variants}

    @cached_property
    def _features(self) -> set[str]:
        return {column.key for column in columns(self.variants)}

    def feature_of(self, variant: Variant, rule: str) -> str:
        """The page of the atlas that a variant's rule belongs to; empty if there is none."""
        id = feature_id(variant, rule)
        return id if id in self._features else ""

    @property
    def failures(self) -> list[Report]:
        return [report for report in self.reports.values() if not report.passed]

    @cached_property
    def lasting_links(self) -> dict[Path, str]:
        return lasting_links(self.corpus.folder, self.addresses.repository)

    @property
    def is_pending(self) -> bool:
        return len(self.reports) < len(self.variants) or any(map(self.awaits_odds, self.variants))

    def awaits_odds(self, variant: Variant) -> bool:
        return variant.id not in self.odds and self._gets_odds(variant)

    def with_what_is_known(self) -> Self:
        """The checks and odds that are in the cache. Nothing is computed."""
        reports = {each.id: found for each in self.variants if (found := recalled(each))}
        odds = {each.id: recalled_odds(each) for each in self.variants if has_odds(each)}
        known = {id: found for id, found in odds.items() if found is not None}
        return replace(self, reports=reports, odds=known)

    def with_checks(self, progress: Progress | None = None) -> Self:
        reports = check_variants(self.variants, cached=True, progress=progress)
        return replace(self, reports={report.variant: report for report in reports})

    def with_odds(self, progress: Progress | None = None) -> Self:
        return replace(self, odds=odds_for(filter(self._gets_odds, self.variants), progress))

    def _gets_odds(self, variant: Variant) -> bool:
        """A game that has failed its checks may never end, so it gets no odds."""
        report = self.reports.get(variant.id)
        return has_odds(variant) and (not report or report.passed)


def file_path(variant: Variant) -> str:
    return f"downloads/{variant.id}/{variant.id}.yaml"


def _data_files(variants: tuple[Variant, ...]) -> Iterator[tuple[str, bytes]]:
    for variant in variants:
        yield file_path(variant), variant.file.read_bytes()
    for file in sorted((shipped() / "schema").glob("*.json")):
        yield f"schema/{file.name}", file.read_bytes()
