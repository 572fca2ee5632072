"""Lengths of time. The clock counts minutes, and an ordinary action takes one."""

import re

HOUR = 60
DAY = 24 * HOUR
_UNITS = {"week": 7 * DAY, "day": DAY, "hour": HOUR, "minute": 1, "turn": 1, "min": 1, "hr": HOUR}
_UNITS |= {"w": 7 * DAY, "d": DAY, "h": HOUR, "m": 1, "": 1}
_PART = re.compile(r"\s*(\d{1,9}(?:\.\d{1,9})?|half an?\b|an?\b|one\b)\s*([a-z]+?(?=s?\b)|)s?\b(?:\s*,|\s+and\b)?")


def read_minutes(text: str) -> int | None:
    """The minutes in "2 hours", "an hour and 5 minutes" or "90"; None if that is no length of time."""
    text, at, total = text.strip().lower(), 0, 0.0
    while at < len(text):
        part = _PART.match(text, at)
        if part is None or part[2] not in _UNITS or not (part[2] or part[1][0].isdigit()):
            return None
        amount = float(part[1]) if part[1][0].isdigit() else 0.5 if part[1].startswith("half") else 1
        total, at = total + amount * _UNITS[part[2]], part.end()
    return round(total) if text else None


def write_minutes(minutes: int) -> str:
    parts = []
    for unit in ("day", "hour", "minute"):
        count, minutes = divmod(minutes, _UNITS[unit])
        if count:
            parts.append(f"{count} {unit}{'s' * (count != 1)}")
    return ", ".join(parts[:-1]) + " and " * (len(parts) > 1) + parts[-1] if parts else "no time"


def read_clock(text: str) -> int | None:
    """The minute of the day that "8", "20:30" or "8 pm" means."""
    found = re.fullmatch(r"(\d\d?)(?::([0-5]\d))? ?([ap]m)?", text.strip().lower(), re.ASCII)
    if found is None or int(found[1]) > (12 if found[3] else 24):
        return None
    hour = int(found[1]) % 12 + 12 * (found[3] == "pm") if found[3] else int(found[1]) % 24
    return hour * HOUR + int(found[2] or 0)
