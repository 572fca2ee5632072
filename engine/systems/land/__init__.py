"""Plots, and who may do what on them."""
