"""What a name suggests. The words are data in packs; this reads a name with them, and knows no noun itself."""
