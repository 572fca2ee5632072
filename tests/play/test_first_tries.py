"""What a stranger types at things that are only named, or named and described."""

import pytest

from questbus import Game, PackError

OONA = {"is": "innkeeper", "pronoun": "she", "topics": {"chest": "The key is under the mat", "troll": "He likes cake"}}


def told(things, lines, described=None, place="Bare"):
    """A name with a plus is carried."""
    names = [one.strip() for one in things.split(",") if one.strip()]
    carried = [one[1:] for one in names if one[0] == "+"]
    room = {"description": place, "contains": [one for one in names if one[0] != "+"], "exits": {"down": "Boot Room"}}
    pack = {
        "pack": {"format": 2, "player": "Ann"},
        "locations": {"Hall": room, "Boot Room": {"contains": "troll", "exits": {"north": "Baker Street"}}},
        "things": described or {},
        "characters": {"Ann": {"contains": carried}, "Oona": OONA},
    }
    pack["locations"]["Baker Street"] = {}
    game = Game(pack)
    return [game.send(line).text for line in lines.split("|")][-1]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("things", "lines", "reply"),
    [
        ("dial", "set dial to 4|x dial", "is set to 4"),
        ("dial", "turn dial to red", "You set the dial to red"),
        ("dial", "set dial to 0", "You set the dial to 0"),
        ("piano", "push piano down", "You push the piano down"),
        ("plate of sandwiches", "eat a sandwich", "You eat the sandwich."),
        ("mangoes", "take a mango|eat it", "You eat the mango."),
        ("bowl of stew", "eat stew", "You eat some stew"),
        ("rosemary bush", "pick rosemary", "the sprig of rosemary"),
        ("popcorn machine", "get popcorn", "You take the popcorn"),
        ("ticket booth, roll of tickets", "take a ticket", "roll of tickets"),
        ("honey cake, honeycomb", "take honey", "honeycomb"),
        ("inkpot, +quill", "dip quill in ink", "You dip the quill in ink"),
        ("barrel of ale, +cup", "fill cup from barrel|drink ale", "from the cup"),
        ("bell rope", "pull rope", "A bell rings"),
        ("trampoline", "jump on trampoline", "bounce"),
        ("trampoline", "get off", "not on anything"),
        ("cannon", "climb into cannon", "You enter the cannon"),
        ("telephone", "answer phone", "Nobody is on the line"),
        ("wrapped present", "unwrap present", "You open the wrapped present"),
        ("kite", "fly kite", "no wind"),
        ("whip", "crack whip", "You crack the whip"),
        ("fountain", "look in fountain", "nothing in the fountain but water"),
        ("generator, +fuse", "put fuse in generator", "You fit the fuse into the generator"),
        ("cake, +candles", "put candles on cake|x cake", "On the cake you see some candles"),
        ("wand, +coin", "put coin on wand", "no good way to put the coin on the wand"),
        ("paper, +pen", "write on paper with pen", "Type the words"),
        ("+stick", "wave stick at me", "at yourself"),
        ("pond, +ball", "throw ball in pond", "in the pond, where it floats"),
        ("wall, +knife", "cut wall", "with the knife, to no effect"),
        ("flashlight", "trun off flashlight", 'as "turn off flashlight"'),
        ("+gold coin", "score", "30 more in the gold coin"),
        ("+gold coin, Oona", "wares", "you have 30 gold"),
        ("stepladder", "climb stepladder", "stepladder."),
        ("goat", "help goat", "no way to help the goat"),
        ("parrot", "say hello to parrot", 'You say to the parrot, "hello"'),
        ("ghost", "touch ghost", "passes through"),
        ("Oona", "ask oona where the key is", "under the mat"),
        ("Oona", "ask troll about the prince", 'no "troll"'),
        ("Oona", "oona, can you shut the window?", "Not just now"),
        ("Oona", "say goodnight to oona", "Good night"),
        ("Oona", "have a chocolate", 'no "chocolate"'),
        ("Oona, +shoe", "show shoe to oona", "looks it over"),
        ("Oona", "ask oona the way to boot room", "For the boot room"),
        ("Oona", "ask oona the way to baker street", "For Baker Street"),
        ("rag", "wipe hands on rag", "You wipe your hands on the rag"),
        ("dial", "turn dial", "a notch"),
        ("brick", "remove brick", "You take the brick"),
        ("plank", "throw plank", "throw the plank at"),
        ("cauldron", "stir cauldron", "You stir the cauldron,"),
        ("gong, +mallet", "strike gong three times with mallet", "rings"),
        ("fireplace", "poke fire", "sparks fly up"),
        ("car", "enter car|drive car", "Say which way"),
        ("music box", "wind music box", "tinkles"),
        ("Oona", "tell oona the chest is empty now", "Is that so?"),
        ("Oona", "tell oona about the chest", "under the mat"),
        ("Oona", "talk to oona|down|x oona", "You last saw her in the hall"),
        ("Oona, fireplace, +log", "put log in fireplace|z", "You wait a minute"),
        ("toaster, +slice of bread", "put bread in toaster|make toast", "You switch the toaster on. The slice"),
        ("laptop, +usb stick", "insert stick into laptop", "You fit"),
        ("carton of milk, +kettle", "fill kettle", "nothing here to fill"),
        ("ladder", "climb down ladder", "Boot Room"),
        ("sarcophagus", "push lid of sarcophagus", "You open"),
        ("Oona", "x oona|down|ask her what happened last night", "Oona is not here"),
        ("journal", "open journal", "read a few pages"),
        ("map", "open map", "You read the map"),
        ("thermostat", "set thermostat to warm", "You set the thermostat to warm"),
        ("brick", "l up owls in brick", "nothing in it about that"),
        ("fuse box", "take fuse", "fixed in place"),
        ("crate", "look in crate", "You open the crate"),
        ("stove", "turn on stove", "You light the stove"),
        ("gramophone, +record", "play record", "begins to play"),
        ("+glue, +patch", "put glue on patch|i", "patch"),
        ("", "count my money", "You have 0 gold."),
        ("+gold coin", "gold", "You have 30 gold, counting the gold coin."),
        ("jar of salt, bones", "sprinkle salt on bones", "some of the salt"),
        ("snowmobile", "start snowmobile", "turns over"),
        ("", "take a nap", "You sleep for 1 hour"),
        ("torch, telephone, laptop", "turn on torch", "You switch the torch on"),
        ("torch, sword, radio", "turn on torch", "already burning"),
    ],
)
def test_a_named_thing_answers(things, lines, reply):
    assert reply in told(things, lines)


