from typing import Any

from ...engine.parsing import Context, FreeText
from ...events.land.rename import DescribeEvent, RenameEvent
from .claim import PlotVerb


class _Wording(PlotVerb):
    greedy = True
    slots: dict[str, Any]

    def make(self, context: Context, **values: Any) -> Any:
        return super().make(context, text=values["text"].strip('"“” '))


class RenameCommand(_Wording):
    """Give your plot a name."""

    keyword = "Rename"
    syntax = ("plot to {text}",)
    phrasings = ("rename|name|call {plot} to|as {text}", "rename|name|call {plot} {text}")
    slots = {**PlotVerb.slots, "text": FreeText("name")}
    examples = ("rename plot to Crow's Rest",)
    event = RenameEvent


class DescribeCommand(_Wording):
    """Say what visitors to your plot see."""

    keyword = "Describe"
    syntax = ("plot as {text}",)
    phrasings = ("describe {plot} as {text}", "describe plot {text}")
    slots = {**PlotVerb.slots, "text": FreeText("description")}
    examples = ("describe plot as Beans climb every fence",)
    event = DescribeEvent
