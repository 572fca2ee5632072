"""What follows when two merely named things meet. A row is the places, what is carried, the lines and what is told."""

import pytest

from .test_mechanisms import Scene, is_hurt

SHOP = "Shop: grocer, ham; north=Yard | Yard"
ROWS = [
    ("Road: target", "crossbow, bolt", "shoot target", "with a bolt"),
    ("Hall: brazier", "bow, water arrow", "shoot water arrow at brazier", "hiss and go out"),
    ("Hall: brazier, kobold", "", "kick brazier over", "Live coals scatter"),
    ("Hall: locked strongbox", "hammer", "smash strongbox; smash strongbox", "gives way"),
    ("Hall; north=Landing | Landing: butler", "vase, hammer", "smash vase; z", "butler arrives"),
    ("Hall: wardrobe; north=Yard/door | Yard: guard", "", "push wardrobe against door; shout; z", "rattles"),
    ("Cellar; up=Hall | Hall: guard, lamp", "", "shout; z", "moves about in the dark"),
    ("Battlement: goblin; down=Yard | Yard", "", "kick goblin off the battlement", "falls 10 metres"),
    ("Quay: deep river", "iron key", "throw key into river; dive", "find an iron key"),
    ("Frozen Lake", "firewood, tinderbox", "drop firewood; light firewood; wait 15 minutes", "swimming"),
    ("Pass: stream, campfire", "", "jump in stream; get out; wait 10 minutes", "steam dry"),
    ("Den: badger; east=Wood | Wood", "damp leaves, torch", "light leaves; z", "shies away"),
    ("Stair; down=Barn | Barn: straw", "torch", "throw torch down; wait 3 minutes; down", "Ash is all that is left"),
    ("Hall: cook", "flask of sleeping gas", "throw flask on the floor", "heavy sleep"),
    ("Tomb: mummy", "flask of oil", "throw oil at mummy", "bursts over"),
    ("Cell: prisoner; north=Hall | Hall", "cord", "tie prisoner with cord; north; south", "is bound with the cord"),
    (SHOP, "", "take ham; talk to grocer", "I know of the theft"),
    ("Hall: maid, cake; north=Yard | Yard", "pot", "throw pot north; z; take cake; wait 15 minutes", "find it gone"),
    ("Deck: captain, captain's spyglass", "", "take spyglass", "Theft"),
    ("Study: desk; north=Hall | Hall: clerk", "torch", "burn desk; z; ask clerk about desk", "I know of the vandalism"),
    ("Cabin: table; east=Deck | Deck: captain", "axe", "smash table with axe; z", "Vandalism"),
    ("Coop: hen; east=Yard | Yard: farmer", "sword", "kill hen; shout; z", "hen lying dead"),
    ("Inn: sailor", "pie, vial of poison", "pour poison on pie; give pie to sailor; z", "Assault"),
    ("Inn: sailor", "bottle of brandy, torch", "pour brandy on sailor; throw torch at sailor", "catches fire"),
    ("Yard; north=Paddock | Paddock: pony", "bucket of oats", "drop oats; z; z", "pony arrives"),
    ("Camp: campfire; north=Wood | Wood: bear", "raw salmon", "roast salmon over fire; drop it; z", "bear arrives"),
    ("Landing: damp straw; up=Loft | Loft: clerk", "torch", "burn straw; wait 3 minutes", "clerk arrives"),
    ("Beach; south=Deep Lagoon | Deep Lagoon", "", "wade into the lagoon", "swimming"),
    ("Meadow: tall grass; north=Camp | Camp: bandit", "", "hide in grass; whistle; z", "has not noticed you"),
    ("Office: steward", "blackjack", "hit steward with blackjack", "out cold"),
    ("Glade: deer; north=Wood | Wood", "pebble", "throw pebble at deer", "shies away"),
    ("Garden: campfire", "shovel", "dig; throw dirt on campfire", "put the campfire out"),
    ("Road: target", "bow, arrows", "shoot target; shoot target; i", "eight arrows"),
    ("Pantry: stool", "", "step up onto the stool; wait 20 seconds", "You wait a minute"),
    ("Yard", "dagger, broom, twine", "tie dagger to broom; drop broom; i", "You carry nothing"),
    ("Shop: grocer", "basket", "put basket on grocer's head", "blinded"),
    ("Flooded Hall: raider", "wand of lightning", "zap water with wand", "to lightning"),
    ("Lane: baker, guard", "", "punch baker; surrender", "no cell to put you in"),
    ("Stair; down=Dark Crypt | Dark Crypt: ghoul", "lantern", "light lantern; z", "ghoul arrives"),
    ("Deck: bell; down=Cabin | Cabin: sleeping sailor", "", "ring bell; z", "sailor arrives"),
    (
        "Green: goat, post; east=Lane | Lane",
        "cord, turnip",
        "tie goat to post; e; drop turnip; w; untie goat; z",
        "east",
    ),
    ("Vestry: sleeping friar", "dagger", "stab friar", "falls dead"),
    ("Cell: bound prisoner", "knife", "cut bonds", "comes free"),
    ("Pit", "bolt, vial of hemlock", "dip bolt in hemlock", "bolt is poisoned"),
    ("Mews: falcon", "dead mouse", "feed mouse to falcon", "eats it"),
    ("Passage; east=Store | Store: powder keg", "torch", "throw torch at keg; wait 3 minutes", "deafening blast"),
    ("Street: thatched cottage", "torch", "set fire to cottage", "catches fire"),
    ("Hall; north=Yard | Yard: guard", "pot of lard", "smear lard on floor; shout; z", "slips"),
    ("Alley; north=Inn | Inn: guard", "rope", "tie rope across north exit; shout; z", "blunders into the rope"),
    ("Hold: nailed crate", "spanner", "pry crate open with spanner", "until it gives"),
    ("Loft: beam, keg", "rope, knife", "hang keg from beam; cut rope", "falls"),
    ("Ledge: iron spike, chasm", "rope", "tie rope to spike; climb down rope", "You enter the chasm"),
    ("Shore: frozen lake", "pickaxe", "break ice with pickaxe; jump in lake; z", "to cold"),
    ("Yard: grave, monk", "spade", "dig up grave", "Vandalism"),
    ("Coop: hen; east=Yard | Yard: farmer", "axe", "kill hen; take hen; east", "finds the hen"),
    ("Office: locked strongbox; west=Yard | Yard: clerk", "sledgehammer", "smash strongbox; z", "Burglary"),
    ("Tent: bandit chief; south=Camp | Camp", "", "z; south", "coming after you"),
    ("Inn: hearth", "wet branches", "put branches in hearth", "thick smoke"),
    ("Market: stall", "melon", "put melon on stall; overturn stall", "melon tumbling"),
    ("Ledge; north=Sump | Sump: sewer gas", "torch", "throw torch north; z", "deafening blast"),
    ("Stair; north=Crypt | Crypt: brazier", "jar of oil", "throw jar north at brazier; north", "on fire"),
    ("Mill: bandit", "handful of flour", "throw flour at bandit", "blinded"),
    ("Crypt: skeleton warrior", "vial of holy water", "throw vial at warrior", "writhes"),
    ("Loft: sack of flour; down=Mill | Mill: bandit", "", "push sack down; down", "sprawled"),
    ("Vestry: sleeping monk", "dagger", "cut monk's throat", "falls dead"),
    ("Shop", "3 coins, watch", "count coins", "You count three"),
    ("Shop", "watch", "x watch", "stand at 8:00"),
    ("Inn: cook", "amulet", "I found the amulet", "The cook"),
    ("Tomb: mummy", "torch", "burn mummy", "catches fire"),
    ("Hall: guard, silver sextant", "", "take sextant", "Theft"),
    ("Hall", "bucket of water", "pour bucket; mop puddle; look; x puddle", 'no "puddle"'),
    ("Glade: oak; south=Wood | Wood: angry boar", "", "s; n; climb oak; wait 30 minutes; wait 30 minutes", "gives up"),
    ("Hall: sleeping clerk, gold cup", "cord, rag", "tie up clerk; gag clerk; wake clerk; take cup", "cannot cry out"),
    ("Camp: campfire; north=Wood | Wood: bear", "bacon", "cook bacon; z", "bear arrives"),
    ("Hall: cat; east=Lane | Lane", "bell, cord, herring", "tie bell to cat; throw herring east; z", "jangles"),
    ("Shore: boulder; north=Frozen Pond | Frozen Pond: thin ice", "", "push boulder north", "gives way"),
    ("Frozen Lake: ice", "pickaxe, fishing rod, worm", "break ice; bait rod with worm; fish in hole", "trout"),
    ("Cliff; north=Crag/rope bridge | Crag", "knife", "cut bridge; north", "no way over"),
    ("Bog: quicksand, sailor", "rope", "push sailor into quicksand; throw rope to sailor; pull rope", "haul in"),
    ("Yard: pit, boulder", "", "push boulder into pit; enter pit; exit", "get out of the pit"),
    ("Yard: campfire, sand", "", "pour sand on fire", "put the campfire out"),
    ("Jungle: vine, post", "knife", "cut vine; tie vine to post", "tie it to the post"),
    ("Hall; north=Crypt/door | Crypt: ghoul", "spike", "n; s; close door; jam door with spike; z; l", "stands against"),
    ("Shop; north=Yard/door | Yard", "bell, string", "tie bell to door; open door", "jangles"),
    ("Bakery; east=Hall | Hall; east=Store | Store", "flour", "drop flour; e; e; w", "Your own tracks lead east"),
    ("Lane: guard; east=Market | Market", "", "tell guard the thief ran east; z", "goes east"),
    (
        "Yard: well",
        "bucket, rope",
        "tie rope to bucket; lower bucket into well; pull up bucket; x bucket",
        "full of water",
    ),
    ("Hall: glass display case", "hammer", "smash case", "case apart"),
    ("Hall: bookcase", "", "topple bookcase; look", "lies on its side"),
    ("Hall: sword lying on the floor", "", "take sword; i", "carry a sword."),
    ("Hall: locked chest", "crowbar", "pry open chest with crowbar", "until it gives"),
    ("Hall: sailor", "blanket", "cover sailor with blanket", "You tuck"),
    ("Shop: grocer, brass lantern", "3 gold coins", "buy brass lantern", "buy the brass lantern"),
    ("Hall", "limes", "eat a lime; i", "some limes"),
    ("Hall: beagle", "bag of dog biscuits", "take dog", "take the beagle"),
    ("Hall: toddler; up=Loft | Loft", "", "take toddler upstairs; look", "A toddler is here"),
    ("Hall: sailor", "blanket", "put blanket on sailor", "You tuck"),
    ("Field: deep ditch", "plank", "put plank over ditch; look", "lies across"),
    ("Yard: well", "bucket", "lower bucket into well", "You fill"),
    ("Stable: horse trough; north=Field | Field: horse", "", "n; s; ride horse", 'no "horse"'),
    ("Hall: chest", "skull", "put skull in chest; close it", "You close the chest"),
    ("Hall: pedestal, ruby", "pebble", "swap ruby for pebble; i", "a ruby"),
    ("Tent: brazier, scribe", "sleeping powder", "throw powder on brazier", "heavy sleep"),
    ("Orchard: apple tree, angry boar", "", "climb tree; z; z", "unable to get at you"),
    ("Ditch: unconscious wounded soldier", "healing potion", "pour potion into soldier's mouth", "regains"),
    ("Hold: valve; north=Deck/steel hatch | Deck", "", "north", "Deck"),
    ("Deck: cannon, pirate", "cannonball", "put cannonball in cannon; fire cannon at pirate", "blast"),
    ("Hall: mug of ale", "", "drink beer", "ale"),
    ("Yard: horse", "", "ride horse; get down", "get down from the horse"),
]


