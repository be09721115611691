name: fenoxaprop
kind: input
category: treatment
aliases: [whip super, puma power, ricestar, fenoxaprop-p-ethyl]
facts:
  description: "Fenoxaprop is a herbicide for young grass weeds; it does not kill broadleaf weeds or sedges. Products differ by crop: Whip Super is mainly for soybean and other broadleaf crops, Puma Power for wheat and Ricestar for rice. Use only the one labelled for your crop."
