"""A T5 and a GPT-2 with random weights, small enough to learn a few pairs within a test."""

import string

import pytest

# Model-labelled. The T5's tokenizer knows ASCII only.
PAIRS = [("qué mierda", "qué lío"), ("puto año", "mal año")]


def make_tiny_writer(kind, folder):
    torch = pytest.importorskip("torch", reason="The extra `neural` is not installed.")
    transformers = pytest.importorskip("transformers", reason="The extra `neural` is not installed.")
    transformers.logging.disable_progress_bar()
    tokenizer = transformers.PreTrainedTokenizerFast(tokenizer_object=_tokenizer(kind), eos_token="</s>")
    shared = {"vocab_size": len(tokenizer), "eos_token_id": tokenizer.eos_token_id}
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(0)
        if kind == "t5":
            sizes = {"d_model": 64, "d_kv": 16, "d_ff": 64, "num_layers": 2, "num_heads": 4}
            config = transformers.T5Config(**shared, **sizes, dropout_rate=0.0, decoder_start_token_id=0)
            network = transformers.T5ForConditionalGeneration(config)
        else:
            sizes = {"n_embd": 64, "n_layer": 1, "n_head": 4, "n_positions": 128}
            config = transformers.GPT2Config(**shared, **sizes, bos_token_id=tokenizer.eos_token_id)
            network = transformers.GPT2LMHeadModel(config)
    network.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return str(folder)


def _tokenizer(kind):
    from tokenizers import Tokenizer, decoders, models, normalizers, pre_tokenizers

    if kind == "t5":
        pieces = ["<pad>", "</s>", "<unk>", "▁", *string.ascii_letters, *string.digits, *string.punctuation]
        made = Tokenizer(models.Unigram([(piece, -1.0) for piece in pieces], unk_id=2))
        made.add_special_tokens(pieces[:3])
        made.normalizer, made.decoder = normalizers.NFKC(), decoders.Metaspace()
        made.pre_tokenizer = pre_tokenizers.Sequence(
            [pre_tokenizers.WhitespaceSplit(), pre_tokenizers.Metaspace()]
        )
    else:
        pieces = ["</s>", *sorted(pre_tokenizers.ByteLevel.alphabet())]
        made = Tokenizer(models.BPE({piece: number for number, piece in enumerate(pieces)}, []))
        made.pre_tokenizer, made.decoder = (
            pre_tokenizers.ByteLevel(add_prefix_space=False),
            decoders.ByteLevel(),
        )
    return made
