"""Regenerate the README's picture: `python -m tests.tui.table.screenshot [OUT.png]`.

It plays a seeded game in the real app until there is a defence worth looking at, and draws what
the screen then holds. It needs Pillow and the DejaVu fonts.
"""

import asyncio
import os
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from got_tui.core.bots import decide
from got_tui.core.cards.catalog import built_in
from got_tui.core.decisions import Prompt
from got_tui.core.forecast import forecast
from got_tui.core.terms import Zone
from tests.tui.table.sitting import local_game, seated

PICTURE = Path(__file__).parents[3] / "docs" / "images" / "table.png"
SIZE = (140, 41)
FONT_SIZE, CELL_WIDTH, CELL_HEIGHT, MARGIN = 20, 12, 23, 14


def picture(strips, ground):
    fonts = [ImageFont.truetype(f"DejaVuSansMono{face}.ttf", FONT_SIZE) for face in ("", "-Bold")]
    size = strips[0].cell_length * CELL_WIDTH + 2 * MARGIN, len(strips) * CELL_HEIGHT + 2 * MARGIN
    image = Image.new("RGB", size, ground)
    pen, letters = ImageDraw.Draw(image), []
    for row, strip in enumerate(strips):
        x, y = MARGIN, MARGIN + row * CELL_HEIGHT
        for text, style, _ in strip:
            for letter in text:
                cell = x, y, x + CELL_WIDTH - 1, y + CELL_HEIGHT - 1
                pen.rectangle(cell, style.bgcolor.get_truecolor().hex)
                letters.append(((x, y), letter, style))
                x += CELL_WIDTH
    for place, letter, style in letters:
        pen.text(place, letter, style.color.get_truecolor().hex, fonts[bool(style.bold)])
    return image.quantize(256, Image.Quantize.FASTOCTREE)


def worth_showing(view, answer):
    """A close fight in mid-game, with each side's characters filling one row."""
    fielded = [sum(bool(card.icons) for card in seat.cards(Zone.PLAY)) for seat in view.seats]
    return (
        view.decision.prompt is Prompt.DEFENDERS
        and view.challenge.forecast.attack >= 3
        and answer.picks
        and forecast(view, built_in(), answer.picks).forecast.winner == 0
        and 3 <= view.seats[0].count(Zone.HAND) <= 5
        and min(seat.power for seat in view.seats) >= 2
        and 3 <= min(fielded) <= max(fielded) <= 5
    )


async def take(seed):
    async with local_game("normal", seed=seed) as game:
        client = game.client
        while True:
            await client.until(lambda: client.decision or client.view.outcome)
            if client.view.outcome or client.view.round > 4:
                return None
            answer = decide("normal", client.view, client.faces, seed)
            if worth_showing(client.view, answer):
                break
            client.send(answer)
        async with seated(client, SIZE) as arya:
            await arya.press(*(arya.scene.picking.labels[pick] for pick in reversed(answer.picks)))
            strips = arya.app.screen._compositor.render_strips()
            return picture(strips, arya.app.look.colors["background"])


def main():
    out = Path(sys.argv[1]) if sys.argv[1:] else PICTURE
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(GOT_TUI_HOME=home, LANGUAGE="en", NO_COLOR="")
        image = next(filter(None, (asyncio.run(take(seed)) for seed in range(200))))
    out.parent.mkdir(parents=True, exist_ok=True)
    image.save(out, optimize=True)
    print(out)


if __name__ == "__main__":
    main()
