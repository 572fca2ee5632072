"""Random commands from the grammar in the bundled game, by several characters, with undo and resume mixed in.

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
from pathlib import Path
from runpy import run_path

from questbus.engine.game.session import Session
from questbus.engine.parsing.moves import draw_line
from questbus.engine.world.codec import state
from questbus.engine.world.world import OUTCOME

play_and_check = run_path(Path(__file__).parents[1] / "play/invariants.py")["play_and_check"]
RESUME_EVERY = 1000


def play(pack, seed, count, folder):
    """A digest of the transcript."""
    chance, digest, before = random.Random(seed), hashlib.sha256(), None
    for start in range(0, count, RESUME_EVERY):
        session = Session([pack], seed=seed)
        session.begin(save=folder / "soak.save")
        resumed = state(session.world)
        changed = [uid for uid in before | resumed if before.get(uid) != resumed.get(uid)] if before else []
        assert not changed, f"Seed {seed}: the resume at command {start} changed {changed}."
        commands = [one for one in session.grammar.commands if one.keyword not in ("New", "Load")]
        # Left to chance, nobody would get far or have much to play with.
        commands += [session.grammar.by_verb[verb] for verb in ("go", "go", "take", "undo")] * 5
        for number in range(start, min(count, start + RESUME_EVERY)):
            if number % 100 == 0:
                everyone = sorted(session.world.characters.values(), key=lambda one: one.uid)
                other = chance.choice(everyone)
            character = other if other.exists and chance.random() < 0.3 else session.player
            line = draw_line(session.seat(character).parser.context, chance.choice(commands), chance.choice)
            if session.world[OUTCOME] and chance.random() < 0.3:
                line = "undo" if session.history.done and chance.random() < 0.9 else "new anyway"
            try:
                turn = play_and_check(session, line, character)
                told = turn.text
                if turn.choices and chance.random() < 0.5:
                    told += play_and_check(session, chance.choice(turn.choices), character).text
                digest.update(told.replace(str(folder), "").encode())
            except AssertionError:
                print(f"Seed {seed}, command {number}, {character.name}: {line}", file=sys.stderr)
                raise
        before = state(session.world)
        session.close()
    return digest.hexdigest()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pack", default="emberwick")
    parser.add_argument("--seeds", type=int, default=8)
    parser.add_argument("--commands", type=int, default=25_000, help="for each seed")
    parser.add_argument("--only", type=int, metavar="SEED", help="play one seed here, and print its digest")
    args = parser.parse_args()
    logging.basicConfig()
    if args.only is not None:
        with tempfile.TemporaryDirectory() as folder:
            print(play(args.pack, args.only, args.commands, Path(folder)))
        return
    for seed in range(args.seeds):
        command = [sys.executable, __file__, f"--pack={args.pack}", f"--commands={args.commands}", f"--only={seed}"]
        twins = [
            subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | {"PYTHONHASHSEED": one}) for one in "12"
        ]
        digests = {twin.communicate()[0] for twin in twins}
        if any(twin.returncode for twin in twins) or len(digests) > 1:
            sys.exit(f"Seed {seed} failed, or its two transcripts differ.")
        print(f"Seed {seed}: {args.commands:,} commands, the same under both hash seeds.", flush=True)


if __name__ == "__main__":
    main()
