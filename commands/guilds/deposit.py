from ...engine.parsing import Command, Named, Number
from ...events.guilds.deposit import DepositEvent, WithdrawEvent
from .join import every_guild

_GOLD = Number(10, 50, 100, what="amount")
_TREASURY = Named("guild", every_guild, lambda actor: dict.fromkeys(("guild", "my guild", "treasury"), actor.guild))


class DepositCommand(Command):
    """Put gold into a guild's treasury."""

    keyword, category = "Deposit", "Guilds"
    syntax = ("{gold} gold|coins", "{gold}", "{gold} gold|coins in|into|to|with {guild}")
    phrasings = (
        "donate|contribute {gold} gold|coins",
        "donate|contribute|give|pay {gold} gold|coins to {guild}",
        "donate|contribute {gold} to {guild}",
    )
    slots = {"gold": _GOLD, "guild": _TREASURY}
    examples = ("deposit 50 gold", "donate 20 gold to Night Watch")
    event = DepositEvent


class WithdrawCommand(Command):
    """Take gold from your guild's treasury, if your rank allows."""

    keyword, category = "Withdraw", "Guilds"
    syntax = ("{gold} gold|coins", "{gold}", "{gold} gold|coins from {guild}")
    slots = DepositCommand.slots
    examples = ("withdraw 50 gold",)
    event = WithdrawEvent
