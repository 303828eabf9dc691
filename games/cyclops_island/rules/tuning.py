"""Every number of the encounter. Lengths are world units and times are seconds."""

STEP = 1 / 60


class Tuning:
    """The encounter's numbers, in world units and seconds."""

    # Odysseus
    hearts: int = 3
    hero_radius: float = 0.35
    walk_speed: float = 2.35
    run_speed: float = 4.15
    stamina: float = 100.0
    sprint_drain: float = 20.0
    stamina_recovery: float = 22.0
    second_wind: float = 30.0  # An emptied bar must refill this far before the next sprint.

    # The dodge, invulnerable throughout
    dodge_time: float = 0.34
    dodge_distance: float = 3.2
    dodge_cost: float = 24.0
    dodge_cooldown: float = 1.25
    dodge_buffer: float = 0.15  # A press this early still counts.

    # Being hit
    knockback_time: float = 0.4
    knockback_distance: float = 1.7
    immunity: float = 1.2
    fall_time: float = 0.8

    # Suspicion, from 0 to 1. The rates are per second, at the giant's side.
    smell_range: float = 7.0
    smell_rate: float = 0.6
    hearing_range: float = 10.0
    hearing_rate: float = 1.0
    calm_rate: float = 0.12

    # Polyphemus
    giant_radius: float = 0.95
    giant_speed: float = 3.4
    attack_range: float = 3.6
    wake_time: float = 1.2
    windup_time: float = 1.12
    impact_time: float = 0.18
    recovery_time: float = 0.3
    charged_recovery_time: float = 0.9  # Time to dodge the ring, and be ready to dodge again.
    strike_radius: float = 2.45
    charged_every: int = 3
    ring_speed: float = 3.6
    ring_width: float = 0.5
    ring_reach: float = 9.0

    # The mission
    collect_range: float = 1.8
    dock_radius: float = 2.7
    boarding_time: float = 11.0


TUNING = Tuning()
