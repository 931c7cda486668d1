# One side of the DISF paper's Table 8, at a small scale. A 135M model is too weak a judge, so an
# answer counts as hallucinated if it lacks the reference.
model:
  name: HuggingFaceTB/SmolLM2-135M-Instruct
questions:
  format: squad
  path: data/squad/dev-v2.0.json
  limit: 200
data: {test_share: 0}
generation: {temperature: 0.7, top_p: 0.9, max_new_tokens: 48}
labels: {match: words}
output: runs/squad-decoding-moderate
