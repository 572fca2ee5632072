"""Ways of saying things that the first release understood, and that newer words could take over."""

import pytest

from questbus import Game

PACK = {
    "pack": {"player": "Ann"},
    "locations": {"Hall": {"contains": ["Zul", "rope", "bellows"], "exits": {"north": "Yard"}}, "Yard": {}},
    "characters": {
        "Ann": {"contains": ["knife"]},
        "Zul": {"is": "citizen", "contains": ["ring"], "topics": {"mill": "It is old"}},
    },
}


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        ("steal ring", "Zul catches your hand"),
        ("feed knife", "You give the knife to Zul."),
        ("sharpen rope", "The rope is of no use for that."),
        ("take off rope", "You are not wearing the rope."),
        ("say hello", "1. mill."),
        ("Zul, who are you", "Zul hears you out"),
        ("north|say thanks", "Your good manners do you credit."),
        ("look", "some bellows"),
    ],
)
def test_a_format_1_pack_reads_it_as_the_release_did(lines, told):
    game = Game(PACK)
    assert told in [game.send(line).text for line in lines.split("|")][-1]
