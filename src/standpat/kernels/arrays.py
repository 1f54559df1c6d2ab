"""Names for the arrays that kernels take."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Cards = NDArray[np.uint8]
Strengths = NDArray[np.int32]
Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Array = NDArray[Any]

BLANK = 52  # The code that pads a short high hand.
