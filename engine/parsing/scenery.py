"""Answers about what is there though nothing has its name: scenery, stairs, and the parts of things and people."""

import re

from ..narration import Phrase
from ..systems.places.ways import open_exits
from ..systems.talk.small_talk import DETAILS
from ..systems.time.calendar import OUTDOORS
from ..world import Entity
from ..world.perception import is_lit
from ..world.traits import FIXED
from .context import Context
from .elsewhere import anywhere, known_words
from .guesses import GENTLE, HANDLING, ROUGH, SAFE, Explanation, Guesser, Said
from .lexicon import fitting, label_of, lexicon
from .likeness import STATES
from .matching import whole_reading
from .phrases import RELATIONS
from .rewordings import others_for
from .tokens import ARTICLES, PARTICLES, Span, word_set, words_of
from .unnamed import described_as, is_told_of, mentioner, sentence_with, whole_of

_LOOKING = word_set("x examine look l inspect check study watch observe admire view see read peer peek count")
_FEELING = {"touch": "feel", "feel": "feel", "smell": "smell", "sniff": "smell", "listen": "hear", "taste": "taste"}
_FEELING |= {"search": "find", "rummage": "find"}
_HIDING = word_set("under beneath underneath below behind in inside between")
# Where the whole cannot be opened or switched, that says nothing of its drawer or its tap.
_SWITCHING = word_set("Open Close Activate Deactivate")
_TENDING = word_set("Treat Wash Dry Warm")
_BODILY = word_set("Kiss Pet Poke Tie Gag Cover Cut Stab Slash Chop Punch Kick Attack Throw Pour Coat")
_PLAYFUL = word_set("Ride Wave Shake Ring Rub Turn")
_TOLD_BACK = {"my": "your", "me": "yourself", "myself": "yourself"}
_STAIRS = word_set("stairs staircase stairway stair steps ladder rigging ratlines rungs")
_TALL = word_set("mast tree cliff wall rope chimney shaft tower scaffold scaffolding vine ivy slope hill drainpipe")
_OPENINGS = word_set("archway arch doorway opening passage passageway tunnel corridor entrance gap gateway path trail")
_NEW_CLAUSE = re.compile(r"; |, (?:and|while) (?=(?:an?|the) \w+ (?:\w+ )?(?:\w+s|lead|run) )")
_GOING = word_set("go walk run head enter climb follow take cross descend ascend use")


class Scenery(Guesser):
    detail = Said("You notice no more about the {words} than you did before, and nothing that would be of use")
    part = Said("By the {words} you may mean {whole}")
    which_way = Said("Choose which way")
    idle = Said("Nothing would come of troubling with the {words}")
    in_vain = Said("You try to {deed}, but nothing comes of it")
    stays = Said("You have no use for the {words}")
    all_idle = Said("Nothing would come of that")
    seen = Said("{sentence:sentence}")
    ordinary = Said("You {sense} nothing out of the ordinary about the {words}")
    ordinary_part = Said("You {sense} nothing out of the ordinary about {whole:s} {words}")
    idle_part = Said("Nothing would come of troubling with {whole:s} {words}")
    of_a_piece = Said("Nothing can be done with the {words} apart from {whole}")

    def _unnamed(self) -> Explanation | None:
        """Stairs, parts and what a description mentions are there, though nothing has their name."""
        context, miss, span = self._context, self._miss, self._span
        is_going = span.words[0] in _GOING
        # After "enter", the words may have been looked for among places.
        words = miss.unseen or span.line.span(self._trouble.start, span.end)
        if words.start == span.start or not words.words:
            return None
        ways = [way for way in ("up", "down") if way in open_exits(context.actor)]
        if is_going and ways and words.words[-1] in _STAIRS:
            told = words_of(sentence_with(context, words.words[-1:], context.actor.place or context.actor))
            ways = [way for way in ways if way in span.words] or [way for way in ways if way in told] or ways
            return self._going(*ways)
        if is_going and self._may_guess and (way := _way_by(context, span.words[0], words.words[-1])):
            return self._going(way)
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

    def _going(self, *ways: str) -> Explanation:
        """The only way is taken, and several are offered."""
        lines = tuple(f"go {way}" for way in ways)
        return Explanation(self.which_way(), lines) if len(lines) > 1 else Explanation(None, lines, understood=True)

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
        if keyword in ROUGH:
            return self._offer(self.part(words=name, whole=whole), text)
        suitable = GENTLE | HANDLING if whole.matches("device") or whole[FIXED] else GENTLE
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
            return self._going(*ways)
        if verb in _GOING and words.words[-1] in _OPENINGS and self._may_guess and (exits := open_exits(context.actor)):
            return self._going(*(ways or exits))
        if whole.section == "characters":
            return self._of_a_body(words.after(-_is_owned(words)), text, whole)
        if sentence and self._sense() in ("see", "hear"):
            return Explanation(self.seen(sentence=Phrase(_clause_with(text, sentence))), understood=True)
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
            if ways:
                return self._going(*ways)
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
        return self._guess(text, SAFE | _PLAYFUL) or self._offer(self.part(words=words.text, whole=thing), text)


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


def _clause_with(words: str, sentence: str) -> str:
    """Of "A fire burns, and a ladder climbs to the loft", the half that was asked about."""
    clauses = [one for one in _NEW_CLAUSE.split(sentence) if words in one.lower()]
    return clauses[0][:1].upper() + clauses[0][1:] if len(clauses) == 1 and len(clauses[0].split()) > 3 else sentence
