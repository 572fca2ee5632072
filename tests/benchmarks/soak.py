"""Random commands from the grammar, by several characters, alone and shared, with undo and resume mixed in.

Every turn is held to the invariants of random play. Each seed is played under two values of PYTHONHASHSEED, and the
two transcripts must be the same.
"""

import argparse
import hashlib
import logging
import os
import random
import subprocess
import sys
import tempfile
import traceback
from itertools import product, zip_longest
from pathlib import Path
from runpy import run_path

from questbus.engine.game.session import Session
from questbus.engine.game.shared import SharedSession
from questbus.engine.packs.finding import BUNDLED
from questbus.engine.testing.moves import draw_line
from questbus.engine.world.codec import state
from questbus.engine.world.world import OUTCOME

play_and_check = run_path(Path(__file__).parents[1] / "play/invariants.py")["play_and_check"]
RESUME_EVERY = 500
MEMBERS = ("Ada", "Bren", "Cato")


def solo_turns(session, chance, commands):
    """Who types what, for ever."""
    while True:
        other = chance.choice(sorted(session.world.characters.values(), key=lambda one: one.uid))
        for _ in range(100):
            character = other if other.exists and chance.random() < 0.3 else session.player
            line = draw_line(session.seat(character).parser.context, chance.choice(commands), chance.choice)
            if session.world[OUTCOME] and chance.random() < 0.3:
                line = "undo" if session.history.done and chance.random() < 0.9 else "new anyway"
            yield character, line


def shared_turns(session, chance, commands):
    """As `solo_turns`, with ticks between, and with players who leave and come back."""
    members = [session.join(name) for name in MEMBERS]
    while True:
        character = chance.choice(members)
        if chance.random() < 0.01:
            session.leave(character)
            session.join(character.name)
        if session.task_of(character) and chance.random() < 0.2:
            yield character, "stop"
        if chance.random() < 0.3:
            yield None, "(a tick)"
        yield character, draw_line(session.seat(character).parser.context, chance.choice(commands), chance.choice)


def play(pack, is_shared, seed, count, folder):
    """A digest of the transcript."""
    chance, digest, before = random.Random(seed), hashlib.sha256(), None
    for start in range(0, count, RESUME_EVERY):
        session = (SharedSession if is_shared else Session)([pack], seed=seed)
        session.begin(save=folder / "soak.save")
        resumed = state(session.world)
        changed = [uid for uid in before | resumed if before.get(uid) != resumed.get(uid)] if before else []
        assert not changed, f"The resume at command {start} changed {changed}."
        commands = [one for one in session.grammar.commands if one.keyword not in ("New", "Load", "Hint", "Quit")]
        # Left to chance, nobody would get far or have much to play with or to spend.
        commands += [session.grammar.by_verb[verb] for verb in ("go", "go", "take", "undo")] * 5
        commands += [session.grammar.by_verb[verb] for verb in ("buy", "sell", "give", "steal", "attack", "wait")] * 2
        turns = (shared_turns if is_shared else solo_turns)(session, chance, commands)
        for number, (character, line) in zip(range(start, min(count, start + RESUME_EVERY)), turns, strict=False):
            if character is not None and character.gold < 10:
                character.gold += 200
            try:
                turn = play_and_check(session, line, character)
                told = turn.text
                if character is not None and turn.choices and chance.random() < 0.5:
                    told += play_and_check(session, chance.choice(turn.choices), character).text
                digest.update(told.replace(str(folder), "").encode())
            except AssertionError as error:
                error.add_note(f"Command {number}, by {character}: {line}")
                raise
        before = state(session.world)
        session.close()
    return digest.hexdigest()


def play_all(args):
    """Prints a line for each game."""
    packs = args.pack or ["emberwick", *sorted((BUNDLED / "interactions").glob("*.json"))]
    for seed, pack, is_shared in product(range(args.first, args.first + args.seeds), packs, (False, True)):
        count = args.commands * (20 if pack == "emberwick" else 1)
        with tempfile.TemporaryDirectory() as folder:
            try:
                # Small packs that shared a seed would all be sent much the same verbs.
                result = play(pack, is_shared, seed * 1000 + packs.index(pack), count, Path(folder))
            except Exception:
                traceback.print_exc(limit=-2)
                result = "FAILED"
        print(f"{Path(pack).stem}, {'shared' if is_shared else 'alone'}, seed {seed}, {count:,}: {result}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pack", action="append", help="else Emberwick and each of the interactions")
    parser.add_argument("--seeds", type=int, default=1)
    parser.add_argument("--first", type=int, default=0, metavar="SEED")
    parser.add_argument("--commands", type=int, default=600, help="for each game; Emberwick has 20 times as many")
    parser.add_argument("--once", action="store_true", help="play in this process, and print each game's digest")
    args = parser.parse_args()
    logging.basicConfig()
    if args.once:
        play_all(args)
        return
    command = [sys.executable, *sys.argv, "--once"]
    twins = [
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=os.environ | {"PYTHONHASHSEED": one})
        for one in "12"
    ]
    games = list(zip_longest(*(twin.stdout for twin in twins), fillvalue="FAILED"))
    bad = [one.strip() for one, other in games if one != other or "FAILED" in one]
    if any(twin.wait() for twin in twins) or bad:
        sys.exit("These failed, or their two transcripts differ:\n" + "\n".join(bad))
    print(f"{len(games)} games, the same under both hash seeds.")


if __name__ == "__main__":
    main()
