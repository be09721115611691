"""Reading sites and documents, and answering from them."""
