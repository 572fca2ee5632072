"""The prompt, through a real pseudo-terminal."""

import os
import re
import signal
import sys

import pytest

pexpect = pytest.importorskip("pexpect")

CYAN = "\x1b[0;36m"


@pytest.fixture
def sit(pack):
    children = []

    def sit(*flags, columns=80, rows=24, **env):
        env = {**os.environ, "TERM": "xterm", "PYTHONUTF8": "1", "PROMPT_TOOLKIT_NO_CPR": "1", **env}
        child = pexpect.spawn(
            sys.executable,
            ["-m", "questbus", "play", pack, *flags],
            env=env,
            dimensions=(rows, columns),
            encoding="utf-8",
            timeout=60,
            # A background job ignores Ctrl-C, and its children would inherit that.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        children.append(child)
        return child

    yield sit
    for child in children:
        child.close(force=True)


def ready(child):
    """Waits for the next prompt, and gives what was printed before it."""
    child.expect_exact("\x1b[?2004h")
    shown = child.before
    # Only a terminal that says where its cursor is gets a status bar.
    child.send("\x1b[1;1R")
    return shown


def enter(child, keys):
    child.send(keys + "\r")
    child.expect_exact("\x1b[?2004l")
    return ready(child)


def bare(shown):
    return re.sub(r"\x1b\[[\d;?]*\w|\r", "", shown)


def leave(child):
    child.sendeof()
    child.expect(pexpect.EOF)
    child.close()
    assert "Traceback" not in child.before
    return child.exitstatus


@pytest.mark.slow
def test_two_sittings(sit):
    child = sit(PROMPT_TOOLKIT_NO_CPR="0")
    opening = ready(child)
    assert f"{CYAN}rope" in opening
    assert "crème <b> & 魚" in opening
    child.expect_exact("Yard | Health 40/40 | Level 5 | Exp 0/5,000 | Day 1, 08:00")

    child.send("tak")
    child.expect_exact("Pick something up.")
    child.send("e bra")
    child.expect_exact("brass lamp")
    assert "You take the brass lamp." in bare(enter(child, "\t"))

    child.send("drop all\x03")
    ready(child)
    assert "take rope" in enter(child, "tkae rope")
    child.expect_exact('Press Enter for "take rope".')
    assert "You take the rope." in bare(enter(child, ""))
    assert leave(child) == 0

    child = sit(columns=40, NO_COLOR="1")
    ready(child)
    child.send("take b")
    child.expect_exact("rass lamp")
    child.send("\x03")
    ready(child)
    # The search finds the first sitting's line, and the refusal shows that its game was resumed.
    assert "already" in enter(child, "\x12brass\r")
    shown = enter(child, "\x1b[200~north\rdrop rope\x1b[201~")
    assert "Hedges lean in from both sides until the\nlane is a green tunnel" in bare(shown)
    assert "You drop the rope." in bare(shown)
    assert not re.search(r"\x1b\[[\d;]*3\d[;m]", shown)
    assert leave(child) == 0


def test_plain_moves_no_cursor_and_no_save_keeps_nothing(sit, home):
    child = sit("--plain", "--no-save", columns=40)
    child.expect_exact("\n> ")
    shown = child.before
    child.send("drop")
    child.sendintr()
    child.expect_exact("\n> ")
    child.sendline("gear")
    child.expect_exact("\n> ")
    shown += child.before
    assert re.search("\nHelmet: [^\n]*ceremonial helm of the seventh dynasty of the drowned kings", shown)
    assert "\x1b" not in shown
    assert leave(child) == 0
    assert not home.exists()


def test_a_tab_with_its_letter_a_small_screen_and_a_transcript(sit, home):
    child = sit("--no-save", columns=24, rows=8, PROMPT_TOOLKIT_NO_CPR="0")
    ready(child)
    assert "written" in enter(child, "transcript")
    assert "take the rope" in " ".join(bare(enter(child, "take ro\t")).split())
    # The reply fills the screen and the cursor is on its last row, so any row kept for a menu would scroll it away.
    child.send("north. south\r")
    child.expect_exact("\x1b[?2004h")
    child.send("\x1b[8;1R")
    child.expect_exact("Health")
    assert child.before.count("\n") < 3
    assert leave(child) == 0
    (written,) = (home / "state" / "questbus" / "transcripts").iterdir()
    assert "> take rope\nYou take the rope." in written.read_text(encoding="utf-8")
