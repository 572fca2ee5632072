from ...engine.bus import Listener, Message, Verdict, check, effect, report
from ...engine.systems.guilds.halls import halls_of, is_in_hall
from ...engine.systems.guilds.standing import STANDING_FOR, has_right, standing
from ...engine.systems.items.gold import pay
from ...engine.systems.minds.awareness import company_of
from ...engine.world.traits import GOLD
from ...events.guilds.deposit import BankedEvent, DepositEvent, WithdrawEvent


class Deposit(Listener):
    elsewhere = Message("The treasury of {treasury} is kept at {halls:or}")
    overdrawn = Message("{actor:s} standing is good for only {most} gold")
    short = Message("{payer} [have] only {payer.gold} gold")

    @check("{actor} [are] not in a guild")
    def there_is_a_treasury(self, event: DepositEvent) -> bool:
        return event.treasury is not None

    @check("The amount must be a positive whole number")
    def amount_is_positive(self, event: DepositEvent) -> bool:
        return type(event.gold) is int and event.gold > 0

    @check("{actor} [have] no rank that gives the right to withdraw")
    def rank_allows_it(self, event: WithdrawEvent) -> bool:
        return event.treasury is event.actor.guild and has_right(event.actor, "withdraw")

    @check()
    def standing_covers_it(self, event: WithdrawEvent) -> Verdict:
        actor, guild, rate = event.actor, event.treasury, self.world[STANDING_FOR].get("100 gold", 0)
        if rate <= 0 or guild is None or guild.leader is actor:
            return True
        most = max(0, standing(actor, guild)) * 100 // rate
        return event.gold <= most or self.overdrawn(most=most)

    @check()
    def treasury_is_at_hand(self, event: DepositEvent) -> Verdict:
        """Any member will carry a gift there."""
        actor, guild = event.actor, event.treasury
        assert guild is not None
        is_carried = not isinstance(event, WithdrawEvent) and any(one.guild is guild for one in company_of(actor))
        halls = [] if is_carried or is_in_hall(actor, guild) else halls_of(guild)
        return not halls or self.elsewhere(treasury=guild, halls=halls)

    @check()
    def gold_is_there(self, event: DepositEvent) -> Verdict:
        payer = event.treasury if isinstance(event, WithdrawEvent) else event.actor
        return payer is None or payer[GOLD] >= event.gold or self.short(payer=payer)

    @effect
    def bank(self, event: DepositEvent) -> None:
        actor, guild, is_out = event.actor, event.treasury, isinstance(event, WithdrawEvent)
        assert guild is not None
        pay(event.gold, *((guild, actor) if is_out else (actor, guild)))
        self.post(BankedEvent(actor, guild, -event.gold if is_out else event.gold))


class PlayerDeposit(Listener):
    put_in = Message("{actor} [put] {amount} gold into the treasury of {guild}, which holds {total}")
    taken_out = Message("{actor} [take] {amount} gold from the treasury of {guild}, which holds {total}")

    @report
    def confirm(self, event: BankedEvent) -> None:
        message = self.put_in if event.gold > 0 else self.taken_out
        self.announce(message(amount=abs(event.gold), total=event.guild[GOLD]), event)
