"""One seat of a game, solo or shared, as messages for the web client. It reads the world and never changes it."""

import logging
from collections import deque
from collections.abc import Sequence
from functools import lru_cache
from typing import Any
from weakref import WeakKeyDictionary

from ...game.session import Session
from ...game.turn import Turn, styled
from ...narration.english import noun
from ...parsing import Context
from ...parsing.completion import complete
from ...systems.story.players import tally
from ...systems.story.questions import open_choices
from ...world import Character, World, those_with
from ...world.traits import FIXED
from ...world.words import fold
from ...world.world import OUTCOME
from . import panels
from .chart import chart
from .protocol import Action, AskVerbs, Complete, Completions, Failed, Reply, State, Told, Verbs
from .rows import rows_of
from .verbs import every_verb, verbs_for

log = logging.getLogger("questbus")

_MOST_OFFERS, _MOST_CHOICES = 60, 100
# Bystanders are mostly told the same words.
_rows_of_news = lru_cache(maxsize=256)(rows_of)
_USES: WeakKeyDictionary[World, panels.Uses] = WeakKeyDictionary()


class SeatView:
    """It outlasts connections and reloads. With no `character`, it follows the player of a solo game.

    It keeps the last `kept` texts, for a client that comes back. A fault in a panel or a completion, such as a
    plug-in's slot that raises, is logged and does not end the game.
    """

    def __init__(
        self, session: Session, character: Character | None = None, *, author: bool = False, kept: int = 200
    ) -> None:
        self._session, self._uid, self._author = session, character and character.uid, author
        self._told: deque[Told] = deque(maxlen=kept)
        self._count = 0
        self._asked: Sequence[str] = ()
        self._sent: dict[str, Any] = {}
        self._charted: object = None

    def answer(self, turn: Turn, said: str = "", *, in_haste: bool = False) -> list[Reply]:
        """For a turn of this seat's own. `said` is shown, kept and recalled, so it must hold no password.

        In haste, all of the state but the choices is left for the next `changes`.
        """
        self._asked = turn.choices
        scenery = (noun(one).bare for one in those_with(FIXED, self._context.scope))
        rows = rows_of(styled(turn), self._choices, tuple(filter(None, scenery)))
        told = self._keep(Told(0, rows, said, turn.ok or bool(turn.refusal or turn.choices)))
        return [told, *(self._news({"choices": self._buttons}) if in_haste else self.changes())]

    def tell(self, text: str, said: str = "") -> Told:
        """For styled text that comes between turns, or from outside the game."""
        return self._keep(Told(0, _rows_of_news(text), said))

    def catch_up(self, seen: int = 0) -> list[Reply]:
        """For a client that has just connected: the texts after number `seen`, and the whole state."""
        self._sent, self._charted = {}, None
        return [*(told for told in self._told if told.number > seen), *self.changes()]

    def changes(self) -> list[Reply]:
        """A `State`, if anything in it differs from what the client has."""
        try:
            return self._news(self._parts())
        except Exception:
            log.exception("The page could not be given the state of the game.")
            return []

    def look_up(self, request: Complete | AskVerbs) -> Reply:
        try:
            if isinstance(request, Complete):
                return Completions(request.id, self._completions(request.text))
            context = self._context
            return Verbs(request.id, verbs_for(context, request.name) if request.name else every_verb(context))
        except Exception:
            log.exception("The page could not be given completions or verbs.")
            return Failed(request.id, "Something went wrong inside the game.")

    @property
    def _context(self) -> Context:
        session = self._session
        character = session.world.entity(self._uid) if self._uid else session.player
        assert isinstance(character, Character)
        return session.seat(character).parser.context

    @property
    def _choices(self) -> Sequence[str]:
        """The parser's question comes before one that a pack has put."""
        return self._asked or open_choices(self._context.actor)

    @property
    def _buttons(self) -> list[Action]:
        return [Action(label, label) for label in self._choices[:_MOST_CHOICES]]

    def _news(self, parts: dict[str, Any]) -> list[Reply]:
        changed = {name: part for name, part in parts.items() if self._sent.get(name, ...) != part}
        self._sent |= changed
        return [State(**changed)] if changed else []

    def _keep(self, told: Told) -> Told:
        told.number = self._count = self._count + 1
        self._told.append(told)
        return told

    def _completions(self, typed: str) -> list[tuple[str, str, str]]:
        offers = [(label, label, "") for label in self._choices if fold(label).startswith(fold(typed.lstrip()))]
        offers += [(one.line(typed), one.label, one.help) for one in complete(self._context, typed)[:_MOST_OFFERS]]
        return list({fold(offer[0]): offer for offer in offers}.values())[:_MOST_OFFERS]

    def _parts(self) -> dict[str, Any]:
        context = self._context
        actor, world = context.actor, context.world
        if (uses := _USES.get(world)) is None:
            uses = _USES[world] = panels.Uses.of(world)
        here = panels.here(context)
        parts = {
            "who": actor.name,
            "here": here,
            "choices": self._buttons,
            "stats": panels.stats(actor, uses),
            "gear": panels.gear(actor, uses),
            "pack": panels.pack(actor, uses),
            "journal": list(panels.journal(actor)),
            "outcome": tally(actor)[OUTCOME],
        }
        # The map is the dearest part. In a shared world nothing is undone or loaded, so only a step can change it.
        if (outlook := (actor.place, here.exits)) != self._charted or not self._uid:
            self._charted, parts["map"] = outlook, chart(actor, whole=self._author)
        return parts
