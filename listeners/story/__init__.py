"""What packs do: rules, effects, score and endings."""
