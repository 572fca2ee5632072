"""The grammar of what a player says: which of its clauses wants an answer, and whether that asks or bids."""

import re

from ...world.dictionary import is_a_verb
from ...world.words import fold

_BREAK = re.compile(r"(?i)(?<!\bmr)(?<!\bmrs)(?<!\bms)(?<!\bdr)(?<!\bst)[,.;!]+ +|(?<=\?) +")
_LEAD_IN = re.compile(
    r"(?i)^(?:(?:hi|hello|hey|excuse me|good \w+)\b[\w ]{0,20}, +|(?:now|so|and|but|then|okay|ok),? +)+"
    r"(?=\S+ \S+(?: \S|\?))"
)
_QUESTION = re.compile(
    r"\W*(why|how|whose|who|when|what|which|where|am|is|are|was|were|has|have|do|does|did|will|would|if|whether|may|can|could"
    r"|should|shall)(?:'?s|n't(?= (?:you|i|he|she|it|we|they)\b))?(?![\w'])(?! not\b)"
)
_BIDDING = re.compile(
    r"(please )?(?:(don'?t|do not|never|not to) \w|(\w+) (the|an?|my|your|me|us|it|them|this|that|up)\b)"
)
# These open a remark, though they can be verbs.
_NO_BIDDING = re.compile("well|thank|excuse|pardon|forgive|tell|explain|describe|say|see|love|like|hate")
_PERSONAL = re.compile(r"\byour?\b(?! (know|think|see|seen|hear|heard|tell|have (an?|any|some|the|my)|got))")
_NUMBER = r"\d|\b(two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|\w+ty|hundred|thousand|dozen)\b"
# For each sort of answer: what asks for it, and what any such answer would have.
_SOUGHT = {
    "when": (
        r"^(when|what time|how long)\b",
        rf"(?i){_NUMBER}|(day|night|morning|noon|evening|dawn|dusk|hour|minute|week|month|year|time|ago|since|until|till"
        r"|when|once|before|after|soon|now|never|always|clock|spring|summer|autumn|winter|last|next)s?\b",
    ),
    "amount": (r"^how (much|many)\b", rf"(?i){_NUMBER}|\b(an?|one|no|none|nothing|all|more|enough|much|many|free)\b"),
    "name": (r"^what\b.* (called|name)\W*$", r"(?<=[\w,] )[A-Z][a-z]|^\w+[.!]|\b(name|call)"),
    "place": (
        r"^where\b|^(the )?way to\b",
        r"(?i)\b(in|on|at|under|behind|by|up\w*|down\w*|\w*side|near|north|south|east|west|t?here|has|had|have|took|got"
        r"|ask|try|gone|went|below|above|\w*where|back|over|past|beyond|through|with|from|to|into|know|keeps?)\b",
    ),
    "culprit": (
        r"^who\b.*\b(took|stole|killed|murdered|did (it|this|that)|taken|stolen)\b",
        r"(?<=[\w,] )[A-Z][a-z]|\b([Ss]?[Hh]e|[Tt]hey|[Ss]ome(one|body)|\w*(man|men)|him|her|his|who|thief|took|has)\b",
    ),
    "outcome": (
        r"^what (will|is going to) (happen|become)|^what (should|shall|will|do) (we|you) do (with|about)",
        r"(?i)'ll|\b(will|shall|should|must|going|if|when|then|get|take|put|leave|let|find|bring|\w+ (it|him|her))\b",
    ),
    "leave": (
        r"^(please )?((can|could) i (have|borrow|take|get)|may i (?!ask)|(can|could|will|would) you "
        "(?!tell|say|explain|teach|show|help))",
        r"(?i)\b(take|have|help|yours|yourself|mine|no|not|never|yes|if|bring|give|get|ask|for|gold|try|first)\b|n't|\d",
    ),
}


def clauses_in(text: str) -> list[str]:
    return [_LEAD_IN.sub("", one) for one in _BREAK.split(text)]


def point_of(text: str) -> str:
    """The last clause that asks or bids, as in "He is hurt, can you help?"; or else all of it."""
    clauses = clauses_in(text)
    # In "if he comes, run" and "it is late, isn't it?", neither half is a question of its own.
    asking = (one for one in clauses[::-1] if len(one.split()) > 2 and (form_of(one) not in ("", "if") or bidding(one)))
    return next(asking, _LEAD_IN.sub("", text))


def form_of(clause: str) -> str:
    """The word that opens it and makes it a question, if any."""
    found = _QUESTION.match(fold(clause))
    return "" if found is None else "what" if found[1] == "which" else found[1]


def is_a_question(text: str) -> bool:
    return text.endswith("?") or any(map(form_of, (point_of(text), *_BREAK.split(text))))


def bidding(clause: str) -> str:
    """It is "do" if it tells the hearer to do something, and "do not" if it forbids."""
    found = None if form_of(clause) else _BIDDING.match(fold(clause))
    if found is None or found[2]:
        return "do not" if found else ""
    return "do" if is_a_verb(found[3]) and not _NO_BIDDING.fullmatch(found[3]) else ""


def is_personal(text: str) -> bool:
    """Whether it asks about the hearer, and not merely what the hearer knows or has."""
    return bool(_PERSONAL.search(fold(text)))


def sought_by(text: str) -> str:
    """The sort of answer that it wants, where words would show whether they are one."""
    return next((sort for sort, (asking, _) in _SOUGHT.items() if re.search(asking, fold(text))), "")


def is_met_by(answer: str, sort: str) -> bool:
    return sort not in _SOUGHT or bool(re.search(_SOUGHT[sort][1], answer))
