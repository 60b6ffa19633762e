"""Lets Numba compile the game's own description of a position."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import njit, types
from numba.extending import intrinsic, overload_method, register_jitable

from links_qt.games.links.odds import traits

_Function = TypeVar("_Function", bound=Callable[..., Any])


def compiled(function: _Function) -> _Function:
    return cast(_Function, njit(function))


def _ones(_context: Any, _number: Any) -> Any:
    return types.int64(types.int64), lambda _c, builder, _s, values: builder.ctpop(values[0])


def _leading_zeros(_context: Any, _number: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return builder.ctlz(values[0], context.get_constant(types.boolean, False))

    return types.int64(types.int64), generate


# Numba lacks these two methods of `int`.
_count, _lead = intrinsic(_ones), intrinsic(_leading_zeros)
overload_method(types.Integer, "bit_count")(lambda number: lambda number: _count(number))
overload_method(types.Integer, "bit_length")(lambda number: lambda number: 64 - _lead(number))

for _helper in (traits.lay_out, traits.possible_partners, traits.weigh_pairs):
    register_jitable(_helper)
describe = compiled(traits.describe)