@pytest.mark.slow
@pytest.mark.parametrize(("places", "carrying", "lines", "told"), ROWS)
def test_it_follows(places, carrying, lines, told):
    assert told in Scene(*places.split(" | "), carrying=carrying).play(lines)


@pytest.mark.parametrize("lines", ["use wand on river", "zap wand north", "throw potion north"])
def test_the_water_at_a_bank_is_the_river(lines):
    scene = Scene("Road; north=River", "River", carrying="wand of frost, frost potion")
    scene.play(f"{lines}; north")
    assert not scene.ash.has("wet")


def test_a_live_cable_shocks_whoever_is_in_the_water():
    scene = Scene("Pump Room: pool of water, live cable, guard")
    scene.play("push guard into pool")
    scene.play("put cable in pool")
    assert is_hurt(scene["guard"])


def test_what_strikes_someone_is_not_also_told_to_land():
    assert "crash" not in Scene("Hall: thug", carrying="healing potion").play("throw potion at thug")


@pytest.mark.parametrize(
    "product", ["sword", "dagger", "axe", "mace", "helmet", "shield", "pickaxe", "lockpick", "ring", "breastplate"]
)
def test_every_stock_recipe_of_the_forge_yields_its_thing(product):
    scene = Scene("Smithy: forge", carrying="2 steel ingots, hammer")
    assert f"You smith a steel {product}" in scene.play(f"forge {product}")
    assert f"a steel {product}" in scene.play("i")
