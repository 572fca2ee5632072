"""Answers about what is there though nothing has its name: scenery, and the parts of things and people."""

from itertools import pairwise

from ..narration import Phrase
from ..narration.english import noun
from ..script.awaited import is_ruled, ways_to_come_by
from ..systems.aftermath.accounts import is_a_view
from ..systems.matter.fire import STEADY
from ..systems.talk.small_talk import DETAILS, TOLD
from ..world import Entity
from ..world.perception import is_lit
from ..world.traits import FIXED, NPC, OPENABLE
from .bearings import ways_called
from .context import Context
from .elsewhere import anywhere, known_words, namesakes
from .guesses import GENTLE, HANDLING, ROUGH, SAFE, Explanation, Guesser, Said
from .lexicon import fitting, label_of, lexicon
from .matching import whole_reading
from .other_words import LIKELY, SURE, closeness, closeness_to
from .phrases import RELATIONS
from .ranking import by_meaning
from .rephrasing import is_a_deed
from .rewordings import word_class
from .tokens import ARTICLES, PARTICLES, Span, word_set, words_of
from .unnamed import clause_with, described, described_as, is_told_of, mentioner, sentence_with, whole_of

_SENSES = dict.fromkeys(("Examine", "Look", "Read"), "see")
_SENSES |= {"Touch": "feel", "Smell": "smell", "Listen": "hear", "Taste": "taste", "Search": "find"}
# Where the whole cannot be opened or switched, that says nothing of its drawer or its tap.
_SWITCHING = word_set("Open Close Activate Deactivate")
_TENDING = word_set("Treat Wash Dry Warm")
_BODILY = word_set("Kiss Pet Poke Tie Gag Cover Cut Stab Slash Chop Punch Kick Attack Throw Pour Coat")
_PLAYFUL = word_set("Ride Wave Shake Ring Rub Turn")
_PARTING = word_set("Take Buy Steal Drop Eat Drink Give Feed Sell Throw Pour")
_HANDING = word_set("Put Give Use Show Drop Throw")
_RESTING = word_set("lean sit lie kneel")
_OWNERS = word_set("my his her its their")
_TOLD_BACK = {"my": "your", "me": "yourself", "myself": "yourself"}


