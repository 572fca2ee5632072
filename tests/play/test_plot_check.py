"""The plot check holds for every verb there is, and for each that is added."""

from itertools import product

import pytest

from questbus.engine.game.session import Session
from questbus.engine.systems.items.carrying import carrier_of
from questbus.engine.world.chance import DRAWS

PACK = {
    "pack": {"player": "Zul"},
    "locations": {
        "Lot": {"owner": "Oona", "contains": ["crate", "bun", "pail", "helm", "lamp", "anvil", "hut", "hen"]},
        "Far": {"contains": "Oona"},
    },
    "things": {
        "crate": {"is": "container", "material": "wood", "closed": True, "contains": "coin", "gold": 5},
        "bun": {"is": "raw food"},
        "pail": {"is": "bucket", "liquid": "water"},
        "jug": {"liquid": "oil"},
        "helm": {"slot": "helmet"},
        "lamp": {"is": "torch"},
        "anvil": {"is": "forge"},
    },
    "characters": {
        "Oona": {},
        "hen": {"is": "beast"},
        "Zul": {"contains": ["axe", "torch", "chalk", "jug", "lockpick", "seed"], "spells": ["flame", "gust"]},
    },
}
CRIMES = ("Steal", "Pickpocket")


@pytest.mark.slow
def test_a_stranger_changes_nothing_on_a_plot_by_any_verb():
    session = Session([PACK])
    session.begin()
    world, zul = session.world, session.player
    context, lot = session.seat(zul).parser.context, zul.place

    def land():
        things = [one for one in (lot, *lot.descendants()) if one is not zul and carrier_of(one) is None]
        return {one: (one.parent, {key: value for key, value in one.own.items() if key != DRAWS.key}) for one in things}

    before, names, tried = land(), [thing.name for thing in context.scope], 0
    for command in (one for one in session.grammar.commands if one.category != "Game" and one.keyword not in CRIMES):
        for form in {
            frozenset(form.slots): form for form in session.grammar.forms[command] if len(form.slots) < 3
        }.values():
            slots = [command.slots[name] for name in form.slots]
            options = [
                names if hasattr(slot, "pool") else [one.label for one in slot.choices(context)][:2] or ["7"]
                for slot in slots
            ]
            for texts in product(*options):
                line = form.line(dict(zip(form.slots, texts, strict=True))) or command.keyword
                session.bus.begin(zul)
                session.seat(zul).parser.question = None
                session.seat(zul).play(line)
                assert land() == before, line
                world.roll_back(0)
                tried += 1
    assert tried > 3000
