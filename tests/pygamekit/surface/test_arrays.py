from make_games.python.dependencies import install_dependencies
from tests.pygamekit.support.runs import assert_same
from tests.pygamekit.surface.programs import program
from tests.support.packages import depending_on
from tests.support.projects import write_game


def test_pixel_arrays_buffers_and_numpy_see_pygames_pixels(tmp_path):
    numpy = install_dependencies(write_game(tmp_path, files=depending_on("numpy")))
    text = """
        import numpy
        from pygame import PixelArray, surfarray

        def describe(array):
            return array.shape, array.dtype.name, zlib.crc32(array.tobytes())

        for name in FORMATS:
            surface = noise(name, (8, 6))
            with PixelArray(surface) as pixels:
                pixels[1][2] = pixels[-1, -1] = (9, 80, 200)
                pixels[::3, 4] = pygame.Color("red")
                pixels[2:4] = [(0, 0, 255), 77]
                pixels[5, :] = pixels[0, ::-1]
                pixels[4:, :2] = pixels[:4, 1:3]
                print(pixels[::-2, 1:].strides, list(pixels[1]), 77 in pixels, pixels[2:2])
                show(name, "turned", pixels[::-1, 1::2].transpose().make_surface())
                if name != "bgr":  # where pygame-ce takes red for blue
                    show(name, "extracted", pixels.extract((0, 0, 255), 0.3).surface)
                show(name, "compared", pixels.compare(pixels[::-1], 0.4).surface)
                pixels.replace((0, 0, 255), (1, 99, 3))
                pixels.replace((255, 0, 0), (7, 7, 7), 0.25, (1, 2, 1))
                attempt(pixels.__getitem__, 8)
                attempt(pixels.__setitem__, 0, [1, 2])
            show(name, surface.get_locked(), surface)

            surface.set_colorkey(surface.get_at((1, 2)))
            for part in "2d", "3d", "_red", "_blue", "_alpha", "_colorkey":
                attempt(lambda: describe(getattr(surfarray, "array" + part)(surface)))
            for part in "2d", "3d", "_green", "_alpha":
                try:
                    shared = getattr(surfarray, "pixels" + part)(surface)
                except ValueError:
                    continue
                shared[::2] //= 2
                print(part, shared.strides, surface.get_locked())
                del shared
                show(name, part, surface.get_locked(), surface)
            colors = numpy.frombuffer(chance.randbytes(8 * 6 * 3), "u1").reshape(8, 6, 3)
            mapped = surfarray.map_array(surface, colors)
            for array in colors, colors.astype(float), colors[:1].astype("i8"), mapped, colors[:3]:
                attempt(surfarray.blit_array, surface, array)
                show(name, "from an array", surface)

            surface.get_buffer().write(b"pygame", 5)
            print(surface.get_buffer().raw[:12], memoryview(surface.get_view("2")).shape)
            attempt(surface.get_view, "a")
        show(surfarray.make_surface(colors))
        show(surfarray.make_surface(colors[..., 0]))
    """
    assert_same(program(text), packages=numpy)
