name: white muscle disease
kind: disease
category: deficiency
aliases: [selenium deficiency, stiff lamb disease]
hosts: [sheep, goat, cattle]
facts:
  description: White muscle disease is a lack of selenium or vitamin E in young lambs, kids and calves.
  symptoms:
    - Young animals with white muscle disease are stiff or too weak to stand but still bright, and may die suddenly.
    - A fast-growing lamb, kid or calf walks with an arched back, trembles and has trouble sucking.
  treatment: A vet treats white muscle disease with selenium and vitamin E. Give pregnant stock a mineral containing selenium, but only one source, as excess is poisonous.
