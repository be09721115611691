name: olive peacock spot
kind: disease
category: fungus
hosts: [olive]
facts:
  description: Peacock spot is a fungal disease of olives in cool, wet weather.
  symptoms:
    - Round, sooty spots with yellow haloes mark the upper side of leaves, which fall early.
    - The lower branches turn yellow and bare in spring, after dark, eye-like rings appear on the leaves.
  treatment: Prune for air flow and spray copper before the autumn rains, following the label.
