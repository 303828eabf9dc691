from playkit import Game, h


class Compass(Game):
    def view(self):
        return h("p", "North")
