"""The pages that set variants side by side."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import zip_longest
from typing import Any, NamedTuple

from ...analysis.misfits import OTHER_GAME, Excuse
from ...analysis.tables import Cell, ComparisonTable, comparison_tables, told_apart
from ...analysis.telling import Ending, TellingDeal
from ...analysis.traditions import traditions
from ...corpus import Card, Pack, Ruleset, Variant
from ...corpus.ranking import SUITS
from ...deals import notation_of
from ...engine import Game
from ...language import Catalogue
from ...prose.tricks.rules import suit_title
from ..edition import Edition
from ..phrases import Words
from ..rendering import Data, Page, Renderer
from . import picker
from .odds import odds_page
from .pack_shown import worth
from .replays import Replay, replay_of
from .variants import groups, packs_in_use

_WIDE = ("navigation", "toc")


def files(renderer: Renderer) -> Iterator[tuple[str, Page | Data]]:
    edition = renderer.edition
    yield renderer.page(
        "compare/index.md", "picker", lambda: {"groups": groups(edition.variants)}, hide=_WIDE
    )
    yield from picker.files(renderer)
    for game, path in (Game.EXCHANGE, "round-games"), (Game.TRICKS, "trick-games"):
        facts, title = partial(_tables, game, renderer), renderer.words.game_name(game)
        yield renderer.page(f"compare/{path}.md", "tables", facts, title=title, hide=_WIDE)
    yield renderer.page("compare/packs.md", "packs", lambda: {"kinds": _packs(edition)}, hide=_WIDE)
    yield renderer.page("compare/deals.md", "deals", partial(_deals, renderer), hide=_WIDE[:1])
    yield odds_page(renderer)


def _tables(game: Game, renderer: Renderer) -> dict[str, Any]:
    members = [variant for variant in renderer.edition.variants if variant.game == game]
    return {
        "members": members,
        "tables": comparison_tables(members, renderer.language),
        "folds": partial(folds, words=renderer.words),
        "suits": _suits(members, renderer.language) if game is Game.TRICKS and members else [],
        "worth": partial(worth, language=renderer.language),
    }


def _deals(renderer: Renderer) -> dict[str, Any]:
    def wish(move: str, ruleset: Ruleset) -> str:
        return notation_of(ruleset).move_in_words(move, renderer.language)

    edition = renderer.edition
    return {
        "deals": [
            (deal, _outcomes(renderer, deal), _left_out(edition, deal))
            for deal in edition.deals
            if deal.rulings
        ],
        "wish": wish,
    }


def _suits(variants: Sequence[Variant], language: str) -> list[tuple[str, str, Any, Any]]:
    """For each suit: its rule, its title, the variants that have it, and a row for each rank with
    their cards."""
    found = []
    for suit in dict.fromkeys(name for each in variants for name in each.choose().rows):
        having = [each for each in variants if suit in each.choose().rows]
        ranks = zip_longest(*(each.choose().rows[suit] for each in having))
        title = suit_title(suit, language) or Catalogue(language, "rules").say("suits.only")
        found.append((suit if suit in SUITS else "suits", title, having, list(ranks)))
    return found


class AlignedPacks(NamedTuple):
    is_ordinary: bool
    packs: list[Pack]
    cards: list[Card]


def _packs(edition: Edition) -> list[AlignedPacks]:
    packs = packs_in_use(edition.variants)
    kinds = ((kind, [pack for pack in packs if pack.is_ordinary == kind]) for kind in (False, True))
    return [AlignedPacks(kind, alike, _aligned(alike)) for kind, alike in kinds if alike]


def _aligned(packs: Sequence[Pack]) -> list[Card]:
    """The cards of all the packs, in the first one's order.

    A card that it lacks goes in below all that its own pack ranks higher,
    leaving the fools apart, since they have no steady place."""
    order: list[Card] = []
    for pack in packs:
        place = 0
        for member in pack.cards.values():
            if member.card not in order:
                order.insert(place, member.card)
                place += 1
            elif not member.card.is_fool:
                place = max(place, order.index(member.card) + 1)
    return order


class Telling(NamedTuple):
    """One replay, and the variants under which it has the same words and the same pictures."""

    replay: Replay
    variants: list[Variant]


def _outcomes(renderer: Renderer, deal: TellingDeal) -> list[tuple[Ending, list[Telling]]]:
    """The ways in which a deal ends, each with its replays, the commonest first."""
    alike: dict[Ending, dict[str, Telling]] = defaultdict(dict)
    for id, ending in deal.endings.items():
        replay = replay_of(deal.rulings[id], renderer)
        shown = str((replay.position, replay.texts, replay.data("")))
        telling = alike[ending].setdefault(shown, Telling(replay, []))
        telling.variants.append(renderer.edition.by_id[id])
    outcomes = ((ending, list(tellings.values())) for ending, tellings in alike.items())
    return sorted(outcomes, key=lambda pair: -sum(len(each.variants) for each in pair[1]))


def _left_out(edition: Edition, deal: TellingDeal) -> dict[Excuse, list[Variant]]:
    """The variants that cannot play a deal, by reason, apart from other kinds of game."""
    found = defaultdict(list)
    for id, excuse in deal.left_out.items():
        if excuse != OTHER_GAME:
            found[excuse].append(edition.by_id[id])
    return found


class Fold(NamedTuple):
    """The rows of a table that say the same, to be folded under the first of them."""

    rows: list[tuple[Variant, tuple[Cell, ...]]]
    """Each keeps its own marks of evidence."""
    same_in: list[str]
    """Names for all but the first, one for each tradition."""


def folds(table: ComparisonTable, words: Words) -> list[Fold]:
    columns = map(told_apart, zip(*(cells for _, cells in table.rows), strict=True))
    alike = defaultdict(list)
    for (variant, _), cells in zip(table.rows, zip(*columns, strict=True), strict=True):
        said = tuple((_reading(each), each.signature, *map(_reading, each.also)) for each in cells)
        alike[said].append((variant, cells))
    return [Fold(rows, _names([each for each, _ in rows[1:]], words)) for rows in alike.values()]


def _reading(cell: Cell) -> tuple[object, ...]:
    return cell.status, cell.text, cell.others


def _names(variants: Sequence[Variant], words: Words) -> list[str]:
    return [
        words("tradition", name=words.plain(lead.name_by_language), n=1 + len(others))
        if others
        else words.titled(lead)
        for lead, others in traditions(variants)
    ]
