"""Plain definitions of which hand beats which."""
