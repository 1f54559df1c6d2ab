"""Badugi's charts."""

from standpat.extras.badugi.charts.breaking import when_to_break
from standpat.extras.badugi.charts.starting import starting_hands

CHARTS = {
    "starting": ("Starting hands", starting_hands),
    "breaking": ("Breaking a badugi", when_to_break),
}
