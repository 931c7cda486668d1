"""Training data for a model of your own: it answers your questions, and a judge marks them."""
