"""What to say, and to offer, when a command is not understood."""

import re
from itertools import groupby
from typing import NamedTuple

from ..narration import Message, Phrase
from ..systems.places.ways import open_exits
from ..systems.talk.small_talk import DETAILS, IDIOMS
from ..systems.time.calendar import OUTDOORS
from ..world import Entity
from ..world.perception import is_lit
from ..world.traits import FIXED, GOLD, NPC
from ..world.words import nearest, quote
from ..world.world import OUTCOME
from .context import Context
from .elsewhere import Elsewhere, anywhere, known_words
from .ideas import ideas
from .lexicon import fitting, label_of, lexicon
from .likeness import STATES
from .matching import read, whole_reading
from .phrases import RELATIONS, TOOL
from .ranking import by_rank
from .reading import Reading
from .rewordings import others_for
from .slots import Miss
from .tokens import ARTICLES, PARTICLES, Span, without_article, word_set, words_of
from .unnamed import described, described_as, is_told_of, mentioner, sentence_with, whole_of

_LOOKING = word_set("x examine look l inspect check study watch observe admire view see read peer peek count")
_FEELING = {"touch": "feel", "feel": "feel", "smell": "smell", "sniff": "smell", "listen": "hear", "taste": "taste"}
_FEELING |= {"search": "find", "rummage": "find"}
_HIDING = word_set("under beneath underneath below behind in inside between")
# What does no harm to the whole when it is meant for a part; and what else can be run on a good guess.
_GENTLE = word_set(
    "Examine Look Read Inventory Search Touch Smell Listen Open Close Climb Enter Knock Put Type Activate Deactivate"
    " Pet Use Dig Tinker"
)
_SAFE = _GENTLE | word_set("Take Drop Hold Sheathe Equip Unequip Unlock Talk Ask Go Travel Status Help Map Show")
_HANDLING, _ROUGH = (
    word_set("Push Pull Turn Rub Unlock Lock Coat Poke Fill Wash"),
    word_set("Attack Break Burn Cut Crush Pry Shoot"),
)
# Where the whole cannot be opened or switched, that says nothing of its drawer or its tap.
_SWITCHING = word_set("Open Close Activate Deactivate")
_TENDING = word_set("Treat Wash Dry Warm")
_BODILY = word_set("Kiss Pet Poke Tie Gag Cover Cut Stab Slash Chop Punch Kick Attack Throw Pour Coat")
_ASKING = word_set("is are does has was were")
_PLAYFUL = word_set("Ride Wave Shake Ring Rub Turn")
_SUPPING = word_set("Eat Drink Taste")
_TOLD_BACK = {"my": "your", "me": "yourself", "myself": "yourself"}
_STAIRS = word_set("stairs staircase stairway stair steps ladder rigging ratlines rungs")
_TALL = word_set("mast tree cliff wall rope chimney shaft tower scaffold scaffolding vine ivy slope hill drainpipe")
_OPENINGS = word_set("archway arch doorway opening passage passageway tunnel corridor entrance gap gateway path trail")
_GOING = word_set("go walk run head enter climb follow take cross descend ascend use")


class Explanation(NamedTuple):
    prompt: Phrase | None
    # Whole commands to offer in its place.
    lines: tuple[str, ...] = ()
    is_a_correction: bool = False
    # The prompt answers the command, or tells how it was read; the first line, if any, is to be run.
    understood: bool = False


