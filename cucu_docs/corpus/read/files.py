"""The files of a corpus. Each is read when it is first needed, so one variant loads quickly."""

import re
from collections.abc import Callable, Iterable, Iterator
from copy import copy
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, Self, TypeVar, cast

from ..faults import FaultyFiles, fold, phrase, sentences, shown_path
from ..model import Card
from ..variant import Variant, line_of
from . import packs
from .coerce import as_word
from .document import Document, read_document
from .likely_slips import ENDINGS, add_doubts
from .raw_files import Written, listed, plain
from .text_file import read_text, refuse, text_of
from .yaml_tree import read_tree

T = TypeVar("T")
_NEW = re.compile(r"new[-_\s]+([a-z]+)s")


class Files:
    def __init__(self, folder: Path, drafts: Iterable[Path]) -> None:
        self.folder = folder
        self.files = {"variant": self._list("bases", "variants"), "pack": self._list("packs")}
        self._outside: set[Path] = set()
        for draft in drafts:
            known = self.files["variant"].get(draft.stem.lower(), [])
            if draft.resolve() not in [file.resolve() for file in known]:
                self.files["variant"][draft.stem.lower()] = [draft]
                self._outside.add(draft)
        self.documents: list[Document] = []
        self._made: dict[tuple[str, str | Path], Any] = {}
        self._unsaved: dict[Path, bytes] = {}

    def with_variant(self, id: str, content: bytes) -> Self:
        """With one more file, which is on no disk. No other is read again, and only the variants
        that may rest on it are resolved again."""
        other, file = copy(self), self.folder / "variants" / f"{id}{ENDINGS[0]}"
        rest = {key: files for key, files in self.files["variant"].items() if key != id}
        other.files = {**self.files, "variant": {**rest, id: [file]}}
        other._unsaved = {**self._unsaved, file: content}
        other._made = dict(self._apart_from(id))
        other.documents = [made for made in other._made.values() if isinstance(made, Document)]
        return other

    def _apart_from(self, id: str) -> Iterator[tuple[tuple[str, str | Path], Any]]:
        old = self._made.get(("variant file", id))
        lends = isinstance(old, Document) and any(key.startswith("new-") for key in old.data)
        for key, made in self._made.items():
            if isinstance(made, Document) and made is not old:
                yield key, made.copy()
            elif isinstance(made, Variant):
                if not lends and id not in line_of(made):
                    yield key, made
            elif key[0] == "picture" or (key[0] in ("declares", "new cards") and key[1] != id):
                yield key, made

    def is_unsaved(self, document: Document) -> bool:
        return document.file in self._unsaved

    def is_draft(self, document: Document) -> bool:
        """Whether a variant's file is laid over the corpus, and is not one of its own."""
        return self.is_unsaved(document) or document.file in self._outside

    def _list(self, *folders: str) -> dict[str, list[Path]]:
        files: dict[str, list[Path]] = {}
        for folder in folders:
            for file in sorted((self.folder / folder).glob("*")):
                if file.suffix.lower() in ENDINGS and not file.name.startswith("."):
                    files.setdefault(file.stem.lower(), []).append(file)
        return files

    def once(self, kind: str, id: str | Path, make: Callable[[], T]) -> T:
        """Remembers faults as well as results."""
        if (kind, id) not in self._made:
            try:
                self._made[kind, id] = make()
            except FaultyFiles as error:
                self._made[kind, id] = error
        if isinstance(made := self._made[kind, id], FaultyFiles):
            raise made
        return cast(T, made)

    def _text(self, file: Path) -> str:
        is_unsaved = file in self._unsaved
        return text_of(file, self._unsaved[file], 1) if is_unsaved else read_text(file, 1)

    def _read(self, file: Path, kind: str) -> Document:
        names = {} if kind == "cards" else self.card_names
        document = read_document(file, kind, names, self._text(file) or "\n")
        add_doubts(document, kind)
        self.documents.append(document)
        return document

    def list_file(self, kind: str) -> Path:
        """One of the files that there is only one of, such as `sources.yaml`."""
        files = [self.folder / f"{kind}{ending}" for ending in ENDINGS]
        return next(filter(Path.is_file, files), files[0])

    def listing(self, kind: str) -> Document:
        return self.once("listing", kind, lambda: self._read(self.list_file(kind), kind))

    def may_declare(self, id: str, kind: str) -> bool:
        """Whether a variant's file has the words for `new-cards`, say. Few have, and to look is far
        quicker than to read it. Raises FaultyFiles if the file is not text."""
        file = self.files["variant"][id][0]
        return kind in self.once("declares", id, lambda: _NEW.findall(self._text(file).lower()))

    def document(self, kind: str, id: str) -> Document:
        return self.once(f"{kind} file", id, lambda: self._read_own_file(kind, id))

    def _read_own_file(self, kind: str, id: str) -> Document:
        first, *others = self.files[kind][id]
        if others:
            raise refuse(others[0], phrase("id.shared", file=shown_path(first), id=id))
        document = self._read(first, kind)
        if () not in document.spoilt and document.is_sound("id") and document.data["id"] != id:
            stated = document.data["id"]
            unlike = phrase("id.unlike", id=stated, file=first.name)
            taken = self.files[kind].get(stated, ())
            rivals = (phrase("id.rival", file=shown_path(file)) for file in taken)
            document.reject(("id",), sentences(unlike, *rivals, phrase("id.match")))
        return document

    def picture(self, id: str) -> str | None:
        file = self.folder / "pictures" / f"{id}.svg"
        return self.once("picture", id, lambda: read_text(file, 1) if file.is_file() else None)

    @cached_property
    def shared_cards(self) -> dict[str, Card]:
        """Those of `cards.yaml`."""
        return packs.make_cards(self.listing("cards"), self.picture)

    @cached_property
    def shared_card_names(self) -> dict[str, str]:
        return packs.card_names(self.shared_cards)

    @property
    def card_names(self) -> dict[str, str]:
        """A variant's own card goes by its id alone, which takes over no other card's name.

        A draft's may take that of a figure, since the corpus may have gained it after the draft
        was written."""

        def gather() -> dict[str, str]:
            own, drafted = dict[str, str](), dict[str, str]()
            drafts = {*self._unsaved, *self._outside}
            for id, (file, *_) in self.files["variant"].items():
                own |= (names := {fold(card): card for card in self._new_cards(id)})
                drafted |= names if file in drafts else {}
            if drafted:
                plain = {id: replace(card, figures={}) for id, card in self.shared_cards.items()}
                drafted |= packs.card_names(plain)
            return own | self.shared_card_names | drafted

        return self.once("names", "card", gather)

    def _new_cards(self, id: str) -> list[str]:
        """Read without the schema, which needs them. A file's faults are found when it is typed."""

        def skim() -> list[str]:
            file = self.files["variant"][id][0]
            try:
                is_due = self.may_declare(id, "card")
                written = plain(read_tree(file, self._text(file))) if is_due else ""
            except FaultyFiles:
                return []
            ids = (_under("id", card) for card in listed(_under("new-cards", written)))
            return [card for card in ids if card and isinstance(card, str)]

        return self.once("new cards", id, skim)


def _under(key: str, written: Written) -> Written | None:
    pairs = written.items() if isinstance(written, dict) else ()
    return next((value for name, value in pairs if as_word(name) == key), None)
