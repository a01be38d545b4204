"""Explicit vectors for Numba kernels.

LLVM vectorises plain loops only over dense data, and a cascade's survivors are sparse. A `Lanes` value holds several
runs of `RUN` neighbouring array elements, and takes the ordinary operators. It is a portable LLVM vector, which the
compiler maps to whatever the CPU has (SSE, AVX, NEON), with IEEE results and no fused multiply-add.

Nothing here checks bounds.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import njit, types
from numba.core import cgutils
from numba.extending import intrinsic, models, overload, register_model

RUN = 8
# For helpers of a hot loop: no call, and no reference counting of the arrays passed.
inlined = njit(forceinline=True, _nrt=False)


class Lanes(types.Type):
    def __init__(self, dtype: Any, count: int) -> None:
        self.dtype, self.count = dtype, count
        super().__init__(f"Lanes({dtype} x {count})")


@register_model(Lanes)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, lanes: Lanes) -> None:
        super().__init__(manager, lanes, ir.VectorType(manager.lookup(lanes.dtype).get_value_type(), lanes.count))


def _shuffle(builder: Any, first: Any, second: Any, order: list[int]) -> Any:
    return builder.shuffle_vector(first, second, ir.Constant(ir.VectorType(ir.IntType(32), len(order)), order))


def _as_lanes(context: Any, builder: Any, value: Any, given: Any, wanted: Lanes) -> Any:
    """A scalar is repeated in every lane."""
    if isinstance(given, Lanes):
        return value
    blank = ir.Constant(context.get_value_type(wanted), ir.Undefined)
    first = builder.insert_element(blank, context.cast(builder, value, given, wanted.dtype), ir.IntType(32)(0))
    return _shuffle(builder, first, blank, [0] * wanted.count)


def _run_pointers(context: Any, builder: Any, signature: Any, arguments: Any) -> list[Any]:
    """The address of each run, for arguments that begin (array, starts, offset)."""
    array_type, starts_type, offset_type = signature.args[:3]
    data = context.make_array(array_type)(context, builder, arguments[0]).data
    offset = context.cast(builder, arguments[2], offset_type, types.intp)
    run = ir.VectorType(context.get_value_type(array_type.dtype), RUN).as_pointer()
    starts = [
        context.cast(builder, start, starts_type.dtype, types.intp)
        for start in cgutils.unpack_tuple(builder, arguments[1])
    ]
    return [builder.bitcast(builder.gep(builder.gep(data, [start]), [offset]), run) for start in starts]


@intrinsic
def load(typing: Any, array: Any, starts: Any, offset: Any) -> Any:
    """The runs of a flat array that begin at `start + offset`, for a tuple of 1, 2 or 4 starts."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        runs = [builder.load(pointer, align=1) for pointer in _run_pointers(context, builder, signature, arguments)]
        while len(runs) > 1:
            both = list(range(2 * runs[0].type.count))
            runs = [_shuffle(builder, runs[index], runs[index + 1], both) for index in range(0, len(runs), 2)]
        return runs[0]

    return Lanes(array.dtype, RUN * starts.count)(array, starts, offset), generate


@intrinsic
def store(typing: Any, array: Any, starts: Any, offset: Any, values: Any) -> Any:
    """The reverse of `load`."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        for index, pointer in enumerate(_run_pointers(context, builder, signature, arguments)):
            run = _shuffle(builder, arguments[3], arguments[3], list(range(index * RUN, (index + 1) * RUN)))
            builder.store(run, pointer, align=1)

    return (types.none(array, starts, offset, values), generate) if values.dtype == array.dtype else None


@intrinsic
def convert(typing: Any, values: Any, dtype: Any) -> Any:
    """Widen unsigned integers, make integers floats, or change the width of floats."""
    result = Lanes(dtype.instance_type, values.count)

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        if isinstance(values.dtype, types.Integer):
            cast = builder.sitofp if isinstance(result.dtype, types.Float) else builder.zext
        else:
            cast = builder.fpext if result.dtype.bitwidth > values.dtype.bitwidth else builder.fptrunc
        return cast(arguments[0], context.get_value_type(result))

    return result(values, dtype), generate


@intrinsic
def where(typing: Any, condition: Any, if_true: Any, if_false: Any) -> Any:
    result = next((side for side in (if_true, if_false) if isinstance(side, Lanes)), Lanes(if_true, condition.count))

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        choices = [_as_lanes(context, builder, arguments[at], signature.args[at], result) for at in (1, 2)]
        return builder.select(arguments[0], *choices)

    return result(condition, if_true, if_false), generate


@intrinsic
def zeros(typing: Any, like: Any, dtype: Any) -> Any:
    result = Lanes(dtype.instance_type, like.count)
    return result(like, dtype), lambda context, *_: ir.Constant(context.get_value_type(result), None)


@intrinsic
def sqrt(typing: Any, values: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        vector = arguments[0].type
        name = f"llvm.sqrt.v{values.count}f{values.dtype.bitwidth}"
        function = cgutils.get_or_insert_function(builder.module, ir.FunctionType(vector, [vector]), name)
        return builder.call(function, arguments)

    return values(values), generate


@intrinsic
def bits(typing: Any, condition: Any) -> Any:
    """An integer whose bit i says whether lane i is true."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.zext(builder.bitcast(arguments[0], ir.IntType(condition.count)), ir.IntType(64))

    return types.int64(condition), generate


@intrinsic
def running_sum(typing: Any, values: Any) -> Any:
    """The cumulative sum of integer lanes."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        total, count, shift = arguments[0], values.count, 1
        while shift < count:
            earlier = [lane - shift if lane >= shift else count for lane in range(count)]
            total = builder.add(total, _shuffle(builder, total, ir.Constant(total.type, None), earlier))
            shift *= 2
        return total

    return values(values), generate


def _picker(choose: Callable[[int], list[int]]) -> Any:
    @intrinsic
    def pick(typing: Any, values: Any) -> Any:
        order = choose(values.count)

        def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            return _shuffle(builder, arguments[0], arguments[0], order)

        return Lanes(values.dtype, len(order))(values), generate

    return pick


even_lanes = _picker(lambda count: list(range(0, count, 2)))
odd_lanes = _picker(lambda count: list(range(1, count, 2)))
repeat_last = _picker(lambda count: [count - 1] * count)


def _define_operator(function: Any, on_integers: str, on_floats: str, comparison: str | None = None) -> None:
    @intrinsic
    def apply(typing: Any, left: Any, right: Any) -> Any:
        lanes = left if isinstance(left, Lanes) else right

        def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            operands = [_as_lanes(context, builder, arguments[at], signature.args[at], lanes) for at in (0, 1)]
            instruction = getattr(builder, on_floats if isinstance(lanes.dtype, types.Float) else on_integers)
            return instruction(comparison, *operands) if comparison else instruction(*operands)

        return (Lanes(types.boolean, lanes.count) if comparison else lanes)(left, right), generate

    @overload(function, jit_options={"forceinline": True})
    def _(left: Any, right: Any) -> Any:
        def implementation(left: Any, right: Any) -> Any:
            return apply(left, right)

        return implementation if isinstance(left, Lanes) or isinstance(right, Lanes) else None


_define_operator(operator.add, "add", "fadd")
_define_operator(operator.sub, "sub", "fsub")
_define_operator(operator.mul, "mul", "fmul")
_define_operator(operator.truediv, "sdiv", "fdiv")
_define_operator(operator.lt, "icmp_signed", "fcmp_ordered", "<")
_define_operator(operator.eq, "icmp_signed", "fcmp_ordered", "==")