class Misses:
    try_help = Message('{reason}. Type "help" for a list of commands')
    suggestion = Message("{reason}. Type 1 if you meant this")
    detail = Message("You notice no more about the {words} than you did before, and nothing that would be of use")
    part = Message("By the {words} you may mean {whole}")
    in_purse = Message("Your gold is in your purse. You can spend it, give it, drop it or put it in something")
    which_way = Message("Choose which way")
    idle = Message("Nothing would come of troubling with the {words}")
    nobody_called = Message("Nobody here answers to {words}")
    in_vain = Message("You try to {deed}, but nothing comes of it")
    stays = Message("You leave the {words} be, as a part of the place")
    all_idle = Message("Nothing would come of that")
    seen = Message("{sentence:sentence}")
    ordinary = Message("You {sense} nothing out of the ordinary about the {words}")
    ordinary_part = Message("You {sense} nothing out of the ordinary about {whole:s} {words}")
    idle_part = Message("Nothing would come of troubling with {whole:s} {words}")
    of_a_piece = Message("Nothing can be done with the {words} apart from {whole}")
    taken_as = Message("Taking that as {line}")
    unanswered = Message('There is nobody here to answer that. "Look" tells what is here, and "hint" what to try')
    over = Message('The story is over. Type "undo", "new" or "quit"')
    other_verbs = Message("{reason}. These suit {thing}")

    def __init__(self, context: Context, miss: Miss, span: Span, typed: str) -> None:
        """`typed` is the player's own wording, where the span is a plainer one."""
        self._context, self._miss, self._span, self._typed = context, miss, span, typed
        self._trouble = span.line.span(at := min(miss.at, len(span.line.words) - 1), at + 1)
        self._may_guess = context.world[IDIOMS]

    def explain(self) -> Explanation:
        context, miss, span, at = self._context, self._miss, self._span, self._trouble.start
        line = span.line
        if self._may_guess and context.world[OUTCOME] is not None:
            return Explanation(self.over())
        context.slip = line.text[line.bounds[span.start][0] : line.bounds[at][0]], line.text[line.bounds[at][1] :]
        context.unnamed = miss.unseen.text if miss.unseen and self._may_guess else ""
        context.last = span.text if context.unnamed and span.words[0] not in ("again", "g") else context.last
        name = miss.unseen or (span.before((span.find(frozenset(",")) or [0])[0]) if at == span.start else None)
        last = name.words[-1:] if name and self._may_guess else ()
        is_here = any(lexicon(one).is_loosely(word) for one in context.scope for word in last)
        is_here |= (
            bool(last)
            and last[0] in described(context, context.actor.place or context.actor)
            and not any(one[NPC] for one in anywhere(context, last))
        )
        if (
            name is not None
            and not is_here
            and (absence := Elsewhere.absence(context, name.words, opening=self._may_guess)) is not None
        ):
            return Explanation(absence)
        if context.unnamed and name and name.words[-1] == "gold" and context.actor[GOLD]:
            return Explanation(self.in_purse())
        is_asked = line.keys[span.end : span.end + 1] == ("?",) or span.words[0] in _ASKING
        if self._may_guess and is_asked and context.unnamed in ("", "you"):
            return self._question()
        return (
            self._unnamed()
            or self._short_name()
            or (self._no_verb() if at == span.start else self._slip())
            or Explanation(miss.reason)
        )

    def _question(self) -> Explanation:
        """With nobody to ask, a look at what it names is the best answer to be had."""
        context, words = self._context, reversed(without_article(self._span.words[1:]) or self._span.words)
        named = (one for word in words for _, one in by_rank(context, (word,), context.scope, TOOL.likely, None))
        if (thing := next(named, None)) is not None:
            return self._read_as(f"x {label_of(thing)}")
        return Explanation(self.unanswered(), understood=True)

    def _unnamed(self) -> Explanation | None:
        """Stairs, parts and what a description mentions are there, though nothing has their name."""
        context, miss, span = self._context, self._miss, self._span
        is_going = span.words[0] in _GOING
        # After "enter", the words may have been looked for among places.
        words = miss.unseen or span.line.span(self._trouble.start, span.end)
        if words.start == span.start or not words.words:
            return None
        ways = [f"go {way}" for way in ("up", "down") if way in open_exits(context.actor)]
        if is_going and ways and words.words[-1] in _STAIRS:
            told = words_of(sentence_with(context, words.words[-1:], context.actor.place or context.actor))
            ways = [one for one in ways if one[3:] in span.words] or [one for one in ways if one[3:] in told] or ways
            return Explanation(self.which_way() if ways[1:] else None, tuple(ways), understood=not ways[1:])
        if is_going and self._may_guess and (way := _way_by(context, span.words[0], words.words[-1])):
            return Explanation(None, (f"go {way}",), understood=True)
        if not is_lit(context.actor):
            return None
        is_scenery = self._may_guess and is_told_of(context, words.words, context.actor.place or context.actor)
        if not (miss.unseen or is_going or is_scenery):
            return self._part(words)
        words = words.before(len(words.words) - (len(words.words) > 1 and words.words[-1] in PARTICLES))
        if words.words[1:] and words.words[0] in PARTICLES and context.world[DETAILS]:
            words = words.after(mentioner(context, words.words) is None)
        whole = mentioner(context, words.words) if miss.known else None
        is_told = whole is context.actor.place and whole is not None and sentence_with(context, words.words, whole)
        return (None if is_told else self._part(words)) or (self._detail(words, whole) if whole else None)

    def _part(self, words: Span) -> Explanation | None:
        """A part of a thing stands for the thing, where that can do no harm."""
        words = words.after(-_is_owned(words))
        whole, name = whole_of(self._context, words.words), words.words[-1]
        if whole is None:
            return None
        if whole.section == "characters":
            self._context.unnamed = ""
            return self._of_a_body(words, name, whole)
        if whole.section != "things":
            return self._nothing(words, name)
        text = self._with(words, label_of(whole))
        found = whole_reading(self._context, text)
        keyword = found.form.command.keyword if found else ""
        if found and keyword in _SWITCHING and not found.is_whole_and_likely:
            return self._nothing(words, name)
        if keyword in _ROUGH:
            return self._offer(self.part(words=name, whole=whole), text)
        suitable = _GENTLE | _HANDLING if whole.matches("device") or whole[FIXED] else _GENTLE
        return self._guess(text, suitable) or Explanation(self.of_a_piece(words=name, whole=whole), understood=True)

    def _detail(self, words: Span, whole: Entity, word: str = "") -> Explanation:
        """What only a description mentions is a part of its fixture, a way that it names, or a thing to look at."""
        context, verb, text = self._context, self._span.words[0], word or words.text
        if whole.section == "things" and whole[FIXED] and (found := self._standing_for(words, whole)):
            return found
        if not context.world[DETAILS]:
            return Explanation(self.detail(words=text))
        sentence = sentence_with(context, words_of(text), whole)
        clauses = [sentence, *(one for one in re.split("[,;]", sentence) if text in one)]
        # In a sentence, "in" and "out" are seldom ways.
        ways = [way for way in open_exits(context.actor) if way in words_of(sentence) and way not in ("in", "out")]
        ways = ways if len(ways) == 1 else [way for way in ways if way in words_of(clauses[-1])]
        ways = [way for way in open_exits(context.actor) if way in self._span.words[1:2]] or ways
        if (
            len(ways) == 1
            and verb in _GOING
            and (verb != "climb" or ways[0] in ("up", "down") or self._span.words[1] in RELATIONS)
        ):
            return Explanation(None, (f"go {ways[0]}",), understood=True)
        if verb in _GOING and words.words[-1] in _OPENINGS and self._may_guess and (exits := open_exits(context.actor)):
            lines = tuple(f"go {way}" for way in ways or exits)
            return Explanation(self.which_way() if lines[1:] else None, lines, understood=not lines[1:])
        if whole.section == "characters":
            return self._of_a_body(words.after(-_is_owned(words)), text, whole)
        if sentence and self._sense() in ("see", "hear"):
            return Explanation(self.seen(sentence=Phrase(sentence)), understood=True)
        return self._nothing(words, text)

    def _of_a_body(self, words: Span, name: str, owner: Entity) -> Explanation:
        """A look has what the description says of the part. What is done to the part is done to its owner."""
        context = self._context
        if self._may_guess and self._sense() == "see" and (sentence := sentence_with(context, (name,), owner)):
            return Explanation(self.seen(sentence=Phrase(sentence)), understood=True)
        text = self._with(words, "me" if owner is context.actor else label_of(owner))
        found = whole_reading(context, text) if self._may_guess else None
        if found and found.form.command.keyword in (_TENDING if owner is context.actor else _TENDING | _BODILY):
            return Explanation(None, (text,), understood=True)
        return self._nothing(words, name, owner)

    def _sense(self) -> str:
        verb, *rest = self._span.words
        return _FEELING.get(verb, "" if verb not in _LOOKING else "find" if _HIDING.intersection(rest[:1]) else "see")

    def _nothing(self, words: Span, name: str, owner: Entity | None = None) -> Explanation:
        """The words are blamed only if they are all that the command is about."""
        if not (sense := self._sense()) and self._may_guess and owner is None and words.start < words.end:
            return self._in_vain(words, name)
        if not sense and len(self._span.words) > len(words.words) + 2:
            return Explanation(self.all_idle(), understood=True)
        plain, idle = (self.ordinary, self.idle) if owner is None else (self.ordinary_part, self.idle_part)
        return Explanation((plain if sense else idle)(sense=sense, whole=owner, words=name), understood=True)

    def _in_vain(self, words: Span, name: str) -> Explanation:
        """A building is entered by its door. Anything else is tried, and told back in the player's own words."""
        context, keys = self._context, self._span.words
        buildings = {*others_for()["building"], *others_for()["house"]}
        if keys[0] in _GOING and keys[0] != "take" and name in buildings:
            # Not the barn, for the farmhouse.
            exits = open_exits(context.actor).items()
            ways = [
                one
                for one, way in exits
                if way.to and not way.to[OUTDOORS] and lexicon(way.to).heads & buildings <= {name}
            ]
            if lines := tuple(f"go {one}" for one in ways):
                return Explanation(self.which_way() if lines[1:] else None, lines, understood=not lines[1:])
        if context.grammar.by_verb.get(keys[0]) is context.grammar.by_verb["take"] and keys[1] not in RELATIONS:
            return Explanation(self.stays(words=name), understood=True)
        if self._typed != self._span.text and " the " in self._typed:
            return Explanation(self.in_vain(deed=self._typed.lower()), understood=True)
        at, told = words.start - self._span.start, list[str]()
        for number, word in enumerate(keys):
            opens = number == 1 or (number and keys[number - 1] in RELATIONS)
            is_a_name = number == at or (opens and fitting((word,), context.scope))
            is_bare = not {word, keys[number - 1]} & {*ARTICLES, "my", "his", "her", "their"}
            told += ["the"] * bool(is_a_name and is_bare) + [_TOLD_BACK.get(word, word)]
        return Explanation(self.in_vain(deed=" ".join(told)), understood=True)

    def _short_name(self) -> Explanation | None:
        """A word may be short for one name in sight, as "light" is for a flashlight, or for a word of the place's."""
        context, unseen = self._context, self._miss.unseen
        if unseen is None:
            return None
        word = unseen.words[-1]
        is_a_name = (
            word in STATES
            or any(one.section == "characters" or one not in context.seen for one in anywhere(context, unseen.words))
            if self._may_guess
            else word in known_words(context)
        )
        longer = {
            lexicon(one).name: one
            for one in (() if is_a_name or unseen.words[1:] or len(word) < 3 else context.scope)
            for head in lexicon(one).heads
            if len(head) > len(word) + 2 and (head.startswith(word) or head.endswith(word))
        }
        if len(longer) == 1:
            return self._standing_for(unseen, longer.popitem()[1]) or Explanation(self._miss.reason)
        other = context.world[DETAILS] and described_as(context, word)
        return self._detail(unseen, context.actor.place or context.actor, other) if other else None

    def _standing_for(self, words: Span, thing: Entity) -> Explanation | None:
        """The command with the thing for the words: run if it can do no harm, and else offered."""
        found = whole_reading(self._context, text := self._with(words, label_of(thing)))
        if found is None or (thing[FIXED] and not found.is_whole_and_likely):
            return None
        if getattr(getattr(found.form.command, "event", None), "minutes", 1) == 0:
            return Explanation(None, (text,), understood=True)
        return self._guess(text, _SAFE | _PLAYFUL) or self._offer(self.part(words=words.text, whole=thing), text)

    def _slip(self) -> Explanation | None:
        context, miss, word = self._context, self._miss, self._trouble.words[0]
        if not miss.known or len(word) < 3 or word in known_words(context):
            return None
        around = described(context, context.actor.place or context.actor) if context.unnamed else ()
        if (meant := nearest(word, miss.known())) is None:
            meant = nearest(word, around) if is_lit(context.actor) and word not in around else None
            return self._read_as(self._with(self._trouble, meant)) if meant and _is_mistyped(word, meant) else None
        found = read(context, text := self._with(self._trouble, meant))
        # An unknown verb is often a real word and no slip: "pet the mare" does not mean "get the mare".
        is_verb = self._trouble.start == self._span.start
        if is_verb and isinstance(found, Miss) and found.unseen and self._may_guess and _is_mistyped(word, meant):
            return self._read_as(text)
        if not isinstance(found, Reading) or any(one.likelihood < is_verb for one in found.matches.values()):
            return None
        if _is_mistyped(word, meant):
            return self._guess(text, _SAFE | _HANDLING | _SUPPING) or self._offer(miss.reason, text)
        if self._may_guess and len({*word} ^ {*meant}) > 2:
            return None
        if len(word) > 4 and word[0] == meant[0] and (look := self._guess(text, frozenset(("Examine",)))):
            return look
        return self._offer(miss.reason, text)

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
        for text in (f"go {span.text}", f"cast {span.text}") if self._may_guess else ():
            if (found := whole_reading(context, text)) and found.is_whole_and_likely:
                return self._guess(text) or self._offer(miss.reason, text)
        if (slip := self._slip()) is not None:
            return slip
        if (suited := ideas(context, span.after(1)) or ideas(context, span)) is not None:
            return Explanation(self.other_verbs(reason=miss.reason, thing=suited[0]), tuple(suited[1]))
        return Explanation(self.try_help(reason=miss.reason))

    def _with(self, words: Span, others: str) -> str:
        """The command with others in place of those words."""
        line, start, end = self._span
        before, after = line.bounds[words.start][0], line.bounds[words.end - 1][1]
        return line.text[line.bounds[start][0] : before] + others + line.text[after : line.bounds[end - 1][1]]

    def _guess(self, text: str, keywords: frozenset[str] = _SAFE) -> Explanation | None:
        found = whole_reading(self._context, text) if self._may_guess else None
        return self._read_as(text) if found and found.form.command.keyword in keywords else None

    def _read_as(self, text: str) -> Explanation:
        return Explanation(self.taken_as(line=quote(text)), (text,), understood=True)

    def _offer(self, reason: Phrase, text: str) -> Explanation:
        return Explanation(self.suggestion(reason=reason), (text,), is_a_correction=True)


