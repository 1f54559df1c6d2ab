"""Compiled self-play. Importing this registers the functions of ``limit_engine`` with Numba."""

import standpat.kernels.limit_engine.features.encode
import standpat.kernels.limit_engine.network
import standpat.kernels.limit_engine.play
import standpat.kernels.limit_engine.pots  # noqa: F401 (each marks its functions on import)
from standpat.kernels.neural.engine_bridge import register_engine

register_engine()
