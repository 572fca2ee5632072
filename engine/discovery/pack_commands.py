"""Commands for the verbs that packs add, and the packs' additions to the built-in ones."""

from collections.abc import Iterable
from copy import copy
from functools import partial

from ..packs.faults import PackError
from ..packs.loading import Loaded
from ..parsing import Command, Context, FreeText, Named, Number, Slot, Things
from ..parsing.directions import any_direction
from ..parsing.elsewhere import anywhere
from ..parsing.grammar import Grammar, forms_of
from ..parsing.slots import Match, Miss
from ..parsing.tokens import Span
from ..script.arguments import parameters
from ..script.rules import RULES
from ..script.verbs import AFAR, ASSUMES, HELP, PHRASINGS, STOCK, SUITS, SYNTAX, VERBS, patterns_of, slots_of
from ..systems.talk.small_talk import IDIOMS
from ..world import Character, Entity, reserved
from ..world.traits import ALIASES, HIDDEN


def build_grammar(loaded: Loaded, built_in: Iterable[type[Command]]) -> Grammar:
    """Raises `PackError` if a phrasing does not fit its command."""
    made = [kind() for kind in built_in]
    commands, faults = {one.keyword.lower(): one for one in made if not one.for_authors}, []
    own: dict[Command, set[str]] = {}
    for verb in loaded.world.section(VERBS.name):
        word = verb.definition.key
        if word in loaded.world.vocabulary.verbs:
            commands[word] = _new_command(verb)
        elif word in commands and not verb[STOCK]:
            commands[word].syntax += verb[SYNTAX]
            commands[word].slots = {name: _preferring(verb, name, one) for name, one in commands[word].slots.items()}
        elif word not in commands:
            continue
        command = commands[word]
        command.aliases += tuple(alias.lower() for alias in verb[ALIASES] if alias.strip())
        command.phrasings += verb[PHRASINGS]
        long_forms = [f"{word} {pattern}" for pattern in command.syntax if " " in word]
        if any(not entry.source.is_library for entry in loaded.entries.of[verb.definition]):
            is_new = word in loaded.world.vocabulary.verbs
            own[command] = {*verb[PHRASINGS], *long_forms, *map(str.lower, verb[ALIASES]), *[word] * is_new}
            if trouble := _misfit(command):
                source, trail, _ = loaded.entries.of[verb.definition][-1]
                faults.append(source.fault(trail, trouble))
    if faults:
        raise PackError(faults)
    for offshoot in [one for command in commands.values() for one in command.offshoots(loaded.world)]:
        # A recipe's verb is a pack's own name, and so outranks any but a reserved word.
        word = offshoot.keyword.lower()
        if word not in commands or not (word in reserved.KEYWORDS or commands[word] in own):
            commands[word] = offshoot
    _give_way(loaded, commands)
    _drop_later_aliases(commands, own)
    tools = [one for one in made if one.for_authors]
    for tool in tools:
        _make_room(tool, commands)
    return Grammar([*commands.values(), *tools], own)


def _drop_later_aliases(commands: dict[str, Command], own: dict[Command, set[str]]) -> None:
    """A word that an author's pack uses for a verb means nothing else, unless it is a reserved one."""
    taken = {word for words in own.values() for word in words} - reserved.ALIASES
    for command in commands.values():
        command.aliases = tuple(one for one in command.aliases if one not in taken or one in own.get(command, ()))


def _make_room(tool: Command, commands: dict[str, Command]) -> None:
    """An author's command outranks an alias, but not a pack's verb. It always answers to its keyword after "@"."""
    word = tool.keyword.lower()
    if word in commands:
        tool.keyword = f"@{word}"
        return
    tool.aliases += (f"@{word}",)
    for command in commands.values():
        command.aliases = tuple(alias for alias in command.aliases if alias != word)


def _give_way(loaded: Loaded, commands: dict[str, Command]) -> None:
    """A stock verb gives up each of its words that a pack or a plug-in uses for a verb of its own."""
    verbs = loaded.world.section(VERBS.name)
    stock = [
        verb
        for verb in verbs
        if verb[STOCK]
        and verb.definition.key in loaded.world.vocabulary.verbs
        and all(entry.source.is_library for entry in loaded.entries.of[verb.definition])
    ]
    own = commands.keys() - {verb.definition.key for verb in stock}
    taken = {alias for word in own for alias in (word, *commands[word].aliases)}
    for word in (verb.definition.key for verb in stock if verb.definition.key in commands):
        commands[word].aliases = tuple(alias for alias in commands[word].aliases if alias not in taken)
        if word in taken:
            del commands[word]


def _misfit(command: Command) -> str:
    try:
        forms = list(forms_of(command))
    except ValueError as error:
        return str(error)
    if type(command).make is not Command.make:
        return ""
    required = [name for name, parameter in parameters(command.event).items() if parameter.required and name != "actor"]
    missing = [slot for form in forms for slot in required if slot not in form.slots]
    return f"Every form of {command.keyword} needs the slot {{{missing[0]}}}." if missing else ""


def _new_command(verb: Entity) -> Command:
    command, word = Command(), verb.definition.key
    command.keyword, command.category, command.syntax = word.capitalize(), "Story", patterns_of(verb)
    if verb[STOCK]:
        command.category = "Everyday"
    command.event, command.assumed = verb.world.vocabulary.verbs[word], verb[ASSUMES]
    command.slots = {name: _slot(verb, name) for name in slots_of(verb)}
    command.__doc__ = verb[HELP] or f"{command.keyword}{' something' * bool(command.slots)}."
    return command


class _Afar(Things):
    """What is here, or else whatever has that name anywhere."""

    def match(self, context: Context, span: Span) -> Match | Miss:
        found = super().match(context, span)
        distant = [one for one in anywhere(context, span.words) if not one[HIDDEN]] if isinstance(found, Miss) else ()
        return Match(distant[:1]) if distant else found


def _slot(verb: Entity, name: str) -> Slot:
    if name == "direction" and verb[STOCK]:
        return Named("direction", {}, any_direction, partial=False)
    if name in verb[AFAR]:
        return _Afar(partial(_likely, verb, name))
    if name in ("text", "number"):
        return FreeText("words") if name == "text" else Number()
    return Things(partial(_likely, verb, name), many=name == "item" and verb[STOCK] and verb.world[IDIOMS])


def _preferring(verb: Entity, name: str, slot: Slot) -> Slot:
    """A built-in verb's slot, to which a pack has added what suits it."""
    if name not in verb[SUITS] or not isinstance(slot, Things):
        return slot
    twin, suits, likely = copy(slot), verb[SUITS][name], slot.likely
    twin.likely = lambda actor, one: likely(actor, one) * suits.holds({"self": one, "actor": actor, name: one})
    return twin


def _likely(verb: Entity, slot: str, actor: Character, thing: Entity) -> int:
    """A thing with a rule for the verb comes first."""
    suits, kind = verb[SUITS].get(slot), verb.world.vocabulary.verbs[verb.definition.key]
    if thing is actor or (suits is not None and not suits.holds({"self": thing, "actor": actor, slot: thing})):
        return 0
    return 1 + any(trigger.kind is kind for rule in thing[RULES] for trigger in rule.on)
