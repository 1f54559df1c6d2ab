"""The Good, the Bad and the Ugly: quick hand values, and ranges played through the table cards."""

from standpat.extras.gbu.steady.model import GbuModel as Model

__all__ = ["Model"]
