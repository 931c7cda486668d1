# Part of ragtruth-qa-studies.yaml, for the studies that read the answers again. It has the paper's
# features less the two that need the lens on all layers, which would double the cost.
model:
  name: HuggingFaceTB/SmolLM2-135M-Instruct
data:
  format: ragtruth
  path: data/ragtruth
  where: {task: QA, generator: mistral-7B-instruct}
  train_limit: 150
  limit: 200
features:
  [conflict, drift, kl_div_early, kl_div_mid, kl_div_late, entropy_early, entropy_mid, entropy_final]
output: runs/ragtruth-qa-slice
