"""Where on a mesh of devices a result is.

JAX types the result of a foreign call as equal on all devices, whatever went into it. Under
shard_map that would make a gradient sum the wrong terms.
"""

from __future__ import annotations

from collections.abc import Sequence

import jax
import jax.numpy as jnp

from ._plans import Array, Operation, Plan


def _mesh_of(*arrays: Array) -> jax.sharding.AbstractMesh | None:
    meshes = (jax.typeof(array).sharding.mesh for array in arrays)
    return next((mesh for mesh in meshes if not mesh.empty), None)


def placed_as(values: Array, source: Array, own_axes: int) -> Array:
    """`values`, typed as if computed from `source`, whose last `own_axes` are summed over.

    JAX's own rules work the type out, under vmap too, and XLA drops a choice between equals.
    """
    if not (mesh := _mesh_of(source)):
        return values
    if mesh.explicit_axes:
        batch = source.any(range(source.ndim - own_axes, source.ndim))
        together = jax.typeof(batch | jnp.zeros_like(values, bool))
        values = jax.sharding.reshard(values, together.sharding)
    return jnp.where(source.any(), values, values)


def placed_as_operands(values: Array, plan: Plan, operands: Sequence[Array]) -> Array:
    for place, (operand, is_packed) in enumerate(zip(operands, plan.packing, strict=True)):
        if is_packed:  # a constant
            continue
        own_axes = operand.ndim
        if plan.operation == Operation.SAMPLE:
            is_table = place == len(plan.kind.params)
            own_axes = plan.kind.table_axes - plan.kind.vector if is_table else 0
        values = placed_as(values, operand, own_axes)
    return values


def replicated(array: Array) -> Array:
    if (mesh := _mesh_of(array)) and mesh.explicit_axes:
        return jax.sharding.reshard(array, jax.NamedSharding(mesh, jax.P()))
    return array


def taken(items: Array, indices: Array, axis: int, *, unique: bool = False) -> jax.Array:
    """As jnp.take, which cannot tell how to shard its result."""
    sharding = None
    if (mesh := _mesh_of(items, indices)) and mesh.explicit_axes:
        of_items, of_indices = (tuple(jax.typeof(x).sharding.spec) for x in (items, indices))
        spec = jax.P(*of_items[:axis], *of_indices, *of_items[axis + 1 :])
        sharding = jax.NamedSharding(mesh, spec)
    at = items.at[(*[slice(None)] * axis, indices)]
    result: jax.Array = at.get(
        mode="clip", unique_indices=unique, wrap_negative_indices=False, out_sharding=sharding
    )
    return result
