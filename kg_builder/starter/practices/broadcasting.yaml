name: broadcasting
kind: practice
category: planting
aliases: [chhatta method, broadcast sowing]
facts:
  description: Broadcasting is scattering seed by hand and covering it with a harrow or plank. The method is quick, but needs about a quarter more seed than drilling, gives uneven depth and makes weeding harder.
