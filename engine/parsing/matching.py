"""Finds the best way to read one command's words against the grammar, or the most telling reason that there is none."""

from operator import attrgetter

from ..narration import Message
from ..systems.talk.small_talk import IDIOMS
from ..world import Item
from ..world.words import quote
from .context import Context
from .grammar import BEFORE_A_NOUN, Form
from .phrases import RELATION, RELATIONS, cuts, extended, takes_phrases
from .reading import Reading
from .slots import FreeText, Match, Miss, Slot
from .tokens import PARTICLES, Span, line_of

# A slot is tried against only so many endings, which keeps the work near linear in the length of the line.
_MOST_ENDINGS, _MOST_PHRASES, _LONGEST_WITH_PHRASES = 8, 3, 24
_RANK = attrgetter("rank")


def read(context: Context, text: str) -> Reading | Miss:
    return Matcher(context, line_of(text).span()).best()


def whole_reading(context: Context, text: str) -> Reading | None:
    found = read(context, text)
    return found if isinstance(found, Reading) and found.is_whole and not found.is_a_last_resort else None


class Matcher:
    unknown_verb = Message("{word} is not a command that this game knows")
    left_over = Message("{understood} is understood, but not {rest} after it")
    unfinished = Message("{words} needs something more after it")

    def __init__(self, context: Context, span: Span) -> None:
        self._context, self._span = context, span
        self._matched: dict[tuple[Slot, int, int], Match | Miss] = {}
        self._readings: list[Reading] = []
        self._misses: list[Miss] = []

    def best(self, phrases: int = _MOST_PHRASES) -> Reading | Miss:
        """By the command's own forms, or else as a shorter command with up to so many closing phrases."""
        found, span = self._by_forms(), self._span
        if isinstance(found, Reading) and (found.is_whole or found.matches):
            return found
        for at in cuts(self._context, span) if phrases and span.end - span.start <= _LONGEST_WITH_PHRASES else ():
            shorter = Matcher(self._context, span.before(at))
            shorter._matched = self._matched
            head = shorter.best(phrases - 1)
            longer = extended(self._context, head, span.after(at), found) if isinstance(head, Reading) else head
            if isinstance(longer, Reading):
                return longer
            # Of two that stop at one word, the reason that leaves the phrase out of a name is the better.
            if longer and isinstance(found, Miss):
                is_better = found.unseen and (longer.weight > 1 or (longer.unseen and longer.at == found.at))
                found = longer if is_better or longer.at > found.at else found
        return found

    def _by_forms(self) -> Reading | Miss:
        grammar, span = self._context.grammar, self._span
        verb = span.line.words[span.start]
        forms = grammar.by_word.get(verb, ())
        if verb in grammar.own:
            for form in grammar.own[verb]:
                self._walk(form, 1, span.start + 1, {}, {})
            if own := [reading for reading in self._readings if reading.is_whole_and_likely]:
                return max(own, key=_RANK)
            self._readings = []
        # Nothing outranks a whole and likely reading, so the forms that could give one are tried alone first.
        found = self._readings
        for form in grammar.fitting(span.words):
            if found and form.is_phrasing and found[0].is_exact:
                break
            self._walk(form, bool(forms), span.start + bool(forms), {}, {})
        if found and (best := found[0] if len(found) == 1 else max(found, key=_RANK)).is_whole_and_likely:
            return best if best.matches or len(found) == 1 else self._about_a_thing(best)
        self._readings, self._misses = [], []
        for form in forms:
            self._walk(form, 1, span.start + 1, {}, {})
        if len(self._readings) == 1 and self._readings[0].matches:
            return self._readings[0]
        if not any(reading.is_whole for reading in self._readings):
            misses, self._misses = self._misses, []
            count = len(self._readings)
            for form in grammar.verbless:
                self._walk(form, 0, span.start, {}, {})
            # A lone noun is no command, so a form with no verb counts only when it is whole.
            self._readings[count:] = [one for one in self._readings[count:] if one.is_whole]
            self._misses = misses
        if self._readings:
            best = max(self._readings, key=_RANK)
            # "Drop 3 arrows" with 2 in hand is not the start of "drop 3 arrows in bag".
            is_a_start = all(miss.weight < 2 for miss in self._misses)
            # Nor is "take cap", with no cap here, the start of "take cap off bottle".
            if self._context.world[IDIOMS] and not (best.matches or best.is_whole or self._span.words[-1] in PARTICLES):
                is_a_start = is_a_start and not any(miss.unseen for miss in self._misses)
            if best.is_whole or not best.form.is_phrasing or is_a_start:
                return best
        if self._misses:
            return max(self._misses, key=lambda miss: (miss.at, miss.weight))
        return Miss(self.unknown_verb(word=quote(span.before(1).text)), span.start, self._first_words)

    def _about_a_thing(self, fixed: Reading) -> Reading:
        """With a journal in hand, "read journal" is no request for the quests."""
        if takes_phrases(fixed.form.command) or not self._context.world[IDIOMS]:
            return fixed
        for one in sorted((one for one in self._readings if one.matches and one.is_whole), key=_RANK)[::-1]:
            if all(isinstance(it.values[0], Item) for it in one.matches.values()):
                return one
        return fixed

    def _first_words(self) -> list[str]:
        context = self._context
        words = [
            *context.grammar.by_word,
            *(choice.label for slot in context.grammar.lone for choice in slot.choices(context)),
        ]
        return [word for word in words if len(word) > 2]

    def _walk(self, form: Form, part: int, at: int, matches: dict[str, Match], texts: dict[str, str]) -> None:
        parts, (line, start, end) = form.parts, self._span
        while part < len(parts) and at < end and not isinstance(words := parts[part], str):
            # A form's own noun may have an article that the form does not spell out: "wash my hands".
            skipped = line.keys[at] not in words and line.keys[at] in BEFORE_A_NOUN and part > 0 and at + 1 < end
            if line.keys[at + skipped] not in words:
                break
            part, at = part + 1, at + skipped + 1
        if at == end:
            # Running out of words is a question to ask, unless only fixed words are missing: that would be a guess.
            if part == len(parts) or (part == 1 and not form.is_phrasing):
                self._readings.append(Reading(form, matches, texts, part))
                return
            free = [texts[name].split() for name in matches if isinstance(form.command.slots[name], FreeText)]
            # So is taking "write hello on card", with no card here, for a request to write all that on something.
            is_a_guess = any(form.is_phrasing or not {*text[:-1]}.isdisjoint(parts[part]) for text in free)
            if len(matches) < len(form.slots) and not is_a_guess:
                self._readings.append(Reading(form, matches, texts, part))
            else:
                self._misses.append(Miss(self.unfinished(words=quote(self._span.text)), start, weight=-is_a_guess))
            return
        name = parts[part] if part < len(parts) else ()
        if not isinstance(name, str):
            reason = self.left_over(understood=quote(Span(line, start, at).text), rest=quote(Span(line, at, end).text))
            # That one phrasing of many wanted another word here says little.
            is_slight = form.is_phrasing and matches and name and self._context.world[IDIOMS]
            self._misses.append(
                Miss(reason, start if is_slight else at, (lambda: name) if name and not is_slight else None, 0)
            )
            return
        slot = form.command.slots[name]
        # In "speak to king", with no king here, the words are not what is to be said.
        if (
            part == 1
            and at + 1 < end
            and line.keys[at] == "to"
            and isinstance(slot, FreeText)
            and self._context.world[IDIOMS]
        ):
            return
        if name == form.command.placed_by and at > start + 1 and line.keys[at - 1] in RELATIONS:
            texts = {**texts, RELATION: RELATIONS[line.keys[at - 1]]}
        for stop in self._endings(parts[part + 1] if part + 1 < len(parts) else None, at):
            span = Span(line, at, stop)
            found = self._matched.get((slot, at, stop))
            if found is None:
                found = self._matched[slot, at, stop] = slot.match(self._context, span)
            if isinstance(found, Miss):
                # Of two slots side by side, the first is tried against words that were never meant for it.
                guessed = stop < end and isinstance(parts[part + 1], str)
                guessed = guessed or (part > 0 and isinstance(parts[part - 1], str) and line.keys[at] == "to")
                self._misses.append(found._replace(at=start, weight=-1) if guessed else found)
            else:
                self._walk(form, part + 1, stop, {**matches, name: found}, {**texts, name: span.text})

    def _endings(self, following: str | tuple[str, ...] | None, at: int) -> list[int]:
        line, _, end = self._span
        if following is None:
            return [end]
        stops = [stop for stop in range(at + 1, end) if isinstance(following, str) or line.keys[stop] in following]
        half = _MOST_ENDINGS // 2
        return [*(stops if len(stops) <= _MOST_ENDINGS else stops[:half] + stops[-half:]), end]
