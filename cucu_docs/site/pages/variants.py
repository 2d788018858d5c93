"""A page for each variant, and the groups in which they are listed."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from ...corpus import Pack, Variant
from ...engine import Game
from ..addresses import source_of
from ..rendering import Page, Renderer
from .variant_page import about


def groups(variants: Sequence[Variant]) -> dict[str, list[Variant]]:
    """By the anchor of each group, which also names its phrase."""
    found: dict[str, list[Variant]] = {"special-pack": [], "ordinary-cards": [], "trick-games": []}
    for variant in variants:
        round_game = "ordinary-cards" if variant.choose().pack.is_ordinary else "special-pack"
        found[round_game if variant.game is Game.EXCHANGE else "trick-games"].append(variant)
    return {id: members for id, members in found.items() if members}


def packs_in_use(variants: Sequence[Variant]) -> list[Pack]:
    return list({id: pack for each in variants for id, pack in each.packs.items()}.values())


def pages(renderer: Renderer) -> Iterator[tuple[str, Page]]:
    edition, language = renderer.edition, renderer.language
    for variant in edition.variants:
        yield renderer.page(
            source_of(variant.id),
            "variant",
            partial(about, variant, renderer),
            title=variant.title(language),
            description=variant.about.say(language),
        )
    # Whoever is editing a file has its page open, so the fault must appear at that address.
    for id in edition.corpus.ids:
        if id not in edition.by_id and re.fullmatch(r"[a-z0-9-]+", id):
            yield renderer.page(source_of(id), "faulty", title=id, hide=("toc",))
