name: summer ploughing
kind: practice
category: soil care
aliases: [kodai uzhavu, deep summer ploughing]
facts:
  description: Summer ploughing is turning the soil 20–25 cm deep in the hot season and leaving it rough. The sun kills pupae, nematodes and weed roots, and the first rains soak in better. Once in two or three years is enough.
