"""How a game looks in a browser."""

import re
from collections.abc import Mapping
from typing import Any

from ..world import Field, World
from ..world.shapes import Form, Text, expected


class _Colour(Text):
    def check(self, value: Any, world: World | None) -> str:
        if not isinstance(value, str) or not (found := re.fullmatch(r"#?((?:[0-9a-fA-F]{3}){1,2})", value.strip())):
            raise expected('a colour such as "#8a3b12"', value)
        return f"#{found[1].lower()}"


AUTHOR = Field("author", "", Text(), "Who wrote it, shown under the title in a browser.", on="pack")
COVER = Field("cover", "", Text(), "A picture's file, from this one's folder, shown in a browser.", on="pack")
COLOURS: Field[Mapping[str, str]] = Field(
    "colours",
    {},
    Form(dict, short="accent", accent=_Colour(), paper=_Colour()),
    "The hues of the page in a browser. Each is made lighter or darker as the text needs.",
    on="pack",
)
