"""The games' files, reading and finding them, dealing them and ranking their hands."""
