"""Joins reports into sentences, and says "it" or "he" where only one can be meant."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice

from ...world import WORN, Entity, Field
from ...world.shapes import Many, Text
from ...world.traits import CLOSED, FIXED, HIDDEN, NPC, PRONOUN
from ..english import head_of, noun, pronoun
from ..figures import in_words
from ..narrator import capitalised, end_line, is_plural, name_of
from ..styles import END, THING
from .reports import Report, Word

Things = tuple[Entity, ...]

UNDERSTOOD: Field[tuple[str, ...]] = Field(
    "understood", (), Many(Text()), 'Endings whose "at" is left off when it is plain at whom.', on="settings"
)

_MOST_CLAUSES, _LONGEST = 3, 150
_COUNT = re.compile(rf"\b\d+(?= {THING})")
_MOST_TWINS = 16
_SHARING = {"and": " and", "also": ", and", "then": ", then"}


def sentences_of(reports: Sequence[Report], viewer: Entity) -> list[list[tuple[str, Report]]]:
    """Each is its reports, with the way that each is linked to the one before."""
    sentences: list[list[tuple[str, Report]]] = []
    for report in reports:
        if sentences and (link := _link(sentences[-1], report, viewer)):
            sentences[-1].append((link, report))
        else:
            sentences.append([("", report)])
    return sentences


def _link(sentence: list[tuple[str, Report]], report: Report, viewer: Entity) -> str:
    """Clauses linked by "and", "also" or "then" share a subject; "which" and "so" tell what came of a deed."""
    (link, last), subject = sentence[-1], report.subject
    length = len(report.text) + sum(len(one.text) for _, one in sentence)
    if not (subject and last.subject) or link not in ("", "and") or len(sentence) == _MOST_CLAUSES or length > _LONGEST:
        return ""
    if last.is_listing != report.is_listing or (last.stands == "last") != (report.stands == "last"):
        return ""
    if last.is_closed:
        return ""
    if last.aside:
        is_the_same = subject == last.subject and viewer not in subject and not _has_comma(last)
        return "then" if is_the_same and not report.is_state else ""
    is_at_once = report.minute == last.minute and last.stands != "first"
    if subject == last.subject:
        if report.is_state != last.is_state or (report.is_state and not is_at_once):
            return "also" if is_at_once and not (link or _is_compound(last) or _is_compound(report)) else ""
        if is_at_once and not _is_compound(last) and not _is_compound(report):
            return "and"
        return "" if report.is_state or report.is_listing or _has_comma(last) else "then"
    if not is_at_once or link or report.is_listing or report.is_closed or _has_comma(last) or _is_compound(report):
        return ""
    if subject == last.words[-1].things and last.words[-1].style in ("", "a") and viewer not in subject:
        return "which"
    # What the reader does next is no result of being named.
    if viewer in subject and report.roles.get("actor") is viewer:
        return ""
    return "so" if any(word.things == subject for word in last.words) and not _is_compound(last) else ""


def _is_from(*reports: Report) -> bool:
    """Whether each has an object, and then says where that came from."""
    return all(any(" from " in word.text for word in one.words[5:]) and one.words[3].text == " " for one in reports)


def _has_parts(report: Report) -> bool:
    """ "Made of wood and closed" would make it of both."""
    return any(" of " in word.text for word in report.words[2:] if not word.things)


def _has_comma(report: Report) -> bool:
    return any("," in word.text for word in report.words if not word.things)


def _is_compound(report: Report) -> bool:
    return any(" and " in word.text or ", " in word.text for word in report.words[1:])


class Writer:
    """Writes one reader's sentences in order, and keeps in mind who has been spoken of."""

    def __init__(self, reports: Sequence[Report], viewer: Entity) -> None:
        self._viewer = viewer
        words = [word for one in reports if not one.is_listing for word in one.words]
        # One of a band is told from the rest, though they are named only together.
        alone = {one for word in words for one in word.things if len(word.things) == 1 or one.section == "characters"}
        self._namesakes = Counter(noun(one).bare for one in alone if one is not viewer and not noun(one).is_proper)
        self._people = {one for one in alone if one is not viewer and one.section == "characters"}
        self._heads = Counter(map(_head, {thing for one in reports for thing in one.things}))
        self._known: set[Things] = set()
        # For each name that several share, those who have been called by it, the latest last.
        self._called: dict[str, list[Entity]] = {}
        self.break_off()

    def break_off(self) -> None:
        """No pronoun reaches back past this."""
        self._before: list[Things] = []
        self._topic: Things = ()

    def write(self, sentence: Sequence[tuple[str, Report]]) -> str:
        first = sentence[0][1]
        if not first.words:
            self.break_off()
            return first.text
        named: list[Things] = []
        text, last, agrees = "", first, False
        for at, (link, report) in enumerate(sentence):
            words = report.words
            if link in _SHARING:
                goes_on = at + 1 < len(sentence) and sentence[at + 1][0] == "and"
                # One verb does for both: "take the club from him and 6 gold from the chest".
                is_shared = words[2].verb == last.words[2].verb and (
                    (report.is_state and _has_parts(last) == _has_parts(report)) or (at == 1 and _is_from(last, report))
                )
                text += "," if goes_on else _SHARING["and" if is_shared and link == "then" else link]
                words = self._without_the_understood(words[3 if is_shared else 1 :], named)
            elif link == "which":
                text += ", who" if self._person(report.subject) not in ("it", "they") else ", which"
                words = words[1:]
            elif link:
                text += ", and "
            words = self._without_the_weapon(words, report)
            is_they = not link and self._goes_on_as_they(report)
            if is_they:
                text, words = "they", words[1:]
                named.append(report.subject)
            agrees = is_they or (agrees and link in _SHARING)
            for word in words:
                agrees &= not word.is_subject
                said = word.verb.plural if agrees and word.verb else word.text
                text += self._say(word, report, last if link else None, named) if word.things else said
                if word.things:
                    named.append(word.things)
                    self._known.add(word.things)
            text, last = text + report.aside, report
        self._before, self._topic = named, first.words[0].things
        is_changed = text != first.text[: len(text)] and not _keeps_its_case(first.words[0], self._viewer, text)
        return end_line(capitalised(text) if is_changed else text)

    def _without_the_understood(self, words: list[Word], named: list[Things]) -> list[Word]:
        """ "Turns on you and crouches to spring" needs no "at you"."""
        endings = tuple(f" {one} at " for one in self._viewer.world[UNDERSTOOD])
        if len(words) > 1 and words[-1].things in named and words[-2].text.endswith(endings):
            return [*words[:-2], Word(words[-2].text.removesuffix(" at "))]
        return words

    def _without_the_weapon(self, words: list[Word], report: Report) -> list[Word]:
        """One who has just taken up a sword need not be said to strike with it."""
        weapon = (report.roles.get("weapon"),)
        is_told = weapon in self._known and report.roles.get("part") and report.roles.get("style") != "throw"
        at = next((at for at in range(1, len(words)) if words[at].things == weapon), 0) if is_told else 0
        return [*words[: at - 1], *words[at + 1 :]] if at and words[at - 1].text == " with " else words

    def _goes_on_as_they(self, report: Report) -> bool:
        subject = report.subject
        return subject == self._topic and not report.words[0].style and self._is_the_one_unstated(subject, report, [])

    def _is_the_one_unstated(self, things: Things, report: Report, named: list[Things]) -> bool:
        """Someone of no stated sex is "they" on a second mention, if nobody else and nothing plural could be meant."""
        in_mind = [*self._before, *named]
        if len(things) != 1 or things not in in_mind or report.is_listing:
            return False
        one, others = things[0], [other for other in in_mind if other not in (things, (self._viewer,))]
        is_unstated = self._person(things) == "who" and not noun(one).is_proper and one is not self._viewer
        is_sole = self._namesakes[noun(one).bare] < 2 and all(self._person(other) == "it" for other in others)
        return is_unstated and is_sole

    def _say(self, word: Word, report: Report, last: Report | None, named: list[Things]) -> str:
        things, style, opens = word.things, word.style, word is report.words[0]
        is_capital_lost = opens and last is not None and not _keeps_its_case(word, self._viewer, word.text)
        text = word.text[:1].lower() + word.text[1:] if is_capital_lost else word.text
        if self._is_gear_in_use(word, report) and (style or not named or named[-1] != things):
            return self._shortened(things[0], text)
        if style not in ("", "a", "s") or self._viewer in things:
            return text
        if not report.is_listing and self._is_clear(word, report, last, named):
            case = "their" if style == "s" else "they" if word.is_subject else "them"
            return pronoun(self._person(things), case)
        if style == "s" and self._is_the_one_unstated(things, report, named):
            return "their"
        if len(things) > 1 and not report.is_listing:
            return self._counted(things, text)
        if len(things) == 1 and style != "a" and self._namesakes[noun(things[0]).bare] > 1:
            return self._told_apart(things[0], style, word.is_subject or opens)
        if len(things) == 1 and style != "a" and things in self._known and not report.is_listing:
            return self._shortened(things[0], text)
        is_the_object = len(things) == 1 and not style and word is _object(report) and not report.is_listing
        is_the_object = is_the_object and noun(things[0]).bare in text
        return name_of(things[0], "a", self._viewer) if is_the_object and has_twins(things[0], self._viewer) else text

    def _is_gear_in_use(self, word: Word, report: Report) -> bool:
        """A weapon is not named in full at each blow, unless its owner has another like it."""
        gear, roles = word.things[0], report.roles
        is_owned = word.style == "name" or (
            not word.style and roles.get("part") and roles.get("actor") is not self._viewer
        )
        owner = gear.parent if is_owned and gear in (roles.get("weapon"), roles.get("armour")) else None
        return owner is not None and sum(_head(one) == _head(gear) for one in owner.contents) == 1

    def _counted(self, things: Things, text: str) -> str:
        """After "one wolf", the rest are "two other wolves"."""
        text, names = _COUNT.sub(lambda found: in_words(int(found[0])), text), {noun(one).bare for one in things}
        called = self._called.get(names.pop(), []) if len(names) == 1 else []
        return text.replace(THING, f"other {THING}", 1) if called and set(called).isdisjoint(things) else text

    def _shortened(self, one: Entity, text: str) -> str:
        """Once it has been named in full, the brick wall is "the wall"."""
        named = noun(one)
        if named.is_proper or self._heads[head := _head(one)] > 1:
            return text
        return text.replace(f"{THING}{named.bare}{END}", f"{THING}{head}{END}")

    def _is_clear(self, word: Word, report: Report, last: Report | None, named: list[Things]) -> bool:
        things, person = word.things, self._person(word.things)
        if person not in ("he", "she", "it", "they") or (person == "they") != is_plural(things, None, ""):
            return False
        # "Take the ruby from the chest and eat it": the object of one verb is the object of the next.
        before = _object(last) if last and last.subject == report.subject and word is _object(report) else None
        if before is not None and before.things == things and "s" not in (before.style, word.style):
            return True
        # In "take the key, open the box and put it in", "it" would be the box.
        if before is not None and self._person(before.things) == person and named[-1:] != [things]:
            return False
        opens = word is report.words[0]
        # Whoever does a deed is not taken for an axe or a helmet.
        acts = things == (report.roles.get("actor"),) and things[0].section == "characters"
        is_in_mind = things in self._before and (person in ("he", "she") or (acts and opens))
        if not (things in named or is_in_mind or (opens and things == self._topic)):
            return False
        # A second mention within one report is as its template meant it, unless a verb follows.
        if not word.is_subject and any(one.things == things for one in report.words[: report.words.index(word)]):
            return False
        # Never "put it in it".
        first = None if word.is_subject or word.style == "s" else _object(report)
        if (
            first is not None
            and first is not word
            and first.things in named[:-1]
            and self._person(first.things) == person
        ):
            return False
        # In "chop the door with it", "it" cannot be the door.
        beside = (
            [] if word.is_subject or word.style == "s" else [one.things for one in report.words if one.style != "s"]
        )
        rivals = named
        if things not in named:
            # Nor is anyone "he" in the midst of a clause that names another man.
            beside, rivals = (
                [],
                [*named, *self._before, *(one.things for one in report.words if one.things and not opens)],
            )
        rivals = [one for one in rivals if one[0].section == "characters" or not (acts and opens)]
        return not any(
            other != things and other not in beside and self._viewer not in other and self._may_be(other, person)
            for other in rivals
        )

    def _person(self, things: Things) -> str:
        """Its pronoun, or "who" for someone whose pronoun is not known."""
        one = things[0]
        if len(things) > 1 or noun(one).is_plural:
            return "who" if one.section == "characters" and len(things) > 1 and noun(one).is_proper else "they"
        if one.section != "characters":
            return one[PRONOUN] or "it"
        stated = one[PRONOUN] or ("it" if not noun(one).is_proper and one[NPC] else "they")
        return "who" if stated == "they" else stated

    def _may_be(self, things: Things, person: str) -> bool:
        # The name of a move or a spell is never taken for "it".
        theirs = self._person(things) if things[0].section in ("things", "characters", "locations") else ""
        return theirs == person or (theirs == "who" and person != "it")

    def _told_apart(self, one: Entity, style: str, is_subject: bool) -> str:
        name, text = noun(one).bare, name_of(one, style, None).removeprefix("the ")
        called = self._called.setdefault(name, [])
        if not called:
            article = "one" if is_subject else "the"
        elif called[-1] is one:
            article = "the"
        else:
            here = [
                other
                for other in self._people | {*(one.parent.contents if one.parent else ())}
                if noun(other).bare == name
            ]
            is_pair = (one in called and self._namesakes[name] == 2) or (one in self._people and len(here) == 2)
            is_third = one not in called and len(set(called)) == 2
            article = "the other" if is_pair else "a third" if is_third else "another"
        called.append(one)
        return f"{article} {text}"


