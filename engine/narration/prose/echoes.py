"""Nothing is said twice: "some cocoa from the mug", "The sea chest is locked", one "says" for two speeches."""

import re

from ..figures import in_words
from ..styles import END, THING

_CONTENTS = re.compile(
    rf"\b((?:some|of|with|the) {THING}?([\w -]+?){END}? from (?:the|an?) {THING}[^{END}]+) of \2(?={END})"
)
_FILLING = re.compile(rf"({THING}[^{END}]+) of ([\w -]+)(?={END} with \2\b)")
_ITSELF = re.compile(rf"\b(of ([\w -]+?)) from the {THING}\2{END}")
_STATE = re.compile(rf"\b([Tt]he {THING}(?:[\w-]+ )*?)([\w-]+) ([^{END}]+{END} (?:is|are) (?:already |still )?\2\b)")
_SPEAKING_ON = re.compile(rf'((?:The )?{THING}[^{END}]+{END}|He|She) says, "([^"]+)" (?:\1|He|She) says, "')
_COUNT = re.compile(rf"(?:^|(?<=[a-z,] ))\d\d?(?= {THING})")


def tidied(text: str) -> str:
    """It goes by the marks around names, and so can mend a refusal too."""
    if THING not in text:
        return text
    text = _STATE.sub(r"\1\3", _ITSELF.sub(r"\1", _CONTENTS.sub(r"\1", _FILLING.sub(r"\1", text))))
    if " says" in text:
        text = _SPEAKING_ON.sub(r'\1 says, "\2 ', text)
    return _COUNT.sub(lambda found: (str if found.start() else str.capitalize)(in_words(int(found[0]))), text)
