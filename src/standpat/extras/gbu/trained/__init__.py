"""The trained strategies of The Good, the Bad and the Ugly: two networks, as in Razz."""
