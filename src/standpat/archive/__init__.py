"""Each person's hands, played or imported, and their statistics."""