@pytest.mark.parametrize(
    ("name", "keys", "lines", "reply"),
    [
        ("thermos", "Steel, with coffee in it", "open thermos|drink coffee", "You drink some coffee"),
        ("thermos", "It smells of coffee", "open thermos|drink thermos", "no liquid"),
        ("torch", "The batteries are good", "turn on torch", "You switch the torch on"),
        ("torch", "It has no batteries, only pitch", "turn on torch", "already burning"),
        ("bonfire", "Laid, and waiting for a spark", "put out bonfire", "not burning"),
        ("statue", "One eye is an empty socket", "put ruby in statue", "You put the ruby in the statue"),
        ("lab coat", {"contains": "keycard"}, "x coat", "In the lab coat you see a keycard"),
        ("dead sailor", {"contains": "keycard"}, "search sailor", "find a keycard"),
        ("glass case", {"contains": "atlas"}, "take atlas", "You open the glass case"),
        ("locked glass case", {"contains": "atlas"}, "read atlas", "shut in the"),
    ],
)
def test_what_its_author_says_outranks_its_name(name, keys, lines, reply):
    assert reply in told(f"{name}, +ruby", lines, {name: keys})


def test_a_lamp_that_is_told_to_burn_can_be_put_out():
    assert "not burning" in told("lamp", "turn off lamp")
    assert "not burning" not in told("lamp", "turn off lamp", {"lamp": "It is still burning"})


def test_what_a_name_says_is_not_listed_again():
    assert "some kippers" not in told("plate of kippers", "look")
    assert "kippers" in told("plate of kippers", "eat kippers")


def test_a_material_is_stated_only_among_numbers_and_where_it_is_sure():
    assert "made of" not in told("sword", "x sword")
    assert "made of iron" in told("sword", "numbers. x sword")
    assert "made of" not in told("pearl necklace", "numbers. x necklace")


def test_a_part_of_scenery_is_not_that_of_something_else():
    assert "telephone" not in told("telephone", "press lift button", place="A lift waits here")


def test_what_a_place_says_of_a_thing_holds_too():
    assert "not burning" not in told(
        "green lamp", "turn off lamp", place="One lamp is still burning, and a clock ticks"
    )
    assert "not burning" in told("green lamp", "turn off lamp", place="A lamp stands here, and a fire is burning")


def test_a_pin_that_is_the_key_does_not_snap():
    assert "unlock" in told("locked chest, +hairpin", "pick chest with hairpin", {"locked chest": {"key": "hairpin"}})


def test_a_vending_machine_wants_a_coin_where_there_is_one():
    machine = {"vending machine": {"contains": "chocolate bar"}}
    assert "wants a coin" in told("vending machine, +coin", "take chocolate", machine)
    assert "gives you a chocolate bar" in told("vending machine, +coin", "buy chocolate", machine)
    assert "You take" in told("vending machine", "take chocolate", machine)


def test_a_rare_calling_is_a_kind_but_a_slip_is_not():
    def loads(kind):
        return Game(
            {"pack": {"format": 2}, "locations": {"Shop": {"contains": "Orlo"}}, "characters": {"Orlo": {"is": kind}}}
        )

    assert "Orlo says" in loads("clockmaker").send("talk to clockmaker").text
    with pytest.raises(PackError, match="innkeeper"):
        loads("innkeper")


def test_nobody_says_where_a_thing_is_to_one_who_has_brought_it():
    things, mat = "Oona, mat", {"mat": {"contains": "key"}}
    assert "under the mat" in told(things, "ask oona about the key", mat)
    assert "So you have found the key" in told(things, "look under mat|take key|show key to oona", mat)


def test_a_thing_is_not_dropped_where_it_was_not_meant_to_be():
    assert "no good way to drop the ruby in the chasm" in told(
        "+ruby", "drop ruby in chasm", place="Far off, a chasm yawns"
    )


def test_nothing_is_asked_once_the_story_is_over():
    pack = {"pack": {"format": 2}, "locations": {"Pit": {}}, "verbs": {"perish": {"syntax": "", "do": {"lose": True}}}}
    game = Game(pack)
    game.send("perish")
    assert game.send("rest").text.startswith("The story is over")


def test_a_thing_that_is_elsewhere_is_not_what_is_named_after_it():
    assert 'no "fuse"' in told("fuse box, locked chest", "take fuse", {"locked chest": {"contains": "fuse"}})


def test_a_seat_that_is_only_told_of_is_sat_on():
    assert "You sit on the logs" in told("", "sit on logs", place="Logs ring the clearing")


def test_the_half_of_a_sentence_that_is_still_true_is_kept():
    assert "\nStairs lead down." in told("lamp", "turn off lamp|l", place="One lamp is burning, and stairs lead down")
