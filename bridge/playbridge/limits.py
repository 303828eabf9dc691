"""What one client, one address and one process may use."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Rate:
    """`burst` at once, then `per_second`."""

    burst: float
    per_second: float


@dataclass(frozen=True)
class Limits:
    message_bytes: int = 1024
    messages: Rate = Rate(80, 40)
    unsent_bytes: int = 256 * 1024
    """What may wait for a slow reader before it is dropped."""

    connections: int = 5000
    connections_per_address: int = 100
    rooms: int = 1000
    log_bytes: int = 512 * 2**20
    """The actions of all matches together. Past it, the longest stop being kept."""
    rooms_created: Rate = Rate(20, 1 / 20)
    """By one address."""
    wrong_codes: Rate = Rate(10, 1 / 6)
    """From one address."""

    hello_seconds: float = 10
    heartbeat_seconds: float = 4
    """A connection that answers no ping for one and a half times this long is dropped."""
    seat_kept_seconds: float = 60
    """How long an absent player's place in a full lobby is safe from a newcomer."""
    first_lead_kept_seconds: float = 120
    """How long guests wait for a leader who is away, most likely sending the link to others."""
    lead_kept_seconds: float = 10
    """The same once a match has been played, when a leader who is away has most likely left."""
    return_seconds: float = 10
    """How long those who are back wait for others whom the server cut off, before bots play."""
    ending_seconds: float = 10
    """How long a draining process lets players look at the end of their match."""
    empty_room_seconds: float = 5 * 60
    idle_room_seconds: float = 30 * 60


class Bucket:
    """A token bucket."""

    def __init__(self, rate: Rate, now: float) -> None:
        self._rate = rate
        self._tokens = rate.burst
        self._counted_at = now

    def take(self, now: float) -> bool:
        earned = (now - self._counted_at) * self._rate.per_second
        self._tokens, self._counted_at = min(self._rate.burst, self._tokens + earned), now
        if self._tokens < 1:
            return False
        self._tokens -= 1
        return True

    def give_back(self) -> None:
        self._tokens += 1


class Buckets:
    """A bucket for each address. The longest unused is forgotten, so that memory stays bounded."""

    MOST_ADDRESSES = 20_000

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._buckets: dict[str, Bucket] = {}

    def of(self, address: str, now: float) -> Bucket:
        bucket = self._buckets.pop(address, None) or Bucket(self._rate, now)
        self._buckets[address] = bucket
        if len(self._buckets) > self.MOST_ADDRESSES:
            del self._buckets[next(iter(self._buckets))]
        return bucket
