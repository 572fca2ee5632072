from collections.abc import Iterator

from ...engine.bus import Listener, Message, Phrase, effect, report
from ...events.session.help import HelpEntry, HelpEvent, HelpShownEvent

_MOST_IN_A_LINE = 50


class Help(Listener):
    @effect
    def help(self, event: HelpEvent) -> None:
        self.post(HelpShownEvent(event.actor, event))


class PlayerHelp(Listener):
    welcome = Message('Type what you want to do, such as "look", "north" or "take all"')
    category = Message("{category:title}: {keywords}")
    large_category = Message('{category:title}: {count} more, which "help {word}" lists')
    more = Message('A keyword by itself offers its choices, and "help" before it explains it')
    heading = Message("{category:title} commands")
    line = Message("{keyword}: {summary}")
    line_with_aliases = Message("{keyword} ({aliases}): {summary}")
    summary = Message("{keyword:title}: {summary}")
    aliases = Message("Aliases: {aliases}")
    forms = Message("Forms: {forms}")
    examples = Message("Examples: {examples}")

    @report
    def explain(self, event: HelpShownEvent) -> None:
        request = event.request
        details = (line for entry in request.detailed for line in self._details(entry))
        for line in (*self._index(request.indexed), *self._list(request.listed), *details):
            self.tell(event.actor, line)

    def _index(self, entries: tuple[HelpEntry, ...]) -> Iterator[Phrase]:
        if entries:
            yield self.welcome()
            for category in sorted({entry.category for entry in entries}):
                keywords = [entry.keyword for entry in entries if entry.category == category]
                line = self.category if len(keywords) <= _MOST_IN_A_LINE else self.large_category
                yield line(category=category, keywords=", ".join(keywords), count=len(keywords), word=category.lower())
            yield self.more()

    def _list(self, entries: tuple[HelpEntry, ...]) -> Iterator[Phrase]:
        if entries:
            yield self.heading(category=entries[0].category)
        for entry in entries:
            line = self.line_with_aliases if entry.aliases else self.line
            yield line(keyword=entry.keyword, aliases=", ".join(entry.aliases), summary=entry.summary)

    def _details(self, entry: HelpEntry) -> Iterator[Phrase]:
        yield self.summary(keyword=entry.keyword, summary=entry.summary)
        if entry.aliases:
            yield self.aliases(aliases=", ".join(entry.aliases))
        if entry.forms not in ((), (entry.keyword,)):
            yield self.forms(forms="; ".join(entry.forms))
        if entry.examples:
            yield self.examples(examples=", ".join(f'"{example}"' for example in entry.examples))
