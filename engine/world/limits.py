"""The limits that a pack's `settings` may change, and those that none can."""

# In minutes: what a timer may wait, and what one action may take, during which every timer runs.
LONGEST_TIME, LONGEST_ACTION = 10**9, 366 * 24 * 60
HIGHEST_LEVEL = 100_000
# How many things a recipe, a carcass or the like may use or yield, and how many of one sort play may add to the world.
MOST_AT_ONCE, MOST_MADE = 5_000, 5_000

DEFAULT_LIMITS = {
    "max_ilvl": 360,
    "max_primary": 200,
    "max_stamina": 275,
    "max_requirement": 60,
    "max_level": 60,
    "max_inventory": 20,
    "exp_per_level": 1000,
}
