from ...engine.parsing import Command, Named
from ...events.session.transcript import TranscriptEvent


class TranscriptCommand(Command):
    """Write down the rest of this sitting in a file, at a terminal."""

    keyword, aliases, category = "Transcript", ("script",), "Game"
    phrasings = ("transcript|script {is_on}",)
    slots = {"is_on": Named("setting", {"on": True, "off": False})}
    examples = ("transcript", "transcript off")
    event = TranscriptEvent
