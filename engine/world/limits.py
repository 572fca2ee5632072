"""The limits that a pack's `settings` may change."""

DEFAULT_LIMITS = {
    "max_ilvl": 360,
    "max_primary": 200,
    "max_stamina": 275,
    "max_requirement": 60,
    "max_level": 60,
    "max_inventory": 20,
    "exp_per_level": 1000,
}
