from ...engine.bus import Listener, Message, Report, Verdict, check, effect, react, report
from ...engine.systems.land.homes import LONGEST_DESCRIPTION, LONGEST_NAME, OWNERS_WORDS
from ...engine.systems.land.rights import plot_of
from ...engine.world.words import key_of, printable
from ...events.land.claim import ChangedHandsEvent
from ...events.land.rename import DescribedEvent, DescribeEvent, RenamedEvent, RenameEvent
from ...events.places.look import LookedEvent


def _tidy(event: RenameEvent) -> str:
    return " ".join(printable(event.text).split())


class Rename(Listener):
    unusable = Message("That needs at most {most} characters, with a letter among them")

    @check(order="late")
    def words_are_usable(self, event: RenameEvent) -> Verdict:
        most = LONGEST_DESCRIPTION if isinstance(event, DescribeEvent) else LONGEST_NAME
        return (len(event.text) <= most and any(map(str.isalpha, event.text))) or self.unusable(most=most)

    @check("Another place has that name", order="late")
    def name_is_free(self, event: RenameEvent) -> bool:
        others = (one for one in self.world.section("locations") if one is not event.plot)
        name = key_of(_tidy(event))
        return isinstance(event, DescribeEvent) or all(
            name not in (key_of(one.name), one.definition.key) for one in others
        )

    @effect
    def rename(self, event: RenameEvent) -> None:
        plot, text = event.plot, _tidy(event)
        if isinstance(event, DescribeEvent):
            plot[OWNERS_WORDS] = text
            self.post(DescribedEvent(event.actor, plot, text))
        else:
            was, plot.name = plot.name, text
            self.post(RenamedEvent(event.actor, plot, was))

    @react(order="last")
    def forget_the_last_owner(self, event: ChangedHandsEvent) -> None:
        plot = event.plot
        if not plot.owner.is_owned:
            plot.name, plot[OWNERS_WORDS] = plot.definition.values["name"], ""


class PlayerRename(Listener):
    renamed = Report(RenamedEvent, "{actor} [give] {was} the name {plot:name}")
    described = Report(DescribedEvent, "{actor} [describe] {plot}")
    words = Message("{words}")

    @report(after="heading")
    def show_the_owners_words(self, event: LookedEvent) -> None:
        if event.lit and (plot := plot_of(event.actor)) is event.actor.place and plot and plot[OWNERS_WORDS]:
            self.tell(event.actor, self.words(words=plot[OWNERS_WORDS]))
