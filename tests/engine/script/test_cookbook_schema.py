"""The schema accepts all that the cookbook teaches."""

import json
import re
from pathlib import Path

from jsonschema import Draft202012Validator

from questbus.engine.discovery.catalogue import discover
from questbus.engine.workbench.schema import pack_schema


def test_the_schema_takes_every_recipe():
    recipes = re.findall(r"```json\n(.*?)```", (Path(__file__).parents[3] / "docs/cookbook.md").read_text(), re.DOTALL)
    validator = Draft202012Validator(pack_schema(discover().vocabulary()))
    assert len(recipes) > 25
    assert [recipe for recipe in recipes if not validator.is_valid(json.loads(recipe))] == []
