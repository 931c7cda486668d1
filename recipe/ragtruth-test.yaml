# For `disf evaluate`: the RAGTruth test answers that the model card reports on.
data:
  format: ragtruth
  path: data/ragtruth
  where:
    split: test
    task: QA
    generator: [llama-2-7b-chat, llama-2-13b-chat, mistral-7B-instruct]
output: runs/shipped-qa
