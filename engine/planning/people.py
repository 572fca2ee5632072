"""The ways to be thought well of, and to learn what others know."""

from collections.abc import Iterator
from functools import partial

from ..systems.talk.facts import FACTS, SECRET, knows
from ..systems.talk.regard import regard
from ..world import Entity
from .planner import Daring, Planner, Way
from .routes import nearest_first
from .scripted import by_script, usual_ways
from .trying import deed, experiment, spare_valuables
from .wants import Knows, Regarded, Want

_MOST_TRIED, _MOST_FAVOURS = 3, 12


def ways_to_please(want: Regarded, planner: Planner) -> Iterator[Way]:
    def confide(fact: Entity) -> bool:
        words = frozenset([fact.definition.key])
        return planner.achieve(Knows(fact)) and experiment(planner, want, [want.person], words=words)

    yield from by_script(planner, want)
    yield partial(experiment, planner, want, [want.person])
    secrets = (one for one in planner.world.section(FACTS.name) if one[SECRET] and not knows(want.person, one))
    # A secret is not earned with another secret, or every confidant would lead to all the rest.
    if planner.daring >= Daring.DOGGED or sum(isinstance(one, Regarded) for one in planner.stack) == 1:
        yield from (partial(confide, fact) for fact in secrets)
    for gift in spare_valuables(planner):
        yield partial(deed, planner, want, "give", gift, want.person)


def win_over(planner: Planner, want: Want, person: Entity) -> None:
    """Do one favour after another, until that is enough."""
    is_nearer = planner.nearer(want)
    for _ in range(_MOST_FAVOURS):
        if not planner.achieve(Regarded(person, regard(person, planner.player) + 1)) or is_nearer():
            return


def ways_to_know(want: Knows, planner: Planner) -> Iterator[Way]:
    def earn_and_ask(person: Entity) -> bool:
        return planner.achieve(Regarded(person, want.record[SECRET])) and experiment(planner, want, [person])

    if want.record.definition.section == FACTS.name and want.record[SECRET]:
        yield from by_script(planner, want)
        keepers = (one for one in planner.world.characters.values() if knows(one, want.record))
        yield from (partial(earn_and_ask, one) for one in nearest_first(planner, keepers)[:_MOST_TRIED])
    yield from usual_ways(want, planner)
