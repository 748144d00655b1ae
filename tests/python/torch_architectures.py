"""Other people's models at tiny sizes, with their dropout, LayerDrop and stochastic depth on.

    architecture = ARCHITECTURES["bert"]
    model = for_training(architecture.make())
    losses = architecture.losses(model, architecture.batch(8))

Nothing is downloaded.
"""

from collections.abc import Callable
from typing import NamedTuple

import diffusers
import timm
import torch
import torchvision.models as vision
import transformers as hf
from torch import nn

WORDS, STEPS, WIDTH, HEADS, RATE = 50, 6, 16, 2, 0.25


class Architecture(NamedTuple):
    make: Callable  # the stock constructor
    inputs: dict  # by name, a function that makes that input for so many samples
    run: Callable  # (model, **batch) to a tensor that has the batch first

    def batch(self, count):
        """The same tensors at each call, in f64, with the batch first. Call it outside a scope."""
        generator = torch.Generator().manual_seed(count)
        return {name: make(count, generator) for name, make in self.inputs.items()}

    def losses(self, model, batch):
        """One for each sample."""
        output = self.run(model, **batch).flatten(1)
        # A plain sum of squares would be constant after a LayerNorm.
        return (output - torch.linspace(-1, 1, output.shape[1])).square().mean(1)


def for_training(model):
    """In f64 and in training, but for BatchNorm, whose statistics would mix the samples."""
    for module in model.double().train().modules():
        if isinstance(module, nn.modules.batchnorm._BatchNorm):
            module.eval()
    return model


def reals(*shape):
    return lambda count, g: torch.randn(count, *shape, dtype=torch.float64, generator=g)


def words(*shape):
    return lambda count, g: torch.randint(3, WORDS, (count, *shape), generator=g)


def called(model, x):
    return model(x)


def steps_first(model, x):
    return model(x.transpose(0, 1))[0].transpose(0, 1)


def self_attention(model, x):
    x = x.transpose(0, 1)
    return model(x, x, x)[0].transpose(0, 1)


def translation(model, source, target):
    return model(source.transpose(0, 1), target.transpose(0, 1)).transpose(0, 1)


def first_output(model, **batch):
    return model(**batch)[0]


def of_transformers(model, inputs, **settings):
    return Architecture(lambda: model(model.config_class(**settings)), inputs, first_output)


def of_images(make, side):
    return Architecture(make, {"x": reals(3, side, side)}, called)


def of_timm(name, side, **settings):
    settings |= {"num_classes": 5, "drop_rate": RATE, "drop_path_rate": RATE}
    return of_images(lambda: timm.create_model(name, **settings), side)


def of_diffusers(model, inputs, **settings):
    return Architecture(lambda: model(**settings), inputs, first_output)


SEQUENCE = {"x": reals(STEPS, WIDTH)}
TEXT = {"input_ids": words(STEPS)}
TARGET = {"decoder_input_ids": words(STEPS - 1)}
PIXELS = {"pixel_values": reals(3, 16, 16)}
NOISY = {"sample": reals(3, 8, 8), "timestep": words()}

TOKENS = {"vocab_size": WORDS, "pad_token_id": 0, "bos_token_id": 1, "eos_token_id": 2}
LAYERS = {"hidden_size": WIDTH, "num_hidden_layers": 2, "num_attention_heads": HEADS}
DROPOUTS = {"hidden_dropout_prob": RATE, "attention_probs_dropout_prob": RATE}
TWO_STACKS = {
    **TOKENS,
    "d_model": WIDTH,
    "decoder_start_token_id": 1,
    "dropout": RATE,
    "attention_dropout": RATE,
    "activation_dropout": RATE,
    **{
        f"{stack}_{name}": value
        for stack in ("encoder", "decoder")
        for name, value in (
            ("layers", 3),
            ("attention_heads", HEADS),
            ("ffn_dim", 32),
            ("layerdrop", RATE),
        )
    },
}
BLOCKS = {"block_out_channels": (8, 16), "layers_per_block": 1, "norm_num_groups": 4}

TORCH_NN = {
    "lstm": Architecture(lambda: nn.LSTM(WIDTH, WIDTH, 2, dropout=RATE), SEQUENCE, steps_first),
    "lstm batch first": Architecture(
        lambda: nn.LSTM(WIDTH, WIDTH, 2, dropout=RATE, batch_first=True),
        {"x": reals(8, WIDTH)},  # as many steps as a batch of 8 has samples
        lambda model, x: model(x)[0],
    ),
    "gru": Architecture(
        lambda: nn.GRU(WIDTH, WIDTH, 2, dropout=RATE, bidirectional=True), SEQUENCE, steps_first
    ),
    "multihead attention": Architecture(
        lambda: nn.MultiheadAttention(WIDTH, HEADS, RATE), SEQUENCE, self_attention
    ),
    "transformer": Architecture(
        lambda: nn.Transformer(WIDTH, HEADS, 2, 2, 32, RATE),
        {"source": reals(STEPS, WIDTH), "target": reals(STEPS - 1, WIDTH)},
        translation,
    ),
}

