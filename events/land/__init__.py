"""Plots: who holds them, who may do what on them, and what is built there."""
