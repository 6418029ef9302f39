# mypy: allow-untyped-calls
"""Vectors of WIDTH numbers that compiled code keeps in registers, and adds, subtracts and multiplies lane by lane.

LLVM turns each operation into what the processor has. Whole numbers wrap around, and no sum is reordered, so every
processor gives the same result.
"""

import operator
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import lower_builtin, models, register_model, type_callable

from tictactoe.engine.compiled.state import WIDTH
from tictactoe.engine.compiled.toolchain.intrinsics import operation

_INDEX = ir.IntType(32)


class _VectorType(types.Type):
    def __init__(self, item: Any, lanes: int = WIDTH) -> None:
        self.item, self.lanes = item, lanes
        super().__init__(f"Vector({item}, {lanes})")


@register_model(_VectorType)
class _Model(models.PrimitiveModel):
    def __init__(self, manager: Any, vector: _VectorType) -> None:
        super().__init__(manager, vector, ir.VectorType(manager.lookup(vector.item).get_value_type(), vector.lanes))


def _lanes(count: int = WIDTH, first: int = 0, step: int = 1) -> Any:
    return ir.VectorType(_INDEX, count)([first + step * lane for lane in range(count)])


def _operands(context: Any, builder: Any, signature: Any, args: Any) -> tuple[Any, Any]:
    """The second may be a number, which then stands in every lane."""
    first, second = args
    if not isinstance(signature.args[1], _VectorType):
        number = context.cast(builder, second, signature.args[1], signature.args[0].item)
        second = builder.insert_element(first.type(ir.Undefined), number, _INDEX(0))
        second = builder.shuffle_vector(second, second, _lanes(first.type.count, step=0))
    return first, second


def _is_whole(vector: Any) -> bool:
    return isinstance(vector.type.element, ir.IntType)


def _define_arithmetic(name: str) -> None:
    def typer(first: Any, second: Any) -> Any:
        return first if isinstance(first, _VectorType) else None

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return getattr(builder, name if _is_whole(args[0]) else f"f{name}")(
            *_operands(context, builder, signature, args)
        )

    for symbol in (getattr(operator, name), getattr(operator, f"i{name}")):
        type_callable(symbol)(lambda _: typer)
        lower_builtin(symbol, _VectorType, types.Any)(generate)


for _name in ("add", "sub", "mul"):
    _define_arithmetic(_name)


def _address(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    start = context.make_array(signature.args[0])(context, builder, args[0]).data
    return builder.gep(builder.bitcast(start, ir.VectorType(start.type.pointee, WIDTH).as_pointer()), [args[1]])


@operation
def row(_: Any, rows: Any, index: Any) -> Any:
    """One row of a contiguous array whose last side is WIDTH."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_address(context, builder, signature, args), align=2)

    return _VectorType(rows.dtype)(rows, types.int64), generate


@operation
def set_row(_: Any, rows: Any, index: Any, vector: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        builder.store(args[2], _address(context, builder, signature, args), align=2)
        return args[2]

    return vector(rows, types.int64, _VectorType(rows.dtype)), generate


def _keeping(comparison: str) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        first, second = _operands(context, builder, signature, args)
        compare = builder.icmp_signed if _is_whole(first) else builder.fcmp_ordered
        return builder.select(compare(comparison, first, second), first, second)

    return generate


@operation
def at_least(_: Any, vector: Any, floor: Any) -> Any:
    return vector(vector, floor), _keeping(">")


@operation
def at_most(_: Any, vector: Any, ceiling: Any) -> Any:
    return vector(vector, ceiling), _keeping("<")


@operation
def as_shorts(_: Any, floats: Any) -> Any:
    """Rounded towards 0, to 16 bits."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        whole = builder.fptosi(args[0], ir.VectorType(_INDEX, WIDTH))
        return builder.trunc(whole, ir.VectorType(ir.IntType(16), WIDTH))

    return _VectorType(types.int16)(floats), generate


def _added_in_pairs(builder: Any, first: Any, second: Any) -> Any:
    """The products of 16-bit lanes, each two neighbours added in 32 bits: one step of a processor."""
    count = first.type.count
    products = builder.mul(*(builder.sext(shorts, ir.VectorType(_INDEX, count)) for shorts in (first, second)))
    return builder.add(*(builder.shuffle_vector(products, products, _lanes(count // 2, odd, 2)) for odd in (0, 1)))


@operation
def dot_parts(_: Any, first: Any, second: Any) -> Any:
    """Half as many lanes, whose `total` is the dot product of two 16-bit vectors."""
    parts = _VectorType(types.int32, WIDTH // 2)
    return parts(first, second), lambda context, builder, signature, args: _added_in_pairs(builder, *args)


@operation
def pair_products(_: Any, weights: Any, inputs: Any, pair: Any) -> Any:
    """Two neighbouring 16-bit inputs times their weights in each lane, added in 32 bits."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        def shorts(array: int, count: int) -> Any:
            start = context.make_array(signature.args[array])(context, builder, args[array]).data
            items = builder.bitcast(start, ir.VectorType(_INDEX, count).as_pointer())
            pairs = builder.load(builder.gep(items, [args[2]]), align=2)
            pairs = builder.shuffle_vector(pairs, pairs, _lanes(step=count // WIDTH))
            return builder.bitcast(pairs, ir.VectorType(ir.IntType(16), 2 * WIDTH))

        return _added_in_pairs(builder, shorts(0, WIDTH), shorts(1, 1))

    return _VectorType(types.int32)(weights, inputs, types.int64), generate


@operation
def as_floats(_: Any, vector: Any) -> Any:
    floats = ir.VectorType(ir.FloatType(), WIDTH)
    return _VectorType(types.float32)(vector), lambda context, builder, signature, args: builder.sitofp(args[0], floats)


@operation
def high_product(_: Any, first: Any, second: Any) -> Any:
    """The upper halves of the products of 16-bit numbers."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        wide = ir.VectorType(_INDEX, WIDTH)
        products = builder.mul(*(builder.sext(vector, wide) for vector in args))
        return builder.trunc(builder.lshr(products, wide([16] * WIDTH)), args[0].type)

    return first(first, second), generate


@operation
def total(_: Any, vector: Any) -> Any:
    """The sum of the lanes."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        lanes, add = args[0], builder.add if _is_whole(args[0]) else builder.fadd
        while half := lanes.type.count // 2:
            lanes = add(*(builder.shuffle_vector(lanes, lanes, _lanes(half, first)) for first in (0, half)))
        return builder.extract_element(lanes, _INDEX(0))

    return vector.item(vector), generate
