name: houseleek
kind: plant
category: herbaceous
scientific_name: Sempervivum
aliases: [hens and chicks, sempervivum]
facts:
  description: Houseleeks, or hens and chicks, are very hardy succulents for full sun and gritty soil outdoors; they stretch indoors. A rosette dies after it flowers. Pull off the chicks and press them into soil to make more.
