name: grand naine
kind: crop
category: fruit
aliases: [g9 banana, grand nain]
facts:
  description: Grand Naine (G9) is a Cavendish banana, usually planted from tissue culture at about 1.8 × 1.8 m. The first bunch, of 25–30 kg, is cut at 11–12 months and needs propping.
relations:
  is_a: [banana]
