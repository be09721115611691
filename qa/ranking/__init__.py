"""One model gives each candidate the probability that it answers, and one decision is taken on that."""
