# HalluRAG has no answers by this model. Run `disf generate` and `disf label` first.
model:
  name: meta-llama/Meta-Llama-3-8B-Instruct
questions:
  format: hallurag
  path:
    - data/hallurag/train_meta-llama_Llama-2-7b-chat-hf.pickle
    - data/hallurag/val_meta-llama_Llama-2-7b-chat-hf.pickle
    - data/hallurag/test_meta-llama_Llama-2-7b-chat-hf.pickle
generation: {max_new_tokens: 512}
labels:
  judge: {model: gpt-4o}
features: paper
output: runs/hallurag-llama-3-8b