def _is_mistyped(typed: str, meant: str) -> bool:
    """Letters swapped, doubled or left out. Any other near miss is as often a word of its own: "boards", "boats"."""
    is_shuffled = sorted(typed) == sorted(meant) and sum(map(str.__ne__, typed, meant)) == 2
    is_doubled = [letter for letter, _ in groupby(typed)] == [letter for letter, _ in groupby(meant)]
    is_short = len(typed) > 4 and any(typed == meant[:at] + meant[at + 1 :] for at in range(1, len(meant)))
    return is_shuffled or is_doubled or is_short or (min(len(typed), len(meant)) > 6 and typed[:2] == meant[:2])


def _is_owned(words: Span) -> bool:
    """Whether the word before says whose it is."""
    before = words.line.words[words.start - 1]
    return before in ("my", "his", "her", "its", "their") or before.endswith("'s")


def _way_by(context: Context, verb: str, word: str) -> str | None:
    """Up a mast that is told of; or on over the bridge that the place is named for, or to the one next door."""
    place, exits = context.actor.place or context.actor, open_exits(context.actor)
    if (
        verb == "climb"
        and word in _TALL
        and "up" in exits
        and (is_told_of(context, (word,), place) or described_as(context, word))
    ):
        return "up"
    if verb != "cross":
        return None
    is_on_it = word in lexicon(place).heads
    ways = [
        name
        for name, way in exits.items()
        if way.to and (way.to is not context.came_from if is_on_it else word in lexicon(way.to).heads)
    ]
    return ways[0] if len(ways) == 1 else None
