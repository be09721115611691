name: nostoc
kind: weed
category: broadleaf weed
scientific_name: Nostoc commune
facts:
  description: Nostoc is a cyanobacterium that looks like dark green jelly or seaweed when wet and a black crust when dry.
  symptoms: Nostoc forms slippery blobs on gravel, paths and thin, compacted lawns. The jelly does not attack plants.
  control: Shovel nostoc up and bin it, improve drainage, water less and stop using phosphorus fertiliser. Glyphosate does not kill it.
