"""New surfaces from old."""

from ._filters import (
    box_blur,
    gaussian_blur,
    grayscale,
    hsl,
    invert,
    laplacian,
    pixelate,
    solid_overlay,
)
from ._measures import average_color, average_surfaces, threshold
from ._resizing import (
    chop,
    get_smoothscale_backend,
    scale,
    scale2x,
    scale_by,
    set_smoothscale_backend,
    smoothscale,
    smoothscale_by,
)
from ._turning import flip, rotate, rotozoom

__all__ = [
    "average_color",
    "average_surfaces",
    "box_blur",
    "chop",
    "flip",
    "gaussian_blur",
    "get_smoothscale_backend",
    "grayscale",
    "hsl",
    "invert",
    "laplacian",
    "pixelate",
    "rotate",
    "rotozoom",
    "scale",
    "scale2x",
    "scale_by",
    "set_smoothscale_backend",
    "smoothscale",
    "smoothscale_by",
    "solid_overlay",
    "threshold",
]
