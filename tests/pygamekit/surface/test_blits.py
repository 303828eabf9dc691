from tests.pygamekit.support.runs import assert_same
from tests.pygamekit.surface.programs import program


def test_every_way_of_mixing_gives_pygames_pixels():
    assert_same(
        program("""
        def prepared(name, key, alpha, flags=0):
            made = noise(name)
            if alpha != "as made":
                made.set_alpha(alpha, flags)
            if key:
                made.set_colorkey(made.get_at((1, 0)), flags)
            return made

        for source in [*WIDE, "indexed"]:
            for key in False, True:
                for alpha in "as made", None, 77, 128:
                    for target in WIDE:
                        under = noise(target)
                        under.blit(prepared(source, key, alpha), (0, 0))
                        show(source, key, alpha, target, under)
                    for how in "convert", "convert_alpha", "copy":
                        show(source, key, alpha, how, getattr(prepared(source, key, alpha), how)())
        for source, key, alpha in ("xrgb", True, 255), ("xrgb", True, 77), ("argb", False, 255):
            under = noise("xrgb")
            under.blit(prepared(source, key, alpha, RLEACCEL), (0, 0))
            show("encoded", source, key, alpha, under)

        for target in FORMATS:
            for flags in *range(10), pygame.BLEND_RGBA_MAX:
                under = noise(target)
                under.fill(color(), (1, 0, 9, 2), flags)
                show("fill", target, flags, under)
                for source in ["xrgb", "argb", "abgr", "indexed"] * bool(flags):
                    under.blit(noise(source), (0, 0), None, flags)
                    show(source, target, flags, under)
            for source in "xrgb", "argb", "indexed":
                show(source, "into", target, noise(source).convert(under))
        for source in "argb", "abgr":
            for target in WIDE:
                under = noise(target)
                under.blit(noise(source).premul_alpha(), (0, 0), None, pygame.BLEND_PREMULTIPLIED)
                under.blit(noise(source), (0, 1), None, pygame.BLEND_ALPHA_SDL2)
                show("premultiplied", source, target, under)
        """)
    )


def test_places_clips_and_refusals_are_pygames():
    assert_same(
        program("""
        def box():
            return [chance.randrange(-6, 14) for _ in range(4)]

        class Sprite:
            rect = Rect(2, 1, 5, 5)

        class Place(Rect):
            pass

        places = [
            lambda: tuple(box()[:2]), lambda: box()[:2], lambda: Rect(box()), lambda: Place(box()),
            lambda: (chance.uniform(-5, 9), chance.uniform(-5, 9)), lambda: (True, 2**29),
            lambda: pygame.FRect(-1.7, 2.9, 1, 1), lambda: pygame.Vector2(3.9, -0.9), Sprite,
        ]
        for name in [*WIDE, "565", "indexed"]:
            whole = noise(name, (16, 14))
            under = whole.subsurface(1, 2, 13, 11)
            over = noise("argb" if name in WIDE else name, (9, 7))
            for _ in range(30):
                under.set_clip(chance.choice([None, (2, 1, 9, 8)]))
                area = chance.choice([None, box(), tuple(box()), Rect(box())])
                print(under.blit(over, chance.choice(places)(), area), under.fill(color(), box()))
                print(under.blits([(over, Rect(box())), [over, (1, 2), area, 1]]))
                under.fblits((over, place()) for place in places[:3])
                flag = chance.choice([0, pygame.SCROLL_ERASE, pygame.SCROLL_REPEAT])
                under.scroll(chance.randint(-4, 4), chance.randint(-4, 4), flag)
            show(name, whole)
            whole.blit(whole, (3, 1))
            whole.blit(whole, (-2, -2), special_flags=pygame.BLEND_RGB_SUB)
            show(name, "onto itself", whole)

        wide = noise("xrgb", (300, 3))
        wide.blit(noise("xrgb", (290, 2)), (3, 1))
        wide.blit(wide, (2, 1))
        show("long rows", wide)
        spotted = Surface((9, 9), SRCALPHA)
        for place, alpha in ((6, 2), 10), ((3, 5), 200), ((4, 7), 90):
            spotted.set_at(place, (1, 2, 3, alpha))
            print([spotted.get_bounding_rect(least) for least in (0, 1, 50, 255)])

        for arguments in (3, (0, 0)), (over, None), (over, (0, 0), 3), (over, (0, 0), None, 33):
            attempt(wide.blit, *arguments)
        for items in 5, [(over,)], [(1, 2)]:
            attempt(wide.blits, items)
            attempt(wide.fblits, items)
        attempt(wide.blit, wide.subsurface(0, 0, 1, 1))
        attempt(wide.fill, 0, (1, 2))
        attempt(wide.premul_alpha)
        with pygame.PixelArray(wide):
            attempt(wide.blit, over, (0, 0))
            attempt(over.blit, wide, (0, 0))
        attempt(wide.blit, over, (0, 0))
        """)
    )


def test_quick_methods_agree_with_pygame_on_usual_and_unusual_calls():
    assert_same(
        program("""
        class Place(Rect):
            pass

        def numbers():
            return [chance.choice([0, 5, -3, 700, -2000, 2**20]) for _ in range(4)]

        for _ in range(150):
            rect = chance.choice([Rect, Place])(numbers())
            other = chance.choice([Rect, pygame.FRect, tuple, list])(numbers())
            key, value = chance.randrange(-4, 4), chance.choice([*numbers(), 2.5, True])
            rect[key] = value
            made = rect.union(other), rect.move(value, 300), rect.move((1, value))
            print(rect[key], rect[:2], bool(rect))
            print(rect.colliderect(other), rect.colliderect(*other))
            print([(type(each).__name__, *each) for each in made])
        attempt(rect.__getitem__, 4)
        attempt(rect.union, None)
        surface = noise("argb")
        paints = [color(), [1, 2.5, 3], "red", pygame.Color(9, 8, 7, 6), -2, 2**31]
        for at, paint in enumerate(paints):
            surface.set_at(chance.choice([tuple, list, pygame.Vector2])((at, 1.5)), paint)
        attempt(surface.set_at, (0, 0), (256, 0, 0))
        attempt(surface.get_at, (11, 0))
        show(surface)
        """)
    )
