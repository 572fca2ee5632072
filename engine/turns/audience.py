"""Who is told what. Witnesses are found through the place, so a turn costs the same however many play elsewhere."""

from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from ..narration import Narrator, Phrase
from ..narration.prose import PROSE, Composer, Told
from ..narration.styles import END, REFUSAL
from ..world import Character, Entity, Location, World
from ..world.perception import beyond, is_lit, surroundings
from ..world.traits import DARK, NPC
from ..world.world import PLAYER

Line = tuple[Character, str]

# An outbox that nobody reads keeps only its last lines.
MOST_UNHEARD = 1000
# How many lines a turn spends on the doings of others.
MOST_CHATTER = 8
# So few viewers are as cheap to ask one by one as to look up.
_FEW = 8
_CROWD = 24


class Audience:
    """The viewers are the characters that have a seat: nobody else is told anything."""

    def __init__(self, world: World) -> None:
        self._world, self.narrator = world, Narrator(world)
        # Whether viewers are spoken of by name, as at a game master's console, rather than as "you".
        self.impersonal = False
        self._places: dict[Character, Entity | None] = {}
        self._crowds: dict[Entity | None, dict[Character, None]] = {}
        self._outboxes: dict[Character, deque[str]] = {}
        self._composer = Composer(world, self.narrator)
        world.viewers = self._places.keys()
        self.begin(None)

    def begin(self, actor: Character | None, events: Sequence[Any] = ()) -> None:
        """`events` is the list that the turn's events will be added to."""
        self.actor, self._events = actor, events
        self._is_composed = False
        # All that this turn has told so far.
        self.lines: list[Line] = []
        self._chatter: dict[Character, int] = {}

    @property
    def viewers(self) -> Collection[Character]:
        return self._places.keys()

    def seat(self, character: Character) -> None:
        self._file(character)

    def unseat(self, character: Character) -> None:
        self._composer.forget(character)
        if character in self._places:
            del self._crowds[self._places.pop(character)][character]

    def is_played(self, character: Entity) -> bool:
        """Whether a person decides what it does."""
        is_seated = character in self._places and not character[NPC]
        return is_seated or character is self.actor or character is self._world[PLAYER]

    def present(self, place: Entity | None) -> Collection[Character]:
        """The viewers in a place, at any depth but that of another place."""
        if moved := self._world.moved:
            few = len(self._places) <= _FEW
            for one in list(self._places) if few else [one for it in moved for one in (it, *it.descendants())]:
                if isinstance(one, Character) and one in self._places:
                    self._file(one)
            moved.clear()
        return self._crowds.get(place, ())

    def players_in(self, place: Entity | None) -> list[Character]:
        return [one for one in self.present(place) if self.is_played(one)]

    def around(self, place: Entity | None) -> Collection[Character]:
        """Viewers among whom are all those in a place and next to it."""
        if len(self._places) <= _FEW or not isinstance(place, Location):
            return self.viewers
        nearby = {place: None} | {way.to: None for way in place.exits.values() if way.to is not None}
        return [viewer for one in nearby for viewer in self.present(one)]

    def witnesses(self, at: Entity, involved: Iterable[Entity] = (), *, is_loud: bool = False) -> list[Character]:
        """The viewers who are involved, or who have light to see what happens at `at`.

        In a crowd, what a player does is noticed by only a few, and always the same few, unless it is loud.
        """
        present = self.present(at.place)
        if len(present) > _CROWD and self.actor is not None and not is_loud:
            first = self.actor.serial % len(present)
            present = (list(present) * 2)[first : first + _FEW]
        found = [one for one in dict.fromkeys(involved) if isinstance(one, Character) and one in self._places]
        if others := [viewer for viewer in present if viewer not in found]:
            around = surroundings(at)
            is_bright = around.section == "locations" and around[DARK] is None
            found += [
                one
                for one in others
                if (is_bright and one.parent is around)
                or at.is_within(one)
                or (surroundings(one) is around and is_lit(one))
            ]
        return found

    def on_both_sides(self, thing: Entity) -> list[Character]:
        """The witnesses of what happens to a thing, which may be a door between two places."""
        return [viewer for spot in (thing, *beyond(thing, thing.parent)) for viewer in self.witnesses(spot, [thing])]

    @property
    def composes(self) -> bool:
        """Whether a turn's reports are made into prose when it ends."""
        return self._world[PROSE] and not self.impersonal

    def tell(self, viewer: Entity | None, phrase: Phrase, event: Any = None, *, is_refusal: bool = False) -> None:
        if is_refusal or not self._events or not self.composes:
            self.tell_apart(viewer, phrase, event, is_refusal=is_refusal)
        elif isinstance(viewer, Character) and viewer in self._places:
            trace: list[Any] = []
            if told := Told(self.narrator.tell(phrase, viewer, event, trace)):
                told.source = phrase, event, trace, len(self._events), self._world.now
                self.lines.append((viewer, told))

    def tell_apart(self, viewer: Entity | None, phrase: Phrase, event: Any = None, *, is_refusal: bool = False) -> None:
        """Say what is no part of the story, such as a prompt. It keeps its words and its own line."""
        if not (isinstance(viewer, Character) and viewer in self._places):
            return
        if text := self.narrator.tell(phrase, None if self.impersonal else viewer, event):
            self.lines.append((viewer, f"{REFUSAL}{text}{END}" if is_refusal else text))

    def tell_all(self, viewers: Iterable[Entity], phrase: Phrase, event: Any = None) -> None:
        """It is worded only once for those whom it does not name."""
        distinct, lines, common = dict.fromkeys(viewers), self.lines, None
        named = self.narrator.named_by(phrase, event) if len(distinct) > 2 else None
        for viewer in distinct:
            is_onlooker = named is not None and viewer not in named and viewer in self._places
            if is_onlooker and common is not None and isinstance(viewer, Character):
                lines.append((viewer, common))
                continue
            count = len(lines)
            self.tell(viewer, phrase, event)
            if is_onlooker and len(lines) > count:
                common = lines[-1][1]

    @contextmanager
    def through_the_eyes_of(self, character: Character) -> Iterator[None]:
        """Meanwhile, whoever's turn it is hears what this character would be told, and nobody else hears anything."""
        seated, start = list(self._places), len(self.lines)
        self._reseat([character])
        try:
            yield
        finally:
            self._reseat(seated)
            self.lines[start:] = [(self.actor or character, text) for _, text in self.lines[start:]]

    @contextmanager
    def unseen(self) -> Iterator[None]:
        """Meanwhile nobody is told anything, as when what happened earlier is being caught up on."""
        start = len(self.lines)
        yield
        del self.lines[start:]

    def thin_out(self, start: int, involved: Collection[Entity], least: int, enough: Callable[[], Phrase]) -> None:
        """Of the lines from `start`, a viewer who takes no part keeps only so many in a turn, then hears `enough`."""
        lines, self.lines[start:] = self.lines[start:], []
        for viewer, text in lines:
            told = max(least, self._chatter.get(viewer, 0))
            if viewer in involved or told < MOST_CHATTER:
                self.lines.append((viewer, text))
            elif told == MOST_CHATTER:
                self.tell(viewer, enough())
            if viewer not in involved:
                self._chatter[viewer] = told + 1

    def finished(self) -> list[Line]:
        """The turn's lines as they are to be read. Ask only when it is over."""
        if not self._is_composed and self.lines and self.composes:
            self.lines[:] = self._composer.compose(self.lines, self._events)
        self._is_composed = True
        return self.lines

    def release(self, but_for: Character | None) -> None:
        """Once a turn is committed, put its lines in the outboxes of all but the one who has them as a reply."""
        for viewer, text in self.finished():
            if viewer is not but_for:
                if viewer not in self._outboxes:
                    self._outboxes[viewer] = deque(maxlen=MOST_UNHEARD)
                self._outboxes[viewer].append(text)

    @property
    def waiting(self) -> Collection[Character]:
        """Those whose outboxes hold something."""
        return self._outboxes.keys()

    def collect(self, viewer: Character) -> list[str]:
        """Empty a viewer's outbox."""
        return list(self._outboxes.pop(viewer, ()))

    def take_over(self, old: "Audience") -> None:
        """After a reload, which makes every character afresh, nobody loses a seat or an unread line."""
        self.impersonal = old.impersonal
        for viewer in old.viewers:
            if isinstance(twin := self._world.entities.get(viewer.uid), Character):
                self.seat(twin)
                if viewer in old._outboxes:
                    self._outboxes[twin] = old._outboxes[viewer]

    def _file(self, viewer: Character) -> None:
        place, known = viewer.place, self._places
        if viewer in known:
            if known[viewer] is place:
                return
            del self._crowds[known[viewer]][viewer]
        known[viewer] = place
        self._crowds.setdefault(place, {})[viewer] = None

    def _reseat(self, viewers: Iterable[Character]) -> None:
        self._places.clear()
        self._crowds.clear()
        for viewer in viewers:
            self._file(viewer)
