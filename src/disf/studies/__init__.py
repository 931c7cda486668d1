"""The experiments of the DISF paper: compare, ablate and transfer."""
