"""Runs the examples of the README and of each page in docs/.

A `json` block must load: as a pack, as an addition to the page's last pack (always so if its fence says `json patch`),
or as one definition, rule or effect. A `transcript` block is played against the `json` block before it, or the packs
named on its fence, or else the bundled game. A `solve` block is the solver's verdict on the `json` block before it.
A page's `python` blocks run as one module, and then its test functions.

`python tests/test_docs.py docs/PAGE.md` writes the game's present replies into a page's transcripts.
"""

import inspect
import re
import sys
import textwrap
from itertools import pairwise
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

import pytest

from questbus import PackError
from questbus.engine.cli import main
from questbus.engine.discovery.catalogue import discover
from questbus.engine.game.game import DEFAULT_PACK
from questbus.engine.game.session import Session
from questbus.engine.packs.entries import HEADERS, WORLD_KEYS, sections_of
from questbus.engine.packs.json_files import parse_json
from questbus.engine.testing.stage import Stage
from questbus.engine.workbench.replaying import replay
from questbus.engine.workbench.transcripts import parse

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
FENCE = re.compile(r"^( *)```(\w*) *(.*)\n((?:.*\n)*?)\1```$", re.MULTILINE)
LINK = re.compile(r"\]\((?!\w+:|#)([^)#\s]+)")
ROOM = {"locations": {"Room": {}}}


class Block(NamedTuple):
    language: str
    words: list[str]
    # After as many blank lines as precede it in the page, so that faults give the page's line numbers.
    text: str
    match: re.Match


def blocks_of(text):
    for match in FENCE.finditer(text):
        padding = "\n" * text.count("\n", 0, match.start(4))
        yield Block(match[2], match[3].split(), padding + textwrap.dedent(match[4]), match)


def readings(data, earlier, is_patch):
    """The lists of packs that a block may stand for, the likeliest first."""
    sections = sections_of(discover().vocabulary())
    if is_patch:
        return [[*earlier, data]]
    if isinstance(data, dict) and {key.lstrip("-=+*$") for key in data} & {*sections, *HEADERS}:
        return [[data], [*earlier, data]] if "locations" in data else [[*earlier, data], [ROOM, data]]
    parts = [{section: {"example": data}} for section in ("things", "locations", "characters", "verbs")]
    parts += [{"rules": data}, {"rules": {"on": "any", "after": data}}]
    if isinstance(data, dict) and data.keys() <= set(WORLD_KEYS):
        parts.insert(0, data)
    return [[*earlier, part] for part in parts]


def packs_of(block, name, earlier):
    is_bare = block.text.lstrip().startswith('"')
    source = parse_json(f"{{{block.text}}}" if is_bare else block.text, name)
    if source.faults:
        raise PackError(source.faults)
    errors = []
    for packs in readings(source.data, earlier or [ROOM], "patch" in block.words):
        try:
            Session(packs)
        except PackError as error:
            errors.append(error)
        else:
            return packs
    messages = "\n".join(fault.message for fault in errors[0].faults)
    raise PackError([source.fault((), f"This example does not load.\n{messages}")])


def replays(text, name):
    packs = []
    for block in blocks_of(text):
        if block.language == "json":
            packs = packs_of(block, name, packs)
        elif block.language == "transcript":
            yield block, replay(parse(block.text, name), block.words or packs or [DEFAULT_PACK])


def run_python(text, name, monkeypatch):
    module = ModuleType("example")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    for block in blocks_of(text):
        if block.language == "python":
            exec(compile(block.text, name, "exec"), vars(module))  # noqa: S102
    for test in [found for key, found in vars(module).items() if key.startswith("test_")]:
        test(**{"stage": Stage()} if "stage" in inspect.signature(test).parameters else {})


@pytest.fixture(params=PAGES, ids=lambda page: page.name)
def page(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return request.param


def test_packs_load_and_transcripts_pass(page):
    differences = [played.difference() for _, played in replays(page.read_text("utf-8"), str(page))]
    if any(differences):
        pytest.fail("\n".join(filter(None, differences)), pytrace=False)


def test_the_solver_says_what_is_shown(tmp_path, capsys):
    blocks = list(blocks_of((ROOT / "docs/solver.md").read_text("utf-8")))
    [(pack, verdict)] = [pair for pair in pairwise(blocks) if pair[1].language == "solve"]
    (tmp_path / "game.json").write_text(pack.text, "utf-8")
    assert main(["solve", str(tmp_path / "game.json")]) == 1
    assert capsys.readouterr().err == verdict.text.lstrip()


def test_python_runs(page, monkeypatch):
    run_python(page.read_text("utf-8"), str(page), monkeypatch)


def test_links_lead_somewhere(page):
    links = LINK.findall(FENCE.sub("", page.read_text("utf-8")))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_wrong_examples_are_caught(monkeypatch):
    with pytest.raises(PackError, match=r'page:3:1: (?s:.*)"wieght"'):
        list(replays('Words.\n```json\n{"things": {"rope": {"wieght": 1}}}\n```\n', "page"))
    [(_, played)] = replays('```json\n{"locations": {"Cell": {}}}\n```\n```transcript\n> l\nHall.\n```\n', "page")
    assert played.difference().startswith("page:5:1:")
    with pytest.raises(ZeroDivisionError):
        run_python("```python\ndef test_it(stage):\n    1 / 0\n```\n", "page", monkeypatch)


def update(page):
    text = page.read_text("utf-8")
    for block, played in reversed(list(replays(text, str(page)))):
        if played.difference():
            start, end = block.match.span(4)
            text = text[:start] + textwrap.indent(str(played.actual), block.match[1]) + text[end:]
    page.write_text(text, "utf-8")


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        update(Path(argument))
