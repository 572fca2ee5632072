"""Each of Emberwick's main obstacles yields in at least three ways, and its people notice. See `Walker`."""

import pytest

from questbus.engine.world.chance import SEED

KINDLE = "spawn Ember. take it. tp Beacon Top. put Ember in cradle"
HEARING = (
    "join Hammers. deposit 200. tp Last Croft. claim plot. spawn brick. spawn brick. build chimney. "
    "spawn Lease. take Lease"
)
COURT = "tp Winter's Court. talk to Winter"
# For each obstacle: what holds once it is passed, and the ways. The last command of a way is typed until it does.
FIRST_ACT = {
    ("gate", "actor is in Crossroads or actor is in Birch Wood"): {
        "talk": "join Lamplighters. tp North Gate. north",
        "ale": "spawn ale jug. take it. tp North Gate. give ale to Tup. north",
        "force": "spawn hatchet. take it. tp North Gate. chop gate * town gate is gone. north",
        "fire": "take torch. tp North Gate. burn gate. pay. wait 5 minutes * town gate is gone. north",
        "climbing": "tp North Gate. climb ivy",
        "the tunnel": "take torch. tp Cellar. push rack. north. pull lever. north",
    },
    ("gorge", "actor is in Fellside"): {
        "gold": "tp Gorge Bridge. pay. north",
        "cooking": "spawn stew. take it. tp Gorge Bridge. give stew to Grum. north",
        "patience": "tp Gorge Bridge. wait until 2 pm. north",
        "craft": "spawn rope. take it. tp Gorge Bottom. take 3 driftwood. make ladder. climb cliff",
        "force": "tp Gorge Bridge. beat Grum. north",
    },
    ("mine", "actor is in Gallery or actor is in Nest"): {
        "fire": "take torch. tp Mine Mouth. melt plug * ice plug is gone. north",
        "salt": "pour pail. take pail. tp Cold Kettle. fill pail from barrel. tp Mine Mouth. pour pail on plug. north",
        "digging": "tp Mine Mouth. dig heap with shovel * spoil heap is gone. northeast",
        "climbing": "tp Mine Mouth. climb crag * actor is in Eyrie. down",
    },
    ("Ember", "actor has Ember"): {
        "talk": "tp Nest. persuade Corvin * Corvin likes actor. ask Corvin about handing it over",
        "a message": "tp Cold Kettle. ask Wren about her father. tp Nest. tell Corvin about Wren's message",
        "craft": "spawn poppy cake. take it. tp Nest. give cake to Corvin. take Ember",
        "theft": "sneak. tp Nest. steal Ember",
    },
}
SECOND_ACT = {
    ("pass", "actor is in Saddle"): {
        "digging": "spawn shovel. take it. tp Cold Shoulder. dig drift * snowdrift is gone. north",
        "fire": "tp Lamp Hall. read book. tp Cold Shoulder. cast flame at drift with power 2. north",
        "climbing": "tp Cold Shoulder. climb buttress",
        "boat": "tp Tarn Shore. enter coracle. north. exit. northeast",
        "a bribe": "tp Robbers' Stell. bribe Perish with 200 gold. northwest",
    },
    ("rank", "actor.rank >= 2"): {
        "gold": "join Hammers. deposit 200",
        "an errand": "join Hammers. spawn ingot. take it. tp Smithy. give ingot to Brann. ask Brann about work",
        "victories": "join Hammers. tp Quarry. beat sleepless bear. tp Kennels. beat north wind. attack east wind",
    },
    ("chimney", "actor is householder"): {
        "a croft": "tp Damper. buy 2 stones. tp Last Croft. claim plot. build chimney",
        "a lot in town": "tp Weedy Lot. claim plot. build chimney",
        "a guild's land": "tp Weedy Lot. found Mice. claim plot for guild. build chimney",
    },
    ("cellar", "actor is in Cellar Steps"): {
        "its key": "tp Ice House. steal key from Sleet * actor has cellar key. unlock door. down",
        "a pick": "spawn stiletto. take it. tp Ice House. pick door * cellar door is unlocked. down",
        "a lever": "spawn crowbar. take it. tp Ice House. pry door * cellar door is open. down",
        "an axe": "spawn hatchet. take it. tp Ice House. chop door * cellar door is gone. down",
    },
    ("Lease", "actor has Lease"): {
        "theft": "tp First Winter. steal Lease from Aldith",
        "force": "spawn flue sword. take it. tp First Winter. beat Aldith. ask Aldith for Lease",
        "a gift": "spawn soot diamond. take it. tp First Winter. give diamond to Aldith. ask Aldith for Lease",
    },
    ("house", "actor is in Waiting Room or actor is in Counting House or actor is in Winter's Court"): {
        "force": "spawn quarryman's maul. take it. tp White Lawn. break door * front door is gone. north",
        "the chimney": "tp White Lawn. climb icicle * actor is in Cold Roof. enter chimney",
        "the kennels": "tp Kennels. north",
    },
    ("hearing", "actor is discharged"): {
        "argument": f"{HEARING}. read Lease. tp Ice House. read stock book. spawn crumpet. take it. tp Waiting Room. "
        f"give crumpet to Petitioner. {COURT}. margin of the Lease. Forty-one. part payment. I rest my case",
        "combat": f"{HEARING}. spawn flue sword. take it. {COURT}. trial by combat. beat Jack Frost. "
        "talk to Winter. champion is beaten",
        "fire": f"{HEARING}. spawn torch. take it. tp Counting House. steal key from Auditor * actor has press key. "
        "steal from press * actor has Account. tp Green Winter. drop Account. burn Account. "
        f"wait 10 minutes * Account is gone. {COURT}. What debt",
        "taking it on": f"{HEARING}. {COURT}. my own chimney. out of the wind",
    },
}
WAYS = {
    f"{obstacle}, by {name}": f"{before}{route} * {aim}"
    for act, before in ((FIRST_ACT, ""), (SECOND_ACT, f"{KINDLE}. tp Toll House. "))
    for (obstacle, aim), ways in act.items()
    for name, route in ways.items()
}
NOTICED = {
    "a fire": "I am Ug the orc. burn pallet. wait 20 minutes. talk to Pim = for one bed",
    "a death": "tp Nest. attack Corvin * Corvin is dead. tp Cold Kettle. talk to Wren = You needn't say it",
    "a giver's death": "tp Smithy. ask Brann about work. attack Brann * Brann is dead. ? actor failed Good Iron",
    "a theft": "tp Nest. steal Ember * actor has Ember. talk to Corvin = just how I did it",
    "a burnt ledger": "tp Boathouse. ask Eel about work. tp Toll House. take torch. spawn strongbox key. take it. "
    "tp Watch House. wait until 10 am. z. steal from strongbox * actor has ledger. tp Cellar. drop ledger. "
    "burn ledger. wait 10 minutes * ledger is gone. tp Boathouse. ? actor finished Turnips",
    "rats driven out": "take torch. tp Cold Kettle. ask Marta about rats. down. scare rat with torch * ratless. up. "
    "talk to Marta. ? actor finished Rats",
    "the beacon": f"{KINDLE}. look = cradle glows. tp Market Square. look = beacon burns. read board = DISTRAINT. "
    "tp Cold Kettle. talk to Marta = Warm again. ask Marta about the Ember = It's lovely",
    "the hatching": "spawn Ember. take it. tp Nest. put Ember in nest. look = red is coming back. x drake = humming",
    "Corvin's return": "tp Cold Kettle. ask Wren about her father. tp Nest. tell Corvin about Wren's message. "
    "put Ember in nest. tp Mine Mouth. south. tp Cold Kettle. talk to Corvin = without a hat",
    "Corvin brought in": "tp Nest. persuade Corvin * Corvin likes actor. spawn soot diamond. take it. "
    "give diamond to Corvin. spawn soot diamond. take it. give diamond to Corvin. recruit Corvin. s. turn wheel. "
    "take greaves. break plug with greaves * ice plug is gone. s * actor is in Beacon Yard. west = you old fool",
    "a beaten robber": f"{KINDLE}. tp Robbers' Stell. beat Captain Perish. beat Lefty. open trunk. take brush. "
    "take coat. wear coat. ? actor wears highwayman's coat and not Captain Perish knows theft",
    "a cleared stack": f"{KINDLE}. tp Chimney Green. ask Smut about work. tp Stack Top. clear nest. down. "
    "tell Smut about nest = knew how. ? actor finished Rooks",
    "a meal for the thin man": f"{KINDLE}. spawn loaf. take it. tp Hungry Winter. give loaf to thin man = all it was",
    "a way back by the hoist": f"{KINDLE}. tp First Winter. up. enter hoist. ? actor is in First Winter",
    "a gem is no building stone": "tp Last Croft. claim plot. spawn brick. spawn garnet. build chimney = 3 at hand",
    "no rank": f"{KINDLE}. {COURT} = private persons",
    "no chimney": f"{KINDLE}. join Hammers. deposit 200. {COURT} = have a chimney",
}


