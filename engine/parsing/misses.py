"""What to say, and to offer, when a command is not understood."""

import re
from itertools import groupby

from ..script.awaited import authored_rules, takes_a_code
from ..systems.story.relations import RELATIONS
from ..systems.talk.topics import subjects
from ..world.dictionary import look_up, nouns_for
from ..world.perception import is_lit
from ..world.traits import CLOSED, GOLD, LOCKED, NPC
from ..world.words import nearest, quote
from ..world.world import OUTCOME
from .elsewhere import Elsewhere, anywhere, by_a_topic, known_words, namesakes
from .guesses import HANDLING, SAFE, Explanation, Said
from .ideas import ideas
from .lexicon import fitting, label_of
from .matching import read, whole_reading
from .nouns import Nouns
from .other_words import LIKELY, SURE, closeness_to
from .phrases import TOOL
from .ranking import by_meaning, by_rank
from .rewordings import word_class
from .scenery import Scenery
from .slots import Miss
from .tokens import without_article, word_set
from .unnamed import described, is_told_as_a_thing

_ASKING = word_set("is are does has was were")
_SOUNDS = (
    ("ight", "ite"),
    ("ph", "f"),
    ("^[kw](?=[nr])", ""),
    ("ck|c(?![eih])", "k"),
    ("e[ae]|ie|ei", "e"),
    ("z", "s"),
)
# A plain slip of the fingers is mended in these too.
_EVERYDAY = word_set("Eat Drink Taste Give Tie Pour Feed Tinker Ring Wave Shake")


