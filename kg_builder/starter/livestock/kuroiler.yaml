name: Kuroiler
kind: livestock
category: poultry
aliases: [croiler, coiler, kroiler]
facts:
  description: The Kuroiler is a coloured, dual-purpose hybrid chicken from India, widely kept in East Africa, that grows well on scavenging with some extra feed. Hens lay about 150–200 eggs a year but seldom sit, and cocks reach 3–4 kg.
  prevention: Vaccinate Kuroiler chicks against Marek's disease at the hatchery, Newcastle at one and four weeks, Gumboro at two and three weeks and fowl pox at 6–8 weeks, then repeat Newcastle every 3–4 months.
relations:
  is_a: [chicken]
