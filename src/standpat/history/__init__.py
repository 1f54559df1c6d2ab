"""Hand histories: reading them, replaying them through the engine, and writing PHH."""
