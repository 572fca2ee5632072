"""Random commands from the grammar, by several characters. A new verb joins in by being discovered."""

from pathlib import Path
from runpy import run_path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule, run_state_machine_as_test

from questbus.engine.game.session import Session
from questbus.engine.testing.moves import draw_line

HERE = Path(__file__).parent
play_and_check = run_path(HERE / "invariants.py")["play_and_check"]
INTERACTIONS = sorted((HERE.parents[1] / "content/interactions").glob("*.json"))
SAMPLED = [pytest.param(pack, marks=[pytest.mark.slow] if at % 8 else []) for at, pack in enumerate(INTERACTIONS)]


def random_play(pack, players):
    class RandomPlay(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            self.session = Session([pack])
            self.session.begin()
            self.characters = [self.session.character(name) for name in players] or [self.session.player]
            self.commands = [one for one in self.session.grammar.commands if one.keyword not in ("Save", "Load")]

        @rule(random=st.randoms(use_true_random=True))
        def play(self, random):
            for _ in range(10):
                character = random.choice(self.characters)
                context = self.session.seat(character).parser.context
                line = draw_line(context, random.choice(self.commands), random.choice)
                turn = play_and_check(self.session, line, character)
                if turn.choices:
                    play_and_check(self.session, random.choice(turn.choices), character)

    return RandomPlay


def test_several_characters_in_a_crowded_yard():
    machine = random_play(HERE.parent / "fixtures/yard.json", ["Brakka", "Mokka", "Zul"])
    run_state_machine_as_test(machine, settings=settings(max_examples=4, stateful_step_count=30))


@pytest.mark.parametrize("pack", SAMPLED, ids=lambda path: path.stem)
def test_each_interaction(pack):
    run_state_machine_as_test(random_play(pack, []), settings=settings(max_examples=1, stateful_step_count=15))
