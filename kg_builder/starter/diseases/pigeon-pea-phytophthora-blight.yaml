name: pigeon pea phytophthora blight
kind: disease
category: oomycete
hosts: [pigeon pea]
facts:
  description: Phytophthora blight kills pigeon pea in waterlogged fields.
  symptoms: Young plants get water-soaked leaf patches and brown, sunken bands on the stem, which swells or snaps after heavy rain.
  treatment: Sow on ridges in drained land, rotate and treat seed with metalaxyl, following the label.
