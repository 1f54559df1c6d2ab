"""The one way to run work in another process.

``pebble`` and ``loky`` would each leave most of it to be written: neither has fair shares, memory
limits or progress, and neither can stop a running job but keep its warm process.
"""
