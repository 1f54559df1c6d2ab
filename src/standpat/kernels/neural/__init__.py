"""Compiled self-play. Importing this teaches Numba the functions of ``limit_engine``."""

import standpat.kernels.limit_engine.features.encode
import standpat.kernels.limit_engine.network
import standpat.kernels.limit_engine.play
import standpat.kernels.limit_engine.pots  # noqa: F401 (each marks its functions on import)
from standpat.kernels.neural.sharing import teach_numba

teach_numba()
