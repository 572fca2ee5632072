"""Players' characters coming into a shared world, and leaving it. A newcomer is a copy of the packs' player."""

from ..bus import BeganEvent, ConnectedEvent, DisconnectedEvent, Listener, LoadedEvent, react
from ..systems.places.visits import VISITORS
from ..systems.story.frame import NAMELESS, RACE_IS_OPEN
from ..systems.story.players import AWAY, MEMBER, Absence, starting_point
from ..systems.story.sequel import HAS_WON
from ..world import Character
from ..world.entity import UNSET
from ..world.fields import TIMER
from ..world.timers import Timer
from ..world.traits import ALIASES, ARTICLE, NPC
from ..world.words import quote
from ..world.world import OUTCOME, PLAYER, SCORE

LONGEST_NAME = 30


class Members(Listener):
    def admissible(self, name: str) -> Character | None:
        """Who has this name, if anyone. Raises `ValueError` if no player may have it."""
        found = self.world.cast.find(name)
        if found is not None and found[NPC]:
            raise ValueError(f"{quote(found.name)} is someone in the story, and cannot be played.")
        if found is None and not (len(name) <= LONGEST_NAME and name.isprintable() and any(map(str.isalpha, name))):
            raise ValueError(f"A name has at most {LONGEST_NAME} characters, with a letter among them.")
        return found

    def is_in(self, character: Character) -> bool:
        return character.exists and character[MEMBER] and character[AWAY] is None

    def admit(self, name: str) -> Character:
        character = self.admissible(name) or self._make(name)
        is_new, character[MEMBER] = not character[MEMBER], True
        self._bring_back(character)
        self.audience.seat(character)
        self.audience.actor = character
        self.bus.perform(ConnectedEvent(character, is_new))
        if is_new:
            self.bus.perform(BeganEvent(character))
        return character

    def dismiss(self, character: Character) -> None:
        self.bus.perform(DisconnectedEvent(character))
        self._send_away(character)

    @react(order="first")
    def take_the_roll(self, event: LoadedEvent) -> None:
        """The packs' player is only a pattern, and is nowhere, until someone joins by its name."""
        pattern = self.world[PLAYER]
        if pattern is not None and not pattern[MEMBER]:
            self._send_away(pattern)
        for one in self.world.characters.values():
            if self.is_in(one):
                self.audience.seat(one)

    def _make(self, name: str) -> Character:
        pattern = self.world[PLAYER]
        assert pattern is not None
        character = self.spawn(pattern, starting_point(pattern))
        character[Character.name], character[ARTICLE], character[ALIASES] = " ".join(name.split()), "", ()
        character[RACE_IS_OPEN], character[NAMELESS] = pattern[NAMELESS], False
        if (place := character.place) is not None:
            place[VISITORS] |= {character}
        return character

    def _send_away(self, character: Character) -> None:
        if character[AWAY] is not None:
            return
        held = (character, *character.descendants())
        timers = tuple((one, key, timer) for one in held for key, timer in one.own.items() if key[0] == TIMER)
        for one, key, _ in timers:
            one.write(key, UNSET)
        character[AWAY], character.parent = Absence(character.parent, self.world.now, timers), None

    def _bring_back(self, character: Character) -> None:
        if (absence := character[AWAY]) is None:
            return
        holder = absence.holder
        is_there = holder is not None and holder.exists and holder.place is not None
        character[AWAY], character.parent = None, holder if is_there else starting_point(character)
        for one, key, timer in absence.timers:
            one.write(key, Timer(timer.due + self.world.now - absence.since, timer.event, timer.cause))


class Alone(Members):
    """A shared world's save can be played alone, as any one of its players."""

    @react(order="first")
    def take_the_roll(self, event: LoadedEvent) -> None:
        world, player = self.world, self.world[PLAYER]
        if player is None or not (player[MEMBER] or player[AWAY]):
            return
        self._bring_back(player)
        world[SCORE], world[OUTCOME], world[HAS_WON] = player[SCORE], None, player[HAS_WON]
        player[MEMBER] = False
        for one in list(world.characters.values()):
            if one[MEMBER]:
                self._send_away(one)
