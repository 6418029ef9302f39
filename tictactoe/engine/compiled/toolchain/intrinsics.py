# mypy: allow-untyped-calls
"""The few machine operations that Numba lacks. Those on lanes work on LANES 16-bit numbers at once."""

import sys
from collections.abc import Callable
from typing import Any, cast

import numba
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic

from tictactoe.engine.compiled.state import LANES

_LANES = ir.VectorType(ir.IntType(16), LANES)


def operation(definition: Callable[..., Any]) -> Callable[..., Any]:
    """An operation that compiled code calls without the definition's first argument."""
    return cast(Callable[..., Any], intrinsic(definition))


@operation
def count_bits(_: Any, bits: Any) -> Any:
    return numba.int64(numba.int64), lambda context, builder, signature, args: builder.ctpop(args[0])


@operation
def lowest_bit(_: Any, bits: Any) -> Any:
    """The index of the lowest bit that is set."""
    return numba.int64(numba.int64), lambda context, builder, signature, args: builder.cttz(args[0], cgutils.true_bit)


@operation
def copy_start(_: Any, target: Any, source: Any, count: Any) -> Any:
    """Copies the first items of one contiguous array to another. Assigning to a slice needs Numba's allocator."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        to, of = (context.make_array(signature.args[n])(context, builder, args[n]).data for n in (0, 1))
        cgutils.raw_memcpy(builder, to, of, args[2], target.dtype.bitwidth // 8)
        return args[2]

    return numba.int64(target, source, numba.int64), generate


def _lanes_at(context: Any, builder: Any, signature: Any, args: Any, array: int) -> Any:
    """The lanes of one of the arguments, from the index that the last argument gives."""
    start = context.make_array(signature.args[array])(context, builder, args[array]).data
    return builder.load(builder.bitcast(builder.gep(start, [args[-1]]), _LANES.as_pointer()), align=2)


def _as_bits(builder: Any, truths: Any) -> Any:
    return builder.zext(builder.bitcast(truths, ir.IntType(LANES)), ir.IntType(64))


@operation
def unequal_lanes(_: Any, first: Any, second: Any, start: Any) -> Any:
    """A bit for each lane from `start` in which two flat arrays differ."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        one, other = (_lanes_at(context, builder, signature, args, array) for array in (0, 1))
        return _as_bits(builder, builder.icmp_unsigned("!=", one, other))

    return numba.int64(first, second, numba.int64), generate


@operation
def lanes_with_fours(_: Any, codes: Any, start: Any) -> Any:
    """A bit for each code from `start` that holds a FOUR or more: those are the shapes with both top bits set."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        lanes = _lanes_at(context, builder, signature, args, 0)
        top_bits = builder.and_(builder.and_(lanes, builder.add(lanes, lanes)), _LANES([0x8888] * LANES))
        return _as_bits(builder, builder.icmp_unsigned("!=", top_bits, _LANES([0] * LANES)))

    return numba.int64(codes, numba.int64), generate


@operation
def signed_byte_at(_: Any, address: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.sext(builder.load(builder.inttoptr(args[0], ir.IntType(8).as_pointer())), ir.IntType(64))

    return numba.int64(numba.int64), generate


@operation
def read_clock(_: Any, address: Any) -> Any:
    """The clock's address is an argument, since it differs from process to process and cannot be cached."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        time = ir.IntType(64)
        if sys.version_info < (3, 13):
            return builder.call(builder.inttoptr(args[0], ir.FunctionType(time, []).as_pointer()), [])
        now = cgutils.alloca_once(builder, time)
        builder.call(builder.inttoptr(args[0], ir.FunctionType(ir.IntType(32), [now.type]).as_pointer()), [now])
        return builder.load(now)

    return numba.int64(numba.int64), generate