def has_twins(one: Entity, viewer: Entity) -> bool:
    """With three horseshoes at hand, none is "the horseshoe"."""
    twins = [twin for twin in islice(one.definition.instances, _MOST_TWINS) if twin is not one]
    if not twins or one.section != "things" or one[FIXED] or one[WORN] is not None or noun(one).is_plural:
        return False
    at_hand = (twin for twin in twins if twin.place is viewer.place and twin.name == one.name and not twin[HIDDEN])
    return any(not any(it[NPC] or it[CLOSED] for it in twin.ancestors() if it is not viewer) for twin in at_hand)


def _keeps_its_case(word: Word, viewer: Entity, text: str) -> bool:
    """A proper name keeps its own spelling at the start of a sentence."""
    return bool(word.things) and text.startswith(name_of(word.things[0], "name", viewer))


def _head(one: Entity) -> str:
    """The main word of its name; the whole, where the last word is a number or a letter."""
    name = noun(one).bare
    head = head_of(name).rpartition(" ")[2]
    # A lump of opium is "the opium".
    if " of " in name and not name.endswith("s") and any(map(one.matches, ("edible", "stuff"))):
        head = name.rpartition(" ")[2]
    return head if len(head) > 2 and head.isalpha() and head.islower() else name


def _object(report: Report) -> Word | None:
    words = report.words
    return words[4] if report.subject and len(words) > 4 and words[3].text == " " and words[4].things else None
