"""Followers and sleepers."""
