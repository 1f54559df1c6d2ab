"""A host's evenings, added up."""
