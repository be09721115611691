name: houseleek
kind: plant
category: herbaceous
scientific_name: Sempervivum
aliases: [hens and chicks, sempervivum]
facts:
  description: Houseleeks, or hens and chicks, are very hardy succulents for full sun and gritty soil outdoors; they stretch indoors. A rosette dies after it flowers. Pull off the chicks and press them into soil to make more.
  symptoms: A hens and chicks (houseleek) rosette that stretches into a flower stalk dies afterwards, and its chicks fill the gap. Mushy leaves mean wet soil, and a pale, open rosette too little sun.
  propagation: Pull houseleek chicks off once they are 2–3 cm wide and press them onto gritty soil. Keep them outdoors all year, as they stand hard frost but do poorly in the house.
  frost_tolerance: Houseleek is frost hardy once established.
  drought_tolerance: Houseleek is drought tolerant once established, and needs watering only in its first season and in long dry spells.
