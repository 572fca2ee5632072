"""The pack language: conditions, varying prose, effects, rules and verbs, compiled to closures."""