class Scenery(Guesser):
    detail = Said("You notice no more about the {words} than you did before, and nothing that would be of use")
    part = Said("By the {words} you may mean {whole}")
    which_way = Said("Choose which way")
    in_vain = Said("You try to {deed}, but nothing comes of it")
    idle = Said("You {deed}, and nothing comes of it")
    rests = Said("You {deed} for a moment")
    stays = Said("You have no use for the {words}")
    carried = Said("{whole} [have] the {words}")
    out_of_reach = Said("You cannot get at the {words} just now")
    lacking = Said("You have no {words}")
    seen = Said("{sentence:sentence}")
    no_view = Said("You see nothing {relation} the {words} that calls for a second look")
    ordinary = Said("You {sense} nothing out of the ordinary about the {words}")
    ordinary_part = Said("You {sense} nothing out of the ordinary about {whole:s} {words}")

    def _unnamed(self) -> Explanation | None:
        """It may be a way to go, a part of something, or what a description mentions."""
        context, miss, span = self._context, self._miss, self._span
        place, is_going = context.actor.place or context.actor, span.words[0] in word_class("going")
        # After "enter", the words may have been looked for among places.
        words = miss.unseen or span.line.span(self._trouble.start, span.end)
        if words.start == span.start or not words.words:
            return None
        words = words.before(len(words.words) - (len(words.words) > 1 and words.words[-1] in PARTICLES))
        words = words.after(len(words.words) > 1 and words.words[0] in PARTICLES | ARTICLES)
        if is_going and (lines := tuple(f"go {way}" for way in ways_called(context, span.words, words.words[-1]))):
            return Explanation(self.which_way(), lines) if lines[1:] else Explanation(None, lines, understood=True)
        # The witch of the witch's cottage is no scenery.
        if not is_lit(context.actor) or (self._may_guess and any(one[NPC] for one in namesakes(context, words.words))):
            return None
        is_looked_for = miss.unseen or is_going or (self._may_guess and is_told_of(context, words.words, place))
        teller = mentioner(context, words.words) if (miss.known or self._may_guess) and is_looked_for else None
        if (fetching := self._fetching(words.words[-1], is_told=teller is not None)) is not None:
            return fetching
        owned = words.after(-_is_owned(words))
        is_told = teller is place and sentence_with(context, words.words, place)
        whole = None if is_told else whole_of(context, owned.words)
        # The keyhole that is told of comes before one that a trunk may have.
        is_a_guess = whole is not None and (whole.section == "things" or whole is context.actor) and owned == words
        if is_a_guess and teller is not None and teller is not place and teller.section == "things":
            whole = teller
        # With a wig here, "hair" is not the player's own.
        is_worn_for_it = (
            whole is context.actor and owned == words and by_meaning(context, words.words, context.scope, LIKELY)
        )
        # In "take the bag off the chandelier", the bag is not the chandelier.
        owner, others = whole or teller, {*span.line.words[words.end : span.end]}
        is_parted = self._may_guess and not others.isdisjoint(("off", "from", "at"))
        if owner is not None and owner.section == "things" and is_parted and lexicon(owner).heads & others:
            return self._answer(words, owner, words.words[-1])
        # Nobody who opens a chest means their own.
        is_a_box = whole is context.actor and owned == words and span.words[0] in ("open", "close", "unlock", "take")
        if whole is not None and not (is_worn_for_it or is_a_box):
            return self._part(owned, whole)
        if teller is not None:
            return self._part(owned, teller) if teller.section == "characters" else self._detail(words, teller)
        bearers = [one.parent for one in namesakes(context, words.words)] if self._may_guess and miss.unseen else []
        bearer = next((one for one in bearers if one in context.scope and is_told_of(context, words.words, one)), None)
        if bearer is not None and bearer.section == "characters":
            return Explanation(self.carried(words=words.text, whole=bearer), understood=True)
        other = self._told_as(words.words[-1]) if miss.unseen and context.world[DETAILS] else None
        return self._detail(words, place, other) if other else None

    def _fetching(self, word: str, *, is_told: bool) -> Explanation | None:
        """To take the keys that were said to lie under the sofa is to search the sofa."""
        context = self._context
        if self._span.words[0] not in word_class("getting"):
            return None
        is_told = is_told or word in context.told.lower() or any(word in described(context, it) for it in context.scope)
        ways = ways_to_come_by(word, context.scope) if is_told else ()
        lines = tuple(f"{verb} {label_of(thing)}" for verb, thing in ways)[:1]
        return Explanation(None, lines, understood=True) if lines else None

    def _told_as(self, word: str) -> str | None:
        """Unless a thing here is nearer to what it means."""
        context = self._context
        things = (closeness_to(word, one) for one in context.scope if one is not context.actor)
        return described_as(context, word, max((SURE if anywhere(context, (word,)) else LIKELY, *things)))

    def _part(self, words: Span, whole: Entity) -> Explanation:
        """What is done to a part is done to its whole, where that can do no harm that was not meant."""
        context, name = self._context, words.words[-1]
        if whole.section == "locations" or not self._may_guess:
            return self._detail(words, whole, name)
        text = self._with(words, "me" if whole is context.actor else label_of(whole))
        found = whole_reading(context, text)
        keyword = found.form.command.keyword if found else ""
        if whole.section == "characters":
            context.unnamed = ""
            is_meant = keyword in _TENDING or (keyword in _BODILY and whole is not context.actor)
            return Explanation(None, (text,), understood=True) if is_meant else self._answer(words, whole, name)
        # To light the fuse is to light the dynamite, and to fill the tank is to fill the generator.
        is_a_receiver = words.start - self._span.start > 2 and keyword in _PARTING
        if is_a_receiver or (keyword == "Burn" and whole.matches("explosive")) or keyword == "Write":
            return _unremarked(self._read_as(text, found)) or self._answer(words, whole, name)
        if keyword in ROUGH and not (keyword == "Burn" and whole[STEADY]):
            return self._offer(self.part(words=name, whole=whole), text)
        suitable = GENTLE | HANDLING if whole.matches("device") or whole[FIXED] else GENTLE
        suitable |= {keyword} if _is_a_puzzle(whole, keyword) else {"Burn"}
        suitable -= _SWITCHING if found and not (found.is_whole_and_likely or whole[OPENABLE]) else set()
        guess, is_plain = self._guess(text, suitable), whole in context.named or is_told_of(context, (name,), whole)
        return (_unremarked(guess) if is_plain else guess) or self._answer(words, whole, name)

    def _detail(self, words: Span, whole: Entity, word: str = "") -> Explanation:
        """What only a fixture's description mentions is a part of that fixture."""
        context, text = self._context, self._with(words, label_of(whole))
        found = whole_reading(context, text) if whole.section == "things" else None
        keyword = found.form.command.keyword if found else ""
        is_a_receiver = keyword == "Pour" and words.start - self._span.start > 2
        if found is not None and self._may_guess and (is_a_receiver or _is_a_puzzle(whole, keyword)):
            return _unremarked(self._read_as(text, found)) or Explanation(self.lacking(words=words.text))
        if found is not None and (whole[FIXED] or (self._may_guess and is_ruled(whole))) and found.is_whole_and_likely:
            if getattr(getattr(found.form.command, "event", None), "minutes", 1) == 0:
                return Explanation(None, (text,), understood=True)
            return self._guess(text, SAFE | _PLAYFUL) or self._offer(self.part(words=words.text, whole=whole), text)
        if not context.world[DETAILS]:
            return Explanation(self.detail(words=words.text))
        # Among trees that are only told of, the oak is the one to climb.
        real = [one for one in context.scope if one[FIXED] and closeness_to(words.words[-1], one) >= SURE]
        deed = whole_reading(context, text := self._with(words, label_of(real[0]))) if len(real) == 1 else None
        if deed and deed.is_whole_and_likely and is_a_deed(deed) and (guess := self._guess(text, SAFE | {"Drink"})):
            return guess
        # What is poured is gone, whatever it is poured on.
        keys, size = self._span.words, words.start - self._span.start
        aim = max((at for at in range(2, size) if keys[at] in RELATIONS), default=0)
        rest = whole_reading(context, self._span.before(aim).text) if aim and whole.section == "locations" else None
        if rest is not None and rest.form.command.keyword == "Pour":
            return Explanation(None, (self._span.before(aim).text,), understood=True)
        return self._answer(words, whole, word or words.text)

    def _answer(self, words: Span, whole: Entity, name: str) -> Explanation:
        """A look has what is told of it. Any other deed is tried, and told back in the player's own words."""
        verb, relation = self._span.words[:2]
        forms = self._context.grammar.by_word.get(verb)
        keyword = forms[0].command.keyword if forms else ""
        sense = "find" if keyword in ("Look", "Examine") and relation in word_class("hiding") else _SENSES.get(keyword)
        sentence = sentence_with(self._context, words_of(name), whole)
        is_smelt = sense == "smell" and not {*words_of(sentence)}.isdisjoint(whole.world[TOLD].get("smell", ()))
        real = [one for one in namesakes(self._context, words_of(name)) if not one[FIXED]]
        is_peered = relation in ("up", "down") or (
            relation in ("through", "out") and closeness(name, "window") >= LIKELY
        )
        if sense == "see" and is_peered and not is_a_view(sentence):
            reply = self.no_view(relation=relation, words=name)
        elif sentence and (is_smelt or sense in ("see", "hear")):
            reply = self.seen(sentence=Phrase(clause_with(name, sentence, finely=whole.section == "characters")))
        elif sense is not None:
            ordinary = self.ordinary_part if whole.section == "characters" else self.ordinary
            reply = ordinary(sense=sense, whole=whole, words=name)
        elif keyword == "Take" and relation not in RELATIONS:
            if any(one.parent is whole for one in real) and whole.section == "characters":
                return self._offer(self.carried(words=name, whole=whole), f"steal {name}")
            # A rule may yet bring it into the world.
            reply = (self.out_of_reach if real or _is_defined(self._context, name) else self.stays)(words=name)
        elif keyword in _HANDING and words.start - self._span.start < 3 and real:
            reply = self.lacking(words=name)
        else:
            own = words_of(self._typed)[0]
            idle = self.rests if own in _RESTING else self.idle if own in word_class("easy") else self.in_vain
            reply = idle(deed=self._told_back(words, "your" if whole is self._context.actor else "the"))
        return Explanation(reply, understood=True)

    def _told_back(self, words: Span, article: str) -> str:
        keys, told = words_of(self._typed), list[str]()
        for before, word in pairwise(("", *keys)):
            is_theirs = word == words.words[0] and bool(before)
            is_a_name = is_theirs or (
                (before == keys[0] or before in RELATIONS) and fitting((word,), self._context.scope)
            )
            is_bare = not {word, before} & (ARTICLES | _OWNERS | {"other"}) and "'s" not in (word[-2:], before[-2:])
            people = [one for _, one in fitting((word,), self._context.scope) if noun(one).is_proper]
            told += [article if is_theirs else "the"] * bool(is_a_name and is_bare and not people)
            told += [word.capitalize() if people and before else _TOLD_BACK.get(word, word)]
        return " ".join(told)


def _unremarked(guess: Explanation | None) -> Explanation | None:
    """That a drawer is taken for its desk goes without saying."""
    return guess and guess._replace(prompt=None)


def _is_a_puzzle(whole: Entity, keyword: str) -> bool:
    """Then its rules get what is done to a part. But nobody who eats a peel wants to part with the whole."""
    return keyword not in _PARTING | ROUGH | {"Examine", "Look"} and is_ruled(whole)


def _is_defined(context: Context, word: str) -> bool:
    return any(word in lexicon(one).name and not one[FIXED] for one in known_words(context).get(word, ()))


def _is_owned(words: Span) -> bool:
    """Whether the word before says whose it is."""
    before = words.line.words[words.start - 1]
    return before in _OWNERS or before.endswith("'s")
