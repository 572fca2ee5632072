"""The package in docs/plugins.md, found by its entry point in a new process."""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

PAGE = Path(__file__).parents[3] / "docs" / "plugins.md"


def test_the_documented_plug_in_plays(tmp_path):
    blocks = dict(re.findall(r"(?ms)^```(\w+)\n(.*?)^```$", PAGE.read_text("utf-8")))
    project = tomllib.loads(blocks["toml"])["project"]
    [(group, points)] = project["entry-points"].items()
    [(name, package)] = points.items()
    # What an installer would write.
    files = {
        f"{package}/__init__.py": blocks["python"],
        f"{package}-1.0.dist-info/METADATA": f"Name: {project['name']}\nVersion: 1.0\n",
        f"{package}-1.0.dist-info/entry_points.txt": f"[{group}]\n{name} = {package}\n",
        "game/study.json": blocks["jsonc"],
        "game/study.transcript": blocks["text"],
    }
    for path, text in files.items():
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).write_text(text, "utf-8")
    command = [sys.executable, "-m", "questbus", "test", str(tmp_path / "game")]
    done = subprocess.run(command, env={**os.environ, "PYTHONPATH": str(tmp_path)}, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("1 passed.\n", "")
