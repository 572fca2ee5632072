from ...engine.bus import Listener, Message, Result, Verdict, check, effect, instead, react
from ...engine.systems.combat.fight import foe_of
from ...engine.systems.company.parties import INVITED_BY, LARGEST_PARTY, PARTY, PARTY_LEADER, party_of, with_companions
from ...engine.systems.minds.awareness import is_alert
from ...engine.world import Character
from ...events.combat.health import DiedEvent
from ...events.company.party import PartyEvent, SharedAward
from ...events.gear.award import AwardEvent
from ...events.places.go import GoEvent, WentEvent


class Party(Listener):
    only_for = "shared"

    none = Message('You are in no party. Start one with "party invite NAME"')
    yourself = Message("That is you")
    not_leader = Message("Only the party's leader can do that")
    already = Message("{player:name} is in your party already")
    not_in = Message("{player:name} is not in your party")
    away = Message("{player:name} is not in the world just now")
    uninvited = Message('{player:name} has not invited you. They can type "party invite {actor:name}"')
    full = Message("A party has at most {most} players")
    listed = Message("Your party, its leader first: {names}")
    invited = Message("You invite {player:name} to your party")
    invitation = Message('{actor:name} invites you to a party. To accept, type "party join {actor:name}"')
    joined = Message("{actor} [join] the party")
    left = Message("{member} [leave] the party")
    leads = Message("{leader} now [lead] the party")
    left_behind = Message("{actor} cannot follow {leader}")

    @check()
    def step_can_be_taken(self, event: PartyEvent) -> Verdict:
        actor, player, party = event.actor, event.player, party_of(event.actor)
        if player is None:
            return bool(party) or self.none()
        if player is actor:
            return self.yourself()
        if (player in party) != (event.step == "kick"):
            return self.already() if player in party else self.not_in()
        if event.step == "join":
            is_open = player in actor[INVITED_BY] and player[PARTY_LEADER] in (None, player)
            return (
                (len(party_of(player)) < LARGEST_PARTY or self.full(most=LARGEST_PARTY))
                if is_open
                else self.uninvited()
            )
        if actor[PARTY_LEADER] not in (None, actor):
            return self.not_leader()
        return event.step == "kick" or player in self.audience.viewers or self.away()

    @effect
    def take_the_step(self, event: PartyEvent) -> None:
        actor, player = event.actor, event.player
        if event.step in ("leave", "kick"):
            self._remove(player or actor)
        elif player is None:
            self.tell(actor, self.listed(names=[one.name for one in party_of(actor)]))
        elif event.step == "invite":
            player[INVITED_BY] |= {actor}
            self.tell(actor, self.invited(), event)
            self.tell(player, self.invitation(), event)
        else:
            self._remove(actor)
            actor[INVITED_BY] -= {player}
            self._form((*(party_of(player) or (player,)), actor))
            self.audience.tell_all(party_of(actor), self.joined(), event)

    def _remove(self, member: Character) -> None:
        party = party_of(member)
        rest = tuple(one for one in party if one is not member)
        self.audience.tell_all(party, self.left(member=member))
        for one in party:
            one[PARTY_LEADER], one[PARTY] = None, ()
        if len(rest) > 1:
            self._form(rest)
            self.audience.tell_all(rest if member is party[0] else (), self.leads(leader=rest[0]))

    def _form(self, party: tuple[Character, ...]) -> None:
        party[0][PARTY] = party
        for one in party:
            one[PARTY_LEADER] = party[0]

    @react
    def follow_the_leader(self, event: WentEvent) -> None:
        for one in event.actor[PARTY][1:]:
            if one.place is event.origin and is_alert(one) and foe_of(one) is None:
                self.pace.interrupt(one)
                with self.for_the_credit_of(one):
                    if self.attempt(GoEvent(one, event.direction)).refused:
                        self.tell(one, self.left_behind(actor=one, leader=event.actor))

    @instead
    def share_the_spoils(self, event: AwardEvent) -> Result | None:
        """Only what a kill has earned: each has their own for a quest or an arrival. The victor gets what is over."""
        party = with_companions(event.actor)
        if len(party) < 2 or isinstance(event, SharedAward) or not self.latest(DiedEvent, actor=event.actor):
            return None
        share, over = divmod(event.amount, len(party))
        shares = ((one, share + over * (one is event.actor)) for one in party)
        return self.attempt_all(SharedAward(one, amount) for one, amount in shares if amount > 0 and is_alert(one))
