"""A GIF written an image at a time. Pillow's own writer keeps every image in memory."""

from PIL import GifImagePlugin, Image, ImageChops

_CLEAR = 255


class Gif:
    """Collects the bytes of an animation as its images are added."""

    def __init__(self, colours: Image.Image) -> None:
        """`colours` is a picture that has all the colours that the images will."""
        self._palette = colours.quantize(_CLEAR, Image.Quantize.MAXCOVERAGE, kmeans=1)
        self._shown: Image.Image | None = None
        self._data = bytearray()

    @property
    def size(self) -> int:
        return len(self._data)

    def add(self, image: Image.Image, milliseconds: int) -> None:
        """Stores only what differs from the image before."""
        if self._shown is None:
            patch, corner = self._indexed(image), (0, 0)
            header, _ = GifImagePlugin.getheader(patch.copy(), info={"loop": 0, "optimize": False})
            self._data += b"".join(header)
        else:
            change = ImageChops.difference(image, self._shown)
            box = change.getbbox() or (0, 0, 1, 1)
            patch, corner = self._indexed(image.crop(box)), box[:2]
            same = change.crop(box).convert("L").point(lambda level: 0 if level else 255)
            patch.paste(_CLEAR, mask=same)
        options = {"duration": milliseconds, "transparency": _CLEAR, "disposal": 1}
        self._data += b"".join(GifImagePlugin.getdata(patch, corner, **options))
        self._shown = image

    def finish(self) -> bytes:
        return bytes(self._data) + b";"

    def _indexed(self, image: Image.Image) -> Image.Image:
        return image.quantize(palette=self._palette, dither=Image.Dither.NONE)
