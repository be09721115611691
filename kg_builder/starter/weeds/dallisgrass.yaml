name: dallisgrass
kind: weed
category: grass weed
scientific_name: Paspalum dilatatum
facts:
  description: Dallisgrass is a coarse perennial grass weed of warm-region lawns, often mistaken for crabgrass.
  symptoms: Dallisgrass grows in ring-shaped clumps that return each year, with tall stalks bearing rows of black-flecked seeds.
  control: Dig out dallisgrass clumps with their short rhizomes, or spot-treat with glyphosate, following the label, and repair the gaps. Crabgrass preventers stop only its seedlings.
