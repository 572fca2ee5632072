"""Each of the fifty interactions can be met in Emberwick.

A case is played in author's mode, which takes it to the place and gives it the gold and tools that it could find. `*`
after a command repeats it until the awaited words come.
"""

import pytest

from questbus import ItemType

ROWS = {
    1: ("tp Charcoal Camp. loot tent", "You take 25 gold"),
    2: ("tp Cold Kettle. buy stew. eat stew. buy ale. drink ale", "You are now merry"),
    3: ("tp Loft. sleep", "You sleep for 8 hours"),
    4: ("spawn stiletto. take it. tp Mere. pick punt*", "You pick the lock"),
    5: ("spawn trout. take it. tp Cold Kettle. cook trout", "You cook the trout"),
    6: ("tp Smithy. buy sword. smith sword", "keener edge"),
    7: ("spawn garnet. spawn tin ring. take garnet and ring. tp Shrine. enchant ring", "begins to glow"),
    8: ("tp Mere. gather bush. tp Apothecary. brew tonic", "You brew a tonic bottle"),
    9: ("spawn pickaxe. take it. tp Gorge Bottom. mine seam", "some ore"),
    10: ("spawn hatchet. take it. tp Birch Wood. chop birch*", "cut to pieces"),
    11: ("tp Wharf. take rod. fish river*", "a trout"),
    12: ("take torch. tp Smugglers' Run. north", "The boards drop"),
    13: ("tp Cottage. buy house", "You claim the cottage"),
    14: ("tp Old Granary. found Mice. claim plot for guild. build hut", "You build a hut from 4 planks"),
    15: ("spawn round shield. take it. tp Charcoal Camp. z. block*", "You block"),
    16: ("tp Lamp Hall. read book. tp Barrow. cast flame at wight", "The spell strikes the wight"),
    17: ("I am Ug the orc. invoke blood rage. invoke blood rage", "again for"),
    18: ("tp Boathouse. learn stealth. learn stealth. sneak. tp Gorge Bridge", "Grum has not noticed you"),
    19: (
        "tp Boathouse. learn pickpocketing. tp North Gate. wait until 11 pm. steal key from Tup*",
        "You lift a gate key",
    ),
    20: ("tp North Gate. bribe Tup with 30 gold. ask Tup about gate", "I never saw you"),
    21: ("tp Market Square. buy rope. sell rope", "You sell the rope"),
    22: ("spawn knife. take it. tp Birch Wood. attack deer*dies. skin deer", "venison"),
    23: ("tp Smithy. learn melee", "Your melee skill rises to 10"),
    24: ("tp Lamp Hall. steal book. tp Watch House. surrender", "marches you off"),
    25: ("tp Hunter's Hut. hire Yeva. Yeva, take wolfsbane", "Yeva takes the wolfsbane"),
    26: ("spawn copper ring. take it. tp Cold Kettle. bribe Wren with 60 gold. marry Wren", "Wren says yes"),
    27: ("join Hammers. spawn ingot. take it. tp Smithy. give ingot to Brann. ask Brann about work", "Journeyman"),
    28: ("tp Crossroads. ride mare. north", "The way takes 4 minutes"),
    29: ("tp Wolf Den. z*burns. tp Loft. wait 2 days", "Your jaw lengthens"),
    30: ("tp Shrine. pray at altar", "You are now blessed"),
    31: ("take torch. tp Old Granary. burn plank. wait 3 minutes", "The plank catches fire.\nThe plank catches fire"),
    32: ("pour pail on torch", "hiss and go out"),
    33: ("tp Apothecary. learn chill. tp Mere. cast chill at lake. west", "Barrow"),
    34: ("spawn storm tablet. read it. tp Gallery. cast spark at sentinel", "The water on the sentinel crackles"),
    35: (
        "tp Lamp Hall. read book. tp Watch House. cast gust at lamp with power 3",
        "The wind blows the watch lamp out",
    ),
    36: ("spawn ledger. dip ledger in pail", "The ink on the ledger runs"),
    37: ("spawn knife. spawn poison phial. coat knife with poison", "The knife is poisoned"),
    38: ("spawn ale jug. drink ale. dilute ale with water. examine jug", "750 ml of ale and 250 ml of water"),
    39: ("spawn oil flask. take it. tp Loft. pour oil. down. up", "You slip"),
    40: ("take torch. tp Old Granary. burn plank. tp Wharf. wait 6 minutes", "Smoke drifts in"),
    41: ("tp Cold Kettle. buy 2 loaves. dip loaf in brine. wait 4 days", "The loaf has gone bad"),
    42: ("tp Mine Mouth. dig heap with shovel*", "dug away"),
    43: ("tp Foundry. write hello on crucible with chalk. read crucible", '"hello" is written'),
    44: ("tp Smithy. take horseshoe. tp Mine Mouth. break plug with horseshoe*", "breaks apart"),
    45: ("tp North Gate. climb ivy*", "Crossroads"),
    46: ("spawn bandage. take it. tp Charcoal Camp. z*wounded. tp Loft. treat me", "it is sound again"),
    47: (
        "tp Lamp Hall. wait until 9 pm. steal book. wield book. tp Beacon Top",
        "Ilse knows the book of sparks at once",
    ),
    48: (
        "tp Market Square. pickpocket Zeb*catches. tp Cottage. wait until 9 pm. tp Cold Kettle. ask Marta for news",
        "You are a thief",
    ),
    49: ("spawn ingot. take it. tp Smithy. give ingot to Brann. ask Brann about work", "with the Lamplighters falls"),
    50: ("join Eels. tp Boathouse. ask Eel about tunnel. tp Watch House. tell Hale about tunnel", "Lamplighters rises"),
}


@pytest.mark.parametrize("row", ROWS)
def test_it_can_be_done(emberwick, row):
    (script, awaited), told = ROWS[row], []
    emberwick.player.level = 3
    for command in script.split(". "):
        line, repeats, until = command.partition("*")
        for _ in range(30 if repeats else 1):
            told.append((turn := emberwick.send(line)).text)
            if (until or awaited) in turn.text or not turn.ok:
                break
    assert awaited in "\n".join(told[-2:]), "\n".join(told)[-700:]


def test_there_is_gear_for_every_slot(emberwick):
    types = [item.type for item in emberwick.world.items.values()]
    assert [kind for kind in ItemType if types.count(kind) < len(kind.slots)] == []


def test_every_row_has_a_case():
    assert list(ROWS) == list(range(1, 51))
