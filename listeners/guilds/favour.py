from ...engine.bus import Listener, Message, effect, report
from ...engine.systems.guilds.standing import STANDING, ranks_earned, rivals_of, standing, title_of
from ...events.gear.status import StatusShownEvent
from ...events.guilds.favour import FavouredEvent, FavourEvent, RankedEvent
from ...events.guilds.join import JoinedEvent
from ...events.places.examine import ExaminedEvent


class Favour(Listener):
    @effect
    def favour(self, event: FavourEvent) -> None:
        actor, guild = event.actor, event.guild
        if not event.amount:
            return
        before = len(ranks_earned(actor))
        actor[STANDING] = {**actor[STANDING], guild: standing(actor, guild) + event.amount}
        self.post(FavouredEvent(actor, guild, event.amount))
        if len(ranks_earned(actor)) != before:
            self.post(RankedEvent(actor, guild, title_of(actor), event.amount > 0))
        for rival in rivals_of(guild) if event.amount > 0 else ():
            self.attempt(FavourEvent(actor, rival, -event.amount))


class PlayerFavour(Listener):
    rose = Message("{actor:s} standing with {guild} rises to {standing}")
    fell = Message("{actor:s} standing with {guild} falls to {standing}")
    promoted = Message("{actor} [are] promoted to {title}")
    demoted = Message("{actor} [are] demoted to {title}")
    stripped = Message("{actor} no longer [hold] any rank in {guild}")
    empowered = Message("{actor} may now {rights}")
    rank = Message("Rank: {title} of {guild}")

    @report
    def confirm(self, event: FavouredEvent) -> None:
        message = self.rose if event.amount > 0 else self.fell
        self.tell(event.actor, message(standing=standing(event.actor, event.guild)), event)

    @report
    def confirm_rank(self, event: RankedEvent) -> None:
        message = self.promoted if event.promoted else self.demoted if event.title else self.stripped
        self.tell(event.actor, message(), event)
        if event.promoted and (rights := ranks_earned(event.actor)[-1].rights):
            self.tell(event.actor, self.empowered(rights=rights), event)

    @report(after="usual")
    def show_rank(self, event: StatusShownEvent | ExaminedEvent | JoinedEvent) -> None:
        member = event.item if isinstance(event, ExaminedEvent) else event.actor
        if member.section == "characters" and (title := title_of(member)):
            self.tell(event.actor, self.rank(title=title, guild=member.get("guild")))
