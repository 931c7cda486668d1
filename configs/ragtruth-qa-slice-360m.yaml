# ragtruth-qa-slice.yaml with another reader, for `disf transfer`.
model:
  name: HuggingFaceTB/SmolLM2-360M-Instruct
data:
  format: ragtruth
  path: data/ragtruth
  where: {task: QA, generator: mistral-7B-instruct}
  train_limit: 150
  limit: 200
features:
  [conflict, drift, kl_div_early, kl_div_mid, kl_div_late, entropy_early, entropy_mid, entropy_final]
output: runs/ragtruth-qa-slice-360m
