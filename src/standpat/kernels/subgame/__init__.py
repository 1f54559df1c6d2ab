"""CFR on a small two-handed tree, in sequence form and with card removal."""
