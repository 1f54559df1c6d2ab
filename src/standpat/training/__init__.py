"""Training bots, and measuring them."""
