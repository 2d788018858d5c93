"""Cards and labels for wooden pieces, each a standalone SVG document, the same on the site and on
paper."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from xml.etree import ElementTree

from cucu_docs.art.lettering import FONT, ems, escape, fitted, two_lines
from cucu_docs.art.ornaments import (
    BLUE,
    GREEN,
    INK,
    OCHRE,
    PAPER,
    RED,
    circle,
    flourish,
    frame,
    lozenge,
    pips,
    rosette,
    rows_of,
    shape,
)
from cucu_docs.corpus.faults import phrase

from ..corpus import Corpus, Fault, FaultyFiles, Location, Ruleset
from ..language import FIRST_LANGUAGE, capital
from ..prose import Speaker

_WOOD = "#c99a5b"
_BLANK = shape("rect", "#fff", 1.2, x=0.6, y=0.6, width=98.8, height=158.8, rx=7)

_SHAPES = {"g", "path", "circle", "ellipse", "rect", "line", "polyline", "polygon"}
_NOTES = {"title", "desc", "metadata"}
_DEEPEST = 100
_MOST_PIPS = 25
_MESH = 2
_NUMBER = re.compile(r"\d+(?:\.\d+)?")


# The pips of a double-ended card: how far down each row is, and how many it has.
_DOUBLE_ENDED = (
    {80: 1},
    {34: 1, 126: 1},
    {34: 1, 80: 1, 126: 1},
    {34: 2, 126: 2},
    {34: 2, 80: 1, 126: 2},
    {34: 2, 80: 2, 126: 2},
    {34: 2, 57: 1, 80: 2, 126: 2},
    {34: 2, 57: 1, 80: 2, 103: 1, 126: 2},
    {26: 2, 62: 2, 80: 1, 98: 2, 134: 2},
    {26: 2, 44: 1, 62: 2, 98: 2, 116: 1, 134: 2},
)
_LONG_ROWS = ("1", "2", "3", "22", "32", "33", "43", "44", "54", "55")
"""For a sign such as a sword."""
_TURNED = '<g transform="rotate(180 50 80)">{}</g>'


@dataclass(frozen=True)
class Face:
    """What a card shows. `picture` is the text of an SVG file, and takes the place of `pips`."""

    mark: str
    name: str
    picture: str | None = None
    pips: int | None = None
    called: str = ""
    """For the shield of a figure that nobody has drawn, where `name` is left off."""
    sign: str | None = None
    """The text of the SVG file of its suit's sign, which makes it an ordinary card."""
    is_double_ended: bool = False


@lru_cache(maxsize=512)
def card_svg(face: Face) -> str:
    """The front of a card. Raises ValueError if the picture is not plain SVG shapes."""
    if face.sign:
        return _document(160, _label(face), _BLANK, _ordinary(face, face.sign))
    head = _mark(face.mark, 50, 24, 27, 64) or flourish(24)
    return _document(160, _label(face), frame(), head, _middle(face), _cartouche(face.name))


def back_svg() -> str:
    """The back of every card, the same either way up so that it gives nothing away."""
    lattice = [
        lozenge(18 + 8 * column, 20 + 12 * row, 7, 10.5, BLUE if row % 2 else RED)
        for row in range(11)
        for column in range(row % 2, 9, 2)
    ]
    medallion = circle(50, 80, 23, PAPER, 1.2) + circle(50, 80, 20.5, "none", 0.5)
    return _document(160, "", frame(), *lattice, medallion, rosette(50, 80, 18))


def backing_svg(width: int, height: int) -> str:
    """For the other side of a page of cards, in millimetres. A printer shifts that side a little,
    and differently each time, so there is no frame or centre to give a card away: only a mesh."""
    starts = range(-height, width, _MESH)
    lines = "".join(f"M{x} 0l{height} {height}M{x} {height}l{height} -{height}" for x in starts)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">'
        f'<path d="{lines}" fill="none" stroke="{RED}" stroke-width=".4"/></svg>\n'
    )


def piece_svg(face: Face) -> str:
    """A round label. Raises ValueError if the picture is not plain SVG shapes."""
    rim = circle(50, 50, 48.5, RED, 1.4) + circle(50, 50, 45.5, PAPER, 0.6)
    name = _name(face.name, 78, 10, 54)
    return _document(100, _label(face), rim, _piece_middle(face), name)


def piece_back_svg() -> str:
    """The turned wood of a piece that lies on its label."""
    rings = (circle(50, 50, radius, _WOOD, 0.7) for radius in (42, 30))
    return _document(100, "", circle(50, 50, 48.5, RED, 1.4), *rings, rosette(50, 50, 22))


