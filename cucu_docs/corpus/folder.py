"""A corpus: its variants, and everything that is wrong with it."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from copy import copy
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from .faults import Fault, FaultyFiles, UnknownName, fold, phrase, shown_path, unknown
from .history import Dispute, History, make_disputes, make_history
from .locate import project
from .model import Card, Pack, Place, Source
from .read.document import Document
from .read.likely_slips import LISTS, stray_files
from .read.loader import Loader
from .resolve.lineage import ancestors
from .resolve.variant_file import resolve
from .variant import Variant, line_of


class Corpus:
    """A folder laid out like `rules/`. `drafts` are variant files from elsewhere; each stands in
    for any variant of the same id. Whatever rests on a faulty file raises FaultyFiles."""

    def __init__(self, folder: Path | str | None = None, drafts: Iterable[Path] = ()) -> None:
        self.folder = Path(folder) if folder else project() / "rules"
        if not (self.folder / "variants").is_dir():
            raise UnknownName(phrase("file.not-a-corpus", folder=str(self.folder)))
        self._loader = Loader(self.folder, drafts)

    def with_variant(self, id: str, content: bytes) -> "Corpus":
        """This corpus as it would be with these bytes as `variants/ID.yaml`. It stays as it is."""
        other = copy(self)
        other._loader = self._loader.with_variant(id, content)
        return other

    @property
    def card_names(self) -> dict[str, str]:
        """Every word that a rule may use for a card, folded, with the card's id."""
        return self._loader.card_names

    @property
    def ids(self) -> list[str]:
        """The variants, without the bases."""
        return sorted(id for id in self._loader.files["variant"] if not self._is_base(id))

    def has_id(self, id: str) -> bool:
        """Whether a variant or a base has taken this id."""
        return id in self._loader.files["variant"]

    def has_part(self, file: Path) -> bool:
        """Whether the file is of this corpus, and is something other than a variant."""
        folder, file = self.folder.resolve(), file.resolve()
        return (
            file.is_relative_to(folder)
            and file.parent != folder / "variants"
            and (file.parent != folder or file.stem in LISTS)
        )

    def variant(self, id: str) -> Variant:
        if fold(id) not in self.ids:
            for stray in self._strays():
                if (file := stray.where.file).name.partition(".")[0] == fold(id):
                    raise UnknownName(phrase("file.stray", file=shown_path(file), why=stray.text))
            raise UnknownName(unknown("variant", id, self.ids))
        return self._resolved(fold(id))

    def parent(self, id: str) -> Variant:
        """A variant or a base."""
        known = self._loader.files["variant"]
        return self._resolved(fold(id)) if fold(id) in known else self.variant(id)

    def document(self, id: str) -> Document:
        """A variant's own file as the schema types it, whether or not it is sound."""
        return self._loader.document("variant", id)

    def variants(self) -> list[Variant]:
        """All of them, by id. Raises FaultyFiles if any file of the corpus has an error."""
        sound, faults = self.survey()
        if any(not fault.is_warning for fault in faults):
            raise FaultyFiles(faults)
        return sound

    def survey(self) -> tuple[list[Variant], list[Fault]]:
        """The sound variants, and the errors and warnings of the whole corpus."""
        loader = self._loader
        faults = self._strays()

        def attempt(load: Callable[..., Any], *details: str) -> Any:
            try:
                return load(*details)
            except FaultyFiles as error:
                faults.extend(error.faults)
                return None

        for kind, load in loader.makers.items():
            for id in attempt(loader.entries, kind) or ():
                attempt(load, id)
        resolved = [attempt(self._resolved, id) for id in sorted(loader.files["variant"])]
        for id in loader.files["pack"]:
            attempt(loader.pack, id)
        attempt(self.history)
        attempt(self.disputes)
        faults += [fault for document in loader.documents for fault in document.faults]
        faults += [warning for variant in resolved if variant for warning in variant.warnings]
        sound = [variant for variant in resolved if variant and not variant.is_base]
        return sound, FaultyFiles(faults).faults

    def rests_on(self, variant: Variant) -> list[str]:
        """The ids of the variants and bases that decide how one plays: its own line, and any that
        declare its packs or cards."""
        cards = {card for pack in variant.packs.values() for card in pack.cards}
        lenders = {
            document.file.stem.lower()
            for kind, used in (("pack", variant.packs), ("card", cards))
            for id, (document, key, _) in self._loader.entries(kind).items()
            if id in used and key.startswith("new-")
        }
        return sorted(lenders.union(line_of(variant)))

    def files_of_play(self, ids: Iterable[str] | None = None) -> list[Path]:
        """The files of these variants and bases, or of all, with the shared cards and packs."""
        files = self._loader.files
        ids = files["variant"] if ids is None else ids
        lists = *(files["variant"].get(id, []) for id in ids), *files["pack"].values()
        return [self._loader.list_file("cards"), *chain.from_iterable(lists)]

    def sources(self) -> dict[str, Source]:
        return self._sound_entries("source", self._loader.source)

    def places(self) -> dict[str, Place]:
        return self._sound_entries("place", self._loader.place)

    def packs(self) -> dict[str, Pack]:
        filed = {id: self._loader.pack(id) for id in self._loader.files["pack"]}
        return filed | self._sound_entries("pack", self._loader.pack)

    def cards(self) -> dict[str, Card]:
        return self._loader.shared_cards | self._sound_entries("card", self._loader.card)

    def history(self) -> History:
        return make_history(self._listing("history"), self._loader)

    def disputes(self) -> tuple[Dispute, ...]:
        return make_disputes(self._listing("disputes").data, self._loader)

    def _strays(self) -> list[Fault]:
        read = {
            file.resolve() for files in self._loader.files["variant"].values() for file in files
        }
        return [each for each in stray_files(self.folder) if each.where.file.resolve() not in read]

    def _listing(self, kind: str) -> Document:
        return self._loader.sound(self._loader.listing(kind))

    def _sound_entries(self, kind: str, load: Callable[[str], Any]) -> dict[str, Any]:
        """A faulty entry is left out here; `survey` reports it."""
        entries = {}
        for id in self._loader.entries(kind):
            with suppress(FaultyFiles):
                entries[id] = load(id)
        return entries

    def _is_base(self, id: str) -> bool:
        return self._loader.files["variant"][id][0].parent == self.folder / "bases"

    def _resolved(self, id: str) -> Variant:
        return self._loader.once("variant", id, partial(self._resolve, id))

    def _resolve(self, id: str) -> Variant:
        loader = self._loader
        document = loader.document("variant", id)
        try:
            loader.check_references(document)
            if () in document.spoilt:
                raise FaultyFiles([])
            self._check_own_entries(document)
            if not document.is_sound("extends"):
                raise FaultyFiles([])
            line = ancestors(id, loader)
            # From the root down, so that no parent waits on a long line of others.
            for ancestor in reversed(line):
                with suppress(FaultyFiles):
                    self._resolved(ancestor)
            parent = self._resolved(line[0]) if line else None
            return resolve(id, document, parent, self._is_base(id), loader)
        except FaultyFiles as error:
            raise FaultyFiles(document.faults + error.faults) from None

    def _check_own_entries(self, document: Document) -> None:
        """Its new sources, places, cards and packs must be sound even if nothing cites them."""
        for kind, load in self._loader.makers.items():
            entries = self._loader.entries(kind) if f"new-{kind}s" in document.data else {}
            for id in (id for id, entry in entries.items() if entry[0] is document):
                try:
                    load(id)
                except FaultyFiles as error:
                    document.faults += error.faults
