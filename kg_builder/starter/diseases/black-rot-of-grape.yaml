name: black rot of grape
kind: disease
category: fungus
aliases: [black rot, grape black rot]
hosts: [grape]
facts:
  description: Black rot is a fungal disease that can destroy a grape crop in warm, wet summers.
  symptoms:
    - Berries turn brown, then shrivel into hard, black mummies.
    - Leaves have round tan spots with dark rims and tiny black dots.
    - Shoots get long black marks.
    - Berry infection starts as a pale dot with a reddish-brown ring and takes over the fruit in a few days.
    - The black pimples (pycnidia) form a ring just inside the margin of leaf spots and cover the wrinkled berries.
  cause: Grape black rot is caused by the fungus Phyllosticta ampelicida, also called Guignardia bidwellii, which overwinters in mummified berries.
  prevention: Remove all mummies, and train vines for sun and airflow.
  treatment: Rotted berries cannot be saved, so protect vines from just before flowering to about five weeks after with a locally approved fungicide, following its label.
  life_cycle:
    - The fungus overwinters in mummified berries and on canes.
    - Spring rain releases spores from the mummies.
    - The spores land on young leaves and berries and infect them.
    - New spores form in black specks on the spots in about two weeks.
    - The infected berries shrivel into mummies.
relations:
  caused_by: [Phyllosticta ampelicida]
  controlled_by: [sanitation, pruning, resistant varieties]
