name: acai
kind: crop
category: fruit
scientific_name: Euterpe oleracea
facts:
  description: Açaí is the small purple fruit of a slender palm of Amazon floodplains, grown chiefly in the Brazilian state of Pará. The fruit spoils within a day or two, so it is sold as frozen pulp.
  uses: Açaí is sold as frozen pulp, because the fruit is mostly seed and spoils in a day or two. The pulp is high in fat and low in sugar, and claims that it causes weight loss are unproven.
