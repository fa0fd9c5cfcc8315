"""Every theme can be read, in true colour and in the 256 colours that SSH players get."""

from itertools import combinations, product
from math import dist

import pytest
from rich.color import Color, ColorSystem

from got_tui.core.terms import House
from got_tui.themes.loader import GROUNDS, INKS, ROLES, built_in_theme, theme_files

every_theme = pytest.mark.parametrize("name", theme_files())
both_depths = pytest.mark.parametrize("depth", [ColorSystem.TRUECOLOR, ColorSystem.EIGHT_BIT])

MUST_DIFFER = [
    ("military", "intrigue", "crown"),
    ("attack", "defend"),
    ("good", "bad"),
    ("selectable", "selected", "faint"),
]
# Machado, Oliveira and Fernandes (2009) at full severity, for linear RGB.
COLOR_BLINDNESS = {
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
TO_XYZ = ((0.434, 0.376, 0.190), (0.2126, 0.7152, 0.0722), (0.018, 0.109, 0.873))  # white is 1


def linear(value, depth):
    channels = Color.parse(value).downgrade(depth).get_truecolor().normalized
    return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]


def palette(name, depth):
    return {role: linear(value, depth) for role, value in built_in_theme(name).colors.items()}


def through(matrix, rgb):
    return [min(1, max(0, sum(a * b for a, b in zip(row, rgb, strict=True)))) for row in matrix]


def contrast(one, other):
    dark, light = sorted(through(TO_XYZ, rgb)[1] for rgb in (one, other))
    return (light + 0.05) / (dark + 0.05)


def lab(rgb):
    x, y, z = (v ** (1 / 3) if v > 0.008856 else 7.787 * v + 16 / 116 for v in through(TO_XYZ, rgb))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def too_alike(colors):
    pairs = [pair for group in MUST_DIFFER for pair in combinations(group, 2)]
    return [(a, b) for a, b in pairs if dist(lab(colors[a]), lab(colors[b])) < 20]


def test_the_contrast_formula_gives_the_known_ratios():
    black, grey, white = (
        linear(c, ColorSystem.TRUECOLOR) for c in ("#000000", "#767676", "#ffffff")
    )
    assert contrast(black, white) == pytest.approx(21)
    assert contrast(grey, white) == pytest.approx(4.54, abs=0.01)


def test_there_is_a_theme_for_each_house_and_for_each_need():
    houses = {house.lower() for house in House if house is not House.NEUTRAL}
    assert set(theme_files()) == houses | {"default", "light", "contrast"}
    assert set(built_in_theme().colors) == set(ROLES)


@every_theme
@both_depths
def test_any_ink_reads_on_any_ground(name, depth):
    colors = palette(name, depth)
    least = 7 if name == "contrast" else 4.5
    ratios = {(a, b): contrast(colors[a], colors[b]) for a, b in product(INKS, GROUNDS)}
    assert {pair: round(ratio, 1) for pair, ratio in ratios.items() if ratio < least} == {}


@every_theme
@both_depths
def test_what_recedes_can_still_be_seen(name, depth):
    colors = palette(name, depth)
    for ground in ("background", "surface"):
        assert contrast(colors["faint"], colors[ground]) >= 3.5
        assert contrast(colors["border"], colors[ground]) >= 1.7
        assert dist(lab(colors["cursor"]), lab(colors[ground])) >= 9


@every_theme
def test_plain_text_and_panels_take_on_no_tint_in_256_colours(name):
    colors = palette(name, ColorSystem.EIGHT_BIT)
    assert [role for role in ("text", "muted", "panel") if len(set(colors[role])) > 1] == []


@every_theme
@both_depths
def test_opposites_differ(name, depth):
    assert too_alike(palette(name, depth)) == []


@pytest.mark.parametrize("kind", COLOR_BLINDNESS)
@both_depths
def test_the_contrast_theme_keeps_them_apart_for_colour_blind_players(kind, depth):
    colors = palette("contrast", depth)
    assert too_alike({role: through(COLOR_BLINDNESS[kind], c) for role, c in colors.items()}) == []


def test_the_simulation_does_confuse_red_and_green():
    colors = palette("default", ColorSystem.TRUECOLOR)
    seen = {role: through(COLOR_BLINDNESS["deuteranopia"], c) for role, c in colors.items()}
    assert ("good", "bad") in too_alike(seen)
