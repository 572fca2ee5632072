"""The game master's menu. It makes the same attempts as typed play, and holds no rule of its own."""

from collections import Counter
from collections.abc import Callable, Iterable

from ...engine.bus import Message
from ...engine.parsing import Context, Named, Number
from ...engine.parsing.mode import Ask, Dialogue, Mode
from ...engine.parsing.tokens import words_of
from ...engine.systems.items.slots import SLOT_SYNONYMS, SLOTS_BY_NAME
from ...engine.world import Character, Entity
from ...events.gear.award import AwardEvent
from ...events.gear.equip import EquipEvent
from ...events.gear.gear import GearEvent
from ...events.gear.roster import RosterEvent
from ...events.gear.unequip import UnequipEvent
from ...events.guilds.join import JoinEvent
from ...events.guilds.leave import LeaveEvent

_OPTIONS = (
    "Print all players",
    "Print all guilds",
    "Print all gear",
    "Print gear list for player",
    "Leave guild",
    "Join guild",
    "Equip gear",
    "Unequip gear",
    "Award experience",
    "Quit",
)
_QUIT, _SORTED = len(_OPTIONS), 0
_LISTS = {1: "players", 2: "guilds", 3: "gear"}


def _one_of(what: str, everyone: Callable[[Character], Iterable[Entity]]) -> Named:
    """By name or by id. Namesakes are told apart by their ids."""

    def names(actor: Character) -> dict[str, Entity]:
        listed = list(everyone(actor))
        uses = Counter(words_of(one.name) for one in listed)
        return {one.name if uses[words_of(one.name)] == 1 else f"{one.name} ({one.id})": one for one in listed}

    return Named(what, names, lambda actor: {str(one.id): one for one in everyone(actor)})


_OPTION = Named(
    "option",
    {label: number for number, label in enumerate(_OPTIONS, 1)},
    {**{str(number): number for number in range(1, _QUIT + 1)}, "q": _QUIT, "exit": _QUIT, "t": _SORTED},
    partial=False,
)
_PLAYER = _one_of("player", lambda actor: actor.world.characters.values())
_GUILD = _one_of("guild", lambda actor: actor.world.guilds.values())
_ITEM = _one_of("item", lambda actor: actor.world.items.values())
_SLOT = Named("slot from 0 to 13", SLOTS_BY_NAME, SLOT_SYNONYMS)


class RosterMode(Mode):
    name = "roster"
    entry = Message("{number}. {label}")
    choose = Message("Choose {what}")
    amount = Message("Type the amount of experience")

    def dialogue(self, context: Context) -> Dialogue:
        menu = [self.entry(number=number, label=label) for number, label in enumerate(_OPTIONS, 1)]
        while (option := (yield Ask([*menu, self.choose(what="an option")], _OPTION))) != _QUIT:
            if option == _SORTED:
                yield RosterEvent(context.actor, "gear", by_name=True)
                yield RosterEvent(context.actor, "players", by_name=True)
            elif option in _LISTS:
                yield RosterEvent(context.actor, _LISTS[option])
            elif option is not None and (player := (yield Ask([self.choose(what="a player")], _PLAYER))) is not None:
                yield from self._act(option, player)

    def _act(self, option: int, player: Character) -> Dialogue:
        if option in (4, 5):
            yield GearEvent(player) if option == 4 else LeaveEvent(player)
            return
        slots = [self.entry(number=number, label=label.capitalize()) for label, number in SLOTS_BY_NAME.items()]
        question = {
            6: Ask([self.choose(what="a guild")], _GUILD),
            7: Ask([self.choose(what="an item")], _ITEM),
            8: Ask([*slots, self.choose(what="a slot")], _SLOT),
            9: Ask([self.amount()], Number()),
        }[option]
        if (answer := (yield question)) is not None:
            attempts = {6: JoinEvent, 7: EquipEvent, 9: AwardEvent}
            yield attempts[option](player, answer) if option in attempts else UnequipEvent(player, slot=answer)
