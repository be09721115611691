name: henbit
kind: weed
category: broadleaf weed
scientific_name: Lamium amplexicaule
facts:
  description: Henbit is a winter annual weed of lawns and beds.
  symptoms: Henbit has square stems, rounded, scalloped leaves that clasp the stem, and small purple flowers in early spring.
  control: Pull or hoe henbit before it seeds; it dies by itself in summer heat. To prevent it, thicken the lawn and mulch beds, or use a pre-emergent in early autumn, following the label.
