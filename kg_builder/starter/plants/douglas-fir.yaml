name: douglas fir
kind: plant
category: tree
scientific_name: Pseudotsuga menziesii
aliases: [doug fir]
facts:
  description: Douglas fir is a very tall conifer of western North America, grown for timber and Christmas trees, and is not a true fir.
  family: Pinaceae
  light: Douglas fir grows best in full sun.
  soil: Douglas fir needs moist, well-drained, acid to neutral soil.
  diseases: Douglas fir gets needle casts and root rots.
