name: daphne
kind: plant
category: shrub
scientific_name: Daphne
facts:
  description: Daphnes are small, very fragrant, poisonous shrubs for part shade and sharp drainage. Daphnes dislike being moved, and often die suddenly after 8–10 years.
  pruning: Prune daphne as little as possible, as hard cutting often causes dieback. Just after flowering, shorten straggly shoots to a leafy joint, taking no more than about a fifth, and avoid bare old wood.
  toxicity: Daphne berries, bark and sap are very poisonous to people, pets and livestock, burning the mouth and gut. Get medical or veterinary help at once.
  symptoms: Daphne often dies suddenly from root rot, drought or being moved. Yellow, dropping leaves usually mean wet soil. Give it sharp drainage, part shade and as little disturbance as possible.
