"""The sources, places, cards and packs that variants name.

Each is in a file of its kind, or is declared in any variant's, under `new-sources` and the like.
"""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from ...language import Sayable
from ..faults import Fault, FaultyFiles, Location, fold, phrase, sentences, shown_path, unknown
from ..model import Card, Pack, Place, Source
from . import packs, references
from .document import Document
from .files import Files
from .schemas import reserved_words

T = TypeVar("T")
Entry = tuple[Document, str, int]


class Loader(Files):
    def __init__(self, folder: Path, drafts: Iterable[Path]) -> None:
        super().__init__(folder, drafts)
        self._following: list[str] = []

    def follow(self, name: str, where: Location, go_on: Callable[[], T]) -> T:
        """Take a step along `through`, refusing to go round in a loop."""
        if name in self._following:
            raise FaultyFiles([loop(where, self._following, name)])
        self._following.append(name)
        try:
            return go_on()
        except RecursionError:
            raise FaultyFiles([Fault(where, phrase("id.reporters"))]) from None
        finally:
            self._following.pop()

    def check_references(self, document: Document) -> None:
        for kind, id, path in document.references:
            if path in document.spoilt or id in self._common(kind):
                continue
            if kind == "variant":
                document.reject(path, unknown(kind, id, self.files[kind]))
            elif id not in self.entries(kind):
                known = [*self._common(kind), *self.entries(kind)]
                tip = phrase("unknown.declare", key=f"new-{kind}s")
                document.reject(path, sentences(unknown(kind, id, known), tip))

    def sound(self, document: Document) -> Document:
        self.check_references(document)
        if document.errors:
            raise FaultyFiles(document.faults)
        return document

    def _common(self, kind: str) -> Mapping[str, object]:
        """Those that no variant declares."""
        return self.files[kind] if kind in self.files else self._shared(kind)

    def _shared(self, kind: str) -> dict[str, Entry]:
        def index() -> dict[str, Entry]:
            document = self.listing(f"{kind}s")
            if document.spoilt & {(), (f"{kind}s",)}:
                raise FaultyFiles(document.faults)
            return self._index({}, document, f"{kind}s")

        return self.once("shared", kind, index)

    def entries(self, kind: str) -> dict[str, Entry]:
        """All that are items of a list, which a pack with a file of its own is not."""

        def index() -> dict[str, Entry]:
            found = {} if kind in self.files else dict(self._shared(kind))
            for id in self.files["variant"]:
                with suppress(FaultyFiles):
                    if self.may_declare(id, kind):
                        self._index(found, self.document("variant", id), f"new-{kind}s")
            return found

        return self.once("entries", kind, index)

    def _index(self, found: dict[str, Entry], document: Document, key: str) -> dict[str, Entry]:
        is_list = document.spoilt.isdisjoint({(), (key,)})
        for place, item in enumerate(document.data.get(key, ()) if is_list else ()):
            if not (isinstance(item, dict) and isinstance(id := item.get("id"), str)):
                continue
            entry = document, key, place
            if rival := found.get(id):
                _reject_as_taken(entry, id, rival)
                # Either file may be the newcomer, and be checked by itself.
                if rival[1] == key and rival[0] is not document and not self.is_unsaved(document):
                    _reject_as_taken(rival, id, entry)
            elif clash := self._clash(key, id):
                document.reject((key, place, "id"), clash)
            else:
                found[id] = entry
        return found

    def _clash(self, key: str, id: str) -> Sayable | None:
        if key == "new-packs" and id in self.files["pack"]:
            return phrase("id.taken", id=id, where=shown_path(self.files["pack"][id][0]))
        if key == "new-cards" and (card := self.card_names.get(fold(id), id)) != id:
            return phrase("id.card-name", id=id, card=card)
        if key in ("new-cards", "new-packs") and fold(id) in reserved_words():
            return phrase("id.reserved", id=id)
        return None

    def locate(self, kind: str, id: str) -> Entry:
        shared = {} if kind in self.files else self._shared(kind)
        return shared.get(id) or self.entries(kind)[id]

    def _entry(self, kind: str, id: str) -> Entry:
        document, key, place = entry = self.locate(kind, id)
        if kind == "source" and document.is_sound(key, place):
            references.check_source(document, key, place)
        if kind in ("source", "pack") and document.is_sound(key, place):
            self.once("references", document.file, lambda: self.check_references(document))
        if not document.is_sound(key, place):
            raise FaultyFiles(document.faults)
        return entry

    def source(self, id: str) -> Source:
        def make() -> Source:
            document, key, place = self._entry("source", id)
            data, where = document.data[key][place], document.where(key, place, "through")
            number = 0
            if references.is_unnamed(data):
                every = (file.data[key][at] for file, key, at in self.entries("source").values())
                number = references.informant_number(data, every)
            return self.follow(id, where, lambda: references.make_source(data, self.source, number))

        return self.once("source", id, make)

    def place(self, id: str) -> Place:
        document, key, place = self._entry("place", id)
        return references.make_place(document.data[key][place])

    def card(self, id: str) -> Card:
        def make() -> Card:
            document, key, place = self._entry("card", id)
            return packs.make_card(document, (key, place), self.picture)

        return self.shared_cards.get(id) or self.once("card", id, make)

    def pack(self, id: str) -> Pack:
        def make() -> Pack:
            if id in self.files["pack"]:
                document = self.sound(self.document("pack", id))
                return packs.make_pack(document, (), self.card, self.source, self.picture)
            document, key, place = self._entry("pack", id)
            return packs.make_pack(document, (key, place), self.card, self.source, self.picture)

        return self.once("pack", id, make)

    @property
    def makers(self) -> dict[str, Callable[[str], Source | Place | Card | Pack]]:
        """For each kind of thing that a variant may declare."""
        return {"source": self.source, "place": self.place, "card": self.card, "pack": self.pack}


def loop(where: Location, steps: list[str], again: str) -> Fault:
    return Fault(where, phrase("id.loop", loop=" → ".join([*steps[steps.index(again) :], again])))


def _reject_as_taken(entry: Entry, id: str, rival: Entry) -> None:
    document, key, place = entry
    where = str(rival[0].where(*rival[1:]))
    document.reject((key, place, "id"), phrase("id.taken", id=id, where=where))
