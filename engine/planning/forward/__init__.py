"""A search forward by novelty, for what no plan foresees."""
