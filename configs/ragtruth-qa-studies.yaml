# The measured studies: a small model reads Mistral-7B's answers, RAGTruth's shortest, which 2 CPU
# cores can do for all the baselines.
model:
  name: HuggingFaceTB/SmolLM2-135M-Instruct
data:
  format: ragtruth
  path: data/ragtruth
  where: {task: QA, generator: mistral-7B-instruct}
  train_limit: 300
features: extended
baselines:
  subset: 40
  max_new_tokens: 128
  nli_model: cross-encoder/nli-MiniLM2-L6-H768
output: runs/ragtruth-qa-studies
