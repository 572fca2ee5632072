"""Standing that is earned and lost by what a character does."""

from typing import Any

from ...engine.bus import Listener, react
from ...engine.systems.combat.fight import MEEK
from ...engine.systems.crime.law import LAWFUL
from ...engine.systems.guilds.halls import DUES
from ...engine.systems.guilds.standing import PATRONS, STANDING_FOR, rivals_of
from ...engine.systems.minds.awareness import onlookers
from ...engine.world import Character, Guild
from ...engine.world.guild import GUILD
from ...events.combat.morale import DefeatedEvent
from ...events.crime.crime import ReportedEvent
from ...events.guilds.deposit import BankedEvent
from ...events.guilds.favour import FavourEvent
from ...events.quests.quests import AssignedEvent, FinishedEvent
from ...events.talk.address import Address
from ...events.trade.buy import BoughtEvent
from ...events.trade.sell import SoldEvent

# Gold that changes hands in trade counts for this much less than a gift.
_TRADE_DIVISOR = 5


class Deeds(Listener):
    def wants(self, kind: type[Any]) -> bool:
        return bool(self.world[STANDING_FOR])

    @react
    def count_the_gold(self, event: BankedEvent | BoughtEvent | SoldEvent) -> None:
        """Taking out costs what putting in earns, so no round of gifts earns anything."""
        actor = event.actor
        guild = event.guild if isinstance(event, BankedEvent) else event.merchant.guild
        if guild is not None:
            before = actor[DUES].get(guild, 0)
            after = before + (event.gold if isinstance(event, BankedEvent) else event.price // _TRADE_DIVISOR)
            actor[DUES], rate = {**actor[DUES], guild: after}, self._worth("100 gold")
            self._favour(actor, guild, after * rate // 100 - before * rate // 100)

    @react(order="late")
    def judge_a_victory(self, event: DefeatedEvent) -> None:
        """A guild is glad of a menace or a rival beaten by a member, or before a member's eyes."""
        beaten = event.target
        is_menace = not (beaten[LAWFUL] or beaten[MEEK] or beaten.guild or self.audience.is_played(beaten))
        for victor in event.victors:
            for guild in dict.fromkeys(one.guild for one in (victor, *onlookers(victor))):
                if guild is not None and (is_menace or beaten.guild in rivals_of(guild)):
                    self._favour(victor, guild, self._worth("victory") * max(1, beaten.level))
            self._favour(victor, beaten.guild, self._worth("beating a member"))

    @react
    def resent_a_crime(self, event: ReportedEvent) -> None:
        self._favour(
            event.actor, None if event.victim is None else event.victim[GUILD], self._worth("wronging a member")
        )

    @react
    def note_who_asked(self, event: AssignedEvent) -> None:
        talk = self.latest(Address, actor=event.actor)
        if talk is not None and (guild := talk.person[GUILD]) is not None:
            event.actor[PATRONS] = {**event.actor[PATRONS], event.quest: guild}

    @react(order="late")
    def thank_for_a_quest(self, event: FinishedEvent) -> None:
        self._favour(event.actor, event.actor[PATRONS].get(event.quest), self._worth("quest"))

    def _worth(self, deed: str) -> int:
        return self.world[STANDING_FOR].get(deed, 0)

    def _favour(self, actor: Character, guild: Guild | None, amount: int) -> None:
        if guild is not None and guild.exists and amount:
            self.attempt(FavourEvent(actor, guild, amount))
