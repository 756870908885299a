"""Downloads a small Llama-shaped model and writes it as GGUF for llama.cpp: to-gguf.py MODEL OUT.gguf"""

import json
import sys

import gguf
import ml_dtypes  # noqa: F401  It teaches numpy the weights' bfloat16.
import numpy
from huggingface_hub import snapshot_download
from safetensors.numpy import load_file

model, out = sys.argv[1:]
folder = snapshot_download(model, allow_patterns=["config.json", "tokenizer*.json", "model.safetensors"])
with open(f"{folder}/config.json") as file:
    config = json.load(file)
with open(f"{folder}/tokenizer.json") as file:
    tokenizer = json.load(file)
heads, shared_heads = config["num_attention_heads"], config["num_key_value_heads"]

writer = gguf.GGUFWriter(out, "llama")
writer.add_context_length(config["max_position_embeddings"])
writer.add_embedding_length(config["hidden_size"])
writer.add_block_count(config["num_hidden_layers"])
writer.add_feed_forward_length(config["intermediate_size"])
writer.add_head_count(heads)
writer.add_head_count_kv(shared_heads)
writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
writer.add_rope_freq_base(config["rope_theta"])
vocabulary = tokenizer["model"]["vocab"]
special = {token["content"] for token in tokenizer["added_tokens"]}
tokens = sorted(vocabulary, key=vocabulary.get)
writer.add_tokenizer_model("gpt2")
writer.add_tokenizer_pre("smollm")
writer.add_token_list(tokens)
writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)

names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
for name, stored in load_file(f"{folder}/model.safetensors").items():
    weights = stored.astype(numpy.float32)
    count = heads if "q_proj" in name else shared_heads if "k_proj" in name else 0
    if count:
        # llama.cpp pairs the rotary dimensions as neighbours, and Hugging Face as halves.
        weights = weights.reshape(count, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)
    writer.add_tensor(names.get_name(name, (".weight",)), weights.astype(numpy.float16) if weights.ndim > 1 else weights)
writer.write_header_to_file()
writer.write_kv_data_to_file()
writer.write_tensors_to_file()
