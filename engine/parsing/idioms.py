"""Turns of phrase, each after the plain command that it stands for. They count only where no command reads the line."""

import re
from collections.abc import Iterator
from functools import cache

from .tokens import Span, word_set

# `a|b` is a choice of words, `a?` may be left out, and `*` is any words, which the plain command may use too.
_TABLE = """
    wear all: get dressed|changed; dress up|myself|me|self?; put on clothes|clothing; put clothes on; wear clothes
    take off all: get undressed|naked; undress|strip|disrobe myself|me|self?; take off clothes; take clothes off
    take off all: remove clothes|clothing
    wear *: put|slip|place|wear * on|over|around|onto finger|head|feet|foot|hand|hands|neck|wrist|face|back|me|eyes|ears
    wear *: slip|change|dress into|in|on *; slip * on
    inventory: x|examine|search|check|empty|open pockets|pocket|clothes|clothing|possessions|belongings|stuff|things
    inventory: look at|in pockets|pocket|clothes|inventory; take stock; inventory|i|inv all|list; objects
    inventory: inventory|i|inv full|long|short
    look: turn|spin around|round; look|glance left|right|ahead|back|outside|inside|again; x|examine here|around
    look: x|examine|list|show|check exits|directions|location; walk|wander|go|pace around|about; wander|pace; where
    look: describe room|here|surroundings|area; ways|dirs; look both|all ways|around; where can i go; which way
    look: turn|face left|right
    look under *: reach|feel|check|peer|x|examine under|beneath|underneath|behind|below *; look underneath|below *
    look in *: x|examine|check inside|in *; x|examine contents of *
    read *: leaf|flip|thumb|page|flick|browse|skim through *; turn page|pages of|in *
    read *: read page|chapter|more of|in|from *
    search *: go|root|rifle|sort|poke through *; pat * down; pat down *
    take *: get|take|grab|catch hold of *; keep *; pick|pull|fish * out; pick out *; help myself to *; scoop * up
    take *: put|place|stick|slip|stuff|tuck * in|into pocket|pockets|inventory
    touch *: hold|hang|cling on? to|onto *; reach|grope *; put|place|lay hand|hands|finger|foot|arm on|in|into|to *
    touch *: stick hand|finger|arm in|into *
    drop *: get rid of *; dispose of *; let * go; throw|toss out *; release *; hang up *; hang * up
    overturn *: tip|knock|push|kick * over; tip over *
    break *: take|pull|rip|tear * apart; take|pull|rip|tear apart *
    taste *: put * in|into mouth
    drink: take|have sip|drink|swig|gulp
    eat: take|have bite|snack|meal|breakfast|lunch|dinner
    read: turn page|pages; turn to? next page; next page; keep|continue reading
    sit: lay down; lay on floor|ground
    stand: get|stand on|to feet; sit up; get out of bed; wake|awake|awaken
    wash: take|have bath|shower|wash; shower; clean|wash up|myself|me|self; freshen up
    swim: take|have|go for? swim|dip
    hide: take cover
    sleep: get sleep; go to? sleep; zzz; pass out; faint
    z: pause; hang|hold on; wait for *; stay put|still?; stand|keep|hold still; stop; do nothing; zz
    pray: make wish; wish for? *; wish; say prayer|prayers; pray to|for *
    sing: play|sing|hum|whistle tune|song|music|melody
    shout: make noise|sound; cry for help
    nod: snap|click|cross|crack fingers|knuckles; clap|raise|wave|wring hand|hands|arms|arm; take deep? breath|bow
    nod: shake|nod|scratch head; roll|rub eyes; stamp|tap|stomp foot|feet; hold breath; make face; throw up
    gesture to *: beckon|salute|applaud|signal|acknowledge|bless *; high five *; shake hands|hand with *; shake * hand
    greet *: introduce myself|me|self to *; meet *; call out? to *; get attention of *
    greet: introduce myself|self; morning|evening|yo|ahoy|hiya
    ask about *: a *; talk|speak|chat|enquire|inquire about *
    tinker *: log|sign in|on to? *; log|sign into|onto *; mess|toy|tamper around? with *; work on *; set up *; change *
    type password: log in|on; login|logon; enter password|code|passcode|combination|pin
    up: climb|go higher|further; climb|go further|back up; ascend
    out: go|walk|get away; get|step|head outside|out; get out of here; leave here
    back: step|move|go backward|backwards; retrace steps
    quit: exit|end|stop|leave|quit game; end|die|suicide; commit suicide
    hint: get|need|give help|hint|clue; clues|tips|tip|solve|solution|spoiler|spoilers|cheat|win|stuck; win game; what
    hint: hint|hints on|off|please; think harder; hint me
    help: how to play; actions|options|settings|faq|tutorial|keys|controls|vocabulary|vocab; list|show verbs|commands
    about: author|license|licence|copyright|intro|introduction|amusing|verify|release|acknowledgements|afterword|cr
    about: about game|author
    status: progress|points|rank; check|show score; turns|moves
    journal: recap|summary|story|mission|objective|goal|todo|task
    verbose: long; verbose on|mode; brief off
    brief: short; brief on|mode; verbose off
    transcript off: unscript|noscript; stop|end transcript|script
    again: repeat; do it again; same; more
    undo: undo move|last|that|turn; go back turn
    restore: restore|load game
    cancel: maybe|perhaps|dunno|whatever|skip|pass; no way; no thank you
    sit on *: sit|lie *; take seat on|in *
    jump over *: jump|leap|hop|vault|bounce *; step|hop|vault over *
    turn off *: power down|off *; power * down|off; stop *
    turn on *: set off *; set * off; power|start|fire up *; power on *; power * on|up
    dismount *: get|climb off *; get|climb down from *
    open door: try door|handle|doorknob|knob
    go *: drive|steer|fly|pedal|skip|crawl|limp|tiptoe *
    type enter: press|hit|push enter|return|space; press any key
    type logout: log|sign off|out; logout|logoff
    listen to *: put|hold|press ear to|against|on *; put|hold * to ear
    look *: face *
    search: feel|grope|poke|hunt around|about
    wave: wave hello|hi
    exits: exits on
    restart: restart game; start over|again
    jump: jump up and down
    pull lever: throw lever
    pull switch: throw switch
    wash *: rinse *; rinse|wash * off|out
    close *: button|do|zip up *
    open *: undo *
    examine *: take|have|get closer|close|good|better|another look at *; look closely|closer at *
"""
_PADDING = word_set("a an the my some your")


@cache
def _idioms() -> dict[str, list[tuple[list[str], str]]]:
    """By their first word."""
    found: dict[str, list[tuple[list[str], str]]] = {}
    for plain, _, idioms in (row.strip().partition(": ") for row in _TABLE.strip().split("\n")):
        for first, *rest in map(str.split, idioms.split(";")):
            for word in first.split("|"):
                found.setdefault(word, []).append((rest, plain))
    return found


def _pattern(parts: list[str]) -> str:
    return "".join(
        "( .+?)" if part == "*" else f"(?: (?:{part.rstrip('?')})){'?' * (part[-1] == '?')}" for part in parts
    )


def plain_commands(span: Span) -> Iterator[str]:
    """What the words may stand for."""
    first, *rest = span.words
    text = "".join(f" {word}" for word in rest if word not in _PADDING)
    for parts, plain in _idioms().get(first, ()):
        if found := re.fullmatch(_pattern(parts), text):
            yield plain.replace(" *", found[1]) if found.groups() else plain
