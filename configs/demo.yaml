# Trains a toy detector on the example answers. Copy it to start a config for your own.
model:
  name: HuggingFaceTB/SmolLM2-135M-Instruct
  dtype: float32
data:
  format: records
  path: examples/answers.jsonl
features: paper
output: runs/demo
