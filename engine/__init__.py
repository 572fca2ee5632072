"""Machinery that knows no verb."""
