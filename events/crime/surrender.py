from .pay import Settlement


class SurrenderEvent(Settlement, frozen=True):
    """Serve time instead of paying."""
