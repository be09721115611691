"""The N-Gram Machine (Yang, Nie, Cohen and Lao, 2017). The method is patented: see docs/free-form.md."""
