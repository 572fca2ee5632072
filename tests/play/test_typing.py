"""Closing phrases, questions and their answers, speech that is no deed, and names of what is out of sight."""

import re

import pytest

from questbus import Game
from questbus.engine.bus import Action
from questbus.engine.parsing import Choice, Command
from questbus.engine.parsing.command import Offer
from questbus.engine.parsing.rewordings import idioms, synonyms
from questbus.engine.world.manner import Manner, manner_of
from questbus.events.places.wait import WaitEvent

HERE = ["Pim", "Bo", "Mr. Hobb's hat", "red box", "blue box", "wrench", "bolt", "dial", "mat", "coal", "ladder"]
PACK = {
    "pack": {"player": "Pell"},
    "locations": {
        "Hall": {
            "contains": [*HERE, "pair of boots", "pail", "jar", "bag", "book", "barrel", "ale"],
            "exits": {"north": "Yard", "down": {"to": "Vault", "door": "hatch"}, "east": "Cave"},
        },
        "Yard": {"contains": ["Ilse", "Hale"]},
        "Vault": {},
        "Cave": {"dark": True, "contains": ["lamp", "bone"]},
    },
    "things": {
        "hatch": {"is": "door", "locked": True},
        "pair of boots": {"slot": "boots"},
        "pail": {"is": "bucket", "liquid": "water"},
        "jar": {"vessel": True},
        "bag": {"is": "container", "contains": {"arrow": 3}},
        "book": {"text": "Owls hunt by night"},
        "barrel": {"is": "container", "enterable": True},
        "bolt": {"rules": {"on": "turn", "if": "tool is wrench", "after": "The bolt gives"}},
        "wrench": {"rules": {"on": "turn", "after": "The wrench spins"}},
        "dial": {"rules": {"on": "turn", "if": "number = 4 or setting = 'red'", "after": "Click"}},
        "coal": {"rules": {"on": "take", "if": "tool is nothing", "refuse": "Too hot"}},
        "ladder": {"rules": {"on": "push", "if": "direction = 'south'", "after": "It scrapes south"}},
        "lamp": {
            "is": "device",
            "tags": ["active", "glowing"],
            "rules": [
                {"on": "deactivate", "after": {"untag": "glowing"}},
                {"on": "activate", "after": {"tag": "glowing"}},
            ],
        },
    },
    "characters": {
        "Pell": {"gold": 9, "contains": {"arrow": 2}},
        "Pim": {"npc": True, "topics": {"the ember": "It glows"}},
        "Bo": {"is": "creature", "follows": "Pell"},
        "Ilse": {"npc": True, "pronoun": "she"},
        "Hale": {"npc": True},
    },
}


@pytest.mark.parametrize(
    ("lines", "text"),
    [
        ("turn bolt with wrench", "You take the wrench.\nThe bolt gives."),
        ("unscrew the bolt carefully using the wrench", "You take the wrench.\nThe bolt gives."),
        ("use wrench to turn bolt", "You take the wrench.\nThe bolt gives."),
        ("turn bolt with hacksaw", 'You see no "hacksaw" here.'),
        ("turn bolt with box | red", "You take the red box.\nYou turn the bolt about, and nothing comes of it."),
        ("set dial to 4", "Click."),
        ("turn dial to red", "Click."),
        ("set dial to five", "The dial cannot be set like that."),
        ("take coal", "Too hot."),
        ("take coal with wrench", "You take the wrench.\nYou take the coal."),
        ("push ladder south", "It scrapes south."),
        ("shove the ladder to the s with my hands", "It scrapes south."),
        ("put mat under hatch", "You take the mat.\nYou put the mat under the hatch."),
        ("put mat next to bag", "You take the mat.\nYou put the mat beside the bag."),
        ("look up owls in book", "Owls hunt by night."),
        ("look behind sofa", 'You see no "sofa" here.'),
        ("sit on sofa", 'You see no "sofa" here.'),
        ("push piano south", 'You see no "piano" here.'),
        # Those who are away.
        ("ask Ilse about the ember", "Ilse is not here."),
        ("talk to Hale", "Hale is not here."),
        ("north | south | Ilse, stay", "Ilse is not here. You last saw her at Yard."),
        ("take bone", 'You see no "bone" here.'),
        # Names and pronouns.
        ("take Mr. Hobb's hat", "You take the Mr. Hobb's hat."),
        ("x mat | down | open it", "The hatch is locked."),
        ("take mat | i | drop it", "You drop the mat."),
        ("take boots | drop them", "You drop the pair of boots."),
        ("open bag lid", "The bag is already open."),
        # Answers.
        ("take box | the red one", "You take the red box."),
        ("take box | second", "You take the blue box."),
        ("take box | all", "You take the red box.\nYou take the blue box."),
        ("take box then drop it | 1", "You take the red box.\nYou drop the red box."),
        ("tkae mat. drop it | y", "You take the mat.\nYou drop the mat."),
        ("take box then north | i | 1", "You take the red box."),
        # Liquids, gold and counts.
        ("drop 2 gold", "You drop 2 gold."),
        ("drop 2 gold | drop a coin | take gold", "You take 3 gold from the heap of gold."),
        ("drop 10 gold", "You have only 9 gold."),
        ("put all my money in bag", "You put 9 gold in the bag."),
        ("drop 3 arrows", "You have only 2 of those."),
        # What the words mean.
        ("pinch me", "You feel nothing out of the ordinary."),
        ("confess", "Nobody is holding anything against you."),
        ("* a note. kill Pim", "Noted."),
        # The dark.
        ("east | turn off lamp | turn on lamp | take bone", "You take the bone."),
        ("east | turn off lamp | take bone", 'It is too dark to find any "bone".'),
    ],
)
def test_the_reply(played, lines, text):
    assert played(lines).text == text.replace("the Mr.", "Mr.")


