"""Fuzzes one of the engine's parsers with atheris: python tests/benchmarks/fuzz.py TARGET -max_total_time=60

A refusal or a fault that names its cause is an answer. Any other exception, or a rolled-back turn, is a finding: the
first of each kind is printed with its input, and the fuzzing goes on. Other arguments are libFuzzer's.
"""

import json
import logging
import re
import sys
import tempfile
import traceback
from contextlib import suppress
from pathlib import Path

import atheris

from questbus.engine.discovery.catalogue import discover
from questbus.engine.frontends.playing import Playing
from questbus.engine.frontends.web import protocol
from questbus.engine.frontends.web.solo import Solo
from questbus.engine.game.session import Session
from questbus.engine.narration import Phrase
from questbus.engine.packs.decoding import decode
from questbus.engine.packs.faults import PackError
from questbus.engine.packs.finding import BUNDLED
from questbus.engine.packs.json_files import parse_json
from questbus.engine.packs.loading import read_condition
from questbus.engine.parsing.completion import complete
from questbus.engine.world import Prose
from questbus.engine.world.reading import Invalid

SAMPLES = BUNDLED / "interactions"
PACK = {
    "pack": {"format": 2},
    "variables": {"tally": 3, "motto": "be bold", "names": ["Ann", "Bo"]},
    "locations": {
        "Hall": {"contains": ["chest", "bucket of water", "torch", "rope", "Ann", "rat"], "exits": {"north": "Yard"}},
        "Yard": {"contains": {"apple": 3, "sword": 1, "table": 1}},
    },
    "characters": {"Ann": {"is": "merchant", "gold": 20, "contains": "bun", "topics": {"rat": "It bites."}}},
}


def found_in(suffix, pattern):
    texts = (path.read_text(encoding="utf-8") for path in sorted(BUNDLED.rglob(f"*{suffix}")))
    return sorted({one for text in texts for one in re.findall(pattern, text, re.MULTILINE)})[::3]


def commands(session):
    start = session.world.snapshot()

    def run(data):
        line = data.decode(errors="replace")
        # A hint is a search that takes seconds.
        if "hint" not in line.lower():
            complete(session.seat(session.player).parser.context, line)
            session.send(line)
            session.transact(session.player, lambda: session.world.become(start))

    return run, found_in(".transcript", r"^> (.+)")


def conditions(session):
    def run(data):
        with suppress(Invalid):
            condition = read_condition(session.loaded, data.decode(errors="replace"))
            condition.holds({"self": session.world.root, "actor": session.player})

    return run, found_in(".json", r'"(?:if|when|means)": "([^"]+)"')


def templates(session):
    reader, roles = session.loaded.reader, {"self": session.player.place, "actor": session.player}

    def run(data):
        reader.faults.clear()
        with suppress(Invalid):
            prose = reader.script(Prose, data.decode(errors="replace"), ())
            while reader.run_task():
                pass
            if not reader.faults:
                session.bus.narrator.tell(Phrase(prose.template(roles), roles), session.player)
        session.world.scripts.clear()

    more = ["{if tally > 2}a{else}b{end}", "{one of}a{or}b{end}", "{tally * 2:words} {motto.letters} {names:or}"]
    return run, [*more, *found_in(".json", r'"([^"\n]*\{\w[^"\n]*)"')]


def json_files(_session):
    def run(data):
        with suppress(PackError):
            source = parse_json(text := decode(data, "fuzz.json"), "fuzz.json")
            source.locate(("locations", 0), True)
            try:
                strict = json.loads(text)
            except ValueError:
                return
            assert source.faults or source.data == strict, "It differs from what the json module reads."

    return run, [path.read_text(encoding="utf-8")[:400] for path in SAMPLES.glob("0*.json")] + ['{"a": [1,], // b\n}']


def web(_session):
    solo = Solo(Playing(Session([PACK])))

    def run(data):
        with suppress(protocol.ProtocolError):
            protocol.encode(solo.receive(protocol.decode(data)))

    requests = [
        *(protocol.Hello(protocol.VERSION), protocol.Line("take torch"), protocol.Complete(1, "take t")),
        *(protocol.AskVerbs(1, "torch"), protocol.AskSaves(1), protocol.Export(1, "a")),
        protocol.Import(1, "a.save", b"SQLite format 3\0"),
    ]
    return run, [protocol.encode([one])[1:-1] for one in requests]


TARGETS = {
    "commands": (commands, (".parsing.", ".commands.")),
    "conditions": (conditions, (".script.",)),
    "templates": (templates, (".script.", ".narration.")),
    "json": (json_files, (".packs.json", ".packs.decoding")),
    "web": (web, (".frontends.web.", ".parsing.")),
}


def instrument(parts):
    """Only the parser in hand: to instrument the whole engine would take longer than the run."""
    for name, module in list(sys.modules.items()):
        if name.startswith("questbus") and any(part in name for part in parts):
            owners = [module, *(one for one in vars(module).values() if isinstance(one, type))]
            for one in {id(one): one for owner in owners for one in vars(owner).values()}.values():
                if getattr(one, "__code__", None) and one.__module__ == name:
                    atheris.instrument_func(one)


def main():
    target, parts = TARGETS[sys.argv[1]]
    discover()
    session, seen, logged = Session([PACK]), set(), []
    session.begin()
    handler = logging.Handler(logging.ERROR)
    handler.emit = logged.append
    logging.getLogger("questbus").addHandler(handler)
    run, samples = target(session)
    instrument(parts)

    def attempt(data):
        logged.clear()
        try:
            run(data)
            if logged:
                raise logged[0].exc_info[1]
        except Exception as error:
            if (where := traceback.extract_tb(error.__traceback__)[-1][:2]) not in seen:
                seen.add(where)
                print(f"FINDING {data!r}\n{''.join(traceback.format_exception(error, limit=-3))}", flush=True)

    corpus = Path(tempfile.mkdtemp(prefix="questbus-fuzz-"))
    for number, sample in enumerate(samples):
        (corpus / str(number)).write_text(sample, encoding="utf-8")
    words = {word for sample in samples for word in re.findall(r"[a-z]+", sample)}
    (listed := corpus / "words.dict").write_text("".join(f'" {word} "\n' for word in sorted(words)[:4000]))
    flags = [f"-dict={listed}", f"-artifact_prefix={corpus}/", "-max_len=400", "-timeout=20"]
    atheris.Setup([sys.argv[0], str(corpus), *flags, *sys.argv[2:]], attempt)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
