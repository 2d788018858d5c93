"""The odds, on each variant's page and side by side."""

from functools import partial
from typing import Any, NamedTuple

from ...analysis.counsel import counsel, paying_most
from ...analysis.odds import TABLE_SIZES, Odds, has_odds, seat_name
from ...analysis.traditions import twin_of
from ...art.charts import Chart, charts_of, length_chart, side_by_side
from ...corpus import Variant
from ...language import Catalogue
from ...prose.caveats import no_odds
from ..edition import Edition
from ..rendering import Page, Renderer


class Table(NamedTuple):
    players: int
    advice: list[str]
    """One sentence on when to swap, and then the finer points."""
    charts: list[Chart]


class Charted(NamedTuple):
    tables: list[Table]
    length: Chart


def _advice(variant: Variant, odds: Odds, language: str) -> str:
    return " ".join(counsel(odds, variant.choose(), language))


def charted(edition: Edition, variant: Variant, language: str) -> Charted | None:
    """None while the odds are pending. Those of a partly playable game would be another's."""
    if variant.unplayed:
        return Charted([], length_chart({}, language))
    if edition.awaits_odds(variant):
        return None
    by_size = edition.odds.get(variant.id, {})
    tables = [
        Table(size, counsel(odds, variant.choose(), language), charts_of(variant, odds, language))
        for size, odds in by_size.items()
    ]
    return Charted(tables, length_chart(by_size, language))


def why_no_odds(edition: Edition, variant: Variant, language: str) -> str:
    """Empty if there are some or will be, and for a kind of game that never has any."""
    if not has_odds(variant):
        return ""
    if edition.odds.get(variant.id) != {} or variant.unplayed:
        return no_odds(variant.choose(), language)
    words = Catalogue(language, "odds")
    return words.say("no-size", sizes=words.one_of(map(str, TABLE_SIZES)))


def odds_page(renderer: Renderer) -> tuple[str, Page]:
    facts = partial(_side_by_side, renderer.edition, renderer.language)
    return renderer.page("compare/odds.md", "odds", facts, hide=("navigation", "toc"))


def _side_by_side(edition: Edition, language: str) -> dict[str, Any]:
    playable = [each for each in edition.variants if not each.unplayed]
    with_odds = [each for each in playable if each.id in edition.odds]
    twins = [(each, twin) for each in with_odds if (twin := twin_of(each, with_odds))]
    known = [(each, edition.odds[each.id]) for each in with_odds if each not in dict(twins)]
    tables = []
    for size in TABLE_SIZES:
        if results := [(variant, by_size[size]) for variant, by_size in known if size in by_size]:
            lines = [(each, odds, _advice(each, odds, language)) for each, odds in results]
            seats = [seat_name(place, size, language) for place in range(size)]
            tables.append((size, seats, lines, side_by_side(results, language)))
    return {
        "waiting": sum(map(edition.awaits_odds, playable)),
        "tables": tables,
        "twins": twins,
        "no_tricks": Catalogue(language, "odds").say("no-size.tricks"),
        "paying_most": paying_most,
        "unplayable": [each for each in edition.variants if each.unplayed and has_odds(each)],
    }


def picker_odds(edition: Edition, variant: Variant, language: str) -> dict[int, Any] | None:
    """The advice, and the chart of who pays. None while pending."""
    if (found := charted(edition, variant, language)) is None:
        return None
    return {
        table.players: {"advice": " ".join(table.advice), "chart": table.charts[1].svg}
        for table in found.tables
    }
