"""The shape of a pack's variable."""

from typing import Any

from .reading import Invalid, Reader
from .shapes import Many, Number, Schema, Shape, Text


class Scalar(Shape[Any]):
    """True or false, a number or a word; or a list of those."""

    def read(self, raw: Any, reader: Reader) -> Any:
        if isinstance(raw, list) and not any(isinstance(entry, list) for entry in raw):
            return Many(self).read(raw, reader)
        if isinstance(raw, bool):
            return raw
        try:
            return Number().read(raw, reader)
        except Invalid:
            return Text().read(raw, reader)

    def schema(self) -> Schema:
        return {"type": ["boolean", "number", "string", "array"], "items": {"type": ["boolean", "number", "string"]}}
