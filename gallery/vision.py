"""Colours as they look to someone who lacks one kind of cone, by the model of Machado and others (2009)."""

from functools import cache

from coloraide import Color
from PIL import Image, ImageFilter

VISIONS = {"protanopia": "protan", "deuteranopia": "deutan", "tritanopia": "tritan"}
LOOKUP_STEPS = 17


def seen(colour: Color | str, vision: str) -> Color:
    return Color(colour).filter(VISIONS[vision], method="machado", out_space="srgb").clip()


def simulated(image: Image.Image, vision: str) -> Image.Image:
    return image.filter(_lookup(vision))


@cache
def _lookup(vision: str) -> ImageFilter.Color3DLUT:
    return ImageFilter.Color3DLUT.generate(
        LOOKUP_STEPS, lambda *rgb: tuple(seen(Color("srgb", rgb), vision).coords())
    )
