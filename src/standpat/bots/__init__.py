"""Computer opponents. Each decides from its seat's view alone."""
