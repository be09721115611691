name: duckweed
kind: weed
category: broadleaf weed
scientific_name: Lemna
facts:
  description: Duckweed is a tiny floating plant of still, rich water. Grown in clean water, it is a high-protein feed for ducks, hens and tilapia.
  symptoms: Duckweed forms a green carpet of separate leaves 2–5 mm wide, each with a hanging root.
  control: Skim duckweed off with a net every week, remove rotting leaves, keep fertiliser out of the pond and run a fountain. Ducks and goldfish eat it.
