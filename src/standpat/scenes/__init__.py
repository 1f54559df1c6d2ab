"""Hands as the pages draw them. Everything here is made from one viewer's view alone."""
