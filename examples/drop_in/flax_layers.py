"""Noisy layers in Flax, under its scan and remat, whose noise any of samedraw's languages can make.

The only change from an ordinary Flax program is where `random` is imported from.
"""

import flax.linen as nn
import jax
import jax.numpy as jnp
import samedraw as sd
from samedraw.jax import random

WIDTH, LAYERS = 8, 3


class NoisyLayer(nn.Module):
    """Multiplies each unit by gamma noise of mean 1, and learns how concentrated that is."""

    @nn.compact
    def __call__(self, x: jax.Array, _: None) -> tuple[jax.Array, tuple[jax.Array, jax.Array]]:
        concentration = self.param("concentration", lambda _: jnp.float32(4))
        weights = self.param("weights", random.normal, (WIDTH, WIDTH))
        key = self.make_rng("noise")
        noise = random.gamma(key, concentration, x.shape)
        return jnp.tanh(x @ weights) * noise / concentration, (random.key_data(key), noise)


model = nn.scan(
    nn.remat(NoisyLayer),
    variable_axes={"params": 0},
    split_rngs={"params": True, "noise": True},
    length=LAYERS,
)()
for_params, for_noise = random.split(random.key(42))
x = jnp.ones((16, WIDTH))
params = jax.jit(model.init)({"params": for_params, "noise": for_noise}, x, None)


def loss(params: dict[str, jax.Array]) -> tuple[jax.Array, tuple[jax.Array, jax.Array]]:
    y, drawn = model.apply(params, x, None, rngs={"noise": for_noise})
    return jnp.mean(y**2), drawn


gradients, (keys, noises) = jax.jit(jax.grad(loss, has_aux=True))(params)
print("gradient by each concentration:", gradients["params"]["concentration"])
assert jnp.all(jnp.abs(gradients["params"]["concentration"]) > 0)

for key, noise in zip(keys, noises, strict=True):
    assert (sd.Key.from_key_data(key).gamma(4, size=x.shape) == noise).all()
print("Each layer's noise is what samedraw.Key gives without JAX.")
