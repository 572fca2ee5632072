"""Scores how often a player's own word finds the thing or the topic that was meant.

    python tests/benchmarks/meanings.py [FOLDER]

The folder has nouns.jsonl and talk.jsonl, which are model-written and model-labelled. Nothing was tuned on those in
wordings/, so do not mend for them. A label of null means that nothing fits.
"""

import json
import re
import sys
from collections import Counter
from pathlib import Path

from questbus import Game
from questbus.events.places.examine import ExamineEvent

FORMAT = {"format": 2}


def verdict(meant, is_answered, is_right):
    if meant is None:
        return "wrong" if is_answered else "rightly none"
    return "found" if is_right else "wrong" if is_answered else "missed"


def is_called(thing, name):
    holders = (one.name.lower() for one in (thing, *thing.ancestors()) if one.section != "locations")
    return any(one in name.lower() or name.lower() in one for one in holders)


def nouns(room):
    place = {"description": room["description"], "contains": room["things"], "dark": False}
    game = Game({"pack": FORMAT, "locations": {room["name"]: place}})
    for word, meant in room["nouns"]:
        turn = game.send(f"x {word}")
        things = [event.item for event in turn.events if isinstance(event, ExamineEvent)]
        is_answered = not turn.text.startswith(('You see no "', '"'))
        is_named = meant is not None and is_answered and meant.lower() in turn.text.lower()
        yield verdict(meant, is_answered, is_named or any(is_called(one, meant or "") for one in things))


def talk(person):
    name, topics = person["name"], person["topics"]
    others = [one for one in person["others"] if one.lower() != name.lower()]
    pronoun = "she" if any({"her", "she"} & {*line.lower().split()} for line, _ in person["lines"]) else "he"
    cast = {name: {"is": "person", "pronoun": pronoun, "topics": topics}, **{one: {"is": "person"} for one in others}}
    places = {"Here": {"contains": [*person["things"], name], "exits": {"north": "Yonder"}}}
    game = Game({"pack": FORMAT, "locations": places | {"Yonder": {"contains": others}}, "characters": cast})
    for line, meant in person["lines"]:
        game.send(f"x {name}")
        text = game.send(line).text
        told = next((title for title, answer in topics.items() if answer[:22].strip('"') in text), None)
        is_suggested = told is None and bool(re.search(rf' about (the |")?{re.escape(meant or "-")}"?\.', text, re.I))
        yield "suggested" if is_suggested else verdict(meant, told is not None, told == meant)


def main():
    folder = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).with_name("wordings")
    for score in (nouns, talk):
        cases = map(json.loads, (folder / f"{score.__name__}.jsonl").read_text().splitlines())
        print(score.__name__, dict(sorted(Counter(one for case in cases for one in score(case)).items())))


if __name__ == "__main__":
    main()