@pytest.mark.parametrize("case", [*WAYS, *NOTICED])
def test_it_can_be_done(emberwick, walker, case):
    emberwick.player.level = 20
    walker(emberwick).walk((WAYS | NOTICED)[case])


def test_every_obstacle_has_three_ways():
    assert min(map(len, (FIRST_ACT | SECOND_ACT).values())) >= 3


def test_a_pickpocket_is_charged_for_it(emberwick, walker):
    walker(emberwick).walk("tp Market Square. pickpocket Zeb * Zeb knows theft. talk to Zeb = cover losses")


def winters(place):
    """The names of the places on the way down from this one."""
    ways = [place.exits[one].to for one in ("north", "east", "down") if one in place.exits]
    return (ways[0].name, *winters(ways[0])) if ways else ()


def test_the_cellars_are_laid_out_when_entered_and_differ_by_seed(emberwick):
    world, laid = emberwick.world, set()
    start = world.snapshot()
    for seed in range(3):
        world.become(start)
        world[SEED] = seed
        assert winters(world.named("locations", "cellar steps")) == ()
        emberwick.send("tp Cellar Steps")
        route = winters(emberwick.player.place)
        assert (len(set(route)), route[-1]) == (8, "First Winter")
        laid.add(route)
    assert len(laid) == 3
