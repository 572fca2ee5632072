from ...engine.bus import Listener, Message, Result, Verdict, check, effect, report
from ...engine.systems.guilds.standing import has_right, next_rank, seniority, standing
from ...events.guilds.favour import FavourEvent
from ...events.guilds.leave import LeaveEvent
from ...events.guilds.promote import ExpelEvent, PromoteEvent, RuledOnEvent

# The standing that the expelled must make good before they can join again.
_DISGRACE = -10


class Promote(Listener):
    no_right = Message("{actor} [have] no rank that gives the right to {deed}")

    @check("{member} [are] no fellow member of {actor:s} guild")
    def member_is_a_fellow(self, event: PromoteEvent) -> bool:
        return event.member is not event.actor and event.actor.guild is event.member.guild is not None

    @check()
    def rank_allows_it(self, event: PromoteEvent) -> Verdict:
        return has_right(event.actor, event.deed) or self.no_right(deed=event.deed)

    @check("There is no higher rank for {member}")
    def there_is_a_higher_rank(self, event: PromoteEvent) -> bool:
        return isinstance(event, ExpelEvent) or next_rank(event.member) is not None

    @check("{member} [rank] too near {actor} for that")
    def actor_stays_the_senior(self, event: PromoteEvent) -> bool:
        return seniority(event.actor) > seniority(event.member) + (not isinstance(event, ExpelEvent))

    @effect
    def rule(self, event: PromoteEvent) -> Result:
        member, guild, rank = event.member, event.member.guild, next_rank(event.member)
        assert guild is not None
        self.post(RuledOnEvent(event.actor, member, guild, event.deed))
        if isinstance(event, ExpelEvent) and (left := self.attempt(LeaveEvent(member))).refused:
            return left
        goal = rank.standing if rank is not None and member.guild else min(_DISGRACE, standing(member, guild))
        return self.attempt(FavourEvent(member, guild, goal - standing(member, guild)))


class PlayerPromote(Listener):
    promoted = Message("{actor} [promote] {member}")
    expelled = Message("{actor} [expel] {member} from {guild}")

    @report
    def confirm(self, event: RuledOnEvent) -> None:
        self.announce(self.expelled() if event.deed == ExpelEvent.deed else self.promoted(), event)
