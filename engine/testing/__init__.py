"""Tools for testing listeners at event level, and packs by their transcripts."""
