from ... import __version__
from ...engine.bus import Listener, Message, effect, report
from ...engine.world.traits import DESCRIPTION
from ...events.session.about import AboutEvent, AboutShownEvent


class About(Listener):
    @effect
    def look_up(self, event: AboutEvent) -> None:
        self.post(AboutShownEvent(event.actor, __version__))


class PlayerAbout(Listener):
    title = Message("{game:title}")
    engine = Message('It runs on questbus {version}. Type "help" for the commands, and "hint" if you are stuck')

    @report
    def show(self, event: AboutShownEvent) -> None:
        root = self.world.root
        self.tell(event.actor, self.title(game=root.name or "This game has no title"))
        if (description := root[DESCRIPTION]) is not None:
            self.tell(event.actor, self.prose(description, root, actor=event.actor))
        self.tell(event.actor, self.engine(), event)
