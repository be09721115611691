name: olive peacock spot
kind: disease
category: fungus
hosts: [olive]
facts:
  description: Peacock spot is a fungal disease of olives in cool, wet weather.
  symptoms: Round, sooty spots with yellow haloes mark the upper side of leaves, which fall early.
  treatment: Prune for air flow and spray copper before the autumn rains, following the label.
