"""The order of all play, which holds across computers and outlives a clock that is set back.

A stamp is the time in microseconds, raised where need be so that it follows every earlier stamp.
"""

import time

# While the clock is behind the stamps, they still follow it, but so slowly that it catches up.
_SLOWING = 1000


def next_stamp(last: int, recent: int = 0, made_at: float = 0) -> int:
    """The stamp for now. `recent` is any recent stamp, which was made at the time `made_at`."""
    if (now := int(1e6 * time.time())) > last:
        return now
    return max(last + 1, recent + (now - int(1e6 * made_at)) // _SLOWING)
