"""An answer suits the form of its question, names someone who knows better, and is not passed off as news."""

import pytest

PACK = {
    "pack": {"format": 2, "player": "Ann", "intro": "The barge is late, and the signet ring is lost."},
    "locations": {
        "Yard": {
            "contains": ["Pruitt", "pot of stew", "marrow", "vicar", "signet ring", "Zul"],
            "exits": {"north": "Shed"},
        },
        "Shed": {"contains": ["Otto", "lever", "trapdoor"]},
    },
    "things": {
        "lever": {"rules": {"on": "pull", "instead": ["Clunk.", {"score": 1}]}},
        "trapdoor": {"rules": {"on": "pull", "instead": {"destroy": "Otto"}}},
    },
    "characters": {
        "Ann": {},
        "Pruitt": {
            "pronoun": "he",
            "greeting": "Mind the paraffin.",
            "topics": {
                "marrow|Gladys": "I sat up with her.",
                "stew": "Chicken, mostly.",
                "pump": "It won't start.",
                "ring": "He waved it at me.",
                "fever": "The tablets are in the cabinet.",
            },
        },
        "Zul": {"pronoun": "he", "follows": "Ann", "topics": {"home": "Far to the east."}},
        "Otto": {"topics": {"engine": "She blew a plug."}},
    },
}


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("when did you last water the marrow?", "I could not tell you when. I sat up with her."),
        ("how many pumps are there?", "Never mind about figures. It won't start."),
        ("can I have some stew?", "Help yourself. Chicken, mostly."),
        ("how do I mend the engine?", "You might ask Otto about that."),
        ("how do I catch a badger?", "You will have to work that out for yourself."),
        ("who do you suspect?", "I would not like to guess."),
        ("why did you sell the farm?", "I have my reasons."),
        ("ask Pruitt about paraffin", "Mind the paraffin."),
        ("ask Pruitt about the barge", "You know as much about that as I do."),
        ("do you have a knife?", "I have nothing of the kind."),
        ("are you nervous?", "Can you not tell?"),
        ("how are you feeling?", "Well enough, thank you."),
        ("who do you think took the stew?", "I could not tell you who did it. Chicken, mostly."),
        ("what will happen to the stew?", "That remains to be seen. Chicken, mostly."),
        ("caught anything?", "Nothing to speak of."),
        ("look who I found!", "That is good to hear."),
        ("thanks for the stew", "You are welcome."),
        ("did you enjoy the play?", "Well enough."),
        ("here is your marrow", "But you do not have the marrow."),
    ],
)
def test_the_reply(played, line, told):
    assert played(f"talk to Pruitt | {line}").text.startswith(f'Pruitt says, "{told}"')


def test_a_topic_that_answers_the_question_stands_alone(played):
    assert played("Pruitt, what is in the stew?").text == 'Pruitt says, "Chicken, mostly."'


def test_nobody_is_referred_to_one_who_is_gone(played):
    assert "Otto" not in played("n | pull trapdoor | s | ask Pruitt about the engine").text


def test_what_may_have_stopped_being_so_is_told_as_what_was_said_before(played):
    assert played("ask Pruitt about pump | ask Pruitt about pump").text == 'Pruitt says, "It won\'t start."'
    assert played("ask Pruitt about pump | n | pull lever | s | ask Pruitt about pump").text == (
        'Pruitt has nothing to add to what he said before: "It won\'t start."'
    )


def test_what_play_cannot_change_is_said_afresh(played):
    assert played("ask Pruitt about stew | n | pull lever | s | ask Pruitt about stew").text.startswith("Pruitt says")


def test_the_thing_that_the_story_seeks_is_greeted_when_it_is_shown(played):
    assert "So you have found the signet ring" in played("ask Pruitt about ring | take ring | show ring to Pruitt").text


def test_someone_with_no_name_gives_a_calling(played):
    assert "call me Vicar" in played("vicar, what is your name?").text


def test_a_word_that_a_topic_has_for_a_thing_names_it(played):
    assert played("take gladys").text.endswith("You take the marrow.")


@pytest.mark.parametrize(
    ("line", "told"),
    [("Zul, where is your home?", "Far to the east"), ("Zul, can you take the marrow?", "Zul takes the marrow")],
)
def test_a_follower_answers_a_question_and_obeys_a_request(played, line, told):
    assert told in played(line).text


def test_the_rest_of_a_sentence_may_be_given_when_it_is_asked_for(played):
    assert "went wrong" not in (text := played("talk to Pruitt | my | feet, they ache!").text) and "Pruitt" in text
