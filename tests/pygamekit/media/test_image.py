import io
import random
import struct
import zlib

from PIL import Image

from tests.pygamekit.support.runs import REAL, assert_same, ours

MODES = {
    "png": "1 L LA P RGB RGBA I;16",
    "bmp": "1 L P RGB RGBA",
    "tga": "L P RGB RGBA",
    "pcx": "P RGB",
    "gif": "L P",
    "jpg": "L RGB",
    "webp": "RGB RGBA",
    "tif": "P RGB",
    "ppm": "L RGB",
    "qoi": "RGB RGBA",
}
DESCRIBE = """
    import io, os, zlib, pygame
    from pygame import image

    def show(name, surface):
        colors = [tuple(c) for c in surface.get_palette()] if surface.get_bitsize() == 8 else ()
        print(name, surface.get_size(), surface.get_bitsize(), surface.get_masks(), len(colors),
              zlib.crc32(repr(colors).encode()), surface.get_colorkey(), surface.get_alpha(),
              zlib.crc32(image.tobytes(surface, "RGBA")))

    def attempt(*calls):
        for call in calls:
            try:
                print(call, eval(call))
            except Exception as problem:
                print(call, type(problem).__name__, str(problem).replace(os.getcwd(), ""))
"""


def encoded(picture, suffix, **options):
    picture.save(file := io.BytesIO(), Image.registered_extensions()[f".{suffix}"], **options)
    return file.getvalue()


def interlaced_png(picture):
    """Pillow writes none."""
    passes = ((0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2))
    rows = b"".join(
        b"\0"
        + b"".join(bytes(picture.getpixel((x, y))) for x in range(left, picture.width, across))
        for left, top, across, down in (*passes, (0, 1, 1, 2))
        for y in range(top, picture.height, down)
    )
    header = struct.pack(">IIBBBBB", *picture.size, 8, 2, 0, 0, 1)
    chunks = (b"IHDR" + header, b"IDAT" + zlib.compress(rows), b"IEND")
    framed = ((len(c) - 4).to_bytes(4) + c + zlib.crc32(c).to_bytes(4) for c in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def run_length_bmp():
    runs = bytes([3, 1, 0, 3, 2, 0, 1, 0, 0, 0, 0, 2, 2, 0, 4, 2, 0, 1])
    head = struct.pack("<2sI4xIIiiHHII8xI4x", b"BM", 66 + len(runs), 66, 40, 6, 2, 1, 8, 1, 0, 3)
    return head + bytes(range(12)) + runs


def pictures():
    rgba = Image.frombytes("RGBA", (37, 21), random.Random(1).randbytes(37 * 21 * 4))
    rgb, files = rgba.convert("RGB"), {}
    few, grey = rgb.quantize(5), rgb.convert("L")
    for suffix, modes in MODES.items():
        for mode in modes.split():
            source = rgba if "A" in mode else grey if mode == "I;16" else rgb
            files[f"{mode}.{suffix}"] = encoded(source.convert(mode), suffix)
    special = {
        "key.png": (few, {"transparency": 2}),
        "alphas.png": (few, {"transparency": b"\0\x80\xff"}),
        "two-keys.png": (few, {"transparency": b"\0\0"}),
        "rgb-key.png": (rgb, {"transparency": rgb.getpixel((1, 1))}),
        "grey-key.png": (grey, {"transparency": grey.getpixel((1, 1))}),
        "key.gif": (few, {"transparency": 2}),
        "moving.gif": (few, {"save_all": True, "append_images": [few.rotate(180)], "duration": 50}),
        "long.gif": (rgb.resize((300, 200)), {}),
        "runs.tga": (few.convert("RGB"), {"rle": True}),
        "progressive.jpg": (rgb, {"progressive": True}),
        "lossless.webp": (rgba, {"lossless": True}),
    }
    files |= {n: encoded(image, n.split(".")[1], **how) for n, (image, how) in special.items()}
    files |= {"woven.png": interlaced_png(rgb), "runs.bmp": run_length_bmp()}
    files["jpeg-by-another-name.png"] = files["RGB.jpg"]
    for suffix in ("gif", "png", "bmp", "jpg", "webp", "tga", "pcx"):
        files |= {p.name: p.read_bytes() for p in (REAL / "examples" / "data").glob(f"*.{suffix}")}
    return {f"art/{name}": data for name, data in files.items()}


def test_images_load_convert_and_save_as_in_pygame():
    program = """
    for name in sorted(os.listdir("art")):
        show(name, image.load(f"art/{name}"))
    with open("art/runs.tga", "rb") as file:
        show("opened", image.load(file, "tga"))
        print(file.closed)
    for name in ("moving.gif", "animated_sample.gif"):
        for frame, delay in image.load_animation(f"art/{name}"):
            print(name, delay, zlib.crc32(image.tobytes(frame, "RGB")))
    for name in ("P.png", "RGB.png", "RGBA.png"):
        for suffix in ("png", "bmp", "tga"):
            image.save(image.load(f"art/{name}"), f"saved.{suffix}")
            show((name, suffix), image.load(f"saved.{suffix}"))
    keyed, clear = image.load("art/rgb-key.png"), image.load("art/RGBA.png")
    for form in "P RGB BGR RGBX RGBA ARGB BGRA ABGR RGBA_PREMULT ARGB_PREMULT".split():
        pitch = 2 * len(form) + 1
        attempt(
            "zlib.crc32(image.tobytes(keyed, form))",
            "zlib.crc32(image.tobytes(clear, form, True, 200))",
            "show(form, image.frombytes(bytes(range(2 * pitch)), (2, 2), form, True, pitch))",
            "show(form, image.frombuffer(bytearray(range(2 * pitch)), (2, 2), form, pitch))",
        )
    for depth, flags in (16, 0), (16, pygame.SRCALPHA), (32, pygame.SRCALPHA):
        made = pygame.Surface((3, 1), flags, depth)
        for x, color in enumerate(["white", (100, 150, 200, 120), (100, 150, 200)]):
            made.set_at((x, 0), color)
        for key in None, (100, 150, 200):
            made.set_colorkey(key)
            attempt(*(f"image.tobytes(made, {form!r})" for form in ("RGBA", "ARGB", "RGB")))
        made.set_colorkey(None)
        image.save(made, "made.png")
        print(image.load("made.png").get_at((0, 0)))
    shared = bytearray(3)
    image.frombuffer(shared, (1, 1), "RGB").set_at((0, 0), (1, 2, 3))
    attempt(
        "shared", "image.load('missing.png')", "image.load(io.BytesIO(b'text'))", "image.load(3)",
        "image.save(3, 'a.png')", "image.save(keyed, 'no/a.png')", "image.load_basic('art/P.png')",
        "image.frombytes(b'12', (1, 1), 'RGB')", "image.frombytes(b'', (0, 1), 'RGB')",
    )
    """
    assert_same(DESCRIBE + program, pictures())


def test_a_file_that_is_cut_short_raises_pygames_error():
    files = {n: data[:40] for n, data in pictures().items() if n.startswith(("art/RGB.", "art/P."))}
    printed = ours(DESCRIBE + f"    attempt(*{[f'image.load({name!r})' for name in files]})", files)
    assert [line.split()[1] for line in printed.splitlines()] == ["error"] * len(files)
