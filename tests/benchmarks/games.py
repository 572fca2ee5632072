"""Small games, each with another sort of puzzle, for the solver's tests and figures."""

from itertools import pairwise

WIN = {"win": "Done"}


def row(*places, **details):
    """Places from west to east."""
    found = {name: dict(details.get(name, {})) for name in places}
    for here, there in pairwise(places):
        found[here]["exits"] = {"east": there, **found[here].get("exits", {})}
    return found


def fixed(*rules, **keys):
    return {"fixed": True, "rules": list(rules), **keys}


def barred(to, condition):
    return {"exits": {"east": {"to": to, "if": condition, "refuse": "Not yet"}}}


GAMES = {
    "barter": {
        "locations": row(
            "Quay",
            "Inn",
            "Farm",
            "Mill",
            "Ship",
            Quay={"contains": ["herring", "boot"]},
            Inn={"contains": "Ada"},
            Farm={"contains": "Bo"},
            Mill={"contains": "Cy"} | barred("Ship", "actor has ticket"),
            Ship={"ending": "Away"},
        ),
        "things": {"cheese": {}, "whistle": {}, "ticket": {}},
        "characters": {
            "Ada": {"npc": True, "rules": {"on": "give whistle", "after": {"spawn": ["ticket", "actor"]}}},
            "Bo": {"npc": True, "rules": {"on": "give herring", "after": {"spawn": "cheese"}}},
            "Cy": {
                "npc": True,
                "contains": "whistle",
                "topics": {"trade": {"if": "self has cheese", "say": "Here", "do": {"move": ["whistle", "actor"]}}},
            },
        },
    },
    "bells in order": {
        "variables": {"step": 0},
        "locations": row(
            "Nave",
            "Tower",
            "Crypt",
            "Tomb",
            Nave={"contains": "tin bell"},
            Tower={"contains": "iron bell"},
            Crypt={"contains": "gold bell"} | barred("Tomb", "step = 3"),
            Tomb={"ending": "Rest"},
        ),
        "verbs": {"ring": {}},
        "things": {
            f"{metal} bell": fixed(
                {"on": "ring", "after": {"if": f"step = {at}", "add": {"step": 1}, "else": {"set": {"step": 0}}}}
            )
            for at, metal in enumerate(("gold", "tin", "iron"))
        },
    },
    "dials": {
        "verbs": {"dial": {"syntax": "{item} to {number}", "do": {"set": {"item.setting": "number"}}}},
        "kinds": {"knob": {"fixed": True, "variables": {"setting": 0}}},
        "things": {
            "red knob": {"is": "knob"},
            "blue knob": {"is": "knob"},
            "button": fixed({"on": "push", "if": "red knob.setting = 17 and blue knob.setting = 4", "after": WIN}),
        },
        "locations": row(
            "Bow",
            "Bridge",
            "Stern",
            Bow={"contains": "red knob"},
            Bridge={"contains": "button"},
            Stern={"contains": "blue knob"},
        ),
    },
    "forge": {
        "locations": row(
            "Yard",
            "Pit",
            "Wood",
            "Shop",
            Yard={"contains": ["kiln", "plinth"]},
            Pit={"contains": ["vein", "mattock"]},
            Wood={"contains": {"log": 3}},
            Shop={"contains": "hammer"},
        ),
        "things": {
            "kiln": fixed(),
            "vein": fixed(),
            "mattock": {},
            "log": {},
            "hammer": {},
            "nugget": {},
            "coal": {},
            "billet": {},
            "crown": {},
            "plinth": fixed({"on": "put crown", "after": WIN}, supporter=True),
        },
        "recipes": {
            "nugget": {"verb": "quarry", "target": "vein", "tools": "mattock", "success": 60},
            "coal": {"ingredients": {"log": 2}, "station": "kiln"},
            "billet": {"ingredients": [{"nugget": 3}, "coal"], "station": "kiln"},
            "crown": {"ingredients": "billet", "tools": "hammer"},
        },
    },
    "grue": {
        "locations": row(
            "Hut",
            "Mouth",
            "Cave",
            "Hoard",
            Hut={"contains": "trunk"},
            Cave={"dark": True, "rules": {"on": "arrived", "if": "actor has no charm", "after": {"lose": "Eaten"}}},
            Hoard={"dark": True, "contains": "gem"},
        ),
        "things": {
            "trunk": {"is": ["container", "fixture"], "closed": True, "contains": ["lantern", "charm", "flint"]},
            "lantern": {"is": "torch", "burning": False},
            "flint": {"kindles": True},
            "charm": {"hidden": True},
            "gem": {"rules": {"on": "taken", "after": WIN}},
        },
    },
    "chute": {
        "locations": {
            "Roof": {"exits": {"down": {"to": "Pit", "back": False}, "west": "Loft"}},
            "Loft": {"contains": ["cog", "crank"]},
            "Pit": {"contains": "winch"},
        },
        "things": {
            "cog": {},
            "crank": {},
            "winch": fixed(
                {"on": "turn", "if": "actor has no crank", "refuse": "No handle"},
                {"on": "turn", "if": "cog is in winch", "after": WIN},
                container=True,
            ),
        },
    },
    "gossip": {
        "facts": {"the alibi": {}, "the motive": {}},
        "locations": row(
            "Hall",
            "Study",
            "Garden",
            Hall={"contains": "Inspector"},
            Study={"contains": ["Maid", "diary"]},
            Garden={"contains": "Gardener"},
        ),
        "things": {"diary": {"text": "Debts", "rules": {"on": "read", "after": {"tag": ["actor", "wise"]}}}},
        "characters": {
            "Maid": {
                "npc": True,
                "topics": {"debts": {"if": "actor is wise", "say": "Yes", "do": {"reveal": "the motive"}}},
            },
            "Gardener": {
                "npc": True,
                "topics": {"that night": {"if": "actor knows the motive", "say": "Out", "do": {"reveal": "the alibi"}}},
            },
            "Inspector": {"npc": True, "rules": {"on": "informed the alibi", "as": "actor", "after": WIN}},
        },
    },
    "vigil": {
        "locations": row("Camp", "Ring", Camp={"contains": "seed"}, Ring={"contains": ["plot", "menhir"]}),
        "things": {
            "seed": {},
            "moonflower": {},
            "plot": fixed(
                {"on": "put seed", "delay": "3 hours", "after": {"destroy": "seed", "spawn": ["moonflower", "Ring"]}},
                container=True,
            ),
            "menhir": fixed({"on": "touch", "if": "night and actor has moonflower", "after": WIN}),
        },
    },
    "market": {
        "locations": row(
            "Lane",
            "Shop",
            "Gate",
            "Palace",
            Lane={"contains": ["vase", "rug"]},
            Shop={"contains": "Zul"},
            Gate=barred("Palace", "actor wears silk hat"),
            Palace={"ending": "Received"},
        ),
        "things": {"vase": {"value": 40}, "rug": {"value": 40}, "silk hat": {"slot": "helmet", "value": 30}},
        "characters": {"Zul": {"is": "merchant", "gold": 100, "contains": "silk hat"}},
    },
    "errand": {
        "locations": row(
            "Square",
            "Barn",
            "Moor",
            Square={"contains": "Reeve"},
            Barn={"contains": {"rat": 3}},
            Moor={"contains": ["Tam", "sword"]},
        ),
        "variables": {"kills": 0},
        "characters": {
            "Reeve": {"npc": True, "topics": {"work": {"say": "Rats", "do": {"assign": "Vermin"}}}},
            "rat": {"is": "creature", "health": 6, "rules": {"on": "died", "after": {"add": {"kills": 1}}}},
            "Tam": {"npc": True, "topics": {"home": {"say": "Lead on", "do": {"set": {"self.follows": "actor"}}}}},
        },
        "quests": {
            "Vermin": {
                "stages": [
                    {"task": "Kill", "when": "kills >= 3"},
                    {"task": "Fetch Tam", "when": "Tam is in Square"},
                    {"task": "Report", "on": "talked Reeve", "when": "Tam is in Square"},
                ],
                "reward": WIN,
            }
        },
    },
    "portals": {
        "locations": {
            "Attic": {"contains": ["mirror", "wand"]},
            "Glade": {"contains": ["oak", "acorn"]},
            "Sky": {"contains": "nest"},
        },
        "verbs": {"chant": {"syntax": "{text}"}},
        "things": {
            "wand": {},
            "acorn": {},
            "mirror": fixed({"on": "enter", "if": "actor has wand", "instead": {"move": ["actor", "Glade"]}}),
            "oak": fixed({"on": "chant", "as": "near", "if": "text is 'rise up'", "after": {"move": ["actor", "Sky"]}}),
            "nest": fixed({"on": "put acorn", "after": WIN}, container=True),
        },
    },
    "brew": {
        "locations": row(
            "Hut",
            "Spring",
            "School",
            Hut={"contains": ["pot", "jar", "statue"]},
            Spring={"contains": ["pool", "nettle"]},
            School={"contains": "tome"},
        ),
        "things": {
            "pot": fixed(),
            "jar": {"vessel": True, "capacity": 2},
            "pool": fixed(liquid="water", endless=True),
            "nettle": {},
            "salve": {},
            "tome": fixed({"on": "read", "after": {"learn_recipe": "salve"}}, text="Nettles"),
            "statue": fixed({"on": "rub", "if": "actor has salve", "after": WIN}),
        },
        "recipes": {"salve": {"secret": True, "ingredients": "nettle", "liquids": {"water": 1}, "station": "pot"}},
    },
    "toggles": {
        "variables": {"a": False, "b": False, "c": False},
        "locations": {"Panel": {"contains": ["red switch", "green switch", "blue switch"]}},
        "things": {
            f"{colour} switch": fixed({"on": "push", "after": {"set": {one: f"not {one}" for one in flips}}})
            for colour, flips in (("red", "ab"), ("green", "bc"), ("blue", "abc"))
        },
        "rules": {"on": "any", "if": "a and c and not b", "after": WIN},
    },
    "spell": {
        "locations": row("Cell", "Library", "Pass", Library={"contains": "scroll"}, Pass={"contains": "golem"}),
        "spells": {"unmake": {"cost": 0, "do": {"destroy": "target"}}},
        "things": {"scroll": {"text": "Words", "teaches": "unmake"}, "golem": fixed(material="iron")},
        "rules": {"on": "any", "if": "golem is gone", "after": WIN},
    },
    "full hands": {
        "settings": {"max_inventory": 2},
        "locations": row(
            "Shore",
            "Dune",
            "Shrine",
            Shore={"contains": ["pearl", "opal"]},
            Dune={"contains": ["ruby", "jade"]},
            Shrine={"contains": "bowl"},
        ),
        "kinds": {"jewel": {}},
        "things": {name: {"is": "jewel"} for name in ("pearl", "opal", "ruby", "jade")}
        | {"bowl": fixed({"on": "put", "if": "bowl.count >= 4", "after": WIN}, container=True)},
    },
}
