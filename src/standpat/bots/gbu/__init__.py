"""The Good, the Bad and the Ugly: quick hand values, and ranges played through the table cards."""
