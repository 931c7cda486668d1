# RAGTruth has no answers by this model. Run `disf generate` and `disf label` first.
model:
  name: Qwen/Qwen3-14B
  device_map: auto
questions:
  format: ragtruth
  path: data/ragtruth
generation: {max_new_tokens: 512}
labels:
  judge: {model: gpt-4o}
features: paper
output: runs/ragtruth-qwen3-14b
