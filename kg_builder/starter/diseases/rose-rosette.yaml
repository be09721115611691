name: rose rosette
kind: disease
category: virus
aliases: [rose rosette disease, RRD]
hosts: [rose]
facts:
  description: Rose rosette is a fatal, mite-borne virus disease of roses in North America.
  symptoms:
    - Shoots grow in dense, distorted clusters that stay red.
    - Canes are thick and covered with many soft thorns.
    - Flowers are deformed and the bush dies in a few years.
    - One cane bursts into a witches' broom of narrow, crinkled, strap-like leaves.
  cause: Rose rosette is caused by a virus spread by microscopic, wind-blown mites.
  prevention: Buy healthy roses, space them so that they do not touch and remove wild multiflora roses nearby.
  treatment: Rose rosette has no cure, so bag the bush and dig it out with its roots.
relations:
  caused_by: [Rose rosette virus]
  controlled_by: [sanitation]
