# RAGTruth has no answers by this model. Run `disf generate` and `disf label` first.
model:
  name: meta-llama/Meta-Llama-3-8B-Instruct
questions:
  format: ragtruth
  path: data/ragtruth
generation: {max_new_tokens: 512}
labels:
  judge: {model: gpt-4o}
features: paper
output: runs/ragtruth-llama-3-8b
