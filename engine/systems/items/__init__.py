"""Things as belongings: carried, owned, worn, eaten, read and locked."""
