import io
import sys
import threading
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document
from prompt_toolkit.utils import get_cwidth

from questbus.engine.frontends import progress
from questbus.engine.frontends.prompt import Menu
from questbus.engine.frontends.recall import Recall
from questbus.engine.frontends.wrapping import wrap
from questbus.engine.narration.styles import DRAWING, END, THING, plain
from questbus.engine.parsing.completion import Completion


@given(st.lists(st.sampled_from(["a", "lantern", "魚屋", f"{THING}iron key{END}"])), st.integers(7, 30))
def test_wrapping_fits_the_window_and_loses_no_word(words, width):
    text = " ".join(words)
    wrapped = wrap(text, width)
    assert wrapped.replace("\n", " ") == text
    assert max(map(get_cwidth, plain(wrapped).split("\n"))) <= width


def test_a_drawing_is_shown_whole_or_not_at_all():
    text = f"{DRAWING}.   [A]   .{END}\nWords."
    assert (wrap(text, 11), wrap(text, 10)) == (text, "Words.")


def offered(menu, typed):
    return [one.text for one in menu.get_completions(Document(typed), CompleteEvent(text_inserted=True))]


def test_the_menu_puts_the_open_choices_first_and_repeats_nothing():
    menu = Menu(SimpleNamespace(complete=lambda line: [Completion(0, "Lock"), Completion(0, "lane")]))
    menu.choices = ["Yard", "Lane"]
    assert offered(menu, "l") == ["Lane", "Lock"]


@pytest.mark.rolls_back
def test_a_fault_in_completion_offers_nothing():
    assert offered(Menu(SimpleNamespace(complete=lambda line: 1 / 0)), "l") == []


def test_history_keeps_commands_but_not_numbers_or_repeats(tmp_path):
    recall = Recall(tmp_path / "new" / "history")
    for line in ("take rope", "2", "", "look", "look"):
        recall.keep(line)
    later = Recall(tmp_path / "new" / "history")
    assert later.load_history_strings() == ["look", "take rope"]
    assert later.get_suggestion(None, Document("ta")).text == "ke rope"


def test_history_does_without_a_file(tmp_path):
    recall = Recall(tmp_path)
    recall.keep("look")
    assert recall.load_history_strings() == ["look"]


class Terminal(io.StringIO):
    def __init__(self):
        super().__init__()
        self.flushed = threading.Event()

    def isatty(self):
        return True

    def flush(self):
        self.flushed.set()


@pytest.mark.parametrize(("is_plain", "start", "end"), [(False, "\rLoading: ", " \r"), (True, "Loading.\n", ".\n")])
def test_a_slow_load_shows_progress_and_a_quick_one_none(monkeypatch, is_plain, start, end):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    with progress("Loading", plain=is_plain, patience=600):
        pass
    assert terminal.getvalue() == ""
    with progress("Loading", plain=is_plain, patience=0.001):
        terminal.flushed.wait(30)
    assert terminal.getvalue().startswith(start)
    assert terminal.getvalue().endswith(end)