@pytest.mark.parametrize(
    ("line", "event"),
    [
        ("put water in jar", "PourEvent"),
        ("knock out Pim", "PunchEvent"),
        ("hide in barrel", "EnterEvent"),
        ("take a nap", "SleepEvent"),
        ("slay Pim with wrench", "AttackEvent"),
        ("unwrap bag", "OpenEvent"),
    ],
)
def test_the_attempt(played, line, event):
    turn = played(line)
    assert turn.refusal == "item_is_closed" or type(turn.events[0]).__name__ == event


@pytest.mark.parametrize(
    "lines",
    [
        "can I kill Pim?",
        "kill Pim?",
        "should I take the mat",
        "I will kill Pim",
        "I want to kill Pim",
        "x ladder | I'll get it back for you",
        "say I am tired. kill Pim",
        "emote grins then take mat",
        "killing Pim is wrong",
    ],
)
def test_a_question_or_a_statement_is_no_deed(played, lines):
    attempts = {type(event).__name__ for event in played(lines).events if isinstance(event, Action)}
    assert attempts <= {"AskEvent", "TalkEvent", "UtterEvent", "SpeakEvent", "EmoteEvent"}


@pytest.mark.parametrize(
    "word",
    "y brief verbose pronouns version about topics xyzzy point hear plugh f aft port sb".split(),  # noqa: SIM905
)
def test_what_every_player_types(played, word):
    turn = played(word)
    assert turn.ok or turn.refusal or turn.choices


def test_a_listener_is_handed_the_manner(played):
    event = played("pull ladder against hatch with wrench").events[0]
    manner = manner_of(event)
    assert (manner.tool.name, manner.target.name, manner.relation) == ("wrench", "hatch", "against")
    assert manner_of(played("pull ladder").events[0]) == Manner()


def test_a_packs_own_words_win():
    verbs = {"perch": {"phrasings": "sit on {item}", "do": "You perch"}, "ring": {}}
    variables = {"variables": {"tool": 7}, "rules": {"on": "push", "if": "tool = 7", "instead": "Seven"}}
    game = Game(PACK, {"verbs": verbs, **variables})
    replies = [game.send(line).text for line in ("sit on barrel", "ring mat", "push mat with wrench")]
    assert replies == ["You perch.", "Nothing happens.", "Seven."]


def test_the_world_can_put_a_question():
    class Riddle(Command):
        keyword = "Riddle"

        def pending(self, context):
            def wait(minutes):
                return WaitEvent(context.actor, minutes)

            choices = [Choice("yes", wait(2)), Choice("no", wait(3))]
            return Offer(None, "", choices, lambda text: wait(len(text)))

    game = Game(PACK)
    game._session.grammar.questioners.insert(0, Riddle())
    waits = [game.send(line).text for line in ("y", "2", "say no to Pim", "a sponge")]
    assert waits == [f"You wait {minutes} minutes." for minutes in (2, 3, 3, 8)]
    turn = game.send("take mat")
    assert (turn.text, turn.choices) == ("You take the mat.", ["yes", "no"])


@pytest.mark.parametrize("text", ["Well, met. Then north!", "{actor} [are] <b>", "hello", "... :)", 'a "b" c'])
def test_others_hear_the_words_as_typed(text):
    game = Game({"pack": {"format": 2}, "locations": {"Inn": {}}}, shared=True)
    game.join("Ann"), game.join("Bob"), game.heard("Bob")
    assert f'You say, "{text}"' in game.send(f"say {text}", player="Ann").text
    game.send(f"emote {text}", player="Ann")
    said, shown = game.heard("Bob").split("\n")
    assert (said.startswith(f'Ann says, "{text}"'), shown.startswith(f"* Ann {text}")) == (True, True)


@pytest.mark.parametrize(
    ("lines", "text"),
    [
        ("crumple mat", "You squeeze the mat, and nothing comes of it."),
        ("take the blue one", "You take the blue box."),
        ("take arrow from bag | put it back", "You put the arrow in the bag."),
        ("take my mat", "You take the mat."),
        ("x lock", "You see nothing unusual about the hatch."),
        ("push hatch open", "The hatch is locked."),
        ("tip Pim", "You hand Pim 1 gold."),
        ("get off the mat", "You are not in or on the mat."),
        ("remove mat", "You take the mat."),
        ("toss a coin to Pim", "You hand Pim 1 gold."),
        ("write in book", 'Type the words for "write in book".'),
    ],
)
def test_other_wordings(played, lines, text):
    assert played(lines).text.split("\n")[0] == text


def test_every_synonym_stands_for_a_command():
    grammar = Game(PACK)._session.grammar
    assert {plain.split()[0] for plain in synonyms().values()} <= grammar.by_word.keys()


def test_every_idiom_stands_for_a_command():
    grammar = Game({**PACK, "pack": {"format": 2}})._session.grammar
    plain = {re.split(r"[ \\]", text)[0] for entries in idioms().values() for _, text in entries}
    assert plain - grammar.by_word.keys() == {"up", "down", "out"}


def test_a_thing_answers_to_other_words_for_it():
    game = Game({"locations": {"Shed": {"contains": ["bicycle", "grey armour"]}}})
    assert game.send("take bike and gray armor").text == "You take the bicycle.\nYou take the grey armour."


def test_a_phrase_leaves_the_verbs_object_to_be_supplied(played):
    assert played("pour over mat").text == played("pour pail over mat").text


def test_on_me_is_no_part_of_a_name(played):
    assert played("take pail | pour pail on me").events[0].target.name == "Pell"
