"""New surfaces from old. Each function leaves its source as it was."""

from ._resizing import chop as chop
from ._resizing import get_smoothscale_backend as get_smoothscale_backend
from ._resizing import scale as scale
from ._resizing import scale2x as scale2x
from ._resizing import scale_by as scale_by
from ._resizing import set_smoothscale_backend as set_smoothscale_backend
from ._resizing import smoothscale as smoothscale
from ._resizing import smoothscale_by as smoothscale_by
from ._turning import flip as flip
from ._turning import rotate as rotate
from ._turning import rotozoom as rotozoom
