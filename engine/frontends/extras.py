"""Says what to install when a command needs a library that is optional."""

import sys
from importlib.util import find_spec


def require(extra: str, module: str, needed_by: str) -> None:
    if find_spec(module) is None:
        sys.exit(f"questbus: {needed_by} needs {module}. In questbus's folder, run: pip install '.[{extra}]'")
