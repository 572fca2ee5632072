"""Plays or tests this checkout, with nothing installed but Python.

    python3 .dev/run.py play [ARGS]    runs `questbus ARGS`, or `questbus play ARGS` if they begin with a pack
    python3 .dev/run.py test [ARGS]    runs `pytest -n auto ARGS`

The first use makes `.venv` and installs the checkout in it.
"""

# Old Pythons must get as far as the version check, so this file has no annotations or other recent syntax.
import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")
STAMP = VENV / "questbus-installed"


def has_pip():
    return PYTHON.exists() and subprocess.run([PYTHON, "-c", "import pip"], capture_output=True).returncode == 0


def make_venv():
    STAMP.unlink(missing_ok=True)
    try:
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    # Debian's Python, which comes without pip, exits from inside `create`.
    except (OSError, subprocess.CalledProcessError, SystemExit) as error:
        hint = "On Debian and Ubuntu, install the package python3-venv."
        sys.exit(f"Could not make {VENV}: {error}." if isinstance(error, OSError) else f"Could not set up pip. {hint}")


def install(for_tests):
    """Does nothing if what is wanted was installed from this folder and this pyproject.toml."""
    digest = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    wanted = digest + (" test" if for_tests else "")
    if PYTHON.exists() and STAMP.exists() and STAMP.read_text().startswith(wanted):
        return
    print("Installing questbus in .venv.", file=sys.stderr)
    if not has_pip():
        make_venv()
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    # Standard input and output belong to the game, which may be in a pipe.
    command = [*pip, "--editable", ".[test]" if for_tests else ".[server]"]
    if subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit("The install failed, for the reason that pip gives above. To start afresh, delete .venv.")
    STAMP.write_text(wanted)


def main(arguments):
    if sys.version_info[:2] < OLDEST_PYTHON:
        sys.exit(f"questbus needs Python 3.11 or later, and this is {sys.version_info[0]}.{sys.version_info[1]}.")
    action = arguments[0] if arguments else None
    if action not in ("play", "test"):
        asked = action in ("-h", "--help")
        print(__doc__.strip(), file=sys.stdout if asked else sys.stderr)
        return 0 if asked else 2
    install(for_tests=action == "test")
    if action == "test":
        os.chdir(ROOT)
        command = [PYTHON, "-m", "pytest", "-n", "auto", "--dist", "worksteal", *arguments[1:]]
    else:
        command = [SCRIPTS / "questbus", *arguments[1:]]
    if os.name == "nt":
        return subprocess.call(command)
    # The command takes over this process, so that Ctrl-C and the exit status are its own.
    return os.execv(command[0], command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
