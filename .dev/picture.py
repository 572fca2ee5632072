"""Plays the opening of the bundled game in a terminal, and draws that screen as docs/play.svg.

It needs the `dev` extra.
"""

import os
import sys
import tempfile
from itertools import groupby
from pathlib import Path
from xml.sax.saxutils import escape

import pexpect
import pyte

COLUMNS, ROWS, WIDTH, HEIGHT, MARGIN = 100, 24, 8.4, 19, 14
KEYS = (
    "I am Brakka the orc\r",
    "take all\r",
    "melt ice\r",
    "north\r",
    "enter the inn\r",
    "set fire to the settle\r",
    "pour pail on ",
    "\t",
    "\t",
)
PAPER, INK = "#1d2026", "#d8dce3"
COLOURS = {"cyan": "#6cc7d9", "green": "#8fce7a", "brown": "#e2c06d", "black": "#000000", "brightblack": "#7f8694"}


def play():
    screen = pyte.Screen(COLUMNS, ROWS)
    stream = pyte.ByteStream(screen)
    with tempfile.TemporaryDirectory() as home:
        env = os.environ | {"TERM": "xterm-256color", "XDG_STATE_HOME": home}
        game = pexpect.spawn(sys.executable, ["-m", "questbus", "--no-save"], env=env, dimensions=(ROWS, COLUMNS))
        # The prompt asks where the cursor is before it draws the status bar.
        screen.write_process_input = game.send
        for keys in ("", *KEYS):
            game.send(keys)
            while True:
                try:
                    stream.feed(game.read_nonblocking(65536, timeout=1 if keys else 4))
                except pexpect.TIMEOUT:
                    break
        game.terminate(force=True)
    return screen


def colour(name, default):
    return default if name == "default" else COLOURS.get(name, f"#{name}")


def look_of(cell):
    ink, paper = colour(cell.fg, INK), colour(cell.bg, PAPER)
    return (paper, ink, cell.bold) if cell.reverse else (ink, paper, cell.bold)


def shapes(screen):
    for row in range(ROWS):
        x, y = MARGIN, MARGIN + row * HEIGHT
        for (ink, paper, bold), cells in groupby((screen.buffer[row][at] for at in range(COLUMNS)), look_of):
            text = "".join(cell.data for cell in cells)
            if paper != PAPER:
                yield f'<rect x="{x:.1f}" y="{y}" width="{len(text) * WIDTH:.1f}" height="{HEIGHT}" fill="{paper}"/>'
            if words := text.strip():
                left, weight = x + text.index(words) * WIDTH, ' font-weight="bold"' * bold
                size = f'textLength="{len(words) * WIDTH:.1f}"'
                yield f'<text x="{left:.1f}" y="{y + 14}" {size} fill="{ink}"{weight}>{escape(words)}</text>'
            x += len(text) * WIDTH


def main():
    size = f'width="{COLUMNS * WIDTH + 2 * MARGIN:.0f}" height="{ROWS * HEIGHT + 2 * MARGIN}"'
    font = 'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="14" xml:space="preserve"'
    lines = [f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font}>', f'<rect {size} rx="8" fill="{PAPER}"/>']
    picture = Path(__file__).parents[1] / "docs" / "play.svg"
    picture.write_text("\n".join([*lines, *shapes(play()), "</svg>\n"]), "utf-8")


if __name__ == "__main__":
    main()
