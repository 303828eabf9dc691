import beads

from playkit import Game, h


class Abacus(Game):
    def view(self):
        return h("p", f"Counted with beads {beads.VERSION}")
