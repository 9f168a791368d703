"""Whatever a camera or a drawing program made becomes an upright WebP of modest size, with no metadata."""

import math
import os
import struct
import threading
from contextlib import suppress
from io import BytesIO
from typing import IO

import pillow_heif
from django.utils.translation import gettext as _
from PIL import Image, ImageCms, ImageOps
from PIL.JpegImagePlugin import JpegImageFile

from rules.errors import Refused

# While it is read, a pixel of WebP takes 12 bytes, of HEIF 8, of JPEG up to 6 and of PNG 4.
MOST_MEGAPIXELS = {"JPEG": 36, "PNG": 52, "WEBP": 17, "HEIF": 52}
FORMATS = tuple(MOST_MEGAPIXELS)
MOST_JPEG_MEGAPIXELS = 210  # a camera's JPEG can be decoded at an eighth of its size
LONGEST_SIDE = 2048
_QUALITY = 82
_STRIP_ROWS = 128
_START_OF_SCAN = b"\xff\xda"
_UNREADABLE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, struct.error)

pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
Image.MAX_IMAGE_PIXELS = None  # `_require_modest_size` has limits of its own
_one_at_a_time = threading.Lock()  # so that several uploads need no more memory than one


class NoPicture(Exception):
    pass


def upright(source: IO[bytes]) -> Image.Image:
    with _one_at_a_time:
        try:
            with Image.open(source, formats=FORMATS) as picture:
                _require_modest_size(picture, source)
                picture.draft(None, _within(picture))
                return _plain(picture)
        except _UNREADABLE as error:
            raise NoPicture from error


def as_webp(picture: Image.Image) -> bytes:
    encoded = BytesIO()
    picture.save(encoded, "WEBP", quality=_QUALITY, method=2)
    return encoded.getvalue()


def _require_modest_size(picture: Image.Image, source: IO[bytes]) -> None:
    """Only its header has been read so far."""
    kind = "JPEG" if isinstance(picture, JpegImageFile) else str(picture.format)
    most = MOST_JPEG_MEGAPIXELS if _is_one_pass_jpeg(picture, source) else MOST_MEGAPIXELS[kind]
    if picture.width * picture.height > most * 10**6:
        sizes = {"width": picture.width, "height": picture.height, "most": most}
        raise Refused(
            _("That picture is too large: %(width)d × %(height)d is over %(most)d megapixels.") % sizes
        )


def _is_one_pass_jpeg(picture: Image.Image, source: IO[bytes]) -> bool:
    """Any other is held in memory at its full size, however small it is asked to come out."""
    if not isinstance(picture, JpegImageFile) or picture.info.get("progressive"):
        return False
    source.seek(0)
    JpegImageFile(source)  # stops just past the first scan's header, which is shorter if it lacks a colour
    source.seek(-8 - 2 * len(picture.getbands()), os.SEEK_CUR)
    return source.read(len(_START_OF_SCAN)) == _START_OF_SCAN


def _within(picture: Image.Image) -> tuple[int, int]:
    scale = min(1, LONGEST_SIDE / max(picture.size))
    return max(1, round(picture.width * scale)), max(1, round(picture.height * scale))


def _reduced(picture: Image.Image, factor: int) -> Image.Image:
    """In 8-bit colour. Strip by strip, since converting the whole would copy it, and then again."""
    picture.load()
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    reduced = Image.new(mode, (math.ceil(picture.width / factor), math.ceil(picture.height / factor)))
    reduced.info = picture.info
    for top in range(0, picture.height, _STRIP_ROWS * factor):
        strip = picture.crop((0, top, picture.width, min(picture.height, top + _STRIP_ROWS * factor)))
        if strip.mode.startswith("I"):  # 16 bits of grey, which converting would clip to white
            strip = strip.point(lambda grey: grey / 256).convert("L")
        reduced.paste(strip.convert(mode).reduce(factor), (0, top // factor))
    return reduced


def _plain(original: Image.Image) -> Image.Image:
    size = _within(original)
    picture = _reduced(original, max(1, max(original.size) // LONGEST_SIDE))
    original.close()
    picture = picture.resize(size, Image.Resampling.LANCZOS)
    ImageOps.exif_transpose(picture, in_place=True)
    if profile := picture.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError):
            ImageCms.profileToProfile(picture, BytesIO(profile), ImageCms.createProfile("sRGB"), inPlace=True)
    picture.info = {}
    return picture