TRANSFORMERS = {
    "bert": of_transformers(
        hf.BertForMaskedLM, TEXT, **TOKENS, **LAYERS, **DROPOUTS, intermediate_size=32
    ),
    "gpt2": of_transformers(hf.GPT2LMHeadModel, TEXT, **TOKENS, **LAYERS, n_positions=32),
    "llama": of_transformers(
        hf.LlamaForCausalLM, TEXT, **TOKENS, **LAYERS, intermediate_size=32, attention_dropout=RATE
    ),
    "opt": of_transformers(
        hf.OPTForCausalLM,
        TEXT,
        **TOKENS,
        **LAYERS,
        ffn_dim=32,
        max_position_embeddings=32,
        attention_dropout=RATE,
        layerdrop=RATE,
    ),
    "xlnet": of_transformers(
        hf.XLNetLMHeadModel, TEXT, **TOKENS, d_model=WIDTH, n_layer=2, n_head=HEADS, d_inner=32
    ),
    "t5": of_transformers(
        hf.T5ForConditionalGeneration,
        TEXT | TARGET,
        vocab_size=WORDS,
        d_model=WIDTH,
        d_kv=8,
        d_ff=32,
        num_layers=2,
        num_heads=HEADS,
    ),
    "bart": of_transformers(
        hf.BartForConditionalGeneration, TEXT | TARGET, **TWO_STACKS, max_position_embeddings=32
    ),
    "whisper": of_transformers(
        hf.WhisperForConditionalGeneration,
        {"input_features": reals(4, 2 * STEPS)} | TARGET,
        **TWO_STACKS,
        num_mel_bins=4,
        max_source_positions=STEPS,
        max_target_positions=32,
    ),
    "wav2vec2": of_transformers(
        hf.Wav2Vec2Model,
        {"input_values": reals(64)},
        **LAYERS,
        intermediate_size=32,
        conv_dim=(8, 8),
        conv_kernel=(4, 3),
        conv_stride=(3, 2),
        num_conv_pos_embeddings=4,
        num_conv_pos_embedding_groups=2,
        layerdrop=RATE,
        apply_spec_augment=False,  # it draws from NumPy
    ),
    "vit": of_transformers(
        hf.ViTForImageClassification,
        PIXELS,
        **LAYERS,
        **DROPOUTS,
        intermediate_size=32,
        image_size=16,
        patch_size=8,
    ),
    "swin": of_transformers(
        hf.SwinForImageClassification,
        PIXELS,
        **DROPOUTS,
        image_size=16,
        patch_size=2,
        embed_dim=8,
        depths=[2, 1],
        num_heads=[HEADS, HEADS],
        window_size=4,
        drop_path_rate=RATE,
    ),
}

TORCHVISION = {
    "torchvision resnet": of_images(
        lambda: vision.ResNet(vision.resnet.BasicBlock, [1, 1, 1, 1], num_classes=5), 8
    ),
    "torchvision efficientnet": of_images(
        lambda: vision.EfficientNet(
            [vision.efficientnet.MBConvConfig(2, 3, 1, 8, 8, 3)], RATE, RATE, num_classes=5
        ),
        8,
    ),
    "torchvision convnext": of_images(
        lambda: vision.ConvNeXt(
            [vision.convnext.CNBlockConfig(8, None, 3)], RATE, layer_scale=0.5, num_classes=5
        ),
        8,
    ),
    "torchvision swin": of_images(
        lambda: vision.SwinTransformer(
            [2, 2], 8, [2, 1], [HEADS, HEADS], [4, 4], 2.0, RATE, RATE, RATE, num_classes=5
        ),
        16,
    ),
}

TIMM = {
    "timm resnet": of_timm("resnet18", 8, channels=(8, 8, 16, 16)),
    "timm vit": of_timm(
        "vit_tiny_patch16_224",
        16,
        img_size=16,
        patch_size=4,
        embed_dim=WIDTH,
        depth=2,
        num_heads=HEADS,
        attn_drop_rate=RATE,
        proj_drop_rate=RATE,
        patch_drop_rate=RATE,
    ),
    "timm mixer": Architecture(
        lambda: timm.models.MlpMixer(
            5, 16, 3, 8, 2, WIDTH, drop_rate=RATE, proj_drop_rate=RATE, drop_path_rate=RATE
        ),
        {"x": reals(3, 16, 16)},
        lambda model, x: model.forward_features(x),  # its head starts at zero
    ),
}

DIFFUSERS = {
    "unet": of_diffusers(
        diffusers.UNet2DModel,
        NOISY,
        **BLOCKS,
        down_block_types=("DownBlock2D", "AttnDownBlock2D"),
        up_block_types=("AttnUpBlock2D", "UpBlock2D"),
        time_embedding_type="fourier",
        dropout=RATE,
    ),
    "vae": Architecture(
        lambda: diffusers.AutoencoderKL(
            **BLOCKS,
            down_block_types=("DownEncoderBlock2D",) * 2,
            up_block_types=("UpDecoderBlock2D",) * 2,
        ),
        {"x": reals(3, 8, 8)},
        lambda model, x: model(x, sample_posterior=True)[0],
    ),
    "dit": of_diffusers(
        diffusers.DiTTransformer2DModel,
        {"hidden_states": reals(4, 4, 4), "timestep": words(), "class_labels": words()},
        num_attention_heads=HEADS,
        attention_head_dim=8,
        num_layers=2,
        sample_size=4,
        num_embeds_ada_norm=WORDS,
        dropout=RATE,
    ),
}

ARCHITECTURES = TORCH_NN | TRANSFORMERS | TORCHVISION | TIMM | DIFFUSERS
