"""The wooden pieces, and the power between them."""
