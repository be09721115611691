name: infectious coryza
kind: disease
category: bacterium
aliases: [coryza, roup]
hosts: [chicken]
facts:
  description: Infectious coryza is a fast-spreading bacterial head cold of chickens.
  symptoms:
    - The face swells and a foul-smelling discharge runs from the nostrils.
    - The eyelids stick shut and the bird sneezes.
    - Birds eat and lay less.
    - A chicken has one or both eyes puffed shut, with cheesy pus and a bad smell about the head.
  cause: Infectious coryza spreads from carrier birds through the air and shared water.
  prevention: To prevent coryza, avoid mixing birds of different ages and sources, and vaccinate where it is common.
  treatment: Isolate birds with coryza and have a vet confirm and treat it; those that recover stay carriers.
  toxicity: Infectious coryza does not affect people, and well-cooked eggs are safe unless the birds are under medication. Recovered chickens stay carriers and infect new ones.
relations:
  caused_by: [Avibacterium paragallinarum]
  controlled_by: [biosecurity, vaccination]
