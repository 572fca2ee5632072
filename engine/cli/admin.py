"""Look after a served world's accounts and backups. All but `restore` can be done while it runs."""

import shutil
import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing
from getpass import getpass
from pathlib import Path
from typing import TYPE_CHECKING

from ..frontends.extras import require
from ..frontends.running import is_interactive

if TYPE_CHECKING:
    from ..server.accounts import Accounts

_TASKS = {
    "accounts": "",
    "role": "NAME player|builder|operator",
    "password": "NAME",
    "ban": "NAME",
    "unban": "NAME",
    "log": "",
    "backup": "COPY",
    "restore": "COPY",
}


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("save", type=Path, metavar="FILE", help="the world's save")
    tasks = "; ".join(f"{task} {words}".strip() for task, words in _TASKS.items())
    parser.add_argument("task", choices=_TASKS, metavar="TASK", help=tasks)
    parser.add_argument("words", nargs="*", metavar="WORD", help="what the task needs")


def run(arguments: Namespace) -> int:
    require("server", "argon2", "admin")
    from ..server.accounts import Accounts
    from ..store.database import read_header

    task, words = arguments.task, arguments.words
    if len(words) != len(_TASKS[task].split()):
        arguments.usage_error(f"it is: questbus admin FILE {task} {_TASKS[task]}".strip())
    try:
        if task == "restore":
            _restore(Path(words[0]), arguments.save)
            return 0
        read_header(arguments.save)
        with closing(Accounts(arguments.save)) as accounts:
            _do(accounts, task, words)
    except LookupError as error:
        sys.exit(f"questbus: {error}")
    except OSError as error:
        sys.exit(f"questbus: {error.filename or words[0]}: {error.strerror}.")
    return 0


def _do(accounts: "Accounts", task: str, words: list[str]) -> None:
    from ..server.accounts import ROLES, hashed

    if task == "accounts":
        for account in accounts.everyone():
            print(account.name, account.role, *["banned"] * account.is_banned)
        return
    if task == "log":
        for operation in accounts.operations():
            print(*operation, sep="  ")
        return
    if task == "backup":
        accounts.back_up(Path(words[0]))
    elif task == "role":
        if words[1] not in ROLES:
            raise LookupError(f"A role is one of {', '.join(ROLES)}.")
        accounts.put(accounts[words[0]]._replace(role=words[1]))
    elif task == "password":
        name = accounts[words[0]].name
        if not (password := (getpass("New password: ") if is_interactive() else sys.stdin.readline()).strip()):
            raise LookupError("The password was empty, so nothing is changed.")
        accounts.put(accounts[name]._replace(hash=hashed(password)))
    else:
        accounts.put(accounts[words[0]]._replace(is_banned=task == "ban"))
    accounts.note("the command line", " ".join((task, *words)))


def _restore(copy: Path, save: Path) -> None:
    """What it replaces is kept beside it. Raises `SaveError` if the copy is damaged or the world is being served."""
    from ..store.database import SaveFile, read

    read(copy)
    with closing(SaveFile(save)):
        fresh = Path(shutil.copy(copy, save.with_name(f"{save.name}-new")))
        for suffix in ("", "-wal", "-shm"):
            old, kept = save.with_name(save.name + suffix), save.with_name(f"{save.name}.replaced{suffix}")
            kept.unlink(missing_ok=True)
            if old.exists():
                old.replace(kept)
        fresh.replace(save)
