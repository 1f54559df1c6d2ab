"""Compiled self-play. Importing this teaches Numba the functions of ``standpat.flat``."""

import standpat.flat.network
import standpat.flat.play
import standpat.flat.pots
import standpat.flat.sight.look  # noqa: F401 (each marks its functions on import)
from standpat.fast.selfplay.sharing import teach_numba

teach_numba()
