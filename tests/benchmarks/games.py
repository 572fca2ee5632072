"""Small games, each with another sort of puzzle, for the solver's tests and figures.

python tests/benchmarks/games.py
"""

from itertools import pairwise

from questbus.engine.solver.goals import Goal
from questbus.engine.solver.solving import solve

WIN = {"win": "Done"}
DIG = [
    {"let": {"last": "Camp"}},
    {"repeat": 4, "then": [{"spawn": "Level"}, {"link": ["last", "down", "new"]}, {"let": {"last": "new"}}]},
    {"spawn": "Sanctum"},
    {"link": ["last", "down", "new"]},
]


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
    "power cut": {
        "variables": {"power": False},
        "locations": row(
            "Lobby",
            "Store",
            "Plant",
            "Lift",
            Lobby={"contains": "desk"},
            Store={"contains": "locker"},
            Plant={"contains": ["fuse box", "breaker"]},
            Lift={"contains": "call button"},
        ),
        "things": {
            "desk": fixed({"on": "examine", "once": True, "after": {"spawn": ["tiny key", "actor"]}}),
            "tiny key": {},
            "locker": {"is": ["container", "fixture"], "material": "iron", "key": "tiny key", "contains": "fuse"},
            "fuse": {},
            "fuse box": fixed(container=True, closed=True),
            "breaker": fixed(
                {"on": "pull", "if": ["fuse is in fuse box", "fuse box is closed"], "after": {"set": {"power": True}}}
            ),
            "call button": fixed({"on": "push", "if": "not power", "refuse": "Dead"}, {"on": "push", "after": WIN}),
        },
    },
    "guard dog": {
        "locations": row(
            "Kitchen",
            "Yard",
            "Shed",
            Kitchen={"contains": ["sausage", "pills"]},
            Yard={"contains": "dog", "rules": {"on": "go east", "if": "dog is not asleep", "refuse": "Grr"}},
            Shed={"ending": "In"},
        ),
        "things": {
            "sausage": {"edible": True, "rules": {"on": "put pills", "instead": {"destroy": "pills", "tag": "doped"}}},
            "pills": {},
        },
        "characters": {
            "dog": {
                "is": "creature",
                "health": 900,
                "damage": 50,
                "rules": {"on": "give", "if": "item is doped", "after": {"destroy": "item", "tag": ["self", "asleep"]}},
            }
        },
    },
    "score": {
        "locations": row(
            "A",
            "B",
            "C",
            "D",
            A={"contains": "case"},
            B={"contains": ["egg", "sock"]},
            C={"contains": "torc"},
            D={"contains": ["chalice", "rag"]},
        ),
        "kinds": {"treasure": {"rules": {"on": "put case", "once": True, "after": {"score": 10}}}},
        "things": {
            "case": fixed(container=True),
            "egg": {"is": "treasure"},
            "torc": {"is": "treasure"},
            "chalice": {"is": "treasure"},
        },
        "rules": {"on": "scored", "if": "score >= 30", "after": WIN},
    },
    "ferry": {
        "variables": {"docked": False},
        "locations": {
            "Bank": {"exits": {"north": {"to": "Ferry", "if": "docked"}}, "contains": "gong"},
            "Ferry": {"rules": {"on": "arrived", "delay": 5, "after": {"move": ["actor", "Isle"]}}},
            "Isle": {"contains": "idol"},
        },
        "things": {
            "gong": fixed({"on": "knock", "delay": 10, "after": {"set": {"docked": True}}}),
            "idol": {"rules": {"on": "take", "after": WIN}},
        },
    },
    "wolf goat cabbage": {
        "settings": {"max_inventory": 1},
        "locations": row("West", "East", West={"contains": ["wolf", "goat", "cabbage"]}),
        "things": {"wolf": {}, "goat": {}, "cabbage": {}},
        "rules": [
            {
                "on": "go",
                "if": "goat.parent is place and (wolf.parent is place or cabbage.parent is place)",
                "refuse": "It would be eaten",
            },
            {"on": "dropped", "if": "wolf is on East and goat is on East and cabbage is on East", "after": WIN},
        ],
    },
    "guild": {
        "guilds": {"Masons": {"leader": "Hiram", "ranks": ["Hand", {"title": "Master", "standing": 20}]}},
        "locations": row(
            "Street",
            "Lodge",
            "Sanctum",
            Street={"contains": {"brick": 3}},
            Lodge={"contains": "Hiram"} | barred("Sanctum", "actor.guild is Masons and actor.rank >= 2"),
            Sanctum={"ending": "Raised"},
        ),
        "things": {"brick": {}},
        "characters": {
            "Hiram": {
                "npc": True,
                "rules": {"on": "give brick", "after": {"destroy": "item", "favour": ["Masons", 10]}},
            }
        },
    },
    "level": {
        "locations": row(
            "Inn",
            "Field",
            "Keep",
            Field={"contains": {"slime": 6}} | barred("Keep", "actor.level >= 2"),
            Keep={"ending": "Knighted"},
        ),
        "characters": {"slime": {"is": "creature", "health": 3, "damage": 1, "victory_exp": 400}},
    },
    "dragon": {
        "locations": row(
            "Camp", "Armoury", "Lair", Armoury={"contains": ["greatsword", "plate"]}, Lair={"contains": "dragon"}
        ),
        "things": {"greatsword": {"damage": 30}, "plate": {"slot": "chest", "armour": 8}},
        "characters": {
            "dragon": {
                "is": "creature",
                "health": 120,
                "damage": 6,
                "goals": "hunt",
                "rules": {"on": "died", "after": WIN},
            }
        },
    },
    "paint": {
        "verbs": {
            "paint": {
                "syntax": "{item} with {tool}",
                "do": {"if": "tool is brush and tool is wet", "tag": ["item", "painted"]},
            }
        },
        "locations": row(
            "Shed",
            "Lawn",
            "Pond",
            Shed={"contains": "brush"},
            Lawn={"contains": ["fence", "gate", "Polly"]},
            Pond={"contains": "pond"},
        ),
        "things": {
            "brush": {"material": "cloth"},
            "fence": fixed(),
            "gate": fixed(),
            "pond": fixed(liquid="water", endless=True),
        },
        "characters": {
            "Polly": {"npc": True, "rules": {"on": "talk", "if": "fence is painted and gate is painted", "after": WIN}}
        },
    },
    "shelf": {
        "locations": {"Pantry": {"contains": ["dresser", "Cook"]}},
        "things": {
            "dresser": {"height": 3, "grip": 100, "contains": "jam"},
            "jam": {"edible": True, "rules": {"on": "eaten", "after": WIN}},
        },
        "characters": {"Cook": {"npc": True}},
    },
    "three quests": {
        "locations": row(
            "Hall",
            "Well",
            "Byre",
            Hall={"contains": "King"},
            Well={"contains": ["well", "pail", "ring"]},
            Byre={"contains": ["trough", "hay"]},
        ),
        "things": {
            "well": fixed(liquid="water", endless=True),
            "pail": {"is": "bucket"},
            "ring": {"hidden": True},
            "trough": fixed(vessel=True, capacity=20),
            "hay": {"material": "cloth"},
        },
        "characters": {
            "King": {
                "npc": True,
                "topics": {
                    "first": {"say": "Water", "do": {"assign": "Water"}},
                    "second": {"if": "actor finished Water", "say": "Ring", "do": {"assign": "Lost"}},
                    "crown": {"if": "actor finished Lost", "say": "Yours", "do": WIN},
                },
            }
        },
        "quests": {
            "Water": {"stages": {"task": "Fill", "when": "trough contains water"}},
            "Lost": {"stages": {"task": "Find", "on": "given ring"}},
        },
    },
    "timed door": {
        "locations": row(
            "Ante",
            "Gallery",
            "Door",
            "Out",
            Ante={"contains": ["plate", "anvil"]},
            Door=barred("Out", "plate.count > 0"),
            Out={"ending": "Free"},
        ),
        "things": {
            "plate": fixed({"on": "put", "if": "item.weight < 20", "refuse": "Too light"}, supporter=True),
            "anvil": {"weight": 25},
        },
    },
    "seance": {
        "variables": {"knocks": 0, "word": "'azoth'"},
        "verbs": {"whisper": {"syntax": "{text} to {item}"}},
        "locations": row("Parlour", "Attic", Parlour={"contains": ["table", "candle"]}, Attic={"contains": "doll"}),
        "things": {
            "candle": {"is": "torch"},
            "doll": {
                "rules": {
                    "on": "whisper",
                    "if": ["text is 'wake'", "knocks = 3", "candle is not burning"],
                    "after": WIN,
                }
            },
            "table": fixed({"on": "knock", "after": {"add": {"knocks": 1}}}),
        },
    },
    "night watch": {
        "locations": row("Gate", "Tavern", "Tower", Gate={"contains": "Watchman"}, Tower={"contains": "flag"}),
        "things": {
            "flag": {
                "rules": [
                    {"on": "take", "if": "actor is not authorised", "refuse": "No"},
                    {"on": "taken", "after": WIN},
                ]
            }
        },
        "characters": {
            "Watchman": {
                "is": "citizen",
                "schedule": {"6": {"at": "Gate"}, "20": {"at": "Tavern"}, "23": {"at": "Gate", "asleep": True}},
                "topics": {
                    "leave": {"if": "self is in Tavern", "say": "Go on", "do": {"tag": ["actor", "authorised"]}}
                },
            }
        },
    },
    "two keys one coin": {
        "locations": {
            "Hub": {
                "contains": ["token", "left slot", "right slot"],
                "exits": {
                    "east": {"to": "Dead End", "if": "right slot is fed"},
                    "west": {"to": "Mint", "if": "left slot is fed"},
                    "north": {"to": "Exit", "if": "right slot is fed and left slot is fed"},
                },
            },
            "Dead End": {},
            "Mint": {"contains": "token"},
            "Exit": {"ending": "Out"},
        },
        "kinds": {
            "machine": fixed({"on": "put token", "after": {"destroy": "item", "tag": ["self", "fed"]}}, container=True)
        },
        "things": {"token": {}, "left slot": {"is": "machine"}, "right slot": {"is": "machine"}},
    },
    "nested": {
        "locations": row("Cabin", "Deck", Cabin={"contains": "sea chest"}, Deck={"contains": ["barrel", "cutlass"]}),
        "things": {
            "sea chest": {"is": ["container", "fixture"], "material": "iron", "key": "brass key", "contains": "casket"},
            "casket": {"is": "container", "closed": True, "contains": "chart"},
            "chart": {"text": "X", "rules": {"on": "perused", "after": WIN}},
            "brass key": {},
            "barrel": {
                "material": "wood",
                "container": True,
                "closed": True,
                "openable": False,
                "fixed": True,
                "contains": "brass key",
            },
            "cutlass": {"damage": 6, "sharp": True, "material": "iron"},
        },
    },
}
_OF_FORMAT_2 = {
    "sphinx": {
        "locations": row(
            "Road",
            "Pass",
            "Thebes",
            Pass={"contains": "Sphinx"} | barred("Thebes", "Sphinx is gone"),
            Thebes={"ending": "King"},
        ),
        "characters": {
            "Sphinx": {
                "npc": True,
                "health": 999,
                "asks": {
                    "say": "What walks on four legs?",
                    "answers": {"man|human": {"destroy": "self"}},
                    "otherwise": "Wrong",
                },
            }
        },
    },
    "interview": {
        "variables": {"hired": False},
        "locations": row(
            "Street",
            "Office",
            "Works",
            Street={"contains": "diploma"},
            Office={"contains": "Boss"} | barred("Works", "hired"),
            Works={"ending": "Employed"},
        ),
        "things": {"diploma": {}},
        "characters": {
            "Boss": {
                "npc": True,
                "asks": {
                    "say": "Yes?",
                    "choices": {
                        "Nothing": "Bye",
                        "I want work": {
                            "question": {
                                "say": "Why?",
                                "choices": {
                                    "Money": {"lose": "Thrown out"},
                                    "Love of it": {
                                        "question": {
                                            "say": "Papers?",
                                            "choices": {
                                                "None": "Pity",
                                                "Here": {"if": "actor has diploma", "set": {"hired": True}},
                                            },
                                        }
                                    },
                                },
                            }
                        },
                    },
                },
            }
        },
    },
    "toll": {
        "locations": row(
            "Bank",
            "Bridge",
            "Town",
            Bridge={
                "rules": {
                    "on": "arrived",
                    "once": True,
                    "after": {
                        "question": {
                            "say": "Friend or foe?",
                            "insists": True,
                            "choices": {"Foe": {"lose": "Shot"}, "Friend": "Pass"},
                        }
                    },
                }
            },
            Town={"ending": "Home"},
        )
    },
    "pelts": {
        "locations": row(
            "Post",
            "Wood",
            "Fell",
            Post={"contains": "Trader"},
            Wood={"contains": {"pelt": 2}},
            Fell={"contains": ["pelt", "stone"]},
        ),
        "things": {"pelt": {}},
        "characters": {
            "Trader": {"npc": True, "topics": {"furs": {"if": "actor has 3 pelts", "say": "Good", "do": WIN}}}
        },
    },
    "beacons": {
        "kinds": {"beacon": fixed({"on": "push", "after": {"tag": "primed"}})},
        "things": {f"{c} beacon": {"is": "beacon"} for c in ("red", "blue", "green")},
        "locations": row(
            "A",
            "B",
            "C",
            "D",
            A={"contains": "red beacon"},
            C={"contains": "blue beacon"},
            D={"contains": "green beacon"},
        ),
        "rules": {"when": "every beacon is primed", "after": WIN},
    },
    "rats": {
        "locations": row("Kitchen", "Larder", Larder={"contains": {"rat": 3}}),
        "characters": {"rat": {"is": "creature", "health": 4, "damage": 1}},
        "quests": {"Clear": {"starts": True, "stages": {"task": "Rats", "when": "every rat is dead"}, "reward": WIN}},
    },
    "drawbridge": {
        "locations": {
            "Moat": {"exits": {"south": "Hut"}},
            "Hut": {"contains": ["capstan", "handle"]},
            "Keep": {"exits": {"up": "Top"}},
            "Top": {"ending": "Taken"},
        },
        "things": {
            "handle": {},
            "capstan": fixed({"on": "turn", "if": "tool is handle", "after": {"link": ["Moat", "north", "Keep"]}}),
        },
    },
    "boat": {
        "locations": {
            "Jetty": {
                "contains": ["skiff", "oars"],
                "exits": {"east": {"to": "Lake", "if": "actor is in skiff and actor has oars", "refuse": "Too deep"}},
            },
            "Lake": {"exits": {"east": "Isle"}},
            "Isle": {"contains": "cairn"},
        },
        "things": {
            "oars": {},
            "skiff": fixed(container=True, vehicle=True),
            "cairn": fixed({"on": "touch", "after": WIN}),
        },
    },
    "wiring": {
        "relations": {"wired to": {"mutual": True}},
        "verbs": {
            "wire": {"syntax": "{item} to {target}", "do": {"if": "actor has cable", "now": "item is wired to target"}}
        },
        "locations": row("Lab", "Store", Lab={"contains": ["battery", "motor", "bulb"]}, Store={"contains": "cable"}),
        "things": {
            "cable": {},
            "battery": fixed(),
            "bulb": fixed(),
            "motor": fixed({"on": "push", "if": "battery is wired to motor", "after": WIN}),
        },
    },
    "storm": {
        "scenes": {
            "storm": {
                "starts": "actor has rod",
                "lasts": 60,
                "rules": {"on": "wave rod", "if": "place is Peak", "after": {"tag": ["rod", "charged"]}},
            },
            "calm": {"starts": "storm is over", "opening": {"spawn": ["rainbow", "Vale"]}},
        },
        "locations": row("Vale", "Slope", "Peak", Slope={"contains": "rod"}),
        "things": {"rod": {}, "rainbow": fixed({"on": "touch", "if": "rod is charged", "after": WIN})},
    },
    "ritual": {
        "terms": {"ready": "actor wears robe and altar has chalice and actor.piety >= 3"},
        "stats": {"piety": {"most": 10, "start": 0}},
        "routines": {"ascend": {"do": {"if": "ready", "win": "Up", "else": "Nothing"}}},
        "locations": row(
            "Vestry", "Nave", Vestry={"contains": ["robe", "chalice"]}, Nave={"contains": ["altar", "plunger"]}
        ),
        "things": {
            "robe": {"slot": "chest"},
            "chalice": {},
            "altar": fixed({"on": "pray", "as": "near", "after": {"add": {"actor.piety": 1}}}, supporter=True),
            "plunger": fixed({"on": "pull", "after": {"do": "ascend"}}),
        },
    },
    "lucky dip": {
        "locations": {"Fair": {"contains": ["tub", "Clown"]}},
        "things": {
            "bean": {},
            "medal": {},
            "tub": fixed({"on": "search", "instead": {"one of": [{"spawn": "bean"}, "Sawdust", {"spawn": "medal"}]}}),
        },
        "characters": {"Clown": {"npc": True, "rules": {"on": "show medal", "after": WIN}}},
    },
    "cottage": {
        "locations": row(
            "Garden",
            "Kitchen",
            "Bedroom",
            Garden={"contains": ["apple", "shed"]},
            Kitchen={"contains": ["table", "cupboard"]},
            Bedroom={"contains": ["bed", "hat"]},
        ),
        "things": {"cupboard": {"contains": "plate"}},
        "rules": {
            "when": "apple is on table and plate is on table and actor wears hat and actor is on bed",
            "after": WIN,
        },
    },
    "safe": {
        "locations": row("Study", "Hall", Study={"contains": "safe"}),
        "things": {
            "will": {"rules": {"on": "taken", "after": WIN}},
            "safe": fixed(
                {"on": "turn", "if": "number = 451", "after": {"untag": "locked"}},
                container=True,
                locked=True,
                material="iron",
                contains="will",
            ),
        },
    },
    "dungeon on demand": {
        "things": {
            "orb": {"rules": {"on": "taken", "after": WIN}},
            "totem": fixed({"on": "touch", "once": True, "after": DIG}),
        },
        "locations": {"Camp": {"contains": "totem"}, "Level": {}, "Sanctum": {"contains": "orb"}},
    },
    "gift box": {
        "locations": {"Porch": {"contains": ["Postman", "robot"]}},
        "things": {
            "parcel": {"is": "container", "closed": True, "contains": "cell"},
            "cell": {},
            "robot": fixed({"on": "put cell", "after": WIN}, container=True),
        },
        "characters": {
            "Postman": {
                "npc": True,
                "topics": {"post": {"say": "Here", "once": True, "do": {"spawn": ["parcel", "actor"]}}},
            }
        },
    },
    "cellar": {
        "locations": {
            "Hall": {"contains": ["rug", "flashlight"], "exits": {"down": {"to": "Cave", "door": "trapdoor"}}},
            "Cave": {"contains": "treasure"},
        },
        "things": {
            "trapdoor": {"hidden": True},
            "rug": {"rules": {"on": ["pull", "take"], "after": {"untag": ["trapdoor", "hidden"]}}},
        },
        "rules": {"when": "treasure is on Hall", "after": WIN},
    },
    "lift": {
        "variables": {"floor": 1},
        "verbs": {"select": {"syntax": "{number}"}},
        "locations": {
            "Car": {
                "rules": {
                    "on": "select",
                    "after": [
                        {"set": {"floor": "number"}},
                        {"if": "number = 7", "link": ["Car", "north", "Penthouse"]},
                    ],
                }
            },
            "Penthouse": {"ending": "View"},
        },
    },
    "password guard": {
        "facts": {"the word": {}},
        "locations": row(
            "Tavern",
            "Gate",
            "Fort",
            Tavern={"contains": "Drunk"},
            Gate={"contains": "Sentry"} | barred("Fort", "Sentry is satisfied"),
            Fort={"ending": "In"},
        ),
        "characters": {
            "Drunk": {
                "npc": True,
                "asks": {
                    "say": "Hic",
                    "again": True,
                    "choices": {
                        "Sing": {"tag": "merry"},
                        "Ask the word": {"if": "self is merry", "reveal": "the word"},
                        "Leave": {"last": True},
                    },
                },
            },
            "Sentry": {
                "npc": True,
                "asks": {
                    "say": "Word?",
                    "choices": {"Swordfish": {"if": "actor knows the word", "tag": "satisfied"}, "Er": "Go"},
                },
            },
        },
    },
}
GAMES |= {name: {"pack": {"format": 2}, **pack} for name, pack in _OF_FORMAT_2.items()}

if __name__ == "__main__":
    for name, pack in GAMES.items():
        verdict, effort, lines, _ = solve([pack], Goal())
        print(f"{name:18} {verdict:10} {effort.seconds:5.1f} s {effort.moves:6,} moves {len(lines):4} commands")
