from tests.pygamekit.support.runs import assert_same


def test_the_display_answers_as_pygames_does():
    assert_same("""
        import pygame
        from pygame import display

        def attempt(*calls):
            for call in calls:
                try:
                    print(call, eval(call))
                except Exception as error:
                    print(call, type(error).__name__, error)

        attempt("display.flip()", "display.Info()", "display.get_surface()", "display.get_active()")
        attempt("pygame.time.set_timer(pygame.USEREVENT, 5)")
        pygame.init()
        attempt("display.flip()", "display.get_window_size()", "display.set_mode((-1, 1))")
        first = display.set_mode((30, 20))
        attempt("display.set_mode([40.5, 20], pygame.RESIZABLE) is first", "first")
        attempt("display.Info().current_w")
        attempt("display.update(None)", "display.update([None, (1, 1, 2, 2)])", "display.update(3)")
        attempt("display.update(1, 1, 2, 2)", "display.update(r for r in [first.get_rect()])")
        attempt("display.update([3])", "display.set_caption('é', 'b')", "display.get_caption()[0]")
        attempt("display.set_caption(3)", "display.set_icon(3)", "display.is_fullscreen()")
        display.quit()
        attempt("first", "first.fill(0)", "display.get_init()", "display.get_surface()")
    """)