def _ordinary(face: Face, sign: str) -> str:
    if face.is_double_ended:
        return _double_ended(face, sign)
    if face.picture:
        # A court card holds up its sign, in a hand at 23, 63.
        held = _picture(sign, 5, 7, 36, 60, "xMidYMax")
        name = _name(face.name, 147, 15, 84)
        return held + _picture(face.picture, 0, 0, 100, 140) + _index(face, sign, 84) + name
    return _index(face, sign, 17) + _upright_pips(sign, face.pips or 1)


def _double_ended(face: Face, sign: str) -> str:
    end, count = _index(face, sign, 15) + _picture(sign, 7.5, 34, 13), face.pips or 1
    if face.picture:
        edge = f'<path d="M6 80V52H28V6H94V80" fill="{PAPER}" stroke="{BLUE}"/>'
        end += edge + _picture(face.picture, 12, 8, 76)
        return end + _TURNED.format(end) + circle(50, 80, 10.5, "#fff", 1.2) + _pip(sign, 0, 80, 14)
    if count > len(_DOUBLE_ENDED):
        return _index(face, sign, 17) + _upright_pips(sign, count)
    size = 46 if count == 1 else 28 if count < 4 else 22 if count < 9 else 20
    marks = (
        _pip(sign, x, y, size) if y <= 80 else _TURNED.format(_pip(sign, x, 160 - y, size))
        for y, across in _DOUBLE_ENDED[count - 1].items()
        for x in ((0,) if across == 1 else (-13.5, 13.5))
    )
    return end + _TURNED.format(end) + "".join(marks)


def _pip(sign: str, off_centre: float, y: float, size: float) -> str:
    return _picture(sign, 50 + off_centre - size / 2, y - size / 2, size)


def _upright_pips(sign: str, count: int) -> str:
    *_, width, height = 1, 1, *map(float, _NUMBER.findall(_root(sign).attrib["viewBox"]))
    is_long = 2 * width < height and count <= len(_LONG_ROWS)
    rows = list(map(int, _LONG_ROWS[count - 1])) if is_long else rows_of(count)
    across, down = min(88 / max(rows), 72), 120 / len(rows)
    return "".join(
        _picture(sign, x + 1, 33 + level * down + 1.5, across - 2, down - 3)
        for level, row in enumerate(rows)
        for x in (50 + (at - row / 2) * across for at in range(row))
    )


def _index(face: Face, sign: str, x: float) -> str:
    """The mark in a corner, in the `color` of the sign."""
    colour = _attributes({"fill": _root(sign).get("color", INK)})
    return f"<g{colour}>{_mark(face.mark, x, 19, 30, 24)}</g>"


def _piece_middle(face: Face) -> str:
    if not face.picture:
        numeral = face.mark.strip() or ("" if face.pips is None else str(face.pips))
        # The rule under a numeral tells 6 from 9 on a piece that has no top.
        return (_mark(numeral, 50, 40, 44, 70) or _emblem(face, 37, 23)) + flourish(66)
    if face.mark.strip():
        return _mark(face.mark, 50, 15, 13, 36) + _picture(face.picture, 25.5, 21.5, 49)
    return _picture(face.picture, 22, 14, 56)


def _label(face: Face) -> str:
    return face.name.strip() or face.mark.strip()


def _document(height: int, title: str, *parts: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 {height}">'
        + (f"<title>{escape(title)}</title>" if title else "")
        + f'<g font-family="{FONT}" fill="{INK}" stroke-linejoin="round">{"".join(parts)}</g>'
        + "</svg>\n"
    )


def _middle(face: Face) -> str:
    if face.picture:
        return _picture(face.picture, 10, 41, 80)
    if face.pips is not None and 0 < face.pips <= _MOST_PIPS:
        return pips(face.pips)
    return flourish(47) + _emblem(face, 81, 27) + flourish(115)


def _emblem(face: Face, y: float, radius: float) -> str:
    """A figure's initial, on a shield so that it is not read as a Roman numeral."""
    words = re.findall(r"[^\W\d_]+", face.called or face.name)
    if not words or face.pips is not None:
        return rosette(50, y, radius)
    # A name may begin with its article.
    initial = next((word for word in words if len(word) > 2), words[0])[0].upper()
    colour = (RED, BLUE, GREEN, OCHRE)[sum(map(ord, words[-1].lower())) % 4]
    outline = "M-9-10Q0-7.5 9-10V0Q9 7 0 10.5Q-9 7-9 0Z"
    shield = shape("path", colour, 0.45, d=outline) + shape(
        "path", PAPER, 0.3, d=outline, transform="translate(0 .1) scale(.74)"
    )
    placed = f'<g transform="translate(50 {y:g}) scale({radius / 10:g})">{shield}</g>'
    return placed + _mark(initial, 50, y, radius * 1.1, radius * 1.1)


