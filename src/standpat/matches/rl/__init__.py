"""The games as PettingZoo environments."""