class Misses(Scenery):
    try_help = Said('{reason}. Type "help" for a list of commands')
    in_purse = Said("Your gold is in your purse. You can spend it, give it, drop it or put it in something")
    nobody_called = Said("Nobody here answers to {words}")
    unanswered = Said('There is nobody here to answer that. "Look" tells what is here, and "hint" what to try')
    over = Said('The story is over. Type "undo", "new" or "quit"')
    no_menu = Said("There is nothing to choose from just now")
    other_verbs = Said("{reason}. These suit {thing}")

    def explain(self) -> Explanation:
        """The first account that fits, from the surest."""
        context, miss, span, at = self._context, self._miss, self._span, self._trouble.start
        line = span.line
        if self._may_guess and context.world[OUTCOME] is not None:
            return Explanation(self.over())
        context.slip = line.text[line.bounds[span.start][0] : line.bounds[at][0]], line.text[line.bounds[at][1] :]
        context.unnamed = miss.unseen.text if miss.unseen and self._may_guess else ""
        context.last = span.text if context.unnamed and span.words[0] not in ("again", "g") else context.last
        last = (self._no_verb,) if at == span.start else (self._akin, self._slip)
        accounts = self._hailing, self._password, self._absent, self._question, self._unnamed, *last
        return next(filter(None, (account() for account in accounts)), Explanation(miss.reason))

    def _hailing(self) -> Explanation | None:
        """A name may come last, as in "surrender, Corvin"."""
        span, commas = self._span, self._span.find(frozenset(","))
        name = span.after(commas[-1] + 1) if commas and commas[0] and self._may_guess else None
        if name is None or not name.words or not any(one[NPC] for _, one in fitting(name.words, self._context.scope)):
            return None
        text = f"{name.text}, {span.before(commas[-1]).text}"
        return Explanation(None, (text,), understood=True) if whole_reading(self._context, text) else None

    def _password(self) -> Explanation | None:
        """Where something waits for a code, "enter swordfish" gives it."""
        context, span, typing = self._context, self._span, self._context.world.vocabulary.events.get("type")
        if span.words[0] not in ("enter", "try") or len(span.words) != 2 or typing is None:
            return None
        is_a_name = anywhere(context, span.words[1:]) or is_told_as_a_thing(context, span.words[1])
        is_awaited = any(takes_a_code(authored_rules(one, typing)) for one in context.scope)
        return self._guess(f"type {span.after(1).text}") if is_awaited and not is_a_name else None

    def _absent(self) -> Explanation | None:
        """What it names is known to be somewhere else."""
        context, span, name = self._context, self._span, self._miss.unseen
        if name is None and self._trouble.start == span.start:
            name = span.before((span.find(frozenset(",")) or [self._may_guess and len(span.words) == 1])[0])
        if name is None or not name.words:
            return None
        word = name.words[-1]
        holders = (one.parent for one in namesakes(context, (word,)) if self._may_guess and one.parent in context.scope)
        # The crate of oranges makes no secret of what it holds.
        if shut := next((one for one in holders if one and one[CLOSED] and word in one.name), None):
            if shut[LOCKED] or span.words[0] not in word_class("helping oneself"):
                return Explanation(Nouns.shut(holder=shut))
            return Explanation(None, (f"open {label_of(shut)}. {span.text}",), understood=True)
        is_told = word in described(context, context.actor.place or context.actor)
        is_here = any(closeness_to(word, one) == SURE for one in context.scope) or (
            is_told and not any(one[NPC] for one in anywhere(context, (word,)))
        )
        name = name.after(-(self._may_guess and name.line.words[name.start - 1] == "her"))
        absence = Elsewhere.absence(context, name.words, opening=self._may_guess)
        if absence is not None and not (is_here and self._may_guess):
            return Explanation(absence)
        return Explanation(self.in_purse()) if context.unnamed and word == "gold" and context.actor[GOLD] else None

    def _question(self) -> Explanation | None:
        """With nobody to ask, a look at what it names is the best answer to be had."""
        context, span = self._context, self._span
        is_asked = span.line.keys[span.end : span.end + 1] == ("?",) or span.words[0] in _ASKING
        if not (self._may_guess and is_asked and (context.unnamed in ("", "you") or span.words[0] in ("who", "why"))):
            return None
        words = reversed(without_article(span.words[1:]) or span.words)
        named = (one for word in words for _, one in by_rank(context, (word,), context.scope, TOOL.likely, None))
        beasts = (one for one in context.scope if one[NPC] and "you" in span.words)
        if (thing := next(named, None) or next(beasts, None)) is not None:
            is_spoken_to = thing[NPC] and ("you" in span.words or "," in span.words)
            return self._read_as(f"{'talk to' if is_spoken_to else 'x'} {label_of(thing)}")
        return Explanation(self.unanswered(), understood=True)

    def _akin(self) -> Explanation | None:
        """A word of like meaning may still be for another thing, so the player is told how it was taken."""
        context, words, word = self._context, self._miss.unseen, self._trouble.words[0]
        if words is None or not self._may_guess:
            return None
        # A cook is no cooker, and "dairy" is likelier a diary than milk.
        found = by_meaning(context, words.words, context.scope, LIKELY) or by_a_topic(context, words.words)
        found = [one for one in found if one[NPC] or {"person", "worker"}.isdisjoint(nouns_for(word))]
        if len(found) != 1 or any(_is_mistyped(word, one) for one in known_words(context) if one != word):
            return None
        if (reading := whole_reading(context, text := self._with(words, label_of(found[0])))) is None:
            return None
        offer = self._offer(self._miss.reason, text) if reading.is_whole_and_likely else None
        return self._guess(text, SAFE | HANDLING) or offer

    def _slip(self) -> Explanation | None:
        """Letters that are plainly mistyped are mended, and any other near miss is offered."""
        context, miss, word = self._context, self._miss, self._trouble.words[0]
        if not miss.known or len(word) < 3 or word in known_words(context) or word in RELATIONS:
            return None
        # A troll is no slip for a toll.
        is_a_word = self._may_guess and look_up(word) is not None and (len(word) < 7 or bool(nouns_for(word)))
        known, is_verb = list(miss.known()), self._trouble.start == self._span.start
        around = described(context, context.actor.place or context.actor) if context.unnamed else ()
        around = around if is_lit(context.actor) and word not in around else ()
        slips = (one for one in (*known, *around) if _is_mistyped(word, one))
        slipped = nearest(word, [one for one in slips if not is_a_word or {*one} == {*word}])
        if self._may_guess and not slipped and (not is_a_word or len(context.unnamed.split()) > 1):
            slipped = next((one for one in known if _as_said(one) == _as_said(word)), None)
        if (meant := slipped or nearest(word, known)) is None or (is_verb and is_a_word and not slipped):
            return None
        found = read(context, text := self._with(self._trouble, meant))
        if isinstance(found, Miss):
            return self._read_as(text) if slipped and found.unseen and self._may_guess else None
        if slipped and (guess := self._guess(text, SAFE | HANDLING | _EVERYDAY)):
            return guess
        # An unknown verb is often a real word and no slip: "pet the mare" does not mean "get the mare".
        is_unlikely = any(one.likelihood < is_verb for one in found.matches.values())
        if is_unlikely or (self._may_guess and not slipped and len({*word} ^ {*meant}) > 2):
            return None
        is_near = len(word) > 4 and word[0] == meant[0] and not is_a_word
        return self._guess(text, frozenset(["Examine"] * is_near)) or self._offer(miss.reason, text)

    def _no_verb(self) -> Explanation | None:
        """A thing alone is looked at, and may come before its verb: "lamp on", "door open"."""
        context, miss, span = self._context, self._miss, self._span
        if not miss.known:
            return None
        if self._may_guess and "," in span.words[1:3]:
            return Explanation(self.nobody_called(words=quote(span.before(span.words.index(",")).text)))
        thing, last = span.before(len(span.words) - 1), span.words[-1]
        for name, verb in ((span, "x"), (thing, f"turn {last}" if last in ("on", "off") else last)):
            is_named = fitting(without_article(name.words), context.scope) if name.words else None
            if is_named and (guess := self._guess(f"{verb} {name.text}")):
                return guess
        if span.text.isdecimal() and len(span.text) > 2 and (guess := self._guess(f"type {span.text}")):
            return guess
        if span.text.isdecimal() and self._may_guess:
            return Explanation(self.no_menu())
        for text in (f"go {span.text}", f"cast {span.text}") if self._may_guess else ():
            if (found := whole_reading(context, text)) and found.is_whole_and_likely:
                return self._guess(text) or self._offer(miss.reason, text)
        people = (one for one in context.scope if one[NPC] and self._may_guess)
        if any(span.text.lower() in map(str.lower, subjects(one, context.actor)) for one in people):
            return self._read_as(f"ask about {span.text}")
        if (slip := self._slip()) is not None:
            return slip
        if (suited := ideas(context, span.after(1)) or ideas(context, span)) is not None:
            return Explanation(self.other_verbs(reason=miss.reason, thing=suited[0]), tuple(suited[1]))
        return Explanation(self.try_help(reason=miss.reason))


def _as_said(word: str) -> str:
    """Alike for two spellings of one sound."""
    for spelling, sound in _SOUNDS:
        word = re.sub(spelling, sound, word)
    return word


def _is_mistyped(typed: str, meant: str) -> bool:
    """Letters swapped, doubled or left out. Any other near miss is as often a word of its own: "boards", "boats"."""
    is_shuffled = sorted(typed) == sorted(meant) and sum(map(str.__ne__, typed, meant)) == 2
    is_doubled = [letter for letter, _ in groupby(typed)] == [letter for letter, _ in groupby(meant)]
    is_short = len(typed) > 4 and any(typed == meant[:at] + meant[at + 1 :] for at in range(1, len(meant)))
    return is_shuffled or is_doubled or is_short or (min(len(typed), len(meant)) > 6 and typed[:2] == meant[:2])