def _mark(mark: str, x: float, y: float, size: float, room: float) -> str:
    return fitted(mark.strip(), x, y, size, room, bold=True)


def _name(name: str, y: float, size: float, room: float) -> str:
    name = " ".join(name.split())
    lines = two_lines(name) if ems(name) * size > room * 1.5 else [name]
    if len(lines) == 1:
        return fitted(name, 50, y, size, room)
    size = min(size * 0.7, room / max(map(ems, lines)))
    upper, lower = lines
    return fitted(upper, 50, y - size / 2, size, room) + fitted(lower, 50, y + size / 2, size, room)


def _picture(
    source: str, x: float, y: float, width: float, height: float = 0, fit: str = ""
) -> str:
    root = _root(source)
    place = {"x": x, "y": y, "width": width, "height": height or width}
    given = {**root.attrib, **{name: f"{value:g}" for name, value in place.items()}}
    given |= {"preserveAspectRatio": fit} if fit else {}
    return f"<svg{_attributes(given)}>{_shapes(root)}</svg>"


def _root(source: str) -> ElementTree.Element:
    try:
        root = ElementTree.fromstring(source)
    except ElementTree.ParseError as error:
        line, column = error.position
        raise ValueError(phrase("picture.not-xml", line=line, column=column + 1)) from error
    if _tag(root) != "svg" or "viewBox" not in root.attrib:
        raise ValueError(phrase("picture.not-svg"))
    return root


def _shapes(parent: ElementTree.Element, depth: int = 0) -> str:
    """Copy shapes only, since a contributed picture ends up on the site."""
    if depth > _DEEPEST:
        raise ValueError(phrase("picture.too-deep", limit=_DEEPEST))
    copies = []
    for child in parent:
        if (tag := _tag(child)) in _SHAPES:
            copies.append(f"<{tag}{_attributes(child.attrib)}>{_shapes(child, depth + 1)}</{tag}>")
        elif tag not in _NOTES:
            raise ValueError(phrase("picture.not-shapes", tag=tag))
    return "".join(copies)


def _attributes(attributes: dict[str, str]) -> str:
    return "".join(
        f' {name}="{escape(value)}"'
        for name, value in attributes.items()
        if not name.lower().startswith(("on", "{", "href")) and "url(" not in value.lower()
    )


def _tag(element: ElementTree.Element) -> str:
    return element.tag.rpartition("}")[2]


def _cartouche(name: str) -> str:
    if not name.strip():
        return flourish(137)
    ends = shape("path", RED, 0.8, d="M20 131H9.5l2.5 9-2.5 9H20ZM80 131H90.5l-2.5 9 2.5 9H80Z")
    band = shape("rect", PAPER, 0.9, x=14.5, y=127, width=71, height=19, rx=1.5)
    return ends + band + _name(name, 136.5, 12, 65)


def face_of(ruleset: Ruleset, card: str, language: str = FIRST_LANGUAGE, copy: int = 0) -> Face:
    """In a pack with suits, each copy of a card has the next suit, and so does each rank."""
    member = ruleset.pack.cards[card]
    plain = capital(Speaker(ruleset, language, "words").figure(card).name)
    name = next(iter(ruleset.local_names(card)), "" if plain == member.mark else plain)
    face = Face(member.mark, name, member.figure.picture, member.card.number or None)
    if not (suits := ruleset.pack.suits) or member.card.is_fool:
        return face
    if card == suits.ace:
        face = replace(face, picture=None, pips=1)
    elif card in suits.courts:
        face = replace(face, picture=suits.drawings[suits.courts[card]])
    elif not face.picture and not 0 < (face.pips or 0) <= _MOST_PIPS:
        return face
    sign = suits.signs[(list(ruleset.pack.cards).index(card) + copy) % len(suits.signs)]
    sign = suits.in_suit.get(card, sign)
    return replace(face, sign=suits.drawings[sign], is_double_ended=suits.is_double_ended)


def _drawings(corpus: Corpus) -> dict[str, str | None]:
    """By the name of the file."""
    found: dict[str, str | None] = {}
    with suppress(FaultyFiles):  # Cards or packs that cannot be read have a fault of their own.
        for card in corpus.cards().values():
            figures = card.figures.items()
            own = {id: each.picture for id, each in figures if each.picture != card.picture}
            found |= {card.id: card.picture, **own}
        for pack in corpus.packs().values():
            found |= pack.suits.drawings if pack.suits else {}
    return found


def picture_faults(corpus: Corpus) -> list[Fault]:
    faults = []
    for id, picture in _drawings(corpus).items():
        try:
            card_svg(Face("", "", picture))
        except ValueError as error:
            faults.append(Fault(Location(corpus.folder / "pictures" / f"{id}.svg"), error.args[0]))
    return faults
